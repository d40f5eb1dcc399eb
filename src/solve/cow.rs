//! Catch That Cow: from N to K on a line, by -1, +1 or x2.
//!
//! The search runs backward from K, where doubling is halving. A route is then some steps and
//! halvings, and a straight walk to N. docs/design.md proves the three rules that prune it.

use super::bfs::Search;

/// The positions run from 0 to this one.
pub const LAST: usize = 100_000;
pub const POSITIONS: usize = LAST + 1;

pub type LineSearch = Search<POSITIONS, { POSITIONS / 64 + 1 }>;

/// The fewest minutes from N to K.
pub fn minutes(search: &mut LineSearch, n: usize, k: usize) -> usize {
    if only_walks(k, n) {
        return walk(k, n);
    }
    // Rule 3: far above N, a position halves, after a step to its multiple of 4 if it is odd.
    // Each of these layers holds one position, so it needs neither the bitset nor a frontier.
    let (mut start, mut forced) = (k, 0);
    while start > 4 * n + 4 {
        forced += 1 + start % 2;
        start = start / 2 + usize::from(start % 4 == 3);
    }
    // The walk to N is tried from each position as soon as the search meets it.
    let mut fewest = walk(start, n);
    search.run(start, |position, depth, next| {
        moves_back(position, n, |target| {
            fewest = fewest.min(depth + 1 + walk(target, n));
            if !only_walks(target, n) {
                next.add(target);
            }
        });
    });
    forced + fewest
}

/// The minutes that a straight walk takes.
pub fn walk(from: usize, to: usize) -> usize {
    from.max(to) - from.min(to)
}

/// Rule 2: up to 4N/3, halving overshoots N so far that walking is faster.
fn only_walks(position: usize, n: usize) -> bool {
    3 * position <= 4 * n
}

/// The statement's moves: the positions that are one minute away, greatest first.
pub fn moves(position: usize) -> impl Iterator<Item = usize> {
    // A step back from 0 wraps to a large number, which is off the line as well.
    let targets = [position * 2, position + 1, position.wrapping_sub(1)];
    // `targets.into_iter()` would mean something else before edition 2021.
    IntoIterator::into_iter(targets).filter(|&target| target <= LAST)
}

/// Visits the backward moves that a shortest route can make before its walk to N.
pub fn moves_back(position: usize, n: usize, mut visit: impl FnMut(usize)) {
    if only_walks(position, n) {
        return;
    }
    // Rule 1: two steps and a halving end where a halving and one step do, so step only when odd.
    if position % 2 == 0 {
        visit(position / 2);
    } else {
        visit(position - 1);
        visit(position + 1);
    }
}
