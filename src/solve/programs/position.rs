//! Reads a position for a short file.

use crate::solve::cow::line::LAST;

pub fn position(word: &str) -> Result<usize, String> {
    match word.parse() {
        Ok(position) if position <= LAST => Ok(position),
        _ => Err(format!("{:.24} is not a position from 0 to {}", word, LAST)),
    }
}
