//! Tells from their names which files are inputs, and which file is the answer to each.

use super::files::is_hidden;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// Each word for an input, with the word for an output that matches it.
const PARTNERS: [(&str, &str); 4] =
    [("in", "out"), ("inp", "out"), ("input", "output"), ("stdin", "stdout")];
/// These can stand in place of any output, and they win, because that may be from an earlier run.
const ANSWERS: [&str; 3] = ["ans", "answer", "expected"];
/// Apart from their endings, these are the names under which people save a program's output.
const OWN_OUTPUTS: [&str; 3] = ["out", "output", "outputf"];
/// Stands where a word has been taken out of a path. No path can hold it.
const GAP: char = '\0';

/// An input, with its answer if it has one.
type Pair<'a> = (&'a Path, Option<&'a Path>);

/// The pairs among the files below `root`, in order. An answer is always a file that `may_answer`.
pub fn pair_up<'a>(
    root: &Path,
    files: &'a [PathBuf],
    may_answer: &dyn Fn(&Path) -> bool,
) -> Vec<Pair<'a>> {
    let mut by_key: HashMap<String, Vec<Name>> = HashMap::new();
    for name in files.iter().filter_map(|path| Name::of(root, path)) {
        by_key.entry(name.key()).or_default().push(name);
    }
    let mut pairs: Vec<_> = by_key.values().flat_map(|names| pairs_in(names, may_answer)).collect();
    pairs.sort();
    pairs
}

/// Pairs up the few `names` that have one key.
fn pairs_in<'a>(names: &[Name<'a>], may_answer: &dyn Fn(&Path) -> bool) -> Vec<Pair<'a>> {
    let (inputs, others): (Vec<&Name>, Vec<&Name>) =
        names.iter().partition(|name| name.is_input_among(names));
    // An answer goes to the nearest input, so `log-out.ans` is for `log-out.in`, not `log-in.in`.
    let belongs = |answer: &Name, input: &Name| {
        let nearest = inputs.iter().filter_map(|input| answer.distance_from(input)).min();
        nearest.is_some() && answer.distance_from(input) == nearest
    };
    let answer_to = |input: &Name| {
        let mut fitting: Vec<_> = others.iter().filter(|it| belongs(it, input)).collect();
        fitting.sort_by_key(|it| it.rank_as_answer(input));
        fitting.iter().map(|it| it.path).find(|path| may_answer(path))
    };
    inputs.iter().map(|input| (input.path, answer_to(input))).collect()
}

pub fn has_test_word(root: &Path, path: &Path) -> bool {
    Name::of(root, path).is_some()
}

pub fn is_named_like_own_output(root: &Path, path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default();
    path.parent() == Some(root) && OWN_OUTPUTS.iter().any(|name| stem.eq_ignore_ascii_case(name))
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
        if stem(&word) == "output" && joined.ends_with(GAP) && self.last_word() == "expected" {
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

    /// The last word decides, so `out-of-range.in` is an input. But whatever its last word, a file
    /// is none if it answers another in the way that `output.in` or `expected.in` does `input.in`.
    fn is_input_among(&self, names: &[Name]) -> bool {
        let is_plain_answer = |word: &str| stem(word) == "output" || ANSWERS.contains(&word);
        let answers = |other: &Name| {
            self.distance_from(other).is_some()
                && self.changes(other).all(|(_, new)| is_plain_answer(new))
        };
        output_for(self.last_word()).is_some() && !names.iter().any(answers)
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

    /// How many words turn the input's name into this one, if this one can be its answer.
    fn distance_from(&self, input: &Name) -> Option<usize> {
        let fits = self.changes(input).all(|(old, new)| {
            output_for(old).map_or(false, |output| new == output || ANSWERS.contains(&new))
        });
        Some(self.changes(input).count()).filter(|&count| fits && count > 0)
    }

    /// The best answer has the least rank. It is more than an output, it changes the fewest words,
    /// and it is spelled like the input, in that order.
    fn rank_as_answer(&self, input: &Name) -> (bool, usize, bool) {
        let is_only_output = !self.changes(input).any(|(_, new)| ANSWERS.contains(&new));
        (is_only_output, self.changes(input).count(), self.rest != input.rest)
    }
}

/// A word without the one letter that `input` and `output` may gain, as in `inputs` and `outputf`.
fn stem(word: &str) -> &str {
    let is_stem = |stem: &&str| word.starts_with(stem) && word.len() == stem.len() + 1;
    ["input", "output"].into_iter().find(is_stem).unwrap_or(word)
}

/// If the word is one for an input, this gives its partner, which keeps any letter that it gained.
fn output_for(word: &str) -> Option<String> {
    let (input, output) = PARTNERS.iter().find(|&&(input, _)| input == stem(word))?;
    Some(word.replacen(input, output, 1))
}

fn is_test_word(word: &str) -> bool {
    let word = stem(word);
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
