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
    let saved = match str::from_utf8(&pair.input) {
        Ok(saved) => saved,
        // In another encoding, such as UTF-16, tidying the bytes would damage the text.
        Err(_) => return Ok(None),
    };
    let plain = saved.replace("\r\n", "\n").replace('\r', "\n");
    let tidy = word_lines(&plain);
    if tidy == saved {
        return Ok(None);
    }
    let copy = Pair { input: tidy.clone().into(), ..pair.clone() };
    let second_trial = Trial::new(&copy, program, seconds)?;
    if !second_trial.has_passed() {
        return Ok(None);
    }
    Ok(Some(format!("The input has {}.", listed(&untidy_things(saved, &plain, &tidy)))))
}

/// The `plain` text is the `saved` one with plain line ends, and `tidy` has all else mended too.
fn untidy_things(saved: &str, plain: &str, tidy: &str) -> Vec<&'static str> {
    let mut things = Vec::new();
    if plain != saved {
        things.push("a CR in its line ends");
    }
    if plain.lines().count() > tidy.lines().count() {
        things.push("a blank line");
    }
    if plain.replace('\n', "") != tidy.replace('\n', "") {
        things.push("a spare blank or a tab");
    }
    if !plain.ends_with('\n') {
        things.push("no final newline");
    }
    things
}

/// Gives "a", "a and b", or "a, b, and c". The last comma helps where a thing has an "or" in it.
fn listed(things: &[&str]) -> String {
    match things {
        [] | [_] | [_, _] => things.join(" and "),
        [others @ .., last] => format!("{}, and {}", others.join(", "), last),
    }
}
