//! Where the cases come from: stdin, a file, or the command line itself.

use crate::read::is_spelled_like_values;
use std::path::Path;

pub enum Source {
    Stdin,
    File(String),
    Typed(String),
}

impl Source {
    /// `operands` are the arguments that are not options.
    pub fn of(operands: &[&str]) -> Result<Source, String> {
        let is_file = |name: &str| Path::new(name).metadata().map_or(false, |it| !it.is_dir());
        let not_a_case = operands.iter().find(|operand| !is_spelled_like_values(operand));
        match (operands, not_a_case) {
            ([], _) => Ok(Source::Stdin),
            ([name], _) if is_file(name) => Ok(Source::File(name.to_string())),
            (_, None) => Ok(Source::Typed(operands.join(" "))),
            (_, Some(name)) if is_file(name) => {
                Err(format!("{:?} is a file, so give no other input with it", name))
            }
            (_, Some(word)) => {
                let why = "it is not an option, a case or a file";
                Err(format!("unknown argument {:?}: {}; see hops --help", word, why))
            }
        }
    }
}

/// A count is the one number among squares, or the odd one out among pairs of numbers.
pub fn begins_with_count(typed: &str) -> bool {
    let is_number = |word: &&str| !word.contains(char::is_alphabetic);
    typed.split_whitespace().filter(is_number).count() % 2 == 1
}
