//! Tells the puzzle, and whether a count comes first, when no judge is named.

use super::cases::Framing;
use super::fault::{Expected, Fault, FaultKind};
use super::spelling::{begins_like_square, looks_like_number};
use super::tokens::{Token, Tokens};

#[derive(Clone, Copy, PartialEq)]
pub enum Puzzle {
    Cow,
    Knight,
}

/// A first number is a count when a square follows it, or when it stands alone on its line and
/// the next line that is not blank holds exactly two words.
pub fn detect(tokens: &mut Tokens) -> Result<(Puzzle, Framing), Fault> {
    let guess = |puzzle, is_counted| Ok((puzzle, Framing { is_counted, is_guess: true }));
    // An empty input has no cases of either puzzle, so any guess will do for it.
    let first = word_at(tokens, 0)?.unwrap_or("0");
    if begins_like_square(first) {
        return guess(Puzzle::Knight, false);
    }
    if !looks_like_number(first) && !first.starts_with(char::is_numeric) {
        if let Token::Word(word) = tokens.take()? {
            let (field, expected) = ("the first value", Expected::NumberOrSquare);
            return Err(word.refuse(|word| FaultKind::BadValue { field, word, expected }));
        }
    }
    let is_alone = word_at(tokens, 1)?.is_none();
    let second = word_at(tokens, if is_alone { 2 } else { 1 })?;
    if second.map_or(false, begins_like_square) {
        return guess(Puzzle::Knight, true);
    }
    let is_counted = is_alone && word_at(tokens, 3)?.is_some() && word_at(tokens, 4)?.is_none();
    guess(Puzzle::Cow, is_counted)
}

/// The token at `index` from here, if it is a word rather than the end of a line or of the input.
fn word_at<'t>(tokens: &'t mut Tokens, index: usize) -> Result<Option<&'t str>, Fault> {
    Ok(match tokens.peek(index)? {
        Token::Word(word) => Some(&word.text),
        Token::LineEnd | Token::End => None,
    })
}
