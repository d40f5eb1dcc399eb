//! From a square's number to its name. `parse.rs` goes the other way.

use super::board::SIDE;

/// A square's letter and digit.
pub fn name(square: usize) -> [u8; 2] {
    [b'a' + (square / SIDE) as u8, b'1' + (square % SIDE) as u8]
}
