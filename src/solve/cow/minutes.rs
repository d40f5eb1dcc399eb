//! The fewest minutes. Ties do not matter here, so rule 3 prunes the search further.

use super::backward::moves_back;
use super::line::{walk, POSITIONS};
use crate::solve::bfs::Search;

/// The fewest minutes from N to K. The search runs backward from K, where doubling is halving.
pub fn minutes(search: &mut Search<POSITIONS>, n: usize, k: usize) -> usize {
    // Here `moves_back` would find no move, so the search need not start.
    if 3 * k <= 4 * n {
        return walk(k, n);
    }
    let mut fewest = usize::MAX;
    search.run(k, |position, depth, next| {
        if position > 4 * n + 4 {
            // Some best route from here halves twice, so an odd position steps to a multiple of 4.
            next.add(if position % 2 == 0 { position / 2 } else { (position + 1) / 4 * 4 });
        } else {
            fewest = fewest.min(depth + walk(position, n));
            moves_back(position, n, |target| {
                next.add(target);
            });
        }
    });
    fewest
}
