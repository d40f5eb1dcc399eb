//! The one search: breadth-first, layer by layer, over fixed arrays.
//! A run costs only what it visits, and allocates nothing.

use std::fmt::Display;
use std::mem;

/// Somewhere to stand in a puzzle.
pub trait Place: Copy + Default + Display {
    const COUNT: usize;

    /// A number below `COUNT` that no other place has.
    fn index(self) -> usize;

    /// Visits the places one move away, greatest index first.
    fn for_each_move(self, visit: impl FnMut(Self));
}

/// A run reaches a place only once, so `COUNT` entries are enough for any list of them.
pub struct Search<P> {
    visited: Box<[u64]>,
    frontiers: [Box<[P]>; 2],
    /// What the last run reached, so that the next one clears only those words of `visited`.
    log: Box<[P]>,
    logged: usize,
}

impl<P: Place> Search<P> {
    pub fn new() -> Self {
        // On the heap: the cow's lists would overflow a 1 MiB stack.
        let list = || vec![P::default(); P::COUNT].into();
        let visited = vec![0; (P::COUNT - 1) / 64 + 1].into();
        Search { visited, frontiers: [list(), list()], log: list(), logged: 0 }
    }

    /// Calls `expand(place, depth, next)` once for each place reached, nearest first.
    /// It adds the place's moves to `next`; the run ends when a layer adds none.
    #[inline]
    pub fn run(&mut self, start: P, mut expand: impl FnMut(P, u32, &mut Layer<P>)) {
        let Search { visited, frontiers: [first, second], log, .. } = self;
        let (mut frontier, places) = (&mut first[..], &mut second[..]);
        for place in &log[..self.logged] {
            visited[place.index() / 64] = 0;
        }
        let mut next = Layer { visited, places, size: 0, log, logged: 0 };
        next.add(start);
        let mut depth = 0;
        while next.size > 0 {
            mem::swap(&mut frontier, &mut next.places);
            for &place in &frontier[..mem::take(&mut next.size)] {
                expand(place, depth, &mut next);
            }
            depth += 1;
        }
        self.logged = next.logged;
    }

    /// Every place that the last run reached, nearest first.
    pub fn reached(&self) -> &[P] {
        &self.log[..self.logged]
    }
}

/// The frontier that is being filled.
pub struct Layer<'a, P> {
    visited: &'a mut [u64],
    places: &'a mut [P],
    size: usize,
    log: &'a mut [P],
    logged: usize,
}

impl<P: Place> Layer<'_, P> {
    /// Adds `place` unless the run has met it before, and tells whether it did.
    #[inline]
    pub fn add(&mut self, place: P) -> bool {
        let (word, bit) = (&mut self.visited[place.index() / 64], 1 << (place.index() % 64));
        let is_new = *word & bit == 0;
        if is_new {
            *word |= bit;
            self.places[self.size] = place;
            self.size += 1;
            self.log[self.logged] = place;
            self.logged += 1;
        }
        is_new
    }
}
