//! Catch That Cow: from N to K on a line, by -1, +1 or x2.

use super::bfs::{Place, Search};

pub type Position = u32;

pub const LAST: Position = 100_000;

impl Place for Position {
    const COUNT: usize = LAST as usize + 1;

    fn index(self) -> usize {
        self as usize
    }

    fn for_each_move(self, mut visit: impl FnMut(Self)) {
        // A step back from 0 wraps to a large number, which is off the line as well.
        for target in [self * 2, self + 1, self.wrapping_sub(1)] {
            if target <= LAST {
                visit(target);
            }
        }
    }
}

/// The fewest minutes, searched backward from K, where doubling becomes halving.
///
/// A route is some halvings with steps between them, then a straight walk to N, so
/// the answer is the least `depth + |position - N|`. Few moves can start a best route:
///
/// 1. Two steps and a halving end where a halving and one step do. So an even
///    position halves at once, and an odd one takes one step first.
/// 2. At or below N only +1 gains ground, so walking is best.
///
/// `LAST` is even, so no step leaves the line.
pub fn minutes(search: &mut Search<Position>, n: Position, k: Position) -> u32 {
    let mut best = u32::MAX;
    search.run(k, |position, depth, next| {
        best = best.min(depth + position.max(n) - position.min(n));
        if position <= n {
            return;
        }
        if position % 2 == 0 {
            next.add(position / 2);
        } else {
            next.add(position - 1);
            next.add(position + 1);
        }
    });
    best
}
