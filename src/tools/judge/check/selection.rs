//! Decides which tests `make check` runs, and under which judge.

use super::leftovers::is_surely_test;
use super::pairs::{find_pairs, Finding};
use super::trial::Pair;
use super::unanswered::pair_with_hops;
use crate::messages::{spelled, Result};
use crate::problems::Problem;
use crate::settings::Settings;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const SAMPLES: &str = "samples";
const NO_ANSWER: &str = "it has no answer; add one";
/// After this many files that are skipped for one reason, the rest are only counted.
const MOST_NAMED: usize = 20;

/// A `Known` answer comes from `hops` or from the statement. An `Unanswered` test fails unrun.
pub enum Test {
    Files { input: PathBuf, answers: Vec<PathBuf>, problem: Option<Problem> },
    Known(Pair),
    Unanswered { input: PathBuf, remedy: String },
}

#[derive(Default)]
pub struct Selection {
    pub tests: Vec<Test>,
    /// The problem under which `hops` supplies a missing answer. It takes `JUDGE`, `CMD` and `DIR`.
    pub stand_in: Option<Problem>,
    /// All that looks like a test but is not among them, each with the reason.
    skipped: Vec<(PathBuf, String)>,
    remark: String,
}

pub fn select(settings: &Settings) -> Result<Selection> {
    let mut selection = Selection::default();
    let folder = match &settings.folder {
        Some(folder) => {
            selection.stand_in = settings.problem.filter(|_| settings.command.is_some());
            selection.add_own_folder(folder, settings.problem)?;
            folder.clone()
        }
        None => {
            selection.add_samples(settings.problem)?;
            Path::new(SAMPLES).join(settings.problem.map_or("", |problem| problem.name))
        }
    };
    if selection.tests.is_empty() {
        let files = match selection.stand_in {
            Some(_) => "NAME.in",
            None => "NAME.in with NAME.out or NAME.ans",
        };
        let advice = format!("add {}, or let make stress invent cases", files);
        let notes = selection.notes();
        return Err(format!("{}found no pairs in {}; {}", notes, spelled(folder), advice).into());
    }
    Ok(selection)
}

impl Selection {
    /// The lines that say what is not checked.
    pub fn notes(&self) -> String {
        let mut text = String::new();
        let mut counts = BTreeMap::new();
        for (path, why) in &self.skipped {
            // The advice after the reason may differ from file to file.
            let count = counts.entry(why.split(';').next().unwrap_or(why)).or_insert(0);
            *count += 1;
            if *count <= MOST_NAMED {
                text += &format!("skipped {}: {}\n", spelled(path), why);
            }
        }
        for (why, count) in counts.into_iter().filter(|&(_, count)| count > MOST_NAMED) {
            text += &format!("skipped {} more, each because {}\n", count - MOST_NAMED, why);
        }
        text + &self.remark
    }

    fn add_own_folder(&mut self, folder: &Path, problem: Option<Problem>) -> Result<()> {
        // Editors make empty pairs to be filled in, and passing one would prove nothing.
        let is_empty = |path: &Path| path.metadata().map_or(false, |file| file.len() == 0);
        for (path, finding) in find_pairs(folder, &|_| problem)? {
            match finding {
                Finding::Pair(answers) if is_empty(&path) && is_empty(&answers[0]) => {
                    self.skip(&path, "it is empty");
                }
                finding => self.add(path, finding, problem),
            }
        }
        if problem.is_none() {
            self.remark += "No JUDGE is named, so no problem's limits were checked.\n";
        }
        Ok(())
    }

    /// In `samples/`, the name of the first folder tells the judge.
    fn add_samples(&mut self, only: Option<Problem>) -> Result<()> {
        let root = Path::new(SAMPLES);
        let mut left_out = 0;
        let problem_of = |path: &Path| Problem::named(&first_folder(path)).ok();
        for (path, finding) in find_pairs(root, &problem_of)? {
            let folder = first_folder(&path);
            match (Problem::named(&folder), finding) {
                (Err(why), _) if has_problem_number(&folder) => self.skip(&root.join(folder), &why),
                (_, finding) if only.map_or(false, |only| !only.has_name(&folder)) => {
                    left_out += usize::from(matches!(finding, Finding::Pair(_)));
                }
                // A folder that names no judge may hold drafts.
                (Err(_), Finding::Unanswered) if !folder.is_empty() => self.skip(&path, NO_ANSWER),
                (named, finding) => self.add(path, finding, named.ok()),
            }
        }
        if left_out > 0 {
            self.skip(root, &format!("{} of its pairs are not in this judge's folder", left_out));
        }
        if let Some(problem) = only.filter(|&problem| !has_folder(problem)) {
            let name = problem.name;
            self.remark += &format!("{} has no folder, so only its sample was checked.\n", name);
            self.tests.push(Test::Known(sample_of(problem)));
        }
        Ok(())
    }

    fn add(&mut self, input: PathBuf, finding: Finding, problem: Option<Problem>) {
        match finding {
            Finding::Pair(answers) => self.tests.push(Test::Files { input, answers, problem }),
            Finding::Unanswered => match pair_with_hops(&input, self.stand_in) {
                Ok(pair) => self.tests.push(Test::Known(pair)),
                Err(remedy) if is_surely_test(&input) => {
                    self.tests.push(Test::Unanswered { input, remedy });
                }
                Err(remedy) => self.skip(&input, &format!("{}, or {}", NO_ANSWER, remedy)),
            },
            Finding::Misnamed => {
                let names = match pair_with_hops(&input, self.stand_in) {
                    Ok(_) => "NAME.in",
                    Err(_) => "NAME.in and its answer NAME.out",
                };
                self.skip(&input, &format!("it holds cases; to run it, name it {}", names));
            }
            Finding::Skipped(why) => self.skip(&input, &why),
        }
    }

    fn skip(&mut self, path: &Path, why: &str) {
        let entry = (path.into(), why.into());
        if self.skipped.last() != Some(&entry) {
            self.skipped.push(entry);
        }
    }
}

fn sample_of(problem: Problem) -> Pair {
    let [input, output] = problem.sample();
    Pair::known("the statement's sample".into(), &input, "the statement's output", &output, problem)
}

/// The name of the folder in `samples/` that holds this path. It is empty for a file at the top.
fn first_folder(path: &Path) -> String {
    let folder = path.parent().and_then(|parent| parent.iter().nth(1));
    folder.unwrap_or_default().to_string_lossy().into()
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
