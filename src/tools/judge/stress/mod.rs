//! `make stress`: looks for an input on which a program and `hops` disagree.

mod random;
mod plan;
mod shrink;
mod report;
mod counterexample;

use self::counterexample::{forget_latest, save};
use self::plan::plan;
use self::report::report;
use self::shrink::shrink;
use crate::cases::{input_of, Case};
use crate::messages::Result;
use crate::problems::Problem;
use crate::run::contestant::Contestant;
use crate::run::costs::Costs;
use crate::run::report::labelled;
use crate::settings::Settings;
use std::collections::HashSet;

/// Tells whether the program passed.
pub fn stress(settings: &Settings) -> Result<bool> {
    let usage = "name a judge and a program, as in: JUDGE=poj-3278 CMD=./a.out DIR=\"$PWD\"";
    let problem = settings.problem.filter(|_| settings.command.is_some()).ok_or(usage)?;
    let program = Contestant::new(settings)?.solving(problem);
    if settings.folder.is_none() {
        forget_latest();
    }

    let runs = plan(problem, settings.seed);
    let chosen = &runs[..runs.len().min(settings.most_runs)];
    let mut costs = Costs::default();
    let mut longest_wait = 0f64;
    for (index, cases) in chosen.iter().enumerate() {
        let trial = program.try_cases(cases, problem)?;
        if !trial.has_failed() {
            longest_wait = longest_wait.max(trial.run.clock_seconds);
            costs.add(&trial, &summary(cases, problem));
            settings.show_progress(&format!("{} of {} runs passed", index + 1, chosen.len()));
            continue;
        }

        settings.show_progress("Looking for a smaller input that fails");
        let untried = &runs[index + 1..];
        let (trial, cases) = shrink(trial, cases, untried, longest_wait, problem, &program)?;
        settings.show_progress("");
        say!("{}: {}, in run {} of {}\n", problem.name, trial.verdict, index + 1, runs.len());
        say!("{}", report(&trial, &cases, problem, &program));
        if trial.is_counterexample() {
            let input = input_of(&cases, problem);
            save([&input, &trial.expected], problem, settings.folder.as_deref())?;
        }
        return Ok(false);
    }
    settings.show_progress("");
    say!("{}: passed, with seed {}\n", problem.name, settings.seed);
    say!("{}{}", coverage(chosen, runs.len()), costs.report(Some(problem), program.kind));
    Ok(true)
}

/// The lines that say how much was tried.
fn coverage(chosen: &[Vec<Case>], planned: usize) -> String {
    let runs = if chosen.len() < planned {
        format!("the first {} of {}", chosen.len(), planned)
    } else {
        format!("all {}", planned)
    };
    let cases = chosen.iter().flatten().collect::<HashSet<_>>().len();
    labelled("Runs", &runs, 0) + &labelled("Cases", &format!("{}, not counting repeats", cases), 0)
}

/// An input on one line.
fn summary(cases: &[Case], problem: Problem) -> String {
    let first = cases[0].text(problem.layout.task, ' ');
    match cases.len() {
        1 => first,
        count => format!("{} cases that begin with {}", count, first),
    }
}
