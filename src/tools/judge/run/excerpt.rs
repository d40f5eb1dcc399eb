//! Picks the few lines of a program's stderr that a report shows.

use super::compare::lines;
use super::report::{beside, within};
use super::trial::from_finding;

/// The height counts the line that marks a cut.
const HEIGHT: usize = 13;
const LAST_LINES: usize = 4;
const WIDTH: usize = 200;

/// A sanitizer's stack follows its finding, so the excerpt begins there. Any other stderr keeps
/// both ends, because Java names the fault at the start, and Python names it at the end.
pub fn excerpt(messages: &str) -> String {
    let messages = messages.replace('\t', "    ");
    let (mut shown, last_lines): (Vec<&str>, _) = match from_finding(&messages) {
        Some(finding) => (lines(finding).filter(|line| !is_library_frame(line)).collect(), 0),
        None => (lines(&messages).collect(), LAST_LINES),
    };
    shown.retain(|line| !line.is_empty());
    if shown.is_empty() {
        return String::new();
    }
    if shown.len() > HEIGHT {
        shown.splice(HEIGHT - 1 - last_lines..shown.len() - last_lines, ["..."]);
    }
    let shown: Vec<String> = shown.iter().map(|line| within(WIDTH, line)).collect();
    beside("Stderr", &shown)
}

/// After a fault within a container, more than a dozen such frames can come before the user's own.
fn is_library_frame(line: &str) -> bool {
    line.trim_start().starts_with('#') && line.contains("/include/c++/")
}
