//! `make stress`: looks for an input on which a program and `hops` disagree.

use crate::case::{ask_hops, case_on_line, input_of, Case};
use crate::contestant::{Contestant, Run, Verdict};
use crate::costs::Costs;
use crate::plan::plan;
use crate::problems::Problem;
use crate::report::{explanation, labelled};
use crate::settings::Settings;
use crate::shrink::simplest_failure;
use crate::{cannot, Result};
use hops::internal::{Show, Task};
use std::collections::HashSet;
use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

/// Without DIR, only the latest counterexample is kept, under this name.
const LATEST: &str = "target/counterexample";
const CLEAR_LINE: &str = "\r\x1b[K";

/// Tells whether the program passed.
pub fn stress(settings: &Settings) -> Result<bool> {
    let usage = "name a judge and a program, as in: make stress JUDGE=poj-3278 CMD=./a.out";
    let (problem, command) = settings.problem.zip(settings.command.as_ref()).ok_or(usage)?;
    let contestant = Contestant::from_command(command, settings);
    let attempt = |cases: &[Case], seconds| Attempt::new(problem, &contestant, cases, seconds);
    let progress = |text: &str| {
        if settings.shows_progress {
            say!(stderr, "{}{}", CLEAR_LINE, text);
        }
    };
    if settings.folder.is_none() {
        pair_at(LATEST.as_ref()).iter().for_each(|earlier| drop(fs::remove_file(earlier)));
    }

    let runs = plan(problem, settings.seed);
    let chosen = &runs[..runs.len().min(settings.most_runs)];
    let (mut costs, mut longest_wait) = (Costs::default(), 0f64);
    for (index, cases) in chosen.iter().enumerate() {
        let began = Instant::now();
        let mut tried = attempt(cases, settings.seconds)?;
        if tried.has_failed() {
            progress("Looking for a smaller input that fails");
            // Waiting out the whole limit at each step would take minutes.
            let is_hang = matches!(tried.run.verdict, Verdict::TimeLimit(_));
            let patience = if is_hang { longest_wait * 10.0 + 0.5 } else { f64::MAX };
            let fails =
                |cases: &[Case]| Ok(attempt(cases, settings.seconds.min(patience))?.has_failed());
            let simplest = simplest_failure(cases, &runs[index + 1..], problem.layout.task, fails)?;
            if simplest != *cases {
                let again = attempt(&simplest, settings.seconds)?;
                tried = if again.has_failed() { again } else { tried };
            }
            progress("");
            say!(
                "{}: {}, in run {} of {}\n",
                problem.name,
                tried.run.verdict,
                index + 1,
                runs.len()
            );
            say!("{}", tried.report(problem));
            tried.save(settings.folder.as_deref())?;
            return Ok(false);
        }
        longest_wait = longest_wait.max(began.elapsed().as_secs_f64());
        costs.add(&tried.run, Some(problem), &summary(cases, problem));
        progress(&format!("{} of {} runs passed", index + 1, chosen.len()));
    }
    progress("");
    let cases = chosen.iter().flatten().collect::<HashSet<_>>().len();
    let part = if chosen.len() < runs.len() { format!("{} of ", chosen.len()) } else { "".into() };
    say!("{}: passed {} cases in {}{} runs", problem.name, cases, part, runs.len());
    say!(", with seed {}\n{}", settings.seed, costs.report(Some(problem)));
    Ok(true)
}

/// An input on one line.
fn summary(cases: &[Case], problem: Problem) -> String {
    let first = cases[0].text(problem.layout).trim_end().replace('\n', " ");
    match cases.len() {
        1 => first,
        count => format!("{} cases that begin with {}", count, first),
    }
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

/// One run of the program, beside what `hops` says to the same input.
struct Attempt {
    cases: Vec<Case>,
    input: String,
    expected: String,
    run: Run,
}

impl Attempt {
    fn new(problem: Problem, program: &Contestant, cases: &[Case], seconds: f64) -> Result<Self> {
        let input = input_of(cases, problem.layout);
        let expected = ask_hops(&format!("--judge={}", problem.name), &input);
        let run = program.judge(input.as_bytes(), &expected, Some(problem), seconds)?;
        Ok(Attempt { cases: cases.to_vec(), input, expected, run })
    }

    fn has_failed(&self) -> bool {
        self.run.verdict != Verdict::Right
    }

    fn report(&self, problem: Problem) -> String {
        let (task, line) = (problem.layout.task, self.run.differences.first().map_or(0, |&it| it));
        let culprit = case_on_line(line, Some(task)).min(self.cases.len() - 1);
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
                text +=
                    &format!("The route is for case {} of {}.\n", culprit + 1, self.cases.len());
            }
        }
        text
    }

    fn save(&self, folder: Option<&Path>) -> Result<()> {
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
