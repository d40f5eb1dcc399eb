//! Finds out whether a pair that failed passes once the blanks and line ends of its input are tidy.
//!
//! Most typed files lack the final newline, and most failures have another cause. So this does not
//! guess, but runs the program again.

use super::trial::{Pair, Trial};
use crate::messages::Result;
use crate::run::compare::word_lines;
use crate::run::contestant::Contestant;
use std::str;

/// Says what is untidy in the input, if the program passes on a tidy copy.
pub fn fault(pair: &Pair, program: &Contestant, seconds: f64) -> Result<Option<String>> {
    // An input that is not UTF-8 counts as empty, so it gets no second run.
    let saved = str::from_utf8(&pair.input).unwrap_or_default();
    let plain = saved.replace("\r\n", "\n").replace('\r', "\n");
    let tidy = word_lines(&plain);
    let copy = Pair { input: tidy.clone().into(), ..pair.clone() };
    if tidy == saved || !Trial::new(&copy, program, seconds)?.has_passed() {
        return Ok(None);
    }
    let faults = [
        (plain != saved).then(|| "a CR in its line ends"),
        (plain.lines().count() > tidy.lines().count()).then(|| "a blank line"),
        (plain.replace('\n', "") != tidy.replace('\n', "")).then(|| "a spare blank or a tab"),
        (!plain.ends_with('\n')).then(|| "no final newline"),
    ];
    let faults: Vec<&str> = faults.into_iter().flatten().collect();
    Ok(Some(format!("The input has {}.", faults.join(", and "))))
}
