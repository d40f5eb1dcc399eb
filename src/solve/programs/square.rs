//! Reads a square for a short file.

use crate::solve::knight::parse::square_named;

pub fn square(word: &str) -> Result<usize, String> {
    square_named(word.as_bytes()).ok_or_else(|| format!("{:.24} is not a square, a1 to h8", word))
}
