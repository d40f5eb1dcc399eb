//! Words a failure in a few lines, however much text is involved.

use crate::compare::{is_route, legal_route, lines};
use crate::contestant::{Run, Verdict};
use crate::layout::Task;
use std::fmt::{self, Display, Formatter};
use std::os::unix::process::ExitStatusExt;

pub const MOST_LINES: usize = 8;
const MOST_CHARACTERS: usize = 100;

impl Display for Verdict {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Verdict::Right => write!(out, "right"),
            Verdict::WrongAnswer => write!(out, "wrong answer"),
            Verdict::Crash(status) => match status.code() {
                Some(code) => write!(out, "crash (exit status {})", code),
                None => write!(out, "crash (signal {})", status.signal().unwrap_or(0)),
            },
            Verdict::TimeLimit(limit) => write!(out, "time limit (over {} s)", limit.as_secs_f64()),
            Verdict::TooMuchOutput => write!(out, "too much output"),
        }
    }
}

/// Prints a text beside its label. Of a long text, it starts two lines above line `focus`.
pub fn show(label: &str, text: &str, focus: usize) {
    let lines = lines(text);
    let first =
        if lines.len() <= MOST_LINES { 0 } else { focus.min(lines.len()).saturating_sub(2) };
    let end = lines.len().min(first + MOST_LINES);
    let mut shown: Vec<String> = lines[first..end].iter().map(|line| shortened(line)).collect();
    if first > 0 {
        shown.insert(0, format!("({} before these)", first));
    }
    if end < lines.len() {
        shown.push(format!("(and {} more)", lines.len() - end));
    }
    if shown.is_empty() {
        shown.push("(nothing)".into());
    }
    say!("{:9} {}", format!("{}:", label), shown.join("\n          "));
}

/// Prints what else may explain a run: the flaw in its route, and the end of its stderr.
pub fn show_clues(run: &Run, task: Option<Task>) {
    let route = run.differences.first().filter(|&&line| is_route(line, task));
    if let Some(Err(flaw)) =
        route.and_then(|&line| lines(&run.output).get(line).copied()).map(legal_route)
    {
        show("Flaw", &flaw, 0);
    }
    if !run.messages.trim().is_empty() {
        show("Stderr", &run.messages, (lines(&run.messages).len() + 2).saturating_sub(MOST_LINES));
    }
}

/// Both ends of a long line, with whatever a terminal would not show spelled out.
pub fn shortened(line: &str) -> String {
    let mut shown: Vec<char> = line.chars().collect();
    if shown.len() > MOST_CHARACTERS {
        shown.splice(MOST_CHARACTERS * 2 / 3..shown.len() - MOST_CHARACTERS / 4, " ... ".chars());
    }
    let spell = |next: char| match next {
        ' '..='~' => next.to_string(),
        _ => next.escape_debug().to_string(),
    };
    shown.into_iter().map(spell).collect()
}
