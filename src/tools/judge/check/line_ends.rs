//! Finds out whether a pair failed only because of the line ends of its input.
//!
//! Most typed files lack the final newline, and most failures have another cause. So this does not
//! guess, but runs the program again.

use super::trial::{Pair, Trial};
use crate::messages::Result;
use crate::run::contestant::Contestant;
use std::str;

/// Says what is odd about the line ends, if the program passes once they are plain.
pub fn fault(pair: &Pair, program: &Contestant, seconds: f64) -> Result<Option<&'static str>> {
    let saved = match str::from_utf8(&pair.input) {
        Ok(saved) => saved,
        Err(_) => return Ok(None),
    };
    let plain = saved.replace("\r\n", "\n").replace('\r', "\n");
    let (fault, ending) = match (plain == saved, plain.ends_with('\n')) {
        (true, true) => return Ok(None),
        (true, false) => ("The input has no final newline.", "\n"),
        (false, true) => ("The input has a CR in its line ends.", ""),
        (false, false) => ("The input has a CR in its line ends, and no final newline.", "\n"),
    };
    let mended = Pair { input: (plain + ending).into(), ..pair.clone() };
    Ok(Trial::new(&mended, program, seconds)?.has_passed().then(|| fault))
}
