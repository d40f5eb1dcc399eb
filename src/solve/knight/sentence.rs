//! The sentence that UVa 439 and its copies ask for.

use super::name::name;

/// The statement says "moves" even for 1, and no distance has two digits.
pub const SENTENCE: [u8; 43] = *b"To get from __ to __ takes _ knight moves.\n";

/// Fills in the blanks of a copy of `SENTENCE`.
pub fn fill_in(line: &mut [u8], start: usize, goal: usize, moves: u8) {
    line[12..14].copy_from_slice(&name(start));
    line[18..20].copy_from_slice(&name(goal));
    line[27] = b'0' + moves;
}
