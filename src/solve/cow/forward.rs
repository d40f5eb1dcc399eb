//! The moves as the statement gives them. `backward.rs` undoes them, so change the two together.

use super::line::LAST;

/// The positions that are one move away, greatest first.
pub fn moves(position: usize) -> impl Iterator<Item = usize> {
    // A step back from 0 wraps to a large number, which is off the line as well.
    let targets = [position * 2, position + 1, position.wrapping_sub(1)];
    // `targets.into_iter()` would mean something else before edition 2021.
    IntoIterator::into_iter(targets).filter(|&target| target <= LAST)
}
