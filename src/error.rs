//! The ways in which a run can stop short.

use std::io;

pub type Result<T> = std::result::Result<T, Error>;

pub enum Error {
    Usage(String),
    Input(String),
    HalfCase(String),
    /// Text after the last counted case. Under a named judge it is only a warning.
    Surplus(String),
    Output(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::Output(error)
    }
}

pub fn at_line(line: u64, problem: &str) -> String {
    format!("line {}: {}", line, problem)
}

/// The user's own text, made short and safe to show in a one-line message.
pub fn echo(text: &str) -> String {
    const LONGEST: usize = 24;
    let start: String = text.chars().take(LONGEST).collect();
    let ellipsis = if start.len() < text.len() { "..." } else { "" };
    format!("{}{}", start.escape_debug(), ellipsis)
}
