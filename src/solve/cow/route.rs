//! One shortest route, read off the backward search.

use super::backward::moves_back;
use super::forward::moves;
use super::line::{walk, POSITIONS};
use crate::solve::bfs::Search;

/// The positions of a shortest route from N to K. Where moves tie, it takes the greatest.
pub fn route(search: &mut Search<POSITIONS>, n: usize, k: usize) -> Vec<usize> {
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
