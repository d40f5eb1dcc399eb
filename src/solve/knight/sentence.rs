//! The sentence that UVa 439 and its copies ask for.

use super::name::name;

/// The statement says "moves" even for 1, and no distance has two digits, so the length is fixed.
pub fn sentence(start: usize, goal: usize, moves: u8) -> [u8; 43] {
    let mut line = *b"To get from __ to __ takes _ knight moves.\n";
    line[12..14].copy_from_slice(&name(start));
    line[18..20].copy_from_slice(&name(goal));
    line[27] = b'0' + moves;
    line
}
