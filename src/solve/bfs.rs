//! The one search: breadth-first, layer by layer, over fixed arrays.

use std::convert::TryInto;
use std::mem;

/// A search over `0..PLACES`, with a visited bitset of `WORDS` words.
/// It meets a place only once, so no array can overflow.
pub struct Search<const PLACES: usize, const WORDS: usize> {
    visited: [u64; WORDS],
    frontiers: [Box<[usize; PLACES]>; 2],
    /// The places met, so that only their words of the bitset need clearing.
    log: Box<[usize; PLACES]>,
}

impl<const PLACES: usize, const WORDS: usize> Search<PLACES, WORDS> {
    pub fn new() -> Self {
        // `Box::new` would build the array on the stack first, and the cow's is too large for that.
        let array = || vec![0; PLACES].into_boxed_slice().try_into().expect("the length is right");
        Search { visited: [0; WORDS], frontiers: [array(), array()], log: array() }
    }

    /// Calls `expand(place, depth, next)` on each place, nearest first. It adds moves to `next`.
    #[inline]
    pub fn run(&mut self, start: usize, mut expand: impl FnMut(usize, usize, &mut Layer)) {
        let [first, second] = &mut self.frontiers;
        let mut frontier: &mut [usize] = &mut **first;
        let mut next = Layer { visited: &mut self.visited, places: &mut **second, size: 0 };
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
        // A place that is not new is written too, but not counted. That saves a hard branch.
        *word |= bit;
        self.places[self.size] = place;
        self.size += usize::from(is_new);
        is_new
    }
}
