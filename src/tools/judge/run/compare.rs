//! Decides whether two outputs give the same answers, by the rule of the problem's judge.

use crate::problems::{Problem, Rule};
use hops::internal::{cow, Show, Task};

/// The lines of a text, without the blanks at the end of each line and of the whole.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_blank = |next: char| next.is_ascii_whitespace();
    text.trim_end_matches(is_blank).lines().map(move |line| line.trim_end_matches(is_blank))
}

/// The lines that are not blank, each with one space between its words and a newline at its end.
fn word_lines(text: &str) -> String {
    let words = |line: &str| line.split_ascii_whitespace().collect::<Vec<_>>().join(" ") + "\n";
    lines(text).filter(|line| !line.is_empty()).map(words).collect()
}

/// The text with its lines broken where ours are, if it has as many words and no stray blank.
/// Any other text is best shown as it was printed.
fn wrapped_like(ours: &str, text: &str, problem: Option<Problem>) -> Option<String> {
    let words: Vec<&str> = lines(text).flat_map(|line| line.split(' ')).collect();
    if words.contains(&"") {
        return None;
    }
    // A run has only one route. It may have any length, so that `route_flaw` can tell its fault.
    if is_route(1, problem) && words.first().copied() == lines(ours).next() {
        return Some(format!("{}\n{}", words[0], words[1..].join(" ")));
    }
    let mut words = words.into_iter();
    let mut wrapped = String::new();
    for line in lines(ours) {
        let theirs: Option<Vec<&str>> = line.split(' ').map(|_| words.next()).collect();
        wrapped += &(theirs?.join(" ") + "\n");
    }
    words.next().is_none().then(|| wrapped)
}

/// The output without the blanks, line ends and capitals that the judge would not notice.
pub fn as_judged(expected: &str, output: &str, problem: Option<Problem>) -> String {
    match rule(problem) {
        Rule::Lines | Rule::ExactLines => output.into(),
        Rule::Wrapped => wrapped_like(expected, output, problem).unwrap_or_else(|| output.into()),
        Rule::WordsInLines => word_lines(output),
        Rule::Words => word_lines(output).to_ascii_lowercase(),
    }
}

/// The indices of the lines that differ. The `output` has been through `as_judged`.
pub fn differences(expected: &str, output: &str, problem: Option<Problem>) -> Vec<usize> {
    if rule(problem) == Rule::Words
        && expected.split_ascii_whitespace().eq(output.split_ascii_whitespace())
    {
        return Vec::new();
    }
    let [expected, output] = [expected, output].map(|text| lines(text).collect::<Vec<_>>());
    let agree = |index: usize| match (expected.get(index), output.get(index)) {
        (Some(ours), Some(theirs)) if ours != theirs && is_route(index, problem) => {
            route_flaw(ours, theirs).is_none()
        }
        (ours, theirs) => ours == theirs,
    };
    (0..expected.len().max(output.len())).filter(|&index| !agree(index)).collect()
}

/// Whether their output has the form of ours, but another number on this line.
pub fn has_wrong_number(ours: &str, theirs: &str, line: usize, problem: Option<Problem>) -> bool {
    let [ours, theirs] = [ours, theirs].map(word_lines);
    if ours.lines().count() != theirs.lines().count() {
        return false;
    }
    let [ours, theirs] = [&ours, &theirs].map(|text| numbers_on(line, text));
    // At another distance, there may be more hiding places or fewer.
    let may_vary = problem.map(|problem| problem.layout.task) == Some(Task::HidingPlaces);
    (may_vary || ours.len() == theirs.len())
        && ours.iter().zip(&theirs).any(|both| matches!(both, (Some(a), Some(b)) if a != b))
}

/// Has an entry for each word on this line, which is empty if the word is no number.
fn numbers_on(line: usize, text: &str) -> Vec<Option<i64>> {
    text.lines().nth(line).unwrap_or_default().split(' ').map(|word| word.parse().ok()).collect()
}

pub fn rule(problem: Option<Problem>) -> Rule {
    problem.map_or(Rule::Lines, |problem| problem.rule)
}

/// The case, counted from 0, whose answer is on this line of the output.
pub fn case_on_line(line: usize, problem: Option<Problem>) -> usize {
    line / problem.map_or(1, |problem| problem.lines_per_case())
}

pub fn is_route(line: usize, problem: Option<Problem>) -> bool {
    problem.map(|problem| problem.layout.task) == Some(Task::Cow(Show::Route)) && line % 2 == 1
}

/// The reason why their route is not as good as ours, if there is one.
pub fn route_flaw(ours: &str, theirs: &str) -> Option<String> {
    let (ours, theirs) = match (positions(ours), positions(theirs)) {
        (Ok(ours), Ok(theirs)) => (ours, theirs),
        (Err(flaw), _) | (_, Err(flaw)) => return Some(flaw),
    };
    // A route that runs backward has illegal moves too, but its ends show the real mistake.
    let ends = |route: &[usize]| format!("from {} to {}", route[0], route[route.len() - 1]);
    if ends(&theirs) != ends(&ours) {
        return Some(format!("the route runs {}, but it must run {}", ends(&theirs), ends(&ours)));
    }
    let is_move = |from: usize, to: usize| to + 1 == from || to == from + 1 || to == 2 * from;
    if let Some(step) = theirs.windows(2).find(|step| !is_move(step[0], step[1])) {
        return Some(format!("no move leads from {} to {}", step[0], step[1]));
    }
    let [found, fewest] = [theirs.len() - 1, ours.len() - 1];
    (found != fewest).then(|| format!("the route has {} moves, but it must have {}", found, fewest))
}

fn positions(line: &str) -> Result<Vec<usize>, String> {
    if line.is_empty() {
        return Err("the route's line is blank".into());
    }
    let position = |word: &str| {
        let position = word.parse().ok().filter(|&position| position <= cow::LAST);
        position.ok_or_else(|| format!("{} is not a position", word))
    };
    line.split_ascii_whitespace().map(position).collect()
}
