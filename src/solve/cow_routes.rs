//! The cow's shortest routes: how many there are, and one of them.
//!
//! Rules 1 and 2 drop no shortest route. Rule 3 drops ties, so it is not used here.

use super::cow::{moves, moves_back, walk, LineSearch};

/// Counts the shortest routes that lead backward from K to one position.
#[derive(Clone, Copy, Default)]
pub struct Arrivals {
    depth: u32,
    all: u32,
    /// Only these may begin the walk to N. Any other ends in a step, so it is walking already.
    by_halving: u32,
}

/// The fewest minutes from N to K, and how many sequences of moves take that long.
/// `arrivals` has an entry for each position, which is overwritten when the search meets it.
pub fn ways(
    search: &mut LineSearch,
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
                *there = Arrivals { depth: here.depth + 1, all: 0, by_halving: 0 };
            }
            if there.depth == here.depth + 1 {
                there.all += here.all;
                there.by_halving += if position % 2 == 0 { here.all } else { 0 };
            }
        });
    });
    (fewest, ways)
}

/// The positions of a shortest route from N to K. Where moves tie, it takes the greatest.
pub fn route(search: &mut LineSearch, n: usize, k: usize) -> Vec<usize> {
    // The search runs backward, so a depth is a distance from K.
    let mut met = Vec::new();
    search.run(k, |position, depth, next| {
        met.push((position, depth));
        moves_back(position, n, |target| {
            next.add(target);
        });
    });

    // The route begins with a walk to a position that the search met. Among the fastest of
    // these, the greatest route walks up rather than down, and doubles as soon as it can.
    let cost = |&(end, depth): &(usize, usize)| (walk(n, end) + depth, end < n, walk(n, end));
    let (mut position, depth) = met.iter().copied().min_by_key(cost).expect("K was met");
    let mut route: Vec<usize> =
        if position < n { (position..=n).rev().collect() } else { (n..=position).collect() };

    // From there, each move leads one layer nearer to K.
    for nearer in (0..depth).rev() {
        let is_nearer = |&target: &usize| met.contains(&(target, nearer));
        position = moves(position).find(is_nearer).expect("the search came from there");
        route.push(position);
    }
    route
}
