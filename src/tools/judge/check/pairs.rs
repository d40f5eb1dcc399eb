//! Finds the tests in a folder and its subfolders, and accounts for what only looks like one.

use super::answer::choose;
use super::leftovers::{holds_cases, why_skipped};
use super::names::{answers_by_name, is_hidden, Name};
use super::tool_folders::{is_cache, is_made_by_tool};
use crate::messages::{cannot, Result};
use crate::problems::Problem;
use crate::run::contestant::is_compiled;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// What became of a file or a folder.
pub enum Finding {
    /// It is an input, and each of these may be its answer.
    Pair(Vec<PathBuf>),
    /// It is named as an input, but it has no answer.
    Unanswered,
    /// It holds cases, but it is not named as an input.
    Misnamed,
    Skipped(String),
}

/// Tells which problem a file is for, if that is known.
type ProblemOf<'a> = &'a dyn Fn(&Path) -> Option<Problem>;

/// The findings come in the order of their paths.
pub fn find_pairs(root: &Path, problem_of: ProblemOf) -> Result<Vec<(PathBuf, Finding)>> {
    let mut files = Vec::new();
    let mut findings = Vec::new();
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
        } else if is_hidden(&path) || is_cache(&path) {
            let mut inside = Vec::new();
            drop(walk(&path, ancestors.clone(), &mut inside, &mut Vec::new()));
            // The editor extension CPH keeps its tests in `.cph`, in a format of its own.
            if path.ends_with(".cph")
                || !answers_by_name(&path, &inside).is_empty()
                || inside.iter().any(|file| holds_cases(file))
            {
                findings.push((path, Finding::Skipped("it is hidden or a cache".into())));
            }
        } else if let Err(error) = walk(&path, ancestors.clone(), files, findings) {
            findings.push((path, Finding::Skipped(error.to_string())));
        }
    }
    Ok(())
}

fn pair_up(root: &Path, files: &[PathBuf], problem_of: ProblemOf) -> Vec<(PathBuf, Finding)> {
    let inputs = answers_by_name(root, files);
    let favourites: HashSet<&Path> = inputs.iter().map(|(_, answers)| answers[0]).collect();
    let claimed: HashSet<&Path> = inputs.iter().flat_map(|(_, answers)| answers.clone()).collect();
    let mut findings = Vec::new();
    let mut used = HashSet::new();
    for (input, mut answers) in inputs {
        // Another input's own answer is no rival, even if it happens to be right here too.
        let favourite = answers[0];
        answers.retain(|answer| *answer == favourite || !favourites.contains(answer));
        let chosen = choose(input, &answers, problem_of(input));
        findings.push((input.into(), Finding::Pair(chosen.iter().map(PathBuf::from).collect())));
        used.extend(chosen.into_iter().chain([input]));
    }

    for path in files.iter().map(PathBuf::as_path).filter(|path| !used.contains(path)) {
        let finding = if claimed.contains(path) {
            Some(Finding::Skipped("another file is the answer".into()))
        } else {
            leftover(root, path)
        };
        findings.extend(finding.map(|finding| (path.into(), finding)));
    }
    findings
}

/// Gives nothing for a file that has nothing to do with tests.
fn leftover(root: &Path, path: &Path) -> Option<Finding> {
    let name = Name::within(root, path);
    if path.is_file() && name.as_ref().map_or(false, Name::is_input) {
        Some(Finding::Unanswered)
    } else if holds_cases(path) {
        Some(Finding::Misnamed)
    } else {
        why_skipped(path, name).map(|why| Finding::Skipped(why.into()))
    }
}
