//! Where the cases come from: stdin, a file, or the command line itself.

use crate::read::is_spelled_like_values;
use std::ffi::OsStr;
use std::fs;

pub enum Source<'a> {
    Stdin,
    File(&'a OsStr),
    Typed(String),
}

impl<'a> Source<'a> {
    /// `operands` are the arguments that are not options. A file may have a name like `01`.
    pub fn of(operands: &[&'a OsStr]) -> Result<Self, String> {
        let words: Vec<_> = operands.iter().map(|operand| operand.to_string_lossy()).collect();
        let not_a_case = words.iter().position(|word| !is_spelled_like_values(word));
        match (operands, not_a_case.map(|index| operands[index])) {
            ([], _) => Ok(Source::Stdin),
            (&[name], _) if name == "-" => Ok(Source::Stdin),
            (&[name], _) if check_file(name).is_ok() => Ok(Source::File(name)),
            (_, None) => Ok(Source::Typed(words.join(" "))),
            (_, Some(name)) => Err(match check_file(name) {
                Err(why) if name != "-" => {
                    let what = "it is not an option, a case or a file within reach";
                    format!("unknown argument {:?}: {}: {}; see hops --help", name, what, why)
                }
                _ => format!("{:?} is a file, so give no other input with it", name),
            }),
        }
    }
}

/// Gives the reason if there is no file of this name within reach.
fn check_file(name: &OsStr) -> Result<(), String> {
    match fs::metadata(name) {
        Ok(found) if found.is_dir() => Err("it is a directory".into()),
        found => found.map(drop).map_err(|error| error.to_string()),
    }
}

/// A count is the one number among squares, or the odd one out among pairs of numbers.
pub fn begins_with_count(typed: &str) -> bool {
    let is_number = |word: &&str| !word.contains(char::is_alphabetic);
    typed.split_whitespace().filter(is_number).count() % 2 == 1
}
