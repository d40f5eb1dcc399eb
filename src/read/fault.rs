//! All that can be wrong with an input, and how it is worded.

use super::spelling::{begins_like_square, has_digit, looks_like_number, looks_like_square};
use std::fmt::{self, Display, Formatter};
use std::io;

pub const LONGEST_WORD: usize = 64;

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
    UnevenLine { values: usize, size: usize, part: usize, hint: Hint },
    BadValue { field: &'static str, word: String, expected: Expected },
    HalfCase { missing: &'static str, hint: Option<Hint> },
    TooFewCases { found: u64, count: u64, hint: Option<Hint> },
    TooManyCases { count: u64, word: String },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Expected {
    Number(i64, i64),
    Square,
    NumberOrSquare,
}

/// The likely cause of a fault.
#[derive(Clone, Copy)]
pub enum Hint {
    MisplacedCount,
    StrayCount,
    StrayValue,
    AnswerColumn,
    AnswerLine,
    BoardSize,
    HidingPlaces,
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
            UnevenLine { values, size, part, hint } => {
                write!(out, "found {} value{}, but ", values, if *values == 1 { "" } else { "s" })?;
                if 0 < *part && part < size {
                    write!(out, "each earlier line has {}", part)?;
                } else {
                    write!(out, "a case has {}", size)?;
                }
                write!(out, ", so cases may be misread{}", hinted(Some(*hint)))
            }
            BadValue { field, word, expected } => {
                let advice = advice(word, *expected);
                write!(out, "{} is {}, but it must be {}{}", field, shown(word), expected, advice)
            }
            HalfCase { missing, hint } => {
                write!(out, "half a case: {} is missing{}", missing, hinted(*hint))
            }
            TooFewCases { found, count, hint } => {
                write!(out, "too few cases: found {}, but the count is {}", found, count)?;
                write!(out, "{}", hinted(*hint))
            }
            TooManyCases { count, word } => {
                write!(out, "more cases than the count of {}: found {}", count, shown(word))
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

fn hinted(hint: Option<Hint>) -> &'static str {
    hint.map_or("", |hint| match hint {
        Hint::MisplacedCount => "; a count goes on its own line, and a whole case on the next",
        Hint::StrayCount => "; if the first number is a count, this layout has none",
        Hint::StrayValue => "; look for a missing or an extra value",
        Hint::AnswerColumn => "; if the last value is an answer, put # before it",
        Hint::AnswerLine => "; if this value is an answer, put # before it",
        Hint::BoardSize => "; if this is a knight on an n x n board, hops does not solve it",
        Hint::HidingPlaces => "; for one square a case, use --judge kattis-hidingplaces",
    })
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
