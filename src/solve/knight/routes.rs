//! The knight's shortest routes: one of them, and how many there are.

use super::board::{jumps, SQUARES};
use std::iter;

type Distances = [[u8; SQUARES]; SQUARES];

/// The squares of a shortest route. Where jumps tie, it takes the name that sorts last.
pub fn route(distances: &Distances, start: usize, goal: usize) -> Vec<usize> {
    iter::successors(Some(start), |&square| jumps_nearer(distances, square, goal).max()).collect()
}

/// How many sequences of jumps lead to the goal in the fewest moves.
pub fn ways(distances: &Distances, start: usize, goal: usize) -> usize {
    if start == goal {
        return 1;
    }
    jumps_nearer(distances, start, goal).map(|square| ways(distances, square, goal)).sum()
}

fn jumps_nearer(
    distances: &Distances,
    from: usize,
    goal: usize,
) -> impl Iterator<Item = usize> + '_ {
    jumps(from).filter(move |&to| distances[to][goal] < distances[from][goal])
}
