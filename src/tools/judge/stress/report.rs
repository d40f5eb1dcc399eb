//! Words the failure that `make stress` has found.

use crate::cases::{ask_hops, coordinates, input_of, Case};
use crate::problems::Problem;
use crate::run::clues::clues;
use crate::run::contestant::Contestant;
use crate::run::report::labelled;
use crate::run::trial::Trial;
use hops::internal::{Show, Task};

pub fn report(trial: &Trial, cases: &[Case], problem: Problem, program: &Contestant) -> String {
    let task = problem.layout.task;
    let line = trial.differences.first().copied().unwrap_or(0);
    let culprit = trial.wrong_case(cases.len()).unwrap_or(0);
    let earlier_lines = input_of(&cases[..culprit], problem).lines().count();
    let mut text = labelled("Input", &input_of(cases, problem), earlier_lines)
        + &labelled("Expected", &trial.expected, line)
        + &labelled("Got", &trial.run.output, line)
        + &clues(trial, Some(cases[culprit]), program);
    // A route explains only a wrong number of moves, and the expected output may hold one.
    let has_wrong_moves =
        trial.line_with_wrong_number().is_some() && line % problem.lines_per_case() == 0;
    if has_wrong_moves && task != Task::Cow(Show::Route) {
        let answer = trial.expected.lines().nth(line).unwrap_or_default();
        text += &labelled("Route", &route(cases[culprit], task, answer), 0);
        if cases.len() > 1 {
            text += &format!("The route is for case {} of {}.\n", culprit + 1, cases.len());
        }
    }
    text
}

/// A shortest route. For Hiding Places, it leads to the last of the places in the `answer`.
fn route(case: Case, task: Task, answer: &str) -> String {
    let ends = match task {
        Task::HidingPlaces => format!("{} {}", case.text(task, ' '), &answer[answer.len() - 2..]),
        Task::KnightCoordinates => case.text(Task::Knight(Show::Route), ' '),
        _ => case.text(task, ' '),
    };
    // The first word is the distance.
    let output = ask_hops("--route".into(), &ends);
    let stops = output.split_whitespace().skip(1);
    match task {
        Task::KnightCoordinates => stops.map(coordinates).collect::<Vec<_>>().join(", "),
        _ => stops.collect::<Vec<_>>().join(" "),
    }
}
