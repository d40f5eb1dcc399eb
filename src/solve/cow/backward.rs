//! The moves of `forward.rs` undone, and pruned by rules 1 and 2. Change the two files together.

/// Seen backward from K, a route is some steps and halvings, and then a straight walk to N.
/// This visits the moves that a shortest route can make before that walk.
pub fn moves_back(position: usize, n: usize, mut visit: impl FnMut(usize)) {
    // Up to 4N/3, halving overshoots N so far that walking is faster.
    if 3 * position <= 4 * n {
        return;
    }
    // Two steps and a halving end where a halving and one step do, so step only when odd.
    if position % 2 == 0 {
        visit(position / 2);
    } else {
        visit(position - 1);
        visit(position + 1);
    }
}
