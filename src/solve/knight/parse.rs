//! From a square's name to its number. `name.rs` goes the other way.

use super::board::square_at;

/// The square with a name such as `e4` or `E4`. Setting bit 0x20 makes a letter lower case.
pub fn square_named(name: &[u8]) -> Option<usize> {
    let past = |first: u8, byte: u8| usize::from(byte.wrapping_sub(first));
    match *name {
        [file, rank] => square_at(past(b'a', file | 0x20), past(b'1', rank)),
        _ => None,
    }
}
