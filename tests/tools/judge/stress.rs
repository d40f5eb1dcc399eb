//! `make stress`: looks for an input on which a program and `hops` disagree.

use crate::case::{case_on_line, input_of, Case};
use crate::contestant::{Contestant, Run, Verdict};
use crate::judges::Judge;
use crate::plan::plan;
use crate::report::{show, show_clues};
use crate::Result;
use std::collections::HashSet;
use std::time::{Duration, Instant};
use std::{fs, io};

const SAVED_INPUT: &str = "target/counterexample.in";
const SAVED_OUTPUT: &str = "target/counterexample.out";
/// Cutting an input down stops after this long, or after this many runs.
const SHRINKING_TIME: Duration = Duration::from_secs(30);
const SHRINKING_RUNS: usize = 300;
const CLEAR_LINE: &str = "\r\x1b[K";

/// Tells whether the program passed.
pub fn stress(
    judge: &Judge,
    contestant: &Contestant,
    seed: u64,
    limit: Duration,
    shows_progress: bool,
) -> Result<bool> {
    for earlier in [SAVED_INPUT, SAVED_OUTPUT] {
        drop(fs::remove_file(earlier));
    }
    let progress = |text: &str| {
        if shows_progress {
            eprint!("{}{}", CLEAR_LINE, text);
        }
    };
    let attempt = |cases: &[Case], limit| Attempt::new(judge, contestant, cases, limit);
    let (runs, mut slowest) = (plan(judge, seed), Duration::ZERO);
    for (index, cases) in runs.iter().enumerate() {
        let began = Instant::now();
        let mut tried = attempt(cases, limit)?;
        if tried.has_failed() {
            progress("Cutting the input down");
            // Waiting out the whole limit at each step would take minutes.
            let is_hang = matches!(tried.run.verdict, Verdict::TimeLimit(_));
            let hasty =
                if is_hang { limit.min(slowest * 10 + Duration::from_millis(500)) } else { limit };
            let fewest = shrink(cases, |part| Ok(attempt(part, hasty)?.has_failed()))?;
            if fewest.len() < cases.len() {
                tried = Some(attempt(&fewest, limit)?).filter(Attempt::has_failed).unwrap_or(tried);
            }
            progress("");
            say!("{}: {}, in run {} of {}", judge.name, tried.run.verdict, index + 1, runs.len());
            tried.report(judge)?;
            return Ok(false);
        }
        slowest = slowest.max(began.elapsed());
        progress(&format!("{} of {} runs passed", index + 1, runs.len()));
    }
    progress("");
    let cases = runs.iter().flatten().collect::<HashSet<_>>().len();
    say!("{}: passed {} cases in {} runs, with seed {}", judge.name, cases, runs.len(), seed);
    Ok(true)
}

/// Drops ever smaller stretches of the cases, whenever the rest still fails.
fn shrink(cases: &[Case], fails: impl Fn(&[Case]) -> Result<bool>) -> Result<Vec<Case>> {
    let (mut cases, began, mut runs) = (cases.to_vec(), Instant::now(), 0);
    let mut stretch = cases.len();
    while stretch > 1 {
        stretch = (stretch + 1) / 2;
        let mut from = 0;
        while from < cases.len() && runs < SHRINKING_RUNS && began.elapsed() < SHRINKING_TIME {
            let rest = [&cases[..from], &cases[cases.len().min(from + stretch)..]].concat();
            runs += 1;
            if !rest.is_empty() && fails(&rest)? {
                cases = rest;
            } else {
                from += stretch;
            }
        }
    }
    Ok(cases)
}

/// One run of the program, beside what `hops` says to the same input.
struct Attempt {
    cases: Vec<Case>,
    input: String,
    expected: String,
    run: Run,
}

impl Attempt {
    fn new(
        judge: &Judge,
        contestant: &Contestant,
        cases: &[Case],
        limit: Duration,
    ) -> Result<Attempt> {
        let (input, mut expected) = (input_of(cases, judge.layout), Vec::new());
        let option = [format!("--judge={}", judge.name)];
        let status =
            hops::run(&option, &mut input.as_bytes(), &mut expected, &mut io::stderr(), false);
        assert_eq!(status, 0, "the plan holds only legal input");
        let expected = String::from_utf8(expected)?;
        let run = contestant.judge(input.as_bytes(), &expected, Some(judge.layout.task), limit)?;
        Ok(Attempt { cases: cases.to_vec(), input, expected, run })
    }

    fn has_failed(&self) -> bool {
        self.run.verdict != Verdict::Right
    }

    fn report(&self, judge: &Judge) -> Result<()> {
        let task = judge.layout.task;
        let line = self.run.differences.first().copied().unwrap_or(0);
        let culprit = case_on_line(line, task).min(self.cases.len() - 1);
        let earlier_lines = input_of(&self.cases[..culprit], judge.layout).lines().count();
        show("Input", &self.input, earlier_lines);
        show("Expected", &self.expected, line);
        show("Got", &self.run.output, line);
        show_clues(&self.run, Some(task));
        show("Route", &self.cases[culprit].route(task), 0);
        if self.cases.len() > 1 {
            say!("The route is for case {} of {}.", culprit + 1, self.cases.len());
        }
        fs::write(SAVED_INPUT, &self.input)?;
        fs::write(SAVED_OUTPUT, &self.expected)?;
        say!("Saved as {} and {}", SAVED_INPUT, SAVED_OUTPUT);
        Ok(())
    }
}
