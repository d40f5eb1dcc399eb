//! The lines of a report that lead from a failed run to its cause.
//!
//! Advice must never turn a true failure into a pass. So it is to change the program, and it names
//! a way to lift a limit only after a condition with the words "if your judge".

use super::compare::{is_route, lines, route_flaw};
use super::contestant::Contestant;
use super::costs::{memory, overhead, time};
use super::excerpt::excerpt;
use super::kind::Kind;
use super::report::labelled;
use super::stack::{after_overflow, USE_LESS_STACK};
use super::system::signal_name;
use super::trial::{ran_out_of_memory, Trial, Verdict};
use crate::cases::Case;
use hops::internal::{Show, Task};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;

const TWO_WAYS: &str = "From 1, stepping and doubling both reach 2, and they count as two ways.";
const READ_STDIN: &str = "\
    The program ended without reading stdin, which is where a judge puts the input.\n\
    If CMD has a redirection such as < input.txt, take it out.\n\
    If the program opens a file, make it read stdin.\n\
    If it opens the file only when that exists, rename the file to another NAME.in.\n\
    Only some judges define ONLINE_JUDGE. The page docs/judges.md of hops lists them.";
const NEVER_READ: &str = "The program failed before it read its input.";
const PERHAPS: &str = "\
    Perhaps it does not compile, its command or folder is wrong, \
    or it reads a file in place of stdin.";
const MISSING_SLASH: &str =
    "If the program opens dev/stdin or ./dev/stdin, that is a file in its folder: write /dev/stdin.";
const SEGMENTATION_FAULT: &str = " (SIGSEGV)\n\
    Possible causes are a bad index, a recursion that never ends, and too small a stack.\n\
    To find a bad index, compile with -g -O1 -fsanitize=address,undefined -no-pie.\n";
const TIME_CAUSES: &str = "Look for a loop that never ends, and for work that the search repeats.";
const MORE_TIME: &str =
    "Only if your judge allows more time, give its limit as TIME_LIMIT=SECONDS.";
const COMPILER_FLAGS: &str = "\
    Make sure that the program is optimised: use -O2, rustc -O or cargo build --release.\n\
    With -D_GLIBCXX_DEBUG, a right search on a priority_queue can be hundreds of times slower.";
const MEMORY_CAUSES: &str =
    "The usual causes are a search with no visited marks, and a recursion that never ends.";
const MORE_MEMORY: &str =
    "Only if your judge allows more memory, give its limit as MEMORY_LIMIT=MB.";

/// The `case` is the first that the program got wrong, if that is known.
pub fn clues(trial: &Trial, case: Option<Case>, program: &Contestant) -> String {
    let stack = after_overflow(&trial.run.messages);
    let unread = unread_input(trial, &program.folder, stack.is_some());
    let labels = [
        ("Flaw", flaw_in_route(trial)),
        ("Note", missed_way(trial, case)),
        ("Signal", signal(trial)),
        ("Stack", stack),
        ("Cost", excess(trial, program.kind)),
        ("Heap", full_heap(trial)),
        ("Cause", unread.clone()),
    ];
    let mut text = String::new();
    for (label, clue) in labels {
        text.extend(clue.map(|clue| labelled(label, &clue, 0)));
    }
    text += &excerpt(&trial.run.messages);
    text.extend(unread.map(|_| program.origin()));
    text
}

fn flaw_in_route(trial: &Trial) -> Option<String> {
    let line = *trial.differences.first()?;
    if trial.verdict != Verdict::WrongAnswer || !is_route(line, trial.problem) {
        return None;
    }
    let (ours, theirs) = lines(&trial.expected).zip(lines(&trial.printed)).nth(line)?;
    route_flaw(ours, theirs)
}

/// Only `0 2` and `1 2` get this, because on a longer route a wrong count may have another cause.
fn missed_way(trial: &Trial, case: Option<Case>) -> Option<String> {
    let is_miscount = trial.problem?.layout.task == Task::Cow(Show::Ways)
        && trial.line_with_wrong_number()? % 2 == 1;
    (is_miscount && matches!(case?, Case { start: 0 | 1, goal: 2 })).then(|| TWO_WAYS.into())
}

fn signal(trial: &Trial) -> Option<String> {
    let status = match trial.verdict {
        Verdict::Crash(status) => status,
        _ => return None,
    };
    // A shell reports the signal that ended its command as 128 plus its number.
    let through_shell = status.code().map(|code| code - 128).filter(|it| (1..32).contains(it));
    let signal = status.signal().or(through_shell)?;
    let name = signal_name(signal).unwrap_or_default();
    Some(match signal {
        6 => name + " (SIGABRT), as after a failed assertion or an uncaught exception",
        8 => name + " (SIGFPE), as after an integer division by zero",
        11 => name + SEGMENTATION_FAULT + USE_LESS_STACK,
        _ => name,
    })
}

/// This does not advise `MEMORY_LIMIT`, because one below the default bound would lower the cap.
fn full_heap(trial: &Trial) -> Option<String> {
    let cap = trial.limits.heap_megabytes.filter(|_| ran_out_of_memory(&trial.run))?;
    Some(format!(
        "Java's heap was capped at {} MB, unless you or a launcher such as kotlin gave an -Xmx.\n\
         Only if your judge allows a larger heap, give its size as an -Xmx in the command.",
        cap
    ))
}

/// What a run over a limit took, the problem's own limit, the likely causes, and the advice.
/// Too much of the one often causes too much of the other, so both time and memory may be given.
fn excess(Trial { run, verdict, problem, limits, .. }: &Trial, kind: Kind) -> Option<String> {
    let advice: &[&str] = match verdict {
        Verdict::CpuLimit(_) | Verdict::ClockLimit(_) => match kind {
            Kind::Compiled | Kind::Sanitized => &[COMPILER_FLAGS, TIME_CAUSES, MORE_TIME],
            Kind::Other => &[TIME_CAUSES, MORE_TIME],
        },
        Verdict::MemoryLimit(_) => &[MEMORY_CAUSES, MORE_MEMORY],
        Verdict::OutOfMemory => &[MEMORY_CAUSES],
        _ => return None,
    };
    let (seconds, megabytes) = problem.map_or((None, None), |it| (it.seconds, it.megabytes));
    let line = |figure: String, limit: Option<u32>, unit: &str| {
        let limit = limit.map_or("unknown".into(), |limit| format!("{} {}", limit, unit));
        format!("{}, and this problem's limit is {}.\n", figure, limit)
    };
    let mut text = String::new();
    if run.cpu_seconds > limits.cpu_seconds {
        text += &line(time(run.cpu_seconds) + " of CPU time", seconds, "s");
    } else if run.status.is_none() && run.clock_seconds > limits.clock_seconds {
        text += &line(time(run.clock_seconds) + " until it was stopped", seconds, "s");
    }
    let failed_on_memory = matches!(verdict, Verdict::MemoryLimit(_) | Verdict::OutOfMemory);
    if failed_on_memory || megabytes.map_or(false, |limit| run.megabytes > limit.into()) {
        text += &line(memory(run.megabytes) + " at the peak", megabytes, "MB");
    }
    let advice = advice.join("\n") + "\n";
    Some(match kind {
        // The sanitizers are sure to have added to the figures, so they come before any guess.
        Kind::Sanitized => text + overhead(kind) + &advice,
        Kind::Compiled | Kind::Other => text + &advice + overhead(kind),
    })
}

/// A failure that `is_explained` by another clue needs no guess at its cause.
fn unread_input(trial: &Trial, folder: &Path, is_explained: bool) -> Option<String> {
    let mut lines = match trial.verdict {
        Verdict::UnreadInput => vec![READ_STDIN],
        // A program may well fill its tables before it reads.
        Verdict::MemoryLimit(_) | Verdict::OutOfMemory => return None,
        _ if trial.run.has_read => return None,
        _ if is_explained => vec![NEVER_READ],
        _ => vec![NEVER_READ, PERHAPS],
    };
    if folder.join("dev/stdin").is_file() || names_relative_stdin(&trial.run.messages) {
        lines.push(MISSING_SLASH);
    }
    Some(lines.join("\n"))
}

/// Only a whole path counts, because an echoed source line often holds `/dev/stdin`.
fn names_relative_stdin(messages: &str) -> bool {
    let ends_path = |next: char| !next.is_alphanumeric() && !"./".contains(next);
    messages.split(ends_path).any(|path| matches!(path, "dev/stdin" | "./dev/stdin"))
}
