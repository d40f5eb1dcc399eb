//! The line on which the cow stands.

/// The positions run from 0 to this one.
pub const LAST: usize = 100_000;
pub const POSITIONS: usize = LAST + 1;

/// The minutes that a straight walk takes.
pub fn walk(from: usize, to: usize) -> usize {
    from.max(to) - from.min(to)
}
