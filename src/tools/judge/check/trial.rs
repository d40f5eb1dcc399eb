//! One pair of `make check`, and whose fault it is if it fails: the program's or the pair's own.

use crate::messages::Result;
use crate::problems::Problem;
use crate::run::compare::{as_judged, case_on_line, differences, lines};
use crate::run::contestant::Contestant;
use crate::run::reference::{ask_hops, readings, words_of_cases, Reply};
use crate::run::report::{beside, explanation, labelled, shortened, MOST_LINES};
use crate::run::verdict::{Run, Verdict};
use hops::internal::Task;

const AGREEMENT: &str =
    "hops agrees with the program, so the answer file is wrong or is for another problem.";

pub struct Pair {
    pub input_name: String,
    pub answer_name: String,
    pub input: Vec<u8>,
    pub expected: String,
    pub problem: Option<Problem>,
}

pub struct Trial {
    pub pair: Pair,
    pub run: Run,
    /// Only under a known judge can `hops` tell what is right.
    reply: Option<Reply>,
    lacks_answer: bool,
}

impl Trial {
    pub fn new(pair: Pair, program: &Contestant, seconds: f64) -> Result<Trial> {
        let Pair { input, expected, problem, .. } = &pair;
        let reply = problem.map(|problem| ask_hops(Some(problem.option()), input));
        // An answer file that is too short must not make a right output look like a flood.
        let right_length = expected.len().max(reply.as_ref().map_or(0, |it| it.output.len()));
        let mut run = program.run(input, seconds, right_length)?;
        run.compare_with(expected, *problem);
        let lacks_answer = expected.trim().is_empty() && readings(input, *problem).next().is_some();
        if lacks_answer && run.verdict == Verdict::Right {
            run.verdict = Verdict::WrongAnswer;
        }
        Ok(Trial { pair, run, reply, lacks_answer })
    }

    /// Explains a failure.
    pub fn report(&self) -> String {
        let Trial { pair, run, .. } = self;
        let mut text = labelled("Verdict", &run.verdict.to_string(), 0);
        if let Some(&line) = run.differences.first() {
            let index = case_on_line(line, pair.problem);
            let case = self.case(index).unwrap_or_else(|| "(the input has no such case)".into());
            text += &labelled(&format!("Case {}", index + 1), &case, 0);
        }
        let mut causes = Vec::new();
        if self.lacks_answer {
            causes.push("The answer file is blank, but the input holds a case.".into());
        }
        causes.extend(self.reply.as_ref().and_then(Reply::refusal));
        let is_right = |right| differences(right, &run.output, pair.problem).is_empty();
        if run.verdict == Verdict::WrongAnswer && self.right_output().map_or(false, is_right) {
            causes.push(AGREEMENT.into());
        } else {
            text += &explanation(run, &pair.expected, pair.problem);
        }
        if !causes.is_empty() {
            text += &beside("Cause", &causes);
        }
        text + &self.diff()
    }

    /// Gives the answer of `hops`, if the answer file has another.
    pub fn warning(&self) -> Option<String> {
        let right = self.right_output()?;
        let line = *differences(right, &self.pair.expected, self.pair.problem).first()?;
        let answer = lines(right).nth(line).map_or("nothing".into(), shortened);
        let place = format!("line {} of {}", line + 1, self.pair.answer_name);
        Some(format!("warning: hops disagrees with {}, and prints {}\n", place, answer))
    }

    pub fn may_have_read_elsewhere(&self) -> bool {
        let is_right = |right| differences(right, &self.run.output, self.pair.problem).is_empty();
        self.run.may_have_read_elsewhere() && !self.right_output().map_or(false, is_right)
    }

    fn right_output(&self) -> Option<&str> {
        self.reply.as_ref().filter(|reply| reply.is_accepted).map(|reply| reply.output.as_str())
    }

    fn case(&self, index: usize) -> Option<String> {
        let size = match self.pair.problem.map(|problem| problem.layout.task) {
            Some(Task::HidingPlaces) => 1,
            Some(Task::KnightCoordinates) => 4,
            _ => 2,
        };
        let words = words_of_cases(&self.pair.input, self.pair.problem)?;
        Some(words.chunks(size).nth(index)?.join(" "))
    }

    fn diff(&self) -> String {
        let Trial { pair, run, .. } = self;
        if run.differences.is_empty() {
            return String::new();
        }
        let mut text = format!("--- {}\n+++ what the program printed\n", pair.answer_name);
        let sides = [&pair.expected, &run.output].map(|side| as_judged(side, pair.problem));
        for &index in run.differences.iter().take(MOST_LINES) {
            text += &format!("@@ line {} @@\n", index + 1);
            for (sign, side) in ['-', '+'].iter().zip(&sides) {
                text.extend(
                    lines(side).nth(index).map(|line| format!("{}{}\n", sign, shortened(line))),
                );
            }
        }
        if run.differences.len() > MOST_LINES {
            text += &format!("(and {} more)\n", run.differences.len() - MOST_LINES);
        }
        text
    }
}
