//! The one search: breadth-first, layer by layer, over fixed arrays.

use std::mem;

/// A breadth-first search. It meets each place at most once, so its arrays never need to grow.
pub struct Search {
    visited: Vec<u64>,
    frontiers: [Vec<usize>; 2],
    /// The places met, so that only their words of the `visited` bitset need clearing.
    log: Vec<usize>,
}

impl Search {
    pub fn new(places: usize) -> Search {
        let list = || vec![0; places];
        Search { visited: vec![0; places / 64 + 1], frontiers: [list(), list()], log: list() }
    }

    /// Calls `expand(place, depth, next)` on each place, nearest first. It adds moves to `next`.
    pub fn run(&mut self, start: usize, mut expand: impl FnMut(usize, usize, &mut Layer)) {
        let [first, second] = &mut self.frontiers;
        let mut frontier = &mut first[..];
        let mut next = Layer { visited: &mut self.visited, places: second, size: 0 };
        let (mut depth, mut logged) = (0, 0);
        next.add(start);
        while next.size > 0 {
            mem::swap(&mut frontier, &mut next.places);
            for &place in &frontier[..mem::take(&mut next.size)] {
                self.log[logged] = place;
                logged += 1;
                expand(place, depth, &mut next);
            }
            depth += 1;
        }
        for place in &self.log[..logged] {
            self.visited[place / 64] = 0;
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
