//! Tokens to positions, squares and counts, or to a message that names the cause.

use super::cow::{Position, LAST};
use super::error::{at_line, echo, Error, Result};
use super::knight::{Square, SIDE};
use super::tokens::Token;
use std::fmt::Display;

const MIXED: &str = "the two puzzles cannot be mixed";

/// One field of a case.
pub trait Value: Copy + Default + Display {
    /// `name` is what a message calls the field.
    fn parse(token: &Token, name: &str) -> Result<Self>;

    /// A quick reading of the usual spelling: the value that `bytes` begin with, and its length.
    fn glance(_bytes: [u8; 8]) -> Option<(Self, usize)> {
        None
    }
}

impl Value for Position {
    fn parse(token: &Token, name: &str) -> Result<Self> {
        if looks_like_square(token) {
            return Err(refuse(token, name, &format!("a number; {}", MIXED)));
        }
        Ok(number(token, name, 0, LAST.into())? as Position)
    }

    fn glance(bytes: [u8; 8]) -> Option<(Self, usize)> {
        let (mut value, mut length) = (0, 0);
        while length < bytes.len() && bytes[length].is_ascii_digit() {
            value = value * 10 + Position::from(bytes[length] - b'0');
            length += 1;
        }
        (length > 0 && value <= LAST).then(|| (value, length))
    }
}

impl Value for Square {
    fn parse(token: &Token, name: &str) -> Result<Self> {
        let square = match *token.text.as_bytes() {
            [letter, digit] => Square::named([letter, digit]),
            _ => None,
        };
        square.ok_or_else(|| {
            if looks_like_square(token) {
                refuse(token, name, "from a1 to h8; that square is off the board")
            } else if looks_like_number(token) {
                refuse(token, name, &format!("a square; {}", MIXED))
            } else {
                refuse(token, name, "a square from a1 to h8")
            }
        })
    }

    fn glance(bytes: [u8; 8]) -> Option<(Self, usize)> {
        Some((Square::named([bytes[0], bytes[1]])?, 2))
    }
}

/// A file or a rank, counted from 1.
pub type Coordinate = u8;

impl Value for Coordinate {
    fn parse(token: &Token, name: &str) -> Result<Self> {
        Ok(number(token, name, 1, SIDE.into())? as Coordinate)
    }
}

pub fn count(token: &Token) -> Result<u64> {
    Ok(number(token, "the count", 0, i64::MAX)? as u64)
}

fn number(token: &Token, name: &str, least: i64, most: i64) -> Result<i64> {
    let (kind, cause) = match token.text.parse() {
        Ok(value) if least <= value && value <= most => return Ok(value),
        _ if !looks_like_number(token) => ("a whole number ", ""),
        _ if token.text.starts_with('-') => ("", ", never negative"),
        _ => ("", ""),
    };
    Err(refuse(token, name, &format!("{}from {} to {}{}", kind, least, most, cause)))
}

/// Says what was found and what was `expected`, with advice on the usual slips.
pub fn refuse(token: &Token, name: &str, expected: &str) -> Error {
    let is_word = !token.text.contains(char::is_numeric);
    let advice = if token.text.contains(&[',', '\u{ff0c}'][..]) {
        "; use no commas, and put spaces between values"
    } else if token.starts_line && is_word {
        "; remove any title line or comment"
    } else {
        ""
    };
    let quote = if looks_like_number(token) { "" } else { "\"" };
    let found = format!("{0}{1}{0}", quote, echo(&token.text));
    let problem = format!("{} is {}, but it must be {}{}", name, found, expected, advice);
    Error::Input(at_line(token.line, &problem))
}

/// Digits after an optional sign, in range or not.
pub fn looks_like_number(token: &Token) -> bool {
    are_digits(token.text.strip_prefix(&['+', '-'][..]).unwrap_or(&token.text))
}

/// Digits after a letter, on the board or not.
pub fn looks_like_square(token: &Token) -> bool {
    let rank = token.text.strip_prefix(|file: char| file.is_ascii_alphabetic());
    are_digits(rank.unwrap_or(""))
}

fn are_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
