//! The number of fastest ways. Rules 1 and 2 drop no shortest route, so none goes uncounted.

use super::backward::moves_back;
use super::line::{walk, POSITIONS};
use crate::solve::bfs::Search;

/// Counts the shortest routes that lead backward from K to one position.
#[derive(Clone, Copy, Default)]
pub struct Arrivals {
    depth: usize,
    all: u32,
    /// Only these may begin the walk to N. Any other ends in a step, so it is walking already.
    by_halving: u32,
}

/// The fewest minutes from N to K, and how many sequences of moves take that long.
/// `arrivals` has an entry for each position, which is overwritten when the search meets it.
pub fn ways(
    search: &mut Search<POSITIONS>,
    arrivals: &mut [Arrivals],
    n: usize,
    k: usize,
) -> (usize, u32) {
    let (mut fewest, mut ways) = (usize::MAX, 0);
    // The walk may also begin at K itself, so K counts as reached by halving.
    arrivals[k] = Arrivals { depth: 0, all: 1, by_halving: 1 };
    search.run(k, |position, depth, next| {
        let (here, minutes) = (arrivals[position], depth + walk(position, n));
        if minutes <= fewest {
            ways = here.by_halving + if minutes == fewest { ways } else { 0 };
            fewest = minutes;
        }
        moves_back(position, n, |target| {
            let there = &mut arrivals[target];
            if next.add(target) {
                *there = Arrivals { depth: depth + 1, all: 0, by_halving: 0 };
            }
            if there.depth == depth + 1 {
                there.all += here.all;
                there.by_halving += if position % 2 == 0 { here.all } else { 0 };
            }
        });
    });
    (fewest, ways)
}
