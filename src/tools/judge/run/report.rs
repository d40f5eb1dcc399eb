//! Lays out a text in a few lines of a report, however long the text is.

use super::compare::lines;

pub const MOST_LINES: usize = 8;
const MOST_CHARACTERS: usize = 100;
/// A cut moves up to this far to reach a space, which is enough to pass any 32-bit number.
const REACH: usize = 12;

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

pub fn shortened(line: &str) -> String {
    within(MOST_CHARACTERS, line)
}

/// Both ends of a long line, with whatever a terminal would not show spelled out. The cuts fall at
/// spaces where they can, because a part of a number would pass for a whole one.
pub fn within(width: usize, line: &str) -> String {
    let mut shown: Vec<char> = line.chars().collect();
    if shown.len() > width {
        let (start, end) = (width * 2 / 3, shown.len() - width / 4);
        let start = (start - REACH..=start).rfind(|&at| shown[at] == ' ').unwrap_or(start);
        let end = (end..=end + REACH).find(|&at| shown[at - 1] == ' ').unwrap_or(end);
        shown.splice(start..end, " ... ".chars());
    }
    let spell = |next: char| match next {
        ' '..='~' => next.to_string(),
        _ => next.escape_debug().to_string(),
    };
    shown.into_iter().map(spell).collect()
}
