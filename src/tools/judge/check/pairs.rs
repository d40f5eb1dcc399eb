//! Finds the tests in a folder and its subfolders, and accounts for what only looks like one.

use super::leftovers::{holds_cases, is_lone_input, why_skipped};
use super::names::{answers_by_name, is_hidden, Name};
use crate::messages::{cannot, Result};
use crate::problems::Problem;
use crate::run::compare::differences;
use crate::run::contestant::is_compiled;
use crate::run::reference::{ask_hops, plain_text};
use hops::internal::JUDGES;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// What became of a file or a folder.
pub enum Finding {
    /// It is an input, and this is its answer.
    Pair(PathBuf),
    LoneInput,
    Skipped(String),
}

/// Tells which problem a file is for, if that is known.
type ProblemOf<'a> = &'a dyn Fn(&Path) -> Option<Problem>;

/// The findings come in the order of their paths.
pub fn find_pairs(root: &Path, problem_of: ProblemOf) -> Result<Vec<(PathBuf, Finding)>> {
    let (mut files, mut findings) = (Vec::new(), Vec::new());
    walk(root, Vec::new(), &mut files, &mut findings)?;
    findings.extend(pair_up(root, &files, problem_of));
    findings.sort_by(|(one, _), (other, _)| one.cmp(other));
    Ok(findings)
}

/// Gathers the files below `folder`. The `ancestors` keep a link from leading round in a circle.
fn walk(
    folder: &Path,
    mut ancestors: Vec<PathBuf>,
    files: &mut Vec<PathBuf>,
    findings: &mut Vec<(PathBuf, Finding)>,
) -> Result<()> {
    let real_path = folder.canonicalize().map_err(cannot("read", folder))?;
    if ancestors.contains(&real_path) {
        return Ok(());
    }
    ancestors.push(real_path);
    for entry in fs::read_dir(folder).map_err(cannot("read", folder))? {
        let path = entry.map_err(cannot("read", folder))?.path();
        if !path.is_dir() {
            files.extend(Some(path).filter(|path| !is_compiled(path)));
        } else if is_made_by_tool(&path) {
            continue;
        } else if is_hidden(&path) || path.join("CACHEDIR.TAG").exists() {
            let mut inside = Vec::new();
            drop(walk(&path, ancestors.clone(), &mut inside, &mut Vec::new()));
            // The editor extension CPH keeps its tests in `.cph`, in a format of its own.
            if path.ends_with(".cph")
                || !answers_by_name(&path, &inside).is_empty()
                || inside.iter().any(|file| holds_cases(file, None))
            {
                findings.push((path, Finding::Skipped("it is hidden or a cache".into())));
            }
        } else if let Err(error) = walk(&path, ancestors.clone(), files, findings) {
            findings.push((path, Finding::Skipped(error.to_string())));
        }
    }
    Ok(())
}

/// A Python virtual environment, or the debug symbols of a Mac. Nothing in them is the solver's.
fn is_made_by_tool(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").exists() || folder.extension() == Some("dSYM".as_ref())
}

fn pair_up(root: &Path, files: &[PathBuf], problem_of: ProblemOf) -> Vec<(PathBuf, Finding)> {
    let inputs = answers_by_name(root, files);
    let favourites: HashSet<&Path> = inputs.iter().map(|(_, answers)| answers[0]).collect();
    let claimed: HashSet<&Path> = inputs.iter().flat_map(|(_, answers)| answers.clone()).collect();
    let (mut findings, mut used) = (Vec::new(), HashSet::new());
    for (input, mut answers) in inputs {
        // Another input's own answer is no rival, even if it happens to be right here too.
        let favourite = answers[0];
        answers.retain(|answer| *answer == favourite || !favourites.contains(answer));
        let answer = first_right(input, &answers, problem_of(input)).unwrap_or(favourite);
        findings.push((input.into(), Finding::Pair(answer.into())));
        used.extend([input, answer]);
    }

    for path in files.iter().map(PathBuf::as_path).filter(|path| !used.contains(path)) {
        let why = if claimed.contains(path) {
            Some("another file is the answer")
        } else if is_lone_input(path) {
            findings.push((path.into(), Finding::LoneInput));
            continue;
        } else {
            why_skipped(path, Name::within(root, path), problem_of(path))
        };
        findings.extend(why.map(|why| (path.into(), Finding::Skipped(why.into()))));
    }
    findings
}

/// If there are several answers to choose from, this is the first that `hops` agrees with.
fn first_right<'a>(
    input: &Path,
    answers: &[&'a Path],
    problem: Option<Problem>,
) -> Option<&'a Path> {
    if answers.len() < 2 {
        return None;
    }
    let (input, problems) = (fs::read(input).ok()?, possible_problems(problem));
    let is_right = |answer: &&Path| {
        let text = plain_text(&fs::read(answer).unwrap_or_default());
        // Under a counted layout, `0 5` is a count of none, so a blank file would pass for right.
        !text.trim().is_empty()
            && problems.iter().any(|&problem| {
                let reply = ask_hops(Some(problem.option()), &input);
                reply.is_accepted && differences(&reply.output, &text, Some(problem)).is_empty()
            })
    };
    answers.iter().copied().find(is_right)
}

/// With no judge named, an answer may be right in any layout, so this gives a problem for each.
fn possible_problems(known: Option<Problem>) -> Vec<Problem> {
    let mut all: Vec<_> = JUDGES.iter().flat_map(|judge| Problem::named(judge.name)).collect();
    all.dedup_by_key(|problem| problem.layout);
    known.map_or(all, |problem| vec![problem])
}
