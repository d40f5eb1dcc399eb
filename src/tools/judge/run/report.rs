//! Words a failure in a few lines, however much text is involved.

use super::compare::{is_route, lines, route_flaw};
use super::system::signal_name;
use super::verdict::{Ruling, Run, Verdict};
use crate::messages::spelled;
use crate::problems::Problem;
use hops::internal::{Show, Task};
use std::ffi::OsStr;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;

pub const MOST_LINES: usize = 8;
const MOST_CHARACTERS: usize = 100;
const TWO_WAYS: &str = "From 1, stepping and doubling both reach 2, and they count as two ways.";

/// A text beside its label. Of a long text, it shows the part that begins just above line `focus`.
pub fn labelled(label: &str, text: &str, focus: usize) -> String {
    let count = lines(text).count();
    let first = if count <= MOST_LINES { 0 } else { focus.min(count).saturating_sub(2) };
    let mut shown: Vec<String> = lines(text).skip(first).take(MOST_LINES).map(shortened).collect();
    if first > 0 {
        shown.insert(0, format!("({} before these)", first));
    }
    if first + MOST_LINES < count {
        shown.push(format!("(and {} more)", count - first - MOST_LINES));
    }
    beside(label, &shown)
}

pub fn beside(label: &str, lines: &[String]) -> String {
    let text = if lines.is_empty() { "(nothing)".into() } else { lines.join("\n          ") };
    format!("{:9} {}\n", format!("{}:", label), text)
}

/// What may explain a failed run: the flaw in its route, a way that it missed, and how it ended.
/// The `case` is the first that it got wrong.
pub fn explanation(run: &Run, ruling: &Ruling, case: &str, problem: Option<Problem>) -> String {
    let mut text = String::new();
    if let (Verdict::WrongAnswer, Some(&line)) = (ruling.verdict, ruling.differences.first()) {
        let routes = lines(&ruling.expected).zip(lines(&run.output)).nth(line);
        let routes = routes.filter(|_| is_route(line, problem));
        if let Some(flaw) = routes.and_then(|(ours, theirs)| route_flaw(ours, theirs)) {
            text += &labelled("Flaw", &flaw, 0);
        }
    }
    let is_ways = problem.map(|problem| problem.layout.task) == Some(Task::Cow(Show::Ways));
    let is_miscount = is_ways && ruling.wrong_number.map_or(false, |line| line % 2 == 1);
    // On a longer route, a wrong count may well have another cause.
    if is_miscount && matches!(case, "0 2" | "1 2") {
        text += &labelled("Note", TWO_WAYS, 0);
    }
    text + &clues(run)
}

/// Which command runs, and in which folder.
pub fn origin(command: &OsStr, folder: &Path, is_folder_chosen: bool) -> String {
    let mut place = vec![spelled(folder)];
    if !is_folder_chosen {
        place.push("DIR= moves the command to a folder of your own.".into());
    }
    beside("Command", &[spelled(command)]) + &beside("Folder", &place)
}

/// The signal that ended a run, both ends of its stderr, and its origin if it has one.
pub fn clues(run: &Run) -> String {
    let mut text = String::new();
    if let Some(Verdict::Crash(status)) = run.failure {
        // A shell reports the signal that ended its command as 128 plus its number.
        let through_shell = status.code().map(|code| code - 128).filter(|it| (1..32).contains(it));
        if let Some(signal) = status.signal().or(through_shell) {
            let name = signal_name(signal).unwrap_or_default();
            text += &labelled("Signal", &(name + usual_cause(signal)), 0);
        }
    }
    // Java and the sanitizers name the fault at the start, and Python names it at the end.
    let messages = run.messages.replace('\t', "    ");
    let mut shown: Vec<&str> = lines(&messages).filter(|line| !line.is_empty()).collect();
    if shown.len() > MOST_LINES + 3 {
        shown.splice(MOST_LINES - 2..shown.len() - 4, ["..."]);
    }
    let shown: Vec<String> = shown.iter().map(|line| within(2 * MOST_CHARACTERS, line)).collect();
    if !shown.is_empty() {
        text += &beside("Stderr", &shown);
    }
    text + run.origin.as_deref().unwrap_or_default()
}

fn usual_cause(signal: i32) -> &'static str {
    match signal {
        6 => " (SIGABRT), as after a failed assertion or an uncaught exception",
        8 => " (SIGFPE), as after an integer division by zero",
        11 => {
            " (SIGSEGV)\n\
             To find a bad index, compile with -g -fsanitize=address,undefined.\n\
             For deep recursion or a large local array, try a larger stack: ulimit -s 65000."
        }
        _ => "",
    }
}

pub fn shortened(line: &str) -> String {
    within(MOST_CHARACTERS, line)
}

/// Both ends of a long line, with whatever a terminal would not show spelled out.
fn within(width: usize, line: &str) -> String {
    let mut shown: Vec<char> = line.chars().collect();
    if shown.len() > width {
        shown.splice(width * 2 / 3..shown.len() - width / 4, " ... ".chars());
    }
    let spell = |next: char| match next {
        ' '..='~' => next.to_string(),
        _ => next.escape_debug().to_string(),
    };
    shown.into_iter().map(spell).collect()
}
