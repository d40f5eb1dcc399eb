//! Turns a failing input into one that is small enough to trace by hand.

use crate::cases::Case;
use crate::messages::Result;
use crate::problems::Problem;
use crate::run::contestant::Contestant;
use crate::run::trial::{Trial, Verdict};
use hops::internal::Task;
use std::time::{Duration, Instant};

/// A cow case with no greater position than this can be traced by hand.
const SMALL: usize = 20;
/// Each of the two steps stops after this long, or after this many runs.
const MOST_TIME: Duration = Duration::from_secs(30);
const MOST_RUNS: usize = 300;
/// A slow program would spend all the time on a few runs, and gain little by it.
const MOST_TIME_IF_SLOW: Duration = Duration::from_secs(5);

/// Gives the simplest failure that can be found, which may be the `trial` on these `cases` itself.
/// The slowest run that passed took the `longest_wait`, in seconds.
pub fn shrink(
    trial: Trial,
    cases: &[Case],
    untried: &[Vec<Case>],
    longest_wait: f64,
    problem: Problem,
    program: &Contestant,
) -> Result<(Trial, Vec<Case>)> {
    if trial.is_counterexample() {
        // Waiting out the whole limit at each step would take minutes.
        let is_slow = matches!(trial.verdict, Verdict::CpuLimit(_) | Verdict::ClockLimit(_));
        let patience = is_slow.then(|| longest_wait * 10.0 + 0.5);
        let simplest = simplest_failure(cases, untried, problem, program, patience)?;
        if simplest != cases {
            // It must fail with the whole limit too.
            let again = program.try_cases(&simplest, problem)?;
            if again.is_counterexample() {
                return Ok((again, simplest));
            }
        }
    }
    Ok((trial, cases.to_vec()))
}

/// Looks for a small failure among the `untried` runs, and then drops the needless cases.
/// A slow program has the `patience` in seconds, and a run that outlasts it counts as a failure.
fn simplest_failure(
    failed: &[Case],
    untried: &[Vec<Case>],
    problem: Problem,
    program: &Contestant,
    patience: Option<f64>,
) -> Result<Vec<Case>> {
    let mut program = program.clone();
    if let Some(seconds) = patience {
        program.limits.clock_seconds = program.limits.clock_seconds.min(seconds);
    }
    let most_time = if patience.is_some() { MOST_TIME_IF_SLOW } else { MOST_TIME };
    let fails = |cases: &[Case]| Ok(program.try_cases(cases, problem)?.is_counterexample());
    let size = |cases: &[Case]| cases.iter().map(|case| case.start.max(case.goal)).max();
    if matches!(problem.layout.task, Task::Cow(_)) && size(failed) > Some(SMALL) {
        let mut small: Vec<_> = untried.iter().filter(|run| size(run) <= Some(SMALL)).collect();
        small.sort_by_key(|run| (run.len(), size(run)));
        let began = Instant::now();
        for run in small.into_iter().take(MOST_RUNS).take_while(|_| began.elapsed() < most_time) {
            if fails(run)? {
                return fewest_cases(run, most_time, fails);
            }
        }
    }
    fewest_cases(failed, most_time, fails)
}

/// Drops ever smaller stretches of the cases, whenever the rest still fails.
fn fewest_cases(
    cases: &[Case],
    most_time: Duration,
    fails: impl Fn(&[Case]) -> Result<bool>,
) -> Result<Vec<Case>> {
    let mut cases = cases.to_vec();
    let began = Instant::now();
    let mut runs = 0;
    let mut stretch = cases.len();
    while stretch > 1 {
        stretch = (stretch + 1) / 2;
        let mut from = 0;
        while from < cases.len() && runs < MOST_RUNS && began.elapsed() < most_time {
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
