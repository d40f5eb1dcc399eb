//! `make check`: runs a program on saved tests, and sends each as the judge would send it.

mod files;
mod names;
mod glance;
mod input;
mod answer;
mod report;
mod test;
mod selection;
mod samples;

use self::selection::Selection;
use crate::messages::{spelled, Result};
use crate::run::contestant::Contestant;
use crate::run::costs::Costs;
use crate::settings::Settings;

/// Tells whether every test passed. With no command, it checks `hops`.
pub fn check(settings: &Settings) -> Result<bool> {
    let hops_answers = settings.problem.is_some() && settings.command.is_some();
    let mut selection = match &settings.folder {
        Some(folder) => Selection::in_folder(folder, settings.problem, hops_answers)?,
        None => samples::select(settings.problem)?,
    };
    selection.skip_other_layouts();
    let count = selection.tests.len();
    if count == 0 {
        let folder = spelled(settings.folder.as_deref().unwrap_or(samples::FOLDER.as_ref()));
        let files = if hops_answers { "NAME.in" } else { "NAME.in with NAME.out" };
        let advice = format!("add {}, or let make stress invent cases", files);
        return Err(format!("{}found no tests in {}; {}", selection.notes(), folder, advice).into());
    }

    let program = Contestant::new(settings)?;
    let mut passed = 0;
    let mut costs = Costs::default();
    for test in &selection.tests {
        let failure = test.run(&program, settings, &mut costs)?;
        settings.show_progress("");
        match failure {
            Some(report) => say!("FAIL {}\n{}", spelled(&test.path), report),
            None => {
                say!("ok {}\n", spelled(&test.path));
                passed += 1;
            }
        }
    }

    say!("{}", selection.notes());
    if settings.problem.is_none() && settings.folder.is_some() {
        say!("No JUDGE is named, so no problem's limits were checked.\n");
    }
    if settings.command.is_none() {
        say!("This checked hops itself. CMD= names another program.\n");
    }
    // The costs leave out the runs that failed, so after a failure they would mislead.
    if passed == count {
        say!("{}", costs.report(settings.problem, program.kind));
    }
    say!("{} of {} passed\n", passed, count);
    let is_mixed = settings.problem.is_none() && settings.folder.is_none();
    if passed < count && settings.command.is_some() && is_mixed {
        say!("The samples come in many layouts. JUDGE=NAME picks those in samples/NAME/.\n");
    }
    Ok(passed == count)
}
