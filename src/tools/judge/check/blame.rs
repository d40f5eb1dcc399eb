//! Says whose fault a failed pair is, and what casts doubt on a pass.

use super::trial::Trial;
use crate::run::compare::{as_judged, case_on_line, differences, lines};
use crate::run::own_file;
use crate::run::reference::words_of_cases;
use crate::run::report::{beside, explanation, labelled, shortened, MOST_LINES};
use crate::run::verdict::{Ruling, Verdict};
use hops::internal::Task;

const AGREEMENT: &str =
    "hops agrees with the program, so the answer file is wrong or is for another problem.";
const BOTH_WRONG: &str = "The answer file is wrong too, and it may be the program's own output.";
const ODD_INPUT: &str =
    "The input holds something that no judge sends, so a right program may fail.";
const SECOND_RUN: &str = "A second run, on a tidy copy, passed. A flaky program may do so by luck.";

/// Explains a failure.
pub fn report(trial: &Trial, untidiness: Option<String>) -> String {
    let Trial { pair, run, ruling, opinion, .. } = trial;
    let mut text = labelled("Verdict", &ruling.verdict.to_string(), 0);
    let mut case = String::new();
    if let Some(&line) = ruling.differences.first() {
        let index = case_on_line(line, pair.problem);
        case = case_at(trial, index).unwrap_or_else(|| "(the input has no such case)".into());
        text += &labelled(&format!("Case {}", index + 1), &case, 0);
    }
    let mut causes: Vec<String> = trial.blank_fault.iter().map(|&fault| fault.into()).collect();
    match trial.blank_fault.and(pair.remedy.as_ref()) {
        Some(remedy) => causes.push(format!("Fill it in, or {}", remedy)),
        None => causes.extend(opinion.refusal.clone()),
    }
    if ruling.verdict == Verdict::WrongAnswer && opinion.approves(&run.output) {
        causes.push(AGREEMENT.into());
    } else {
        text += &explanation(run, ruling, &case, pair.problem);
    }
    if let Some(fault) = untidiness {
        causes.extend([fault, SECOND_RUN.into()]);
    } else if opinion.rejects(&run.output) {
        causes.extend(opinion.oddity.iter().flat_map(|oddity| [ODD_INPUT.into(), oddity.clone()]));
        causes.extend(opinion.rejects(&trial.answer.text).then(|| BOTH_WRONG.into()));
    }
    if !causes.is_empty() {
        text += &beside("Cause", &causes);
    }
    text + &diff(trial)
}

/// An odd input or a wrong answer file explains a failure better than a program's own file does.
pub fn suspects_own_file(Trial { run, ruling, opinion, .. }: &Trial) -> bool {
    own_file::would_explain(run, ruling.verdict)
        && opinion.oddity.is_none()
        && !opinion.approves(&run.output)
}

pub fn warnings(trial: &Trial) -> impl Iterator<Item = String> {
    let doubt = trial.has_passed().then(|| doubt_of_pass(trial)).flatten();
    [rivalry(trial), disagreement(trial), doubt].into_iter().flatten()
}

fn rivalry(Trial { pair, .. }: &Trial) -> Option<String> {
    let (likeliest, agreed) = (&pair.answers[0].name, &pair.answers.get(1)?.name);
    let conflict = format!("{} has the likelier name, but hops agrees with {}", likeliest, agreed);
    Some(conflict + "; either passes until JUDGE= decides")
}

/// Gives the answer of `hops`, if the answer file has another.
fn disagreement(Trial { pair, opinion, answer, .. }: &Trial) -> Option<String> {
    let right = opinion.nearest(&answer.text)?;
    let line = *differences(right, &answer.text, pair.problem).first()?;
    let printed = lines(right).nth(line).map_or("nothing".into(), shortened);
    let place = format!("line {} of {}", line + 1, answer.name);
    Some(format!("hops disagrees with {}, and prints {}", place, printed))
}

/// Says how a pass tested less than it seems to, if it did.
fn doubt_of_pass(Trial { pair, run, opinion, answer, .. }: &Trial) -> Option<String> {
    let is_whole = |all: &String| differences(all, &run.output, pair.problem).is_empty();
    let is_one_case = pair.problem.map_or(false, |problem| problem.most_cases == 1);
    Some(match &opinion.refusal {
        Some(refusal) => format!("only {} vouches for this pass, as {}", answer.name, refusal),
        None if answer.is_blank() => {
            format!("{} is blank, so any program that prints nothing passes", answer.name)
        }
        None if is_one_case && !is_whole(&opinion.right_outputs[0]) => {
            format!("the program answered only the first case of {}", pair.input_name)
        }
        None => return opinion.doubt.clone(),
    })
}

fn case_at(Trial { pair, .. }: &Trial, index: usize) -> Option<String> {
    let size = match pair.problem.map(|problem| problem.layout.task) {
        Some(Task::HidingPlaces) => 1,
        Some(Task::KnightCoordinates) => 4,
        _ => 2,
    };
    let words = words_of_cases(&pair.input, pair.problem)?;
    Some(words.chunks(size).nth(index)?.join(" "))
}

fn diff(Trial { pair, run, ruling, source, .. }: &Trial) -> String {
    let Ruling { expected, differences, .. } = ruling;
    if differences.is_empty() {
        return String::new();
    }
    let mut text = format!("--- {}\n+++ what the program printed\n", source);
    let sides = [expected, &run.output].map(|side| as_judged(side, pair.problem));
    for &index in differences.iter().take(MOST_LINES) {
        text += &format!("@@ line {} @@\n", index + 1);
        for (sign, side) in ['-', '+'].iter().zip(&sides) {
            let line = lines(side).nth(index);
            text.extend(line.map(|line| format!("{}{}\n", sign, shortened(line))));
        }
    }
    if differences.len() > MOST_LINES {
        text += &format!("(and {} more)\n", differences.len() - MOST_LINES);
    }
    text
}
