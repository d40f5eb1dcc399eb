//! One saved test, and how a program is judged on it.

use super::answer::Answer;
use super::input::cases_to_send;
use super::report::{failed_cases, failed_input, wrong_file};
use crate::messages::{cannot, spelled, Result};
use crate::problems::Problem;
use crate::run::contestant::Contestant;
use crate::run::costs::Costs;
use crate::run::report::beside;
use crate::settings::Settings;
use crate::text::plain_text;
use std::fs;
use std::path::{Path, PathBuf};

const NO_ANSWER: &str = "The test has no answer, or a blank one.";
const ADD_ONE: &str = "Save one as NAME.out, or give both JUDGE and CMD so that hops supplies it.";

/// Every test is read before the first run, because a command may write to the solver's files.
pub struct Test {
    pub path: PathBuf,
    pub input: Vec<u8>,
    pub answer: Option<Answer>,
    pub problem: Option<Problem>,
}

/// The report on a test that has failed.
type Failure = Option<String>;

impl Test {
    pub fn read(input: &Path, answer: Option<&Path>, problem: Option<Problem>) -> Result<Test> {
        let read = |path| fs::read(path).map_err(cannot("read", path));
        let answer = match answer {
            Some(path) => Some(Answer { name: spelled(path), text: plain_text(&read(path)?) }),
            None => None,
        };
        Ok(Test { path: input.into(), input: read(input)?, answer, problem })
    }

    pub fn run(
        &self,
        program: &Contestant,
        settings: &Settings,
        costs: &mut Costs,
    ) -> Result<Failure> {
        match (self.problem, &self.answer) {
            // Checking `hops` against itself alone would prove nothing.
            (Some(problem), answer) if answer.is_some() || settings.command.is_some() => {
                self.run_as_judged(problem, program, settings, costs)
            }
            (None, Some(answer)) => self.run_as_saved(answer, program, settings, costs),
            _ => Ok(Some(beside("Cause", &[NO_ANSWER.into(), ADD_ONE.into()]))),
        }
    }

    /// `hops` supplies the expected output, so the answer file is only a second witness.
    fn run_as_judged(
        &self,
        problem: Problem,
        program: &Contestant,
        settings: &Settings,
        costs: &mut Costs,
    ) -> Result<Failure> {
        let name = spelled(&self.path);
        let warn = |fault| say!(stderr, "{}: hops: warning: {}\n", name, fault);
        let cases = match cases_to_send(&self.input, problem, &warn) {
            Ok(cases) => cases,
            Err(cause) => return Ok(Some(beside("Cause", &[cause]))),
        };
        let program = program.solving(problem);
        let runs = cases.chunks(problem.most_cases);
        let count = runs.len();
        for (index, run) in runs.enumerate() {
            let trial = program.try_cases(run, problem)?;
            if trial.has_failed() {
                let earlier = index * problem.most_cases;
                return Ok(Some(failed_cases(&trial, run, earlier, problem, &program)));
            }
            costs.add(&trial, &name);
            settings.show_progress(&format!("{} of {} runs passed", index + 1, count));
        }
        Ok(self.answer.as_ref().and_then(|answer| wrong_file(answer, &cases, problem)))
    }

    fn run_as_saved(
        &self,
        answer: &Answer,
        program: &Contestant,
        settings: &Settings,
        costs: &mut Costs,
    ) -> Result<Failure> {
        let name = spelled(&self.path);
        let trial = program.try_input(&self.input, answer.text.clone())?;
        if trial.has_failed() {
            return Ok(Some(failed_input(&trial, answer, program)));
        }
        costs.add(&trial, &name);
        // When `hops` itself ends well, all that it has said is warnings.
        if settings.command.is_none() {
            trial.run.messages.lines().for_each(|line| say!(stderr, "{}: {}\n", name, line));
        }
        Ok(None)
    }
}
