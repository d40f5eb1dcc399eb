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
/// Any route ends in a straight walk to N, so the answer is the least
/// `depth + |position - N|`. Before that walk, few moves are worth trying:
///
/// 1. Two steps and a halving end where a halving and one step do. So an even
///    position halves at once, and an odd one first takes a single step.
/// 2. Up to 4N/3, walking is best: halving x overshoots N, so it costs at least
///    `1 + N - x/2`, which is no less than the walk.
/// 3. Above 4N + 4, some best route halves twice: until then it stays above 2N,
///    where halving gains on walking. So no walk starts here, and an odd position
///    steps to its multiple of 4: that is 3 moves from its quarter and 4 from the
///    other one in reach, while the other step needs 4 moves to either.
///
/// `LAST` is a multiple of 4, so no step leaves the line.
pub fn minutes(search: &mut Search<Position>, n: Position, k: Position) -> u32 {
    let mut best = u32::MAX;
    search.run(k, |position, depth, next| {
        let is_even = position % 2 == 0;
        if position > 4 * n + 4 {
            // One expression, so that the parity, a coin toss, costs no branch.
            next.add(if is_even { position / 2 } else { (position + 1) / 4 * 4 });
            return;
        }
        best = best.min(depth + position.max(n) - position.min(n));
        if 3 * position <= 4 * n {
            return;
        }
        if is_even {
            next.add(position / 2);
        } else {
            next.add(position - 1);
            next.add(position + 1);
        }
    });
    best
}
