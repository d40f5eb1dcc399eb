//! `make stress`: looks for an input on which a program and `hops` disagree.

mod random;
mod case;
mod plan;
mod attempt;
mod shrink;
mod counterexample;

use self::attempt::Attempt;
use self::case::Case;
use self::counterexample::{forget_latest, save};
use self::plan::plan;
use self::shrink::simplest_failure;
use crate::messages::Result;
use crate::problems::Problem;
use crate::run::contestant::Contestant;
use crate::run::costs::Costs;
use crate::run::own_file;
use crate::run::verdict::Verdict;
use crate::settings::Settings;
use std::collections::HashSet;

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
        forget_latest();
    }

    let runs = plan(problem, settings.seed);
    let chosen = &runs[..runs.len().min(settings.most_runs)];
    let mut costs = Costs::default();
    let mut longest_wait = 0f64;
    for (index, cases) in chosen.iter().enumerate() {
        let mut tried = attempt(cases, settings.seconds)?;
        if tried.has_failed() {
            progress("Looking for a smaller input that fails");
            // Waiting out the whole limit at each step would take minutes.
            let is_hang = matches!(tried.ruling.verdict, Verdict::TimeLimit(_));
            let patience = if is_hang { longest_wait * 10.0 + 0.5 } else { f64::MAX };
            let fails =
                |cases: &[Case]| Ok(attempt(cases, settings.seconds.min(patience))?.has_failed());
            let simplest = simplest_failure(cases, &runs[index + 1..], problem.layout.task, fails)?;
            if simplest != *cases {
                let again = attempt(&simplest, settings.seconds)?;
                tried = if again.has_failed() { again } else { tried };
            }
            progress("");
            let name = problem.name;
            let verdict = tried.ruling.verdict;
            say!("{}: {}, in run {} of {}\n", name, verdict, index + 1, runs.len());
            say!("{}", tried.report(problem));
            if own_file::would_explain(&tried.run, verdict) {
                own_file::hint(&contestant);
            }
            if settings.folder.is_some() && tried.run.may_be_mistyped() {
                say!("No pair is added to DIR, since the command may be mistyped.\n");
            } else {
                save([&tried.input, &tried.ruling.expected], settings.folder.as_deref())?;
            }
            return Ok(false);
        }
        longest_wait = longest_wait.max(tried.run.clock_seconds);
        costs.add(&tried.run, Some(problem), &summary(cases, problem));
        progress(&format!("{} of {} runs passed", index + 1, chosen.len()));
    }
    progress("");
    let cases = chosen.iter().flatten().collect::<HashSet<_>>().len();
    let part = if chosen.len() < runs.len() { format!("{} of ", chosen.len()) } else { "".into() };
    say!("{}: passed {} cases in {}{} runs", problem.name, cases, part, runs.len());
    say!(", with seed {}\n{}", settings.seed, costs.report(Some(problem)));
    own_file::warn_if_unread(&contestant, settings.seconds);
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
