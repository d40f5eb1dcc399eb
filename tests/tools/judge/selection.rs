//! Decides which tests `make check` runs, and under which judge.

use crate::pairs::{find_pairs, Finding};
use crate::problems::Problem;
use crate::settings::Settings;
use crate::Result;
use std::path::{Path, PathBuf};

pub enum Test {
    /// An input that has no answer fails.
    Files {
        input: PathBuf,
        answer: Option<PathBuf>,
        problem: Option<Problem>,
    },
    Sample(Problem),
}

/// The tests, and a line for each thing that looks like a test but is not among them.
pub fn select(settings: &Settings) -> Result<(Vec<Test>, String)> {
    let root = settings.folder.as_deref().unwrap_or_else(|| Path::new("samples"));
    let only = settings.problem.filter(|_| settings.folder.is_none()).map(|it| it.name);
    let (mut tests, mut notes, mut left_out) = (Vec::new(), Vec::new(), 0);
    let mut skip =
        |path: &Path, why: &str| notes.push(format!("skipped {}: {}\n", path.display(), why));
    for (path, finding) in find_pairs(root)? {
        // In samples/, the name of the first folder tells the judge.
        let folder = path.strip_prefix(root)?.parent().and_then(|parent| parent.iter().next());
        let folder = folder.filter(|_| settings.folder.is_none()).map(|it| it.to_string_lossy());
        let problem = match folder.as_ref().map(|name| (name, Problem::named(name))) {
            Some((_, Ok(problem))) => Some(problem),
            Some((name, Err(why))) if has_problem_number(name) => {
                skip(&root.join(&**name), &why);
                continue;
            }
            _ => settings.problem.filter(|_| settings.folder.is_some()),
        };
        // A folder of samples/ that names no judge may hold drafts.
        let must_have_answer = path.extension().map_or(false, |it| it.eq_ignore_ascii_case("in"))
            && (folder.is_none() || problem.is_some());
        match finding {
            _ if only.is_some() && only != problem.map(|it| it.name) => {
                left_out += usize::from(matches!(finding, Finding::Pair(_)));
            }
            Finding::Pair(answer) => {
                tests.push(Test::Files { input: path, answer: Some(answer), problem })
            }
            Finding::LoneInput if must_have_answer => {
                tests.push(Test::Files { input: path, answer: None, problem });
            }
            Finding::LoneInput => skip(&path, "it has no answer"),
            Finding::Skipped(why) => skip(&path, &why),
        }
    }
    if left_out > 0 {
        skip(root, &format!("{} of its pairs are not in this judge's folder", left_out));
    }
    if settings.folder.is_some() && settings.problem.is_none() {
        notes.push("No JUDGE is named, so no problem's limits were checked.\n".into());
    }
    notes.dedup();

    match settings.problem {
        _ if !tests.is_empty() => {}
        Some(problem) if only.is_some() && !has_folder(root, problem) => {
            notes
                .push(format!("{} has no folder, so only its sample was checked.\n", problem.name));
            tests.push(Test::Sample(problem));
        }
        _ => {
            let folder = only.map_or(root.into(), |name| root.join(name));
            let advice = "add NAME.in with NAME.out or NAME.ans, or let make stress invent cases";
            let notes = notes.concat();
            return Err(
                format!("{}found no pairs in {}; {}", notes, folder.display(), advice).into()
            );
        }
    }
    Ok((tests, notes.concat()))
}

/// A folder such as `poj-1915` is for a problem that `hops` does not know, so its layout is unknown.
fn has_problem_number(name: &str) -> bool {
    name.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_digit))
}

fn has_folder(root: &Path, problem: Problem) -> bool {
    let mut entries = root.read_dir().into_iter().flatten().flatten();
    entries.any(|entry| {
        let named = Problem::named(&entry.file_name().to_string_lossy());
        entry.path().is_dir() && named.map(|it| it.name) == Ok(problem.name)
    })
}
