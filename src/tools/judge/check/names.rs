//! Tells from their names which files are inputs, and which file is the answer to each.

use super::files::is_hidden;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// Each word for an input, with the word for an output that matches it.
const PARTNERS: [(&str, &str); 4] =
    [("in", "out"), ("inp", "out"), ("input", "output"), ("stdin", "stdout")];
/// These match any input. They win, because an output may be left from an earlier run.
const ANSWERS: [&str; 3] = ["ans", "answer", "expected"];
/// Stands where a word has been taken out of a path. No path can hold it.
const GAP: char = '\0';

/// Each input among the files below `root`, with its answer if it has one.
pub fn pair_up<'a>(root: &Path, files: &'a [PathBuf]) -> Vec<(&'a Path, Option<&'a Path>)> {
    let names = files.iter().filter_map(|path| Name::of(root, path));
    let (inputs, others): (Vec<_>, Vec<_>) = names.partition(Name::is_input);
    let mut by_key: HashMap<String, Vec<Name>> = HashMap::new();
    for name in others.into_iter().filter(|name| name.path.is_file()) {
        by_key.entry(name.key()).or_default().push(name);
    }
    let answer_to = |input: &Name| {
        let fitting = by_key.get(&input.key())?.iter().filter(|other| other.answers(input));
        fitting.min_by_key(|other| other.rank_as_answer(input)).map(|best| best.path)
    };
    inputs.iter().map(|input| (input.path, answer_to(input))).collect()
}

pub fn is_named_like_answer(root: &Path, path: &Path) -> bool {
    Name::of(root, path).map_or(false, |name| !name.is_input())
}

/// A path, cut into its words for an input or an answer, and the rest.
struct Name<'a> {
    path: &'a Path,
    /// These are in lower case, and there is at least one.
    words: Vec<String>,
    rest: String,
}

impl<'a> Name<'a> {
    fn of(root: &Path, path: &'a Path) -> Option<Name<'a>> {
        if is_hidden(path) || !has_ending_of_test(path) {
            return None;
        }
        let mut name = Name { path, words: Vec::new(), rest: String::new() };
        for piece in pieces(&path.strip_prefix(root).ok()?.to_string_lossy()) {
            name.push(&piece);
        }
        (!name.words.is_empty()).then(|| name)
    }

    fn push(&mut self, piece: &str) {
        let word = piece.to_ascii_lowercase();
        let joined = self.rest.trim_end_matches(&['_', '-', '.', ' '][..]);
        if word == "output" && joined.ends_with(GAP) && self.last_word() == "expected" {
            // The two words of `expected_output` count as one.
            self.rest = joined.into();
        } else if is_test_word(&word) {
            self.words.push(word);
            self.rest.push(GAP);
        } else {
            self.rest += piece;
        }
    }

    fn last_word(&self) -> &str {
        self.words.last().map_or("", String::as_str)
    }

    /// The last word decides, so `out-of-range.in` is an input.
    fn is_input(&self) -> bool {
        PARTNERS.iter().any(|&(input, _)| input == self.last_word())
    }

    /// What an input and its answer have in common.
    fn key(&self) -> String {
        self.rest.to_lowercase().trim_end_matches(".txt").into()
    }

    /// The words in which this name differs from the input's, each after the input's own.
    fn changes<'n>(&'n self, input: &'n Name) -> impl Iterator<Item = (&'n str, &'n str)> {
        let pairs = input.words.iter().zip(&self.words).filter(|(old, new)| old != new);
        pairs.map(|(old, new)| (old.as_str(), new.as_str()))
    }

    fn answers(&self, input: &Name) -> bool {
        self.changes(input).all(|(old, new)| {
            PARTNERS
                .iter()
                .any(|&(input, output)| old == input && (new == output || ANSWERS.contains(&new)))
        })
    }

    /// The best answer has the least rank. It changes the fewest words, it is more than an output,
    /// and it is spelled like the input, in that order.
    fn rank_as_answer(&self, input: &Name) -> (usize, bool, bool) {
        let is_only_output = !self.changes(input).any(|(_, new)| ANSWERS.contains(&new));
        (self.changes(input).count(), is_only_output, self.rest != input.rest)
    }
}

fn is_test_word(word: &str) -> bool {
    ANSWERS.contains(&word)
        || PARTNERS.iter().any(|&(input, output)| word == input || word == output)
}

/// Any other ending marks another kind of file, such as `input.cpp` or `1.in.bak`.
fn has_ending_of_test(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let kind = ending.trim_end_matches(char::is_numeric);
    !kind.starts_with(char::is_alphabetic) || matches!(kind, "txt" | "dat") || is_test_word(kind)
}

/// Cuts a text into words and single other characters. A capital may begin a word, as in `myInput`.
fn pieces(text: &str) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    let mut previous = ' ';
    for next in text.chars() {
        let is_new_capital = previous.is_ascii_lowercase() && next.is_ascii_uppercase();
        let goes_on =
            previous.is_ascii_alphabetic() && next.is_ascii_alphabetic() && !is_new_capital;
        match pieces.last_mut() {
            Some(word) if goes_on => word.push(next),
            _ => pieces.push(next.into()),
        }
        previous = next;
    }
    pieces
}
