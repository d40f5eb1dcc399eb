//! The one search: breadth-first, layer by layer, over fixed arrays.

use std::mem;

/// A breadth-first search over `0..PLACES`. It meets a place only once, so no array overflows.
pub struct Search<const PLACES: usize> {
    visited: Vec<u64>,
    frontiers: [Vec<usize>; 2],
    /// The places met, so that only their words of the `visited` bitset need clearing.
    log: Vec<usize>,
}

impl<const PLACES: usize> Search<PLACES> {
    pub fn new() -> Self {
        let list = || vec![0; PLACES];
        Search { visited: vec![0; PLACES / 64 + 1], frontiers: [list(), list()], log: list() }
    }

    /// Calls `expand(place, depth, next)` on each place, nearest first. It adds moves to `next`.
    #[inline]
    pub fn run(&mut self, start: usize, mut expand: impl FnMut(usize, usize, &mut Layer)) {
        // Slices of constant length, each read from its end, make the tightest loop.
        let [first, second] = &mut self.frontiers;
        let (mut frontier, log) = (&mut first[..PLACES], &mut self.log[..PLACES]);
        let visited = &mut self.visited[..=PLACES / 64];
        let mut next = Layer { visited, places: &mut second[..PLACES], size: 0 };
        let (mut depth, mut logged) = (0, 0);
        next.add(start);
        while next.size > 0 {
            mem::swap(&mut frontier, &mut next.places);
            for &place in frontier[..mem::take(&mut next.size)].iter().rev() {
                log[logged] = place;
                logged += 1;
                expand(place, depth, &mut next);
            }
            depth += 1;
        }
        for place in &log[..logged] {
            next.visited[place / 64] = 0;
        }
    }
}

/// The frontier that is being filled.
pub struct Layer<'a> {
    visited: &'a mut [u64],
    places: &'a mut [usize],
    size: usize,
}

impl Layer<'_> {
    /// Adds `place` unless the search has met it before, and tells whether it was new.
    pub fn add(&mut self, place: usize) -> bool {
        let (word, bit) = (&mut self.visited[place / 64], 1 << (place % 64));
        let is_new = *word & bit == 0;
        if is_new {
            *word |= bit;
            self.places[self.size] = place;
            self.size += 1;
        }
        is_new
    }
}
