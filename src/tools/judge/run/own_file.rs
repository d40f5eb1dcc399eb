//! Finds out whether a program takes its input from a file of its own, instead of from stdin.

use super::contestant::Contestant;
use super::report::labelled;
use super::verdict::{Run, Verdict};

const GUESS: &str = "Unless it opens /dev/stdin or maps stdin, the program has not read its input.";
const FINDING: &str = "the program does not read stdin";
const ADVICE: &str = "\
    If it opens a file of its own (with open, fopen, freopen, ifstream, assign or the like),\n\
    make it read stdin instead, or compile with -DONLINE_JUDGE if that skips the file.";

/// What Python, Node and Java say of a program that never started. The rows are for code that does
/// not compile or load, a missing module, a missing script, and a missing main class or method.
/// A `*` separates phrases that must all appear.
const NEVER_STARTED: [&[&str]; 4] = [
    &["SyntaxError:", "IndentationError:", "TabError:", ".java:*: error: ", "ClassVersionError"],
    &["ImportError:", "No module named", "MODULE_NOT_FOUND", "NoClassDefFoundError"],
    &[": can't open file '*': [Errno", "'__main__' module", "file not found:*javac", " jarfile "],
    &[" main class ", "ClassNotFoundException", "Main method ", "main(String[])", "main manifest"],
];
/// Signs that it started after all: it gave bad text to `eval` or the like, or it missed a file.
const DID_START: [&str; 4] =
    ["Traceback*<string>*Syntax", "<unknown>", "Syntax*(<anonymous>)", "FileNotFoundError"];

/// Whether reading another file would explain the failure. It would not explain a limit.
pub fn would_explain(run: &Run, verdict: Verdict) -> bool {
    if never_started(run) {
        return false;
    }
    match verdict {
        Verdict::WrongAnswer => run.seems_unread,
        Verdict::Crash(_) => run.may_be_mistyped(),
        _ => false,
    }
}

fn never_started(run: &Run) -> bool {
    let is_said = |mark: &&str| mark.split('*').all(|phrase| run.messages.contains(phrase));
    NEVER_STARTED.concat().iter().any(is_said) && !DID_START.iter().any(is_said)
}

/// Gives advice after a failure, unless some run has shown that the program reads.
pub fn hint(program: &Contestant) {
    if program.unread_run().is_some() {
        say!("{}", labelled("Hint", &[GUESS, ADVICE].join("\n"), 0));
    }
}

/// Gives a warning after every test has passed, if the program did so without reading stdin.
pub fn warn_if_unread(program: &Contestant, seconds: f64) {
    if let Some(passed) = program.unread_run() {
        if leaves_input_in_pipe(program, &passed, seconds) {
            say!("warning: {}\n{}", FINDING, labelled("Hint", ADVICE, 0));
        }
    }
}

/// Repeats a run through a pipe, which loses what is read from it however it was opened. The input
/// must stay the same, because the command may write to the solver's own files.
fn leaves_input_in_pipe(program: &Contestant, passed: &Run, seconds: f64) -> bool {
    // An empty pipe is the same whether or not it was read.
    if passed.input.is_empty() {
        return false;
    }
    // A program that ignores stdin takes about as long as before, and one that maps it may hang.
    let patience = seconds.min(2.0 * passed.clock_seconds + 1.0);
    let output_if_unread = passed.output.clone() + &String::from_utf8_lossy(&passed.input);
    match program.behind_pipe().run(&passed.input, patience, output_if_unread.len()) {
        Ok(again) => again.failure.is_none() && again.output == output_if_unread,
        // The tests have passed, and a warning that cannot be checked must not change that.
        Err(_) => false,
    }
}
