//! The tests in `samples/`, where the name of a test's first folder tells its judge.

use super::answer::Answer;
use super::selection::Selection;
use super::test::Test;
use crate::messages::Result;
use crate::problems::Problem;
use std::mem;
use std::path::Path;

pub const FOLDER: &str = "samples";

/// Takes every test, or `only` those of one problem.
pub fn select(only: Option<Problem>) -> Result<Selection> {
    let root = Path::new(FOLDER);
    let is_wanted = |path: &Path| only.map_or(true, |only| only.has_name(&first_folder(path)));
    let mut selection = Selection::in_folder(root, None, false)?;
    selection.skipped.retain(|path, _| is_wanted(path));
    for test in mem::take(&mut selection.tests) {
        let folder = first_folder(&test.path);
        match Problem::named(&folder) {
            Err(why) if has_problem_number(&folder) => selection.skip(&root.join(folder), &why),
            named if is_wanted(&test.path) => {
                selection.tests.push(Test { problem: named.ok(), ..test });
            }
            _ => selection.skip(root, "only the tests in this judge's folder are run"),
        }
    }
    selection.tests.extend(only.filter(|&problem| !has_folder(problem)).map(statements_sample));
    Ok(selection)
}

fn statements_sample(problem: Problem) -> Test {
    let [input, text] = problem.sample();
    Test {
        path: "the statement's sample".into(),
        input: input.into(),
        answer: Some(Answer { name: "the statement's output".into(), text }),
        problem: Some(problem),
    }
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
    Path::new(FOLDER).read_dir().into_iter().flatten().flatten().any(|entry| {
        entry.path().is_dir() && problem.has_name(&entry.file_name().to_string_lossy())
    })
}
