//! Finds out whether a program takes its input from a file of its own, instead of from stdin.

use super::contestant::Contestant;
use super::report::labelled;
use super::verdict::{Run, Verdict};

const GUESS: &str = "Unless it opens /dev/stdin or maps stdin, the program has not read its input.";
const FINDING: &str = "the program does not seem to read stdin: it prints the same with no input";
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
    let is_said = |mark: &&str| mark.split('*').all(|phrase| run.messages.contains(phrase));
    match verdict {
        _ if NEVER_STARTED.concat().iter().any(is_said) && !DID_START.iter().any(is_said) => false,
        Verdict::WrongAnswer => run.seems_unread,
        Verdict::Crash(_) => run.may_be_mistyped(),
        _ => false,
    }
}

/// Gives advice after such a failure, unless some run has shown that the program reads.
pub fn hint(program: &Contestant) {
    if program.unread_run().is_some() {
        say!("{}", labelled("Hint", &[GUESS, ADVICE].join("\n"), 0));
    }
}

/// Once every test has passed, one more run on an empty stdin shows whether any of them needed it.
pub fn warn_if_unread(program: &Contestant, seconds: f64) {
    // A program that does read may well print nothing both times, so a blank output shows nothing.
    if let Some(passed) = program.unread_run().filter(|run| !run.output.trim().is_empty()) {
        // A program that ignores stdin takes about as long as before, and one that reads may hang.
        let patience = seconds.min(2.0 * passed.clock_seconds + 1.0);
        let again = program.run(b"", patience, passed.output.len());
        if again.map_or(false, |again| again.failure.is_none() && again.output == passed.output) {
            say!("warning: {}\n{}", FINDING, labelled("Hint", ADVICE, 0));
        }
    }
}
