//! `make check`: runs a program on saved inputs, and judges it by `hops` or by the saved answers.

mod opinion;
mod answer;
mod names;
mod leftovers;
mod tool_folders;
mod pairs;
mod trial;
mod unanswered;
mod selection;
mod untidy;
mod blame;

use self::selection::{select, Test};
use self::trial::{Pair, Trial};
use self::unanswered::fill_in;
use crate::messages::{spelled, Result};
use crate::problems::Problem;
use crate::run::contestant::Contestant;
use crate::run::costs::Costs;
use crate::run::own_file;
use crate::run::reference::Reply;
use crate::settings::Settings;
use std::env;

/// Tells whether every pair passed. With no command, it checks `hops`.
pub fn check(settings: &Settings) -> Result<bool> {
    let selection = select(settings)?;
    let count = selection.tests.len();
    let mut notes = selection.notes();
    let contestant = settings.command.as_ref().map(|it| Contestant::from_command(it, settings));
    let mut passed = 0;
    let mut costs = Costs::default();
    let mut needs_hint = false;
    for test in selection.tests {
        let pair = match test {
            Test::Files { input, answers, problem } => {
                fill_in(Pair::read(&input, &answers, problem)?, &input, selection.stand_in)
            }
            Test::Known(pair) => pair,
            Test::Unanswered { input, remedy } => {
                say!("FAIL {}\nIt has no .out or .ans beside it.\n", spelled(input));
                say!("Add one, or {}\n", remedy);
                continue;
            }
        };
        let hops = hops_under(pair.problem, settings)?;
        let program = contestant.as_ref().unwrap_or(&hops);
        let trial = Trial::new(&pair, program, settings.seconds)?;
        if trial.has_passed() {
            for warning in Reply::warnings_in(&trial.run.messages) {
                say!(stderr, "{}: {}\n", pair.input_name, warning);
            }
            say!("ok {}\n", pair.input_name);
            costs.add(&trial.run, pair.problem, &pair.input_name);
            passed += 1;
        } else {
            let untidiness = untidy::fault(&pair, program, settings.seconds)?;
            say!("FAIL {}\n{}", pair.input_name, blame::report(&trial, untidiness));
        }
        blame::warnings(&trial).for_each(|warning| say!("warning: {}\n", warning));
        needs_hint |= blame::suspects_own_file(&trial);
    }
    match &contestant {
        // The hint waits for the last pair, since any run may show that the program does read.
        Some(program) if needs_hint => own_file::hint(program),
        Some(program) if passed == count => own_file::warn_if_unread(program, settings.seconds),
        Some(_) => {}
        None => notes += "This checked hops itself. CMD= names another program.\n",
    }
    say!("{}{}{} of {} passed\n", notes, costs.report(settings.problem), passed, count);
    let is_mixed = settings.problem.is_none() && settings.folder.is_none();
    if passed < count && contestant.is_some() && is_mixed {
        say!("The samples come in many layouts. JUDGE=NAME picks those in samples/NAME/.\n");
    }
    Ok(passed == count)
}

/// Cargo builds `hops` one folder above this program and for the same target, so it is never stale.
fn hops_under(problem: Option<Problem>, settings: &Settings) -> Result<Contestant> {
    let mut command = vec![env::current_exe()?.with_file_name("../hops").into()];
    command.extend(problem.map(|problem| problem.option().into()));
    Ok(Contestant::new(command, settings))
}
