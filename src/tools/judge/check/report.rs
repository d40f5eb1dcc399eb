//! Words the failure of a saved test.

use super::answer::Answer;
use crate::cases::Case;
use crate::problems::Problem;
use crate::run::clues::clues;
use crate::run::compare::lines;
use crate::run::contestant::Contestant;
use crate::run::report::{beside, labelled, shortened, MOST_LINES};
use crate::run::trial::Trial;

/// A run on `cases`, which have this many `earlier` ones before them in their file.
pub fn failed_cases(
    trial: &Trial,
    cases: &[Case],
    earlier: usize,
    problem: Problem,
    program: &Contestant,
) -> String {
    let culprit = trial.wrong_case(cases.len());
    let place = match culprit {
        Some(index) => numbered(earlier + index, cases[index], problem),
        None => labelled("Cases", &format!("{} to {}", earlier + 1, earlier + cases.len()), 0),
    };
    verdict(trial)
        + &place
        + &clues(trial, culprit.map(|index| cases[index]), program)
        + &diff(trial, "what hops prints", earlier * problem.lines_per_case())
}

/// A run with no judge named, where it is not known which case a line of the output belongs to.
pub fn failed_input(trial: &Trial, answer: &Answer, program: &Contestant) -> String {
    verdict(trial) + &clues(trial, None, program) + &diff(trial, &answer.name, 0)
}

/// Gives nothing if the answer file is right.
pub fn wrong_file(answer: &Answer, cases: &[Case], problem: Problem) -> Option<String> {
    let (index, contrast) = answer.disagreement(cases, problem)?;
    let blame = format!(
        "hops agrees with the program, so {} is wrong or is for another problem.",
        answer.name
    );
    let advice = "Correct the file, or move its test out of the folder that is checked.";
    let cause = [blame, contrast, advice.into()];
    Some(numbered(index, cases[index], problem) + &beside("Cause", &cause))
}

fn verdict(trial: &Trial) -> String {
    labelled("Verdict", &trial.verdict.to_string(), 0)
}

fn numbered(index: usize, case: Case, problem: Problem) -> String {
    labelled(&format!("Case {}", index + 1), &case.text(problem.layout.task, ' '), 0)
}

/// The lines are numbered as in the answer to the whole test.
fn diff(trial: &Trial, source: &str, earlier_lines: usize) -> String {
    let differences = &trial.differences;
    if differences.is_empty() {
        return String::new();
    }
    let mut text = format!("--- {}\n+++ what the program printed\n", source);
    for &index in differences.iter().take(MOST_LINES) {
        text += &format!("@@ line {} @@\n", earlier_lines + index + 1);
        for (sign, side) in [('-', &trial.expected), ('+', &trial.printed)] {
            let line = lines(side).nth(index);
            text.extend(line.map(|line| format!("{}{}\n", sign, shortened(line))));
        }
    }
    if differences.len() > MOST_LINES {
        text += &format!("(and {} more)\n", differences.len() - MOST_LINES);
    }
    text
}
