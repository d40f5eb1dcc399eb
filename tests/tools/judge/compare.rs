//! Decides whether two outputs give the same answers.

use crate::layout::{Show, Task};
use crate::solve::cow::forward::moves;
use crate::solve::cow::line::LAST;

/// The lines that count: blanks at the end of a line or of the text do not.
pub fn lines(text: &str) -> Vec<&str> {
    let is_blank = |next: char| next.is_ascii_whitespace();
    text.trim_end_matches(is_blank).lines().map(|line| line.trim_end_matches(is_blank)).collect()
}

/// The indices of the lines that differ. Where a route is asked for, any shortest one will do.
pub fn differences(expected: &str, output: &str, task: Option<Task>) -> Vec<usize> {
    let (expected, output) = (lines(expected), lines(output));
    let agree = |index: usize| match (expected.get(index), output.get(index)) {
        (Some(ours), Some(theirs)) => {
            ours == theirs || (is_route(index, task) && are_equally_good(ours, theirs))
        }
        _ => false,
    };
    (0..expected.len().max(output.len())).filter(|&index| !agree(index)).collect()
}

pub fn is_route(line: usize, task: Option<Task>) -> bool {
    task == Some(Task::Cow(Show::Route)) && line % 2 == 1
}

fn are_equally_good(ours: &str, theirs: &str) -> bool {
    let outline = |route: Vec<usize>| (route.first().copied(), route.last().copied(), route.len());
    let [ours, theirs] = [ours, theirs].map(|line| legal_route(line).map(outline));
    ours.is_ok() && ours == theirs
}

/// The positions on a line, or the reason why the cow cannot be chased along them.
pub fn legal_route(line: &str) -> Result<Vec<usize>, String> {
    let mut route: Vec<usize> = Vec::new();
    for word in line.split_ascii_whitespace() {
        let position = word.parse().ok().filter(|&position| position <= LAST);
        let position = position.ok_or_else(|| format!("{} is not a position", word))?;
        match route.last() {
            Some(&from) if moves(from).all(|to| to != position) => {
                return Err(format!("no move leads from {} to {}", from, position));
            }
            _ => route.push(position),
        }
    }
    Ok(route)
}
