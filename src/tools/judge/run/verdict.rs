//! What one run of a program did, and the verdict on it.

use super::compare::{differences, has_wrong_number, lines, rule};
use crate::problems::{Problem, Rule};
use std::fmt::{self, Display, Formatter};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Right,
    WrongAnswer,
    // These three are the presentation errors.
    BlankAtEndOfLine(usize),
    BlankLineAtEnd,
    NoFinalNewline,
    Crash(ExitStatus),
    TimeLimit(f64),
    MemoryLimit(f64),
    TooMuchOutput,
}

/// A run has no verdict of its own, so nothing can pass without `compare_with`.
#[derive(Clone)]
pub struct Run {
    pub input: Vec<u8>,
    /// A crash or a limit, which no output makes up for.
    pub failure: Option<Verdict>,
    pub output: String,
    pub messages: String,
    /// Whether stdin's offset stayed at 0. Mapping stdin leaves it there too, and on Linux so does
    /// opening `/dev/stdin`.
    pub seems_unread: bool,
    /// Only a first run that printed nothing has this, which says what ran and where.
    pub origin: Option<String>,
    pub clock_seconds: f64,
    pub cpu_seconds: f64,
    pub megabytes: f64,
}

pub struct Ruling {
    pub verdict: Verdict,
    pub expected: String,
    /// The indices of the lines of output that are not as expected.
    pub differences: Vec<usize>,
    /// The first of those, if a wrong number is its fault, and not a prompt or a missing line.
    pub wrong_number: Option<usize>,
}

impl Run {
    pub fn compare_with(&self, expected: &str, problem: Option<Problem>) -> Ruling {
        let differences = differences(expected, &self.output, problem);
        let verdict = match self.failure {
            Some(failure) => failure,
            None if !differences.is_empty() => Verdict::WrongAnswer,
            None if rule(problem) == Rule::ExactLines => by_presentation(&self.output),
            None => Verdict::Right,
        };
        let wrong_number = differences.first().copied().filter(|&line| {
            self.failure.is_none() && has_wrong_number(expected, &self.output, line, problem)
        });
        Ruling { verdict, expected: expected.into(), differences, wrong_number }
    }

    /// A first run that neither read nor printed may be the command's fault, not the program's.
    pub fn may_be_mistyped(&self) -> bool {
        self.origin.is_some() && self.seems_unread
    }
}

/// The verdict of a strict judge on an output whose answers are right.
fn by_presentation(output: &str) -> Verdict {
    match output.lines().zip(lines(output)).position(|(printed, trimmed)| printed != trimmed) {
        Some(index) => Verdict::BlankAtEndOfLine(index + 1),
        None if output.lines().count() > lines(output).count() => Verdict::BlankLineAtEnd,
        None if !output.is_empty() && !output.ends_with('\n') => Verdict::NoFinalNewline,
        None => Verdict::Right,
    }
}

impl Display for Verdict {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Verdict::Right => write!(out, "right"),
            Verdict::WrongAnswer => write!(out, "wrong answer"),
            Verdict::BlankAtEndOfLine(line) => {
                write!(out, "presentation error (a blank at the end of line {})", line)
            }
            Verdict::BlankLineAtEnd => write!(out, "presentation error (a blank line at the end)"),
            Verdict::NoFinalNewline => write!(out, "presentation error (no final newline)"),
            Verdict::Crash(status) => match status.code() {
                Some(code) => write!(out, "crash (exit status {})", code),
                None => write!(out, "crash (signal {})", status.signal().unwrap_or(0)),
            },
            Verdict::TimeLimit(seconds) => {
                write!(out, "time limit (over {} s) on the clock", seconds)
            }
            Verdict::MemoryLimit(megabytes) => write!(out, "memory limit (over {} MB)", megabytes),
            Verdict::TooMuchOutput => write!(out, "too much output"),
        }
    }
}
