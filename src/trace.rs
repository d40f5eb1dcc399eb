//! The plain forward search, with notes from which routes, ways and layers are read.

use super::bfs::{Place, Search};
use std::{iter, mem};

#[derive(Clone, Copy, Default)]
pub struct Note<P> {
    pub depth: u32,
    /// Shortest move sequences. The cow's branch in two at most once a doubling, so they fit.
    pub ways: u32,
    /// The place that found this one, until `route` turns the link around.
    link: P,
}

pub struct Trace<P> {
    pub search: Search<P>,
    /// Never cleared: a note is written afresh when its place is reached.
    notes: Box<[Note<P>]>,
}

impl<P: Place> Trace<P> {
    pub fn new() -> Self {
        Trace { search: Search::new(), notes: vec![Note::default(); P::COUNT].into() }
    }

    /// Reaches every place up to the goal's layer.
    pub fn run(&mut self, start: P, goal: P) {
        let Trace { search, notes } = self;
        notes[goal.index()].depth = u32::MAX;
        notes[start.index()] = Note { depth: 0, ways: 1, link: start };
        search.run(start, |place, depth, next| {
            if depth == notes[goal.index()].depth {
                return;
            }
            let ways = notes[place.index()].ways;
            place.for_each_move(|target| {
                let note = &mut notes[target.index()];
                if next.add(target) {
                    *note = Note { depth: depth + 1, ways, link: place };
                } else if note.depth == depth + 1 {
                    note.ways += ways;
                }
            });
        });
    }

    /// Only for a place that the last run reached.
    pub fn note(&self, place: P) -> Note<P> {
        self.notes[place.index()]
    }

    /// Moves are tried greatest first, so each step of this route goes to the
    /// greatest place that lies on a shortest route.
    pub fn route(&mut self, goal: P) -> impl Iterator<Item = P> + '_ {
        let stops = self.note(goal).depth as usize + 1;
        let (mut behind, mut place) = (goal, goal);
        for _ in 0..stops {
            let found_from = mem::replace(&mut self.notes[behind.index()].link, place);
            place = mem::replace(&mut behind, found_from);
        }
        iter::successors(Some(place), move |&stop| Some(self.note(stop).link)).take(stops)
    }
}
