//! Tells whether a file that is in no pair is a test all the same, chiefly by what it holds.

use super::names::{has_unread_form, is_hidden, Name};
use crate::run::reference::{readings, words_of_cases};
use hops::internal::is_spelled_like_values;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Only this many bytes of a file are read.
const BEGINNING: usize = 4096;

/// A lone `X.in` is surely a test, even with a bad case, unless it is like `requirements.in`.
pub fn is_surely_test(path: &Path) -> bool {
    let ends_in_in = path.extension().map_or(false, |ending| ending.eq_ignore_ascii_case("in"));
    ends_in_in && beginning(path).map_or(true, |bytes| begins_like_case(&bytes))
}

/// Gives nothing for a file that does not even look like a test.
pub fn why_skipped(path: &Path, name: Option<Name>) -> Option<&'static str> {
    Some(match name.filter(Name::looks_like_test) {
        Some(_) if !path.is_file() => "it is no ordinary file",
        Some(_) => "it has no partner",
        None if has_unread_form(path) && !is_hidden(path) => "its form is not read",
        None => return None,
    })
}

/// Whether `hops` answers a case at the beginning of the file, and warns of nothing there.
pub fn holds_cases(path: &Path) -> bool {
    // The first test is far quicker, and it rules out nearly all files.
    beginning(path)
        .filter(|bytes| begins_like_case(bytes))
        .map_or(false, |bytes| readings(&bytes, false).any(|(_, reply)| !reply.has_warning()))
}

fn begins_like_case(bytes: &[u8]) -> bool {
    words_of_cases(bytes, None).unwrap_or_default().first().map_or(false, |word| {
        word.starts_with(char::is_numeric) || is_spelled_like_values(&word.replace(',', " "))
    })
}

fn beginning(path: &Path) -> Option<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    let file = File::open(Some(path).filter(|path| path.is_file())?).ok()?;
    let mut bytes = Vec::new();
    if file.take(BEGINNING as u64).read_to_end(&mut bytes).ok()? == BEGINNING {
        // This bad byte stops `hops` at the cut, before it can warn that the last line is uneven.
        bytes.push(0);
    }
    Some(bytes)
}
