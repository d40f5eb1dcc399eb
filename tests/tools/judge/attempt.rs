//! One run of `make stress`, beside what `hops` says to the same input, and how a failure is kept.

use crate::case::{input_of, Case};
use crate::compare::case_on_line;
use crate::contestant::{Contestant, Run, Verdict};
use crate::problems::Problem;
use crate::reference::{ask_hops, Reply};
use crate::report::{explanation, labelled};
use crate::{cannot, Result};
use hops::internal::{Show, Task};
use std::collections::HashSet;
use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};

/// Without DIR, only the latest counterexample is kept, under this name.
const LATEST: &str = "target/counterexample";

pub struct Attempt {
    cases: Vec<Case>,
    input: String,
    expected: String,
    pub run: Run,
}

impl Attempt {
    pub fn new(
        problem: Problem,
        program: &Contestant,
        cases: &[Case],
        seconds: f64,
    ) -> Result<Self> {
        let input = input_of(cases, problem.layout);
        let Reply { is_accepted, output: expected, .. } =
            ask_hops(Some(problem.option()), input.as_bytes());
        assert!(is_accepted, "the plan holds only legal input");
        let run =
            program.judge(input.as_bytes(), &expected, Some(problem), seconds, expected.len())?;
        Ok(Attempt { cases: cases.to_vec(), input, expected, run })
    }

    pub fn has_failed(&self) -> bool {
        self.run.verdict != Verdict::Right
    }

    pub fn report(&self, problem: Problem) -> String {
        let (task, line) = (problem.layout.task, self.run.differences.first().map_or(0, |&it| it));
        let culprit = case_on_line(line, Some(problem)).min(self.cases.len() - 1);
        let earlier_lines = input_of(&self.cases[..culprit], problem.layout).lines().count();
        let mut text = labelled("Input", &self.input, earlier_lines)
            + &labelled("Expected", &self.expected, line)
            + &labelled("Got", &self.run.output, line)
            + &explanation(&self.run, &self.expected, Some(problem));
        // A route explains only a wrong answer, and the expected output may hold one already.
        if self.run.verdict == Verdict::WrongAnswer && task != Task::Cow(Show::Route) {
            let answer = self.expected.lines().nth(culprit).unwrap_or_default();
            text += &labelled("Route", &self.cases[culprit].route(task, answer), 0);
            if self.cases.len() > 1 {
                let count = self.cases.len();
                text += &format!("The route is for case {} of {}.\n", culprit + 1, count);
            }
        }
        text
    }

    pub fn save(&self, folder: Option<&Path>) -> Result<()> {
        let paths = pair_at(&folder.map_or(Ok(LATEST.into()), free_name)?);
        for (path, text) in paths.iter().zip([&self.input, &self.expected]) {
            let mut options = OpenOptions::new();
            options.write(true).create(true).truncate(true).create_new(folder.is_some());
            let written = options.open(path).and_then(|mut file| file.write_all(text.as_bytes()));
            written.map_err(cannot("write", path))?;
        }
        say!("Saved as {} and {}\n", paths[0].display(), paths[1].display());
        Ok(())
    }
}

pub fn forget_latest() {
    pair_at(LATEST.as_ref()).iter().for_each(|earlier| drop(fs::remove_file(earlier)));
}

fn pair_at(name: &Path) -> [PathBuf; 2] {
    ["in", "out"].map(|ending| name.with_extension(ending))
}

/// A name that no file in the folder has, with any ending or in any letter case.
fn free_name(folder: &Path) -> Result<PathBuf> {
    let mut taken = HashSet::new();
    for entry in fs::read_dir(folder).map_err(cannot("read", folder))? {
        let name = entry?.file_name().to_string_lossy().to_lowercase();
        taken.extend(name.split('.').next().map(String::from));
    }
    let mut names = (1..).map(|number| format!("counterexample-{}", number));
    Ok(folder.join(names.find(|name| !taken.contains(name)).expect("the numbers never end")))
}
