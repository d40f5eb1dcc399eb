//! Tells the puzzle, and whether a count comes first, when no judge is named.

use super::fault::{Expected, Fault, FaultKind};
use super::spelling::{begins_like_square, looks_like_number};
use super::tokens::{Token, Tokens};
use super::values::{Position, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Puzzle {
    Cow,
    Knight,
}

/// Gives the puzzle, and whether it is counted. A first number is a count when a square follows
/// it, or when it stands alone on its line and the next line that is not blank holds one case.
pub fn detect(tokens: &mut Tokens) -> Result<(Puzzle, bool), Fault> {
    let first_line = tokens.peek_line(0, 2)?;
    // An empty input has no cases of either puzzle, so any guess will do for it.
    let first = first_line.first().map_or("0", String::as_str);
    if begins_like_square(first) {
        return Ok((Puzzle::Knight, false));
    }
    if !looks_like_number(first) && !first.starts_with(char::is_numeric) {
        if let Token::Word(word) = tokens.take()? {
            let (field, expected) = ("the first value", Expected::NumberOrSquare);
            return Err(word.refuse(|word| FaultKind::BadValue { field, word, expected }));
        }
    }
    let next_line = if first_line.len() == 1 { tokens.peek_line(2, 4)? } else { Vec::new() };
    let second = first_line.get(1).or(next_line.first());
    if second.map_or(false, |second| begins_like_square(second)) {
        return Ok((Puzzle::Knight, true));
    }
    Ok((Puzzle::Cow, holds_one_case(&next_line)))
}

/// A case with its answer beside it counts too, so that the answer is refused and not misread.
fn holds_one_case(line: &[String]) -> bool {
    let positions: Vec<_> = line.iter().map(|word| Position::parse(word)).collect();
    match positions[..] {
        [Some(n), Some(k), Some(last)] => last.as_answer_to(&[n, k]).is_some(),
        _ => line.len() == 2,
    }
}
