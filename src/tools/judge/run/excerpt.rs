//! Picks the few lines of a program's stderr that a report shows.

use super::compare::lines;
use super::report::{beside, within};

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

/// The messages from the first word of a sanitizer's finding, whose line may begin with debug
/// output. UBSan's words follow a line or column number, unlike the same words in a panic of Go.
fn from_finding(messages: &str) -> Option<&str> {
    let (at, _) = messages
        .match_indices(": runtime error: ")
        .find(|&(at, _)| messages[..at].ends_with(|last: char| last.is_ascii_digit()))
        .or_else(|| messages.match_indices("ERROR: AddressSanitizer").next())?;
    let start = messages[..at].rfind(&[' ', '\n'][..]).map_or(0, |blank| blank + 1);
    Some(&messages[start..])
}

/// After a fault within a container, more than a dozen such frames can come before the user's own.
fn is_library_frame(line: &str) -> bool {
    line.trim_start().starts_with('#') && line.contains("/include/c++/")
}
