//! `make stress`: looks for an input on which a program and `hops` disagree.

mod random;
mod plan;
mod shrink;
mod report;
mod counterexample;

use self::counterexample::{forget_latest, save};
use self::plan::plan;
use self::report::report;
use self::shrink::simplest_failure;
use crate::cases::{input_of, Case};
use crate::messages::Result;
use crate::problems::Problem;
use crate::run::contestant::Contestant;
use crate::run::costs::Costs;
use crate::run::trial::Verdict;
use crate::settings::Settings;
use std::collections::HashSet;

/// Tells whether the program passed.
pub fn stress(settings: &Settings) -> Result<bool> {
    let usage = "name a judge and a program, as in: make stress JUDGE=poj-3278 CMD=./a.out";
    let problem = settings.problem.filter(|_| settings.command.is_some()).ok_or(usage)?;
    let program = Contestant::new(settings, Some(problem))?;
    if settings.folder.is_none() {
        forget_latest();
    }

    let runs = plan(problem, settings.seed);
    let chosen = &runs[..runs.len().min(settings.most_runs)];
    let mut costs = Costs::default();
    let mut longest_wait = 0f64;
    for (index, cases) in chosen.iter().enumerate() {
        let mut trial = program.try_cases(cases, problem)?;
        if !trial.has_failed() {
            longest_wait = longest_wait.max(trial.run.clock_seconds);
            costs.add(&trial, &summary(cases, problem));
            settings.show_progress(&format!("{} of {} runs passed", index + 1, chosen.len()));
            continue;
        }

        let mut cases = cases.clone();
        if trial.is_counterexample() {
            settings.show_progress("Looking for a smaller input that fails");
            // Waiting out the whole limit at each step would take minutes.
            let is_slow = matches!(trial.verdict, Verdict::CpuLimit(_) | Verdict::ClockLimit(_));
            let patience = is_slow.then(|| longest_wait * 10.0 + 0.5);
            let simplest =
                simplest_failure(&cases, &runs[index + 1..], problem, &program, patience)?;
            if simplest != cases {
                let again = program.try_cases(&simplest, problem)?;
                if again.is_counterexample() {
                    trial = again;
                    cases = simplest;
                }
            }
        }
        settings.show_progress("");
        say!("{}: {}, in run {} of {}\n", problem.name, trial.verdict, index + 1, runs.len());
        say!("{}", report(&trial, &cases, problem, &program));
        if trial.is_counterexample() {
            save([&input_of(&cases, problem), &trial.expected], settings.folder.as_deref())?;
        }
        return Ok(false);
    }
    settings.show_progress("");
    let cases = chosen.iter().flatten().collect::<HashSet<_>>().len();
    let part = if chosen.len() < runs.len() { format!("{} of ", chosen.len()) } else { "".into() };
    say!("{}: passed {} cases in {}{} runs", problem.name, cases, part, runs.len());
    say!(", with seed {}\n{}", settings.seed, costs.report(Some(problem)));
    Ok(true)
}

/// An input on one line.
fn summary(cases: &[Case], problem: Problem) -> String {
    let first = cases[0].text(problem.layout.task, ' ');
    match cases.len() {
        1 => first,
        count => format!("{} cases that begin with {}", count, first),
    }
}
