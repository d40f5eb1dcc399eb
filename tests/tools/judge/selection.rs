//! Decides which tests `make check` runs, and under which judge.

use crate::pairs::{find_pairs, Finding};
use crate::problems::Problem;
use crate::settings::Settings;
use crate::Result;
use std::path::{Path, PathBuf};

const SAMPLES: &str = "samples";
const NO_ANSWER: &str = "it has no answer";
const ADVICE: &str = "add NAME.in with NAME.out or NAME.ans, or let make stress invent cases";

pub enum Test {
    Pair { input: PathBuf, answer: PathBuf, problem: Option<Problem> },
    LoneInput(PathBuf),
    Sample(Problem),
}

#[derive(Default)]
pub struct Selection {
    pub tests: Vec<Test>,
    /// These lines account for all that looks like a test but is not among them.
    pub notes: String,
}

pub fn select(settings: &Settings) -> Result<Selection> {
    let mut selection = Selection::default();
    let folder = match &settings.folder {
        Some(folder) => {
            selection.add_own_folder(folder, settings.problem)?;
            folder.clone()
        }
        None => {
            selection.add_samples(settings.problem)?;
            Path::new(SAMPLES).join(settings.problem.map_or("", |problem| problem.name))
        }
    };
    if selection.tests.is_empty() {
        let notes = selection.notes;
        return Err(format!("{}found no pairs in {}; {}", notes, folder.display(), ADVICE).into());
    }
    Ok(selection)
}

impl Selection {
    fn add_own_folder(&mut self, folder: &Path, problem: Option<Problem>) -> Result<()> {
        // Editors make empty pairs to be filled in, and passing one would prove nothing.
        let is_empty = |path: &Path| path.metadata().map_or(false, |file| file.len() == 0);
        for (path, finding) in find_pairs(folder)? {
            match finding {
                Finding::Pair(answer) if is_empty(&path) && is_empty(&answer) => {
                    self.skip(&path, "it is empty");
                }
                finding => self.add(path, finding, problem),
            }
        }
        if problem.is_none() {
            self.notes += "No JUDGE is named, so no problem's limits were checked.\n";
        }
        Ok(())
    }

    /// In `samples/`, the name of the first folder tells the judge.
    fn add_samples(&mut self, only: Option<Problem>) -> Result<()> {
        let (root, mut left_out) = (Path::new(SAMPLES), 0);
        for (path, finding) in find_pairs(root)? {
            let folder = path.parent().and_then(|parent| parent.iter().nth(1)).unwrap_or_default();
            let folder = folder.to_string_lossy().into_owned();
            match (Problem::named(&folder), finding) {
                (Err(why), _) if has_problem_number(&folder) => self.skip(&root.join(folder), &why),
                (_, finding) if only.map_or(false, |only| !only.has_name(&folder)) => {
                    left_out += usize::from(matches!(finding, Finding::Pair(_)));
                }
                // A folder that names no judge may hold drafts.
                (Err(_), Finding::LoneInput) if !folder.is_empty() => self.skip(&path, NO_ANSWER),
                (named, finding) => self.add(path, finding, named.ok()),
            }
        }
        if left_out > 0 {
            self.skip(root, &format!("{} of its pairs are not in this judge's folder", left_out));
        }
        if let Some(problem) = only.filter(|&problem| !has_folder(problem)) {
            let name = problem.name;
            self.notes += &format!("{} has no folder, so only its sample was checked.\n", name);
            self.tests.push(Test::Sample(problem));
        }
        Ok(())
    }

    fn add(&mut self, path: PathBuf, finding: Finding, problem: Option<Problem>) {
        // A lone `X.in` is surely a test, but a lone `input.txt` may be a scratch file.
        let is_surely_test = path.extension().map_or(false, |it| it.eq_ignore_ascii_case("in"));
        match finding {
            Finding::Pair(answer) => self.tests.push(Test::Pair { input: path, answer, problem }),
            Finding::LoneInput if is_surely_test => self.tests.push(Test::LoneInput(path)),
            Finding::LoneInput => self.skip(&path, NO_ANSWER),
            Finding::Skipped(why) => self.skip(&path, &why),
        }
    }

    fn skip(&mut self, path: &Path, why: &str) {
        let note = format!("skipped {}: {}\n", path.display(), why);
        if !self.notes.ends_with(&note) {
            self.notes += &note;
        }
    }
}

/// A folder such as `poj-1915` is for another problem, whose layout and answers are unknown.
fn has_problem_number(name: &str) -> bool {
    name.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_digit))
}

fn has_folder(problem: Problem) -> bool {
    Path::new(SAMPLES).read_dir().into_iter().flatten().flatten().any(|entry| {
        entry.path().is_dir() && problem.has_name(&entry.file_name().to_string_lossy())
    })
}
