//! The plain forward search, with notes from which routes, ways and layers are read.

use super::bfs::{Place, Search};

#[derive(Clone, Copy, Default)]
pub struct Note<P> {
    pub depth: u32,
    /// Shortest move sequences. The cow's branch in two at most once a doubling, so they fit.
    pub ways: u32,
    found_from: P,
}

pub struct Trace<P> {
    search: Search<P>,
    /// Never cleared: a note is written afresh when its place is reached.
    notes: Box<[Note<P>]>,
    /// Every place up to the goal's layer, nearest first.
    pub reached: Vec<P>,
}

impl<P: Place> Trace<P> {
    pub fn new() -> Self {
        let notes = vec![Note::default(); P::COUNT].into();
        Trace { search: Search::new(), notes, reached: Vec::with_capacity(P::COUNT) }
    }

    pub fn run(&mut self, start: P, goal: P) {
        let Trace { search, notes, reached } = self;
        reached.clear();
        notes[goal.index()].depth = u32::MAX;
        notes[start.index()] = Note { depth: 0, ways: 1, found_from: start };
        search.run(start, |place, depth, next| {
            reached.push(place);
            if depth == notes[goal.index()].depth {
                return;
            }
            let ways = notes[place.index()].ways;
            place.for_each_move(|target| {
                let note = &mut notes[target.index()];
                if next.add(target) {
                    *note = Note { depth: depth + 1, ways, found_from: place };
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
    /// greatest place that lies on a shortest route. It takes over `reached`.
    pub fn route(&mut self, goal: P) -> &[P] {
        let mut place = goal;
        self.reached.truncate(self.note(goal).depth as usize + 1);
        for stop in self.reached.iter_mut().rev() {
            *stop = place;
            place = self.notes[place.index()].found_from;
        }
        &self.reached
    }
}
