//! Tells from the names of files which of them is the answer to which.
//!
//! An answer's path is its input's, with the word for "input" replaced or with an ending added.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Each word for an input, with the word for an output that goes with it.
const PARTNERS: [(&str, &str); 5] = [
    ("in", "out"),
    ("inp", "out"),
    ("input", "output"),
    ("inputs", "outputs"),
    ("stdin", "stdout"),
];
/// These go with any input. They are preferred, because an output may be left from an earlier run.
const ANSWERS: [&str; 5] = ["ans", "answer", "answers", "expected", "correct"];
/// These stand for an answer only as a file's ending.
const ANSWER_ENDINGS: [&str; 4] = ["a", "exp", "ok", "sol"];
/// With a number, these make a file look like a test, but they do not tell which half it is.
const HINTS: [&str; 4] = ["test", "sample", "case", "result"];
/// Archives and some editors' stores may hold tests, but in a form that is not read.
const UNREAD_FORMS: [&str; 8] =
    [".zip", ".zipx", ".tar", ".7z", ".rar", ":tests", "__tests", ".testcases"];
/// A file such as `input.cpp` is code, whatever its name suggests.
const CODE_ENDINGS: &str = "c cc cpp h hpp o exe cs go java class js kt py pyc rb rs sh";

/// Each input among the files, with all that could be its answer. The likeliest comes first.
pub fn answers_by_name<'a>(root: &Path, files: &'a [PathBuf]) -> Vec<(&'a Path, Vec<&'a Path>)> {
    let files = files.iter().map(PathBuf::as_path).filter(|path| path.is_file());
    let files: Vec<_> = files.filter_map(|path| Some((path, Name::within(root, path)?))).collect();
    let possible_answers: Vec<_> = files.iter().filter(|(_, name)| name.has_test_word()).collect();
    let mut inputs = Vec::new();
    // Only an answer that no named input claims may go with a file that is merely numbered.
    let mut claimed = HashSet::new();
    let named_inputs = files.iter().filter(|(_, name)| name.is_input());
    for (input, name) in named_inputs.chain(files.iter().filter(|(_, it)| it.is_only_numbered())) {
        let mut rated: Vec<_> = possible_answers
            .iter()
            .filter_map(|(path, other)| Some((name.rate_as_answer(other)?, *path)))
            .filter(|(_, path)| name.is_input() || !claimed.contains(path))
            .collect();
        rated.sort_by_key(|&(rating, path)| Reverse((rating, shared_start(input, path), path)));
        let answers: Vec<&Path> = rated.into_iter().map(|(_, path)| path).collect();
        claimed.extend(answers.iter().copied());
        if !answers.is_empty() {
            inputs.push((*input, answers));
        }
    }
    inputs
}

/// A path in lower case and without `.txt` or `.dat`, cut into words and what stands between them.
pub struct Name(Vec<String>);

impl Name {
    /// The name of a file below `root`. A hidden file has none.
    pub fn within(root: &Path, path: &Path) -> Option<Name> {
        Name::of(path.strip_prefix(root).ok()?).filter(|_| !is_hidden(path))
    }

    /// Gives nothing for a file whose ending no test has, such as `input.cpp`.
    fn of(path: &Path) -> Option<Name> {
        let mut text = path.to_string_lossy().to_lowercase();
        let ending = Path::new(&text).extension().unwrap_or_default().to_string_lossy().to_string();
        let kind = ending.trim_end_matches(char::is_numeric);
        if kind == "txt" || kind == "dat" {
            text.truncate(text.len() - ending.len() - 1);
        } else if ANSWER_ENDINGS.contains(&ending.as_str()) {
            text.replace_range(text.len() - ending.len().., "ans");
        } else if kind.starts_with(char::is_alphabetic) && !is_test_word(kind) {
            return None;
        }
        for gap in ["_", "-", ".", " ", ""] {
            text = text.replace(&format!("expected{}output", gap), "expected");
        }

        let mut parts = Vec::<String>::new();
        let mut previous = None;
        for (index, next) in text.char_indices() {
            // The long words count even when they are joined to another, as in `sampleinput`.
            let begins_word = ["input", "output"].iter().any(|it| text[index..].starts_with(it));
            if previous.replace(next.is_alphabetic()) != Some(next.is_alphabetic()) || begins_word {
                parts.push(String::new());
            }
            parts.last_mut()?.push(next);
        }
        Some(Name(parts))
    }

    /// The last word for an input or an answer decides, so `out-of-range.in` is an input.
    pub fn is_input(&self) -> bool {
        let word = self.0.iter().rev().find(|word| is_test_word(word));
        PARTNERS.iter().any(|(input, _)| Some(*input) == word.map(String::as_str))
    }

    pub fn looks_like_test(&self) -> bool {
        // Some contests call their tests `I.1` and `O.1`.
        let is_hint = |word: &String| {
            word == "i" || word == "o" || HINTS.iter().any(|hint| word.starts_with(hint))
        };
        self.has_test_word() || (self.is_only_numbered() && self.0.iter().any(is_hint))
    }

    fn has_test_word(&self) -> bool {
        self.0.iter().any(|word| is_test_word(word))
    }

    /// Whether this could be an input that only its answer marks as one, like `01` beside `01.a`.
    fn is_only_numbered(&self) -> bool {
        !self.has_test_word() && self.0.concat().contains(char::is_numeric)
    }

    /// If `other` may be the answer to this input, this rates it. It is best if its name differs
    /// in the fewest words, and then if it is an answer rather than an output.
    fn rate_as_answer(&self, other: &Name) -> Option<(Reverse<usize>, bool)> {
        let (ours, theirs) = (&self.0, &other.0);
        let is_answer = |word: &str| ANSWERS.contains(&word);
        if theirs.len() > ours.len() {
            let ending = theirs.last().filter(|&word| is_answer(word) || word == "out")?;
            let is_added = theirs.concat() == format!("{}.{}", ours.concat(), ending);
            return is_added.then(|| (Reverse(1), is_answer(ending)));
        }
        let mut changes = 0;
        let mut has_answer = false;
        for (our, their) in ours.iter().zip(theirs).filter(|(our, their)| our != their) {
            let (_, output) = PARTNERS.iter().find(|(input, _)| our == input)?;
            if their != output && !is_answer(their) {
                return None;
            }
            changes += 1;
            has_answer |= is_answer(their);
        }
        (changes > 0 && ours.len() == theirs.len()).then(|| (Reverse(changes), has_answer))
    }
}

fn is_test_word(word: &str) -> bool {
    PARTNERS.iter().any(|&(input, output)| word == input || word == output)
        || ANSWERS.contains(&word)
}

/// Whether this is an archive, or is named like a test apart from its ending, like `input1.csv`.
pub fn has_unread_form(path: &Path) -> bool {
    let name = file_name(path);
    let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, ""));
    let is_code = CODE_ENDINGS.split(' ').any(|code| code == ending);
    UNREAD_FORMS.iter().any(|form| has_form(&name, form))
        || (!is_code && Name::of(stem.as_ref()).map_or(false, |stem| stem.looks_like_test()))
}

/// More may follow a form, as in `.tar.gz`, but a letter makes another word, as in `.targets`.
fn has_form(name: &str, form: &str) -> bool {
    let mut after_each_match = name.split(form).skip(1);
    after_each_match.any(|rest| !rest.starts_with(char::is_alphabetic))
}

pub fn is_hidden(path: &Path) -> bool {
    file_name(path).starts_with('.')
}

/// This tells `A.out` from `a.out` as the answer to `A.in`.
fn shared_start(one: &Path, other: &Path) -> usize {
    let [one, other] = [one, other].map(Path::to_string_lossy);
    one.chars().zip(other.chars()).take_while(|(ours, theirs)| ours == theirs).count()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
