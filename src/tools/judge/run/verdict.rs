//! What one run of a program came to.

use super::compare::{differences, lacks_final_newline};
use crate::problems::Problem;
use std::fmt::{self, Display, Formatter};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Right,
    WrongAnswer,
    PresentationError,
    Crash(ExitStatus),
    TimeLimit(f64),
    MemoryLimit(f64),
    TooMuchOutput,
}

pub struct Run {
    pub verdict: Verdict,
    pub output: String,
    pub messages: String,
    /// The indices of the lines of output that are not as expected.
    pub differences: Vec<usize>,
    /// Whether stdin's offset stayed at 0. It does so too if a program maps it or opens it anew.
    pub seems_unread: bool,
    /// Only a first run that printed nothing has this, which says what ran and where.
    pub origin: Option<String>,
    pub cpu_seconds: f64,
    pub megabytes: f64,
}

impl Run {
    pub fn compare_with(&mut self, expected: &str, problem: Option<Problem>) {
        self.differences = differences(expected, &self.output, problem);
        if self.verdict == Verdict::Right && !self.differences.is_empty() {
            self.verdict = Verdict::WrongAnswer;
        } else if self.verdict == Verdict::Right && lacks_final_newline(&self.output, problem) {
            self.verdict = Verdict::PresentationError;
        }
    }

    /// A first run that neither read nor printed may be the command's fault, not the program's.
    pub fn may_be_mistyped(&self) -> bool {
        self.origin.is_some() && self.seems_unread
    }

    /// Whether reading another file would explain the failure. It would not explain a limit.
    pub fn may_have_read_elsewhere(&self) -> bool {
        match self.verdict {
            Verdict::WrongAnswer => self.seems_unread,
            Verdict::Crash(_) => self.may_be_mistyped(),
            _ => false,
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Verdict::Right => write!(out, "right"),
            Verdict::WrongAnswer => write!(out, "wrong answer"),
            Verdict::PresentationError => write!(out, "presentation error (no final newline)"),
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
