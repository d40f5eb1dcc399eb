//! One run of a program, with the output that was expected of it and the verdict.

use super::compare::{as_judged, case_on_line, differences, has_wrong_number, lines, rule};
use super::limits::Limits;
use super::watch::Run;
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
    UnreadInput,
    Crash(ExitStatus),
    // These hold the bound that the run went over.
    CpuLimit(f64),
    ClockLimit(f64),
    MemoryLimit(f64),
    /// Java has refused an allocation, although the run may be within its bound.
    OutOfMemory,
    TooMuchOutput,
}

pub struct Trial {
    pub run: Run,
    pub expected: String,
    /// The output as the problem's judge sees it.
    pub printed: String,
    /// The indices of the lines that are not as expected. Only a wrong answer has missing ones.
    pub differences: Vec<usize>,
    pub verdict: Verdict,
    pub problem: Option<Problem>,
    pub limits: Limits,
}

impl Trial {
    pub fn new(run: Run, expected: String, limits: Limits, problem: Option<Problem>) -> Trial {
        let printed = as_judged(&expected, &run.output, problem);
        let mut differences = differences(&expected, &printed, problem);
        let failure = failure(&run, limits);
        // After an error in another thread Java ends with status 0, so a wrong output counts too.
        let is_wrong = failure.is_some() || !differences.is_empty();
        let verdict = match failure {
            Some(verdict @ Verdict::MemoryLimit(_)) => verdict,
            _ if is_wrong && ran_out_of_memory(&run) => Verdict::OutOfMemory,
            Some(failure) => failure,
            None if !differences.is_empty() => Verdict::WrongAnswer,
            None if rule(problem) == Rule::ExactLines => by_presentation(&run.output),
            None => Verdict::Right,
        };
        if verdict != Verdict::WrongAnswer {
            let whole = whole_lines(&expected, &printed, run.output.ends_with('\n'));
            differences.retain(|&line| line < whole);
        }
        Trial { run, expected, printed, differences, verdict, problem, limits }
    }

    pub fn has_failed(&self) -> bool {
        self.verdict != Verdict::Right
    }

    /// A case that the program never read is not at fault.
    pub fn is_counterexample(&self) -> bool {
        self.has_failed() && self.run.has_read
    }

    /// The index of the case at fault, if that is known. Lines to spare are laid on the last case.
    pub fn wrong_case(&self, cases: usize) -> Option<usize> {
        if self.verdict != Verdict::WrongAnswer {
            return (cases == 1).then(|| 0);
        }
        Some(case_on_line(*self.differences.first()?, self.problem).min(cases - 1))
    }

    /// The first line that differs, if its fault is a wrong number, and not a prompt or a gap.
    pub fn line_with_wrong_number(&self) -> Option<usize> {
        self.differences.first().copied().filter(|&line| {
            self.verdict == Verdict::WrongAnswer
                && has_wrong_number(&self.expected, &self.printed, line, self.problem)
        })
    }
}

/// A fault that no output makes up for.
fn failure(run: &Run, limits: Limits) -> Option<Verdict> {
    let has_finding = from_finding(&run.messages).is_some();
    Some(match run.status.map(ExitStatus::from_raw) {
        _ if run.has_flooded => Verdict::TooMuchOutput,
        // A sanitizer spends time and memory on naming the lines of its finding, so neither counts.
        Some(status) if !status.success() && has_finding => Verdict::Crash(status),
        _ if run.megabytes > limits.megabytes => Verdict::MemoryLimit(limits.megabytes),
        _ if run.cpu_seconds > limits.cpu_seconds => Verdict::CpuLimit(limits.cpu_seconds),
        None => Verdict::ClockLimit(limits.clock_seconds),
        Some(status) if !status.success() => Verdict::Crash(status),
        Some(_) if !run.has_read => Verdict::UnreadInput,
        Some(_) => return None,
    })
}

/// How many lines were printed to their end. A crash or a stop loses buffered output, so a line
/// that is missing proves nothing, and neither does a last line that breaks off while still right.
fn whole_lines(expected: &str, printed: &str, has_final_newline: bool) -> usize {
    let (index, last) = match lines(printed).enumerate().last() {
        Some(last) => last,
        None => return 0,
    };
    let begins_right = lines(expected).nth(index).map_or(false, |ours| ours.starts_with(last));
    if begins_right && !has_final_newline {
        index
    } else {
        index + 1
    }
}

/// The messages from the first word of a sanitizer's finding, whose line may begin with debug
/// output. UBSan's words follow a line or column number, unlike the same words in a panic of Go.
pub fn from_finding(messages: &str) -> Option<&str> {
    let (at, _) = messages
        .match_indices(": runtime error: ")
        .find(|&(at, _)| messages[..at].ends_with(|last: char| last.is_ascii_digit()))
        .or_else(|| messages.match_indices("ERROR: AddressSanitizer").next())?;
    let start = messages[..at].rfind(&[' ', '\n'][..]).map_or(0, |blank| blank + 1);
    Some(&messages[start..])
}

/// Only the full name counts, because the short one may stand in an echoed option or source line.
pub fn ran_out_of_memory(run: &Run) -> bool {
    run.messages.contains("java.lang.OutOfMemoryError")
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
            Verdict::UnreadInput => write!(out, "unread input"),
            Verdict::Crash(status) => match status.code() {
                Some(code) => write!(out, "crash (exit status {})", code),
                None => write!(out, "crash (signal {})", status.signal().unwrap_or(0)),
            },
            Verdict::CpuLimit(seconds) => {
                write!(out, "time limit (over {} s of CPU time)", seconds)
            }
            Verdict::ClockLimit(seconds) => {
                write!(out, "time limit (over {} s on the clock)", seconds)
            }
            Verdict::MemoryLimit(megabytes) => write!(out, "memory limit (over {} MB)", megabytes),
            Verdict::OutOfMemory => write!(out, "memory limit (OutOfMemoryError)"),
            Verdict::TooMuchOutput => write!(out, "too much output"),
        }
    }
}
