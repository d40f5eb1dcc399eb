//! The distance between every two squares.

use super::board::{jumps, SQUARES};
use crate::solve::bfs::Search;

/// The fewest moves between any two squares. After one search from each, a case is a look-up.
pub fn search_distances() -> [[u8; SQUARES]; SQUARES] {
    let mut search = Search::<SQUARES>::new();
    let mut distances = [[0; SQUARES]; SQUARES];
    for (start, row) in distances.iter_mut().enumerate() {
        search.run(start, |square, depth, next| {
            row[square] = depth as u8;
            for target in jumps(square) {
                next.add(target);
            }
        });
    }
    distances
}
