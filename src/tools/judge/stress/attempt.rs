//! One run of `make stress`, beside what `hops` says to the same input.

use super::case::{input_of, Case};
use crate::messages::Result;
use crate::problems::Problem;
use crate::run::compare::case_on_line;
use crate::run::contestant::Contestant;
use crate::run::reference::{ask_hops, Reply};
use crate::run::report::{explanation, labelled};
use crate::run::verdict::{Ruling, Run, Verdict};
use hops::internal::{Show, Task};

pub struct Attempt {
    cases: Vec<Case>,
    pub input: String,
    pub run: Run,
    pub ruling: Ruling,
}

impl Attempt {
    pub fn new(
        problem: Problem,
        program: &Contestant,
        cases: &[Case],
        seconds: f64,
    ) -> Result<Self> {
        let input = input_of(cases, problem);
        let Reply { is_accepted, output: expected, .. } =
            ask_hops(Some(problem.option()), input.as_bytes());
        assert!(is_accepted, "the plan holds only legal input");
        let run = program.run(input.as_bytes(), seconds, expected.len())?;
        let ruling = run.compare_with(&expected, Some(problem));
        Ok(Attempt { cases: cases.to_vec(), input, run, ruling })
    }

    pub fn has_failed(&self) -> bool {
        self.ruling.verdict != Verdict::Right
    }

    pub fn report(&self, problem: Problem) -> String {
        let Ruling { expected, differences, wrong_number, .. } = &self.ruling;
        let task = problem.layout.task;
        let line = differences.first().map_or(0, |&it| it);
        let culprit = case_on_line(line, Some(problem)).min(self.cases.len() - 1);
        let earlier_lines = input_of(&self.cases[..culprit], problem).lines().count();
        let case = self.cases[culprit];
        let mut text = labelled("Input", &self.input, earlier_lines)
            + &labelled("Expected", expected, line)
            + &labelled("Got", &self.run.output, line)
            + &explanation(&self.run, &self.ruling, &case.text(task, ' '), Some(problem));
        // A route explains only a wrong number of moves, and the expected output may hold one.
        let has_wrong_moves = wrong_number.is_some() && line % problem.lines_per_case() == 0;
        if has_wrong_moves && task != Task::Cow(Show::Route) {
            let answer = expected.lines().nth(culprit).unwrap_or_default();
            text += &labelled("Route", &case.route(task, answer), 0);
            if self.cases.len() > 1 {
                let count = self.cases.len();
                text += &format!("The route is for case {} of {}.\n", culprit + 1, count);
            }
        }
        text
    }
}
