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

/// A place joins a frontier only once, so `COUNT` entries are always enough.
pub struct Search<P> {
    visited: Bitset,
    frontier: Box<[P]>,
    next_frontier: Box<[P]>,
}

impl<P: Place> Search<P> {
    pub fn new() -> Self {
        // On the heap: the cow's frontiers would overflow a 1 MiB stack.
        Search {
            visited: Bitset::new(P::COUNT),
            frontier: vec![P::default(); P::COUNT].into(),
            next_frontier: vec![P::default(); P::COUNT].into(),
        }
    }

    /// Calls `expand(place, depth, next)` once for each place reached, nearest first.
    /// It adds the place's moves to `next`; the run ends when a layer adds none.
    pub fn run(&mut self, start: P, mut expand: impl FnMut(P, u32, &mut Layer<P>)) {
        self.visited.clear();
        let mut frontier = &mut self.frontier[..];
        let mut next =
            Layer { visited: &mut self.visited, places: &mut self.next_frontier, size: 0 };
        next.add(start);
        let mut depth = 0;
        while next.size > 0 {
            mem::swap(&mut frontier, &mut next.places);
            for &place in &frontier[..mem::take(&mut next.size)] {
                expand(place, depth, &mut next);
            }
            depth += 1;
        }
    }
}

/// The frontier that is being filled.
pub struct Layer<'a, P> {
    visited: &'a mut Bitset,
    places: &'a mut [P],
    size: usize,
}

impl<P: Place> Layer<'_, P> {
    /// Adds `place` unless the run has met it before, and tells whether it did.
    pub fn add(&mut self, place: P) -> bool {
        let is_new = self.visited.insert(place.index());
        if is_new {
            self.places[self.size] = place;
            self.size += 1;
        }
        is_new
    }
}

/// Clears in one step: a word last written in an earlier era counts as empty.
struct Bitset {
    words: Box<[(u64, u64)]>,
    era: u64,
}

impl Bitset {
    fn new(entries: usize) -> Self {
        let words = vec![(0, 0); (entries - 1) / 64 + 1].into();
        Bitset { words, era: 0 }
    }

    fn clear(&mut self) {
        self.era += 1;
    }

    fn insert(&mut self, index: usize) -> bool {
        let (bits, era) = &mut self.words[index / 64];
        let before = if *era == self.era { *bits } else { 0 };
        *bits = before | 1 << (index % 64);
        *era = self.era;
        *bits != before
    }
}
