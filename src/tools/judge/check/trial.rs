//! Runs one pair of `make check`, and decides what the output must be.
//!
//! Under a named judge `hops` has the last word, because an answer file may be the program's own
//! output. The file is then a second witness, and it must be right too.

use super::answer::Answer;
use super::opinion::Opinion;
use crate::messages::{cannot, spelled, Result};
use crate::problems::Problem;
use crate::run::compare::differences;
use crate::run::contestant::Contestant;
use crate::run::reference::readings;
use crate::run::verdict::{Ruling, Run, Verdict};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Pair {
    pub input_name: String,
    pub input: Vec<u8>,
    /// There is one, or two if no judge is named and either may be the answer.
    pub answers: Vec<Answer>,
    pub problem: Option<Problem>,
    /// If the answer is blank, this says what would let `hops` stand in for it.
    pub remedy: Option<String>,
}

impl Pair {
    pub fn read(path: &Path, answers: &[PathBuf], problem: Option<Problem>) -> Result<Pair> {
        let input = fs::read(path).map_err(cannot("read", path))?;
        let answers = answers.iter().map(|path| Answer::read(path)).collect::<Result<_>>()?;
        Ok(Pair { input_name: spelled(path), input, answers, problem, remedy: None })
    }

    /// A pair whose answer comes from the `source` that is named, and not from a file.
    pub fn known(name: String, input: &str, source: &str, answer: &str, problem: Problem) -> Pair {
        let answers = vec![Answer::new(source.into(), answer.as_bytes())];
        let input = input.into();
        Pair { input_name: name, input, answers, problem: Some(problem), remedy: None }
    }
}

pub struct Trial<'a> {
    pub pair: &'a Pair,
    pub run: Run,
    pub ruling: Ruling,
    pub opinion: Opinion,
    /// The answer that the output matches, or else the likeliest.
    pub answer: &'a Answer,
    /// Where the expected output comes from.
    pub source: &'a str,
    /// Says why the answer may not be blank, if it is.
    pub blank_fault: Option<&'static str>,
}

impl<'a> Trial<'a> {
    pub fn new(pair: &'a Pair, program: &Contestant, seconds: f64) -> Result<Trial<'a>> {
        let Pair { input, answers, problem, .. } = pair;
        let opinion = Opinion::of(input, *problem);
        // An answer file that is too short must not make a right output look like a flood.
        let texts = answers.iter().map(|answer| &answer.text).chain(&opinion.right_outputs);
        let run = program.run(input, seconds, texts.map(String::len).max().unwrap_or(0))?;

        let matched = answers.iter().find_map(|it| Some((it, it.matching(&run.output, *problem)?)));
        let (answer, text) = matched.unwrap_or((&answers[0], &answers[0].text));
        // Where `hops` knows the answer, the file stands for it if it says the same. A file that
        // is wrong is compared only with a right output, so that the report shows its fault.
        let blames_file = opinion.approves(&run.output) && opinion.rejects(&answer.text);
        let file_says = |right| differences(right, &answer.text, *problem).is_empty();
        let (source, expected) = match opinion.nearest(&run.output) {
            Some(right) if !blames_file && !file_says(right) => ("what hops prints", right),
            Some(_) => (answer.name.as_str(), answer.text.as_str()),
            None => (answer.name.as_str(), text),
        };
        let mut ruling = run.compare_with(expected, *problem);

        let blank_fault = blank_fault(answer, input, &opinion);
        if blank_fault.is_some() && ruling.verdict == Verdict::Right {
            ruling.verdict = Verdict::WrongAnswer;
        }
        Ok(Trial { pair, run, ruling, opinion, answer, source, blank_fault })
    }

    pub fn has_passed(&self) -> bool {
        self.ruling.verdict == Verdict::Right
    }
}

fn blank_fault(answer: &Answer, input: &[u8], opinion: &Opinion) -> Option<&'static str> {
    if !answer.is_blank() {
        None
    } else if readings(input, false).next().is_some() {
        Some("The answer file is blank, but the input holds a case.")
    } else {
        opinion.refusal.as_ref().map(|_| "The answer file is blank, so it proves nothing.")
    }
}
