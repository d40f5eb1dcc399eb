//! Decides which files of a folder are tests, and accounts for those that only look like one.

use super::files::Listing;
use super::input::{begins_like_case, begins_like_value};
use super::names::{is_named_like_answer, pair_up};
use super::test::Test;
use crate::messages::{cannot, spelled, Result};
use crate::problems::Problem;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

/// After this many skipped files, the rest are only counted.
const MOST_NAMED: usize = 20;

#[derive(Default)]
pub struct Selection {
    pub tests: Vec<Test>,
    /// All that looks like a test but is not among them, each with the reason.
    pub skipped: BTreeMap<PathBuf, String>,
}

impl Selection {
    pub fn in_folder(root: &Path, problem: Option<Problem>) -> Result<Selection> {
        let Listing { files, unreadable } = Listing::of(root)?;
        let mut selection = Selection::default();
        selection.skipped.extend(unreadable);
        let mut used = HashSet::new();
        for (input, answer) in pair_up(root, &files) {
            selection.add(input, answer, problem)?;
            used.insert(input);
            used.extend(answer);
        }
        for path in files.iter().filter(|path| !used.contains(path.as_path()) && path.is_file()) {
            if !begins_like_case(path).unwrap_or(false) {
                continue;
            }
            if is_named_like_answer(root, path) {
                selection.skip(path, "it is named like an answer, but no test uses it");
            } else {
                selection.skip(path, "it begins like a case; to run it, name it NAME.in");
            }
        }
        Ok(selection)
    }

    fn add(&mut self, input: &Path, answer: Option<&Path>, problem: Option<Problem>) -> Result<()> {
        // Opening a named pipe would wait for ever.
        if !input.is_file() {
            self.skip(input, "it is no ordinary file");
        } else if answer.is_none() && !begins_like_value(input).map_err(cannot("read", input))? {
            self.skip(input, "it has no answer, and it does not begin like a case");
        } else {
            match Test::read(input, answer, problem)? {
                // Editors make empty pairs to be filled in.
                test if test.is_blank() => self.skip(input, "it is blank"),
                test => self.tests.push(test),
            }
        }
        Ok(())
    }

    pub fn skip(&mut self, path: &Path, why: &str) {
        self.skipped.insert(path.into(), why.into());
    }

    /// The lines that say what is not checked.
    pub fn notes(&self) -> String {
        let line = |(path, why)| format!("skipped {}: {}\n", spelled(path), why);
        let mut text: String = self.skipped.iter().take(MOST_NAMED).map(line).collect();
        if self.skipped.len() > MOST_NAMED {
            text += &format!("skipped {} more\n", self.skipped.len() - MOST_NAMED);
        }
        text
    }
}
