//! Decides which files of a folder are tests, and accounts for those that only look like one.

use super::files::Listing;
use super::glance::{begins_like_case, has_case_near_start};
use super::names::{has_test_word, is_named_like_own_output, pair_up};
use super::test::Test;
use crate::messages::{cannot, spelled, Result};
use crate::problems::Problem;
use crate::saved_name::saved_for;
use crate::text::plain_text;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, iter, mem};

/// After this many skipped files, the rest are only counted.
const MOST_NAMED: usize = 20;
/// A test is held in memory, and a program that prints for ever leaves a huge file behind.
const MOST_MEGABYTES: u64 = 64;

#[derive(Default)]
pub struct Selection {
    pub tests: Vec<Test>,
    /// All that looks like a test but is not among them, each with the reason.
    pub skipped: BTreeMap<PathBuf, String>,
}

impl Selection {
    /// If `hops_answers` for the user's program, the program's own last output is left unread.
    pub fn in_folder(
        root: &Path,
        problem: Option<Problem>,
        hops_answers: bool,
    ) -> Result<Selection> {
        let Listing { files, unreadable } = Listing::of(root)?;
        let mut selection = Selection::default();
        selection.skipped.extend(unreadable);
        let is_own_output = |path: &Path| hops_answers && is_named_like_own_output(root, path);
        let may_read = |path: &Path| path.is_file() && !is_own_output(path);
        let may_answer = |path: &Path| may_read(path) && !is_blank(path);
        let mut used = HashSet::new();
        for (input, answer) in pair_up(root, &files, &may_answer) {
            if is_own_output(input) {
                selection.skip(input, "it is named like the program's own output");
            } else {
                selection.add(input, answer, problem)?;
                used.extend(answer);
            }
            used.insert(input);
        }
        for path in files.iter().filter(|path| !used.contains(path.as_path()) && may_read(path)) {
            if !begins_like_case(path).unwrap_or(false) {
                continue;
            }
            if has_test_word(root, path) {
                selection.skip(path, "it is named like an answer, but no test uses it");
            } else {
                selection.skip(path, "it begins like a case; to run it, name it NAME.in");
            }
        }
        Ok(selection)
    }

    fn add(&mut self, input: &Path, answer: Option<&Path>, problem: Option<Problem>) -> Result<()> {
        iter::once(input).chain(answer).try_for_each(check_size)?;
        // Opening a named pipe would wait for ever.
        if !input.is_file() {
            self.skip(input, "it is no ordinary file");
        } else if answer.is_none() && !has_case_near_start(input).map_err(cannot("read", input))? {
            self.skip(input, "it has no answer, and no case near its start");
        } else {
            self.tests.push(Test::read(input, answer, problem)?);
        }
        Ok(())
    }

    /// A right program would fail a counterexample that was saved for a problem of another layout.
    pub fn skip_other_layouts(&mut self) {
        for test in mem::take(&mut self.tests) {
            match (saved_for(&test.path), test.problem) {
                (Some(saved), Some(judged)) if saved.layout != judged.layout => {
                    let why = format!("it is for {}, which has another layout", saved.name);
                    self.skip(&test.path, &why);
                }
                _ => self.tests.push(test),
            }
        }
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

/// Editors make empty files to be filled in. A file that is too large or cannot be read is not
/// taken for one, so that it gets its error.
fn is_blank(path: &Path) -> bool {
    check_size(path).is_ok()
        && fs::read(path).map_or(false, |bytes| plain_text(&bytes).trim().is_empty())
}

fn check_size(path: &Path) -> Result<()> {
    if path.metadata().map_or(0, |about| about.len()) > MOST_MEGABYTES << 20 {
        let limit = format!("an input or an answer may have at most {} MB", MOST_MEGABYTES);
        return Err(format!("{} is too large: {}; split or delete it", spelled(path), limit).into());
    }
    Ok(())
}
