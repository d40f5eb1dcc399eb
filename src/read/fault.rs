//! All that can be wrong with an input, and how it is worded.

use super::spelling::{begins_like_square, has_digit, looks_like_number, looks_like_square};
use std::fmt::{self, Display, Formatter};
use std::io;

pub const LONGEST_WORD: usize = 64;

// The hints that may follow the fault of an input that ends early.
pub const STRAY_COUNT: &str = "; if the first number is a count, remove it";
pub const LONE_SQUARES: &str = "; for one square a case, use --judge kattis-hidingplaces";

pub struct Fault {
    pub line: u64,
    pub kind: FaultKind,
}

/// Receives the faults that do not stop a run.
pub type Warn<'a> = &'a dyn Fn(Fault);

pub enum FaultKind {
    Unreadable(io::Error),
    Binary(String),
    TooLong(String),
    AfterCtrlZ(String),
    TitleSkipped(String),
    TitleAlone(String),
    TitleWithDigit(String),
    CommentAlone,
    UnevenLine { values: usize, size: usize, part: usize },
    Answer(usize),
    Table { columns: usize },
    Boards,
    BadValue { field: &'static str, word: String, expected: Expected },
    HalfCase { missing: &'static str, hint: &'static str },
    TooFewCases { found: u64, count: u64, hint: &'static str },
    TooManyCases { count: u64, word: String },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Expected {
    Number(i64, i64),
    Square,
    NumberOrSquare,
}

impl Display for Fault {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self.kind {
            FaultKind::Unreadable(_) => write!(out, "{}", self.kind),
            _ => write!(out, "line {}: {}", self.line, self.kind),
        }
    }
}

impl Display for FaultKind {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        use self::FaultKind::*;
        match self {
            Unreadable(error) => write!(out, "cannot read the input: {}", error),
            Binary(word) => {
                let expected = "text: UTF-8, or UTF-16 with a BOM";
                write!(out, "found binary data, {}, but expected {}", shown(word), expected)
            }
            TooLong(word) => {
                write!(out, "found {}, but a value has at most {} bytes", shown(word), LONGEST_WORD)
            }
            AfterCtrlZ(word) => {
                write!(out, "found text after Ctrl-Z, {}, but the input ends there", shown(word))
            }
            TitleSkipped(word) => write!(out, "skipped a title that begins {}", shown(word)),
            TitleAlone(word) => {
                write!(out, "found a title that begins {}, but no cases", shown(word))
            }
            TitleWithDigit(word) => {
                let advice = "a title that holds a digit needs # before it";
                write!(out, "found {}, but expected a value; {}", shown(word), advice)
            }
            CommentAlone => write!(out, "found a comment, but no cases"),
            UnevenLine { values, size, part } => {
                write!(out, "found {} value{}, but ", values, if *values == 1 { "" } else { "s" })?;
                if 0 < *part && part < size {
                    write!(out, "each earlier line has {}", part)?;
                } else {
                    write!(out, "a case has {}", size)?;
                }
                write!(out, ", so cases may be misread; look for a missing or an extra value")
            }
            Answer(moves) => {
                write!(out, "found {}, the answer to the case before it; put # before it", moves)
            }
            Table { columns } => {
                let advice = "put # before a column of answers, or remove a column of row numbers";
                write!(out, "found a table of {} columns, one too many; {}", columns, advice)
            }
            Boards => write!(out, "found a knight on an n x n board, which hops does not solve"),
            BadValue { field, word, expected } => {
                let advice = advice(word, *expected);
                write!(out, "{} is {}, but it must be {}{}", field, shown(word), expected, advice)
            }
            HalfCase { missing, hint } => {
                write!(out, "half a case: {} is missing{}", missing, hint)
            }
            TooFewCases { found, count, hint } => {
                write!(out, "too few cases: found {}, but the count is {}{}", found, count, hint)
            }
            TooManyCases { count, word } => {
                write!(out, "more cases than the count of {}: found {}", count, shown(word))?;
                write!(out, "; raise the count, or put # before an answer or a remark")
            }
        }
    }
}

impl Display for Expected {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Expected::Number(least, most) => write!(out, "from {} to {}", least, most),
            Expected::Square => write!(out, "a square from a1 to h8"),
            Expected::NumberOrSquare => write!(out, "a number or a square"),
        }
    }
}

/// Names the slip that most likely gave `word`.
fn advice(word: &str, expected: Expected) -> &'static str {
    match expected {
        _ if word.contains(',') => "; use no commas, and put spaces between values",
        _ if !has_digit(word) => "; put # before a comment or a title line",
        Expected::Number(..) if looks_like_square(word) => "; the two puzzles cannot be mixed",
        Expected::Number(..) if !looks_like_number(word) => ", and a whole number",
        Expected::Number(..) if word.starts_with('-') => ", never negative",
        Expected::Square if looks_like_number(word) => {
            "; the two puzzles cannot be mixed, and an answer needs # before it"
        }
        Expected::Square if looks_like_square(word) => "; that square is off the board",
        Expected::Square if word.get(2..).map_or(false, begins_like_square) => {
            "; put a space between the squares"
        }
        _ => "",
    }
}

/// The user's own word, made short and safe for a one-line message.
fn shown(word: &str) -> String {
    let start: String = word.chars().take(24).collect();
    let ellipsis = if start.len() < word.len() { "..." } else { "" };
    let quote = if looks_like_number(word) { "" } else { "\"" };
    format!("{0}{1}{2}{0}", quote, start.escape_debug(), ellipsis)
}
