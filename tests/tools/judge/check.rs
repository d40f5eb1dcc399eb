//! `make check`: runs a program on each input in `samples/`, and compares with the file beside it.

use crate::case::{case_on_line, cases_in};
use crate::compare::lines;
use crate::contestant::{Contestant, Run, Verdict};
use crate::judges::Judge;
use crate::names::find_judge;
use crate::read::text::Text;
use crate::report::{shortened, show, show_clues, MOST_LINES};
use crate::Result;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

/// An input, and the judge whose folder it lies in.
type Sample = (PathBuf, Option<&'static Judge>);

/// Tells whether every pair passed. With no `contestant`, it checks `hops`.
pub fn check(
    only: Option<&Judge>,
    contestant: Option<Contestant>,
    limit: Duration,
) -> Result<bool> {
    let samples = find_samples(only)?;
    if samples.is_empty() {
        let folder = Path::new("samples").join(only.map_or("", |judge| judge.name));
        let advice = "add NAME.in with NAME.out or NAME.ans, or let make stress invent cases";
        return Err(format!("found no pairs in {}; {}", folder.display(), advice).into());
    }
    let mut passed = 0;
    for (input, judge) in &samples {
        let hops = hops_under(*judge)?;
        passed +=
            usize::from(check_sample(input, *judge, contestant.as_ref().unwrap_or(&hops), limit)?);
    }
    say!("{} of {} passed", passed, samples.len());
    if passed < samples.len() && contestant.is_some() && only.is_none() {
        say!("The samples come in many layouts. JUDGE=NAME picks those in samples/NAME/.");
    }
    Ok(passed == samples.len())
}

fn find_samples(only: Option<&Judge>) -> Result<Vec<Sample>> {
    let is_input = |path: &PathBuf| path.extension() == Some("in".as_ref()) && path.is_file();
    let mut samples = Vec::new();
    for path in entries(Path::new("samples"))? {
        if is_input(&path) && only.is_none() {
            samples.push((path, None));
        } else if path.is_dir() {
            match find_judge(&path.file_name().unwrap_or_default().to_string_lossy()) {
                Ok(judge) if only.map_or(true, |only| only.name == judge.name) => {
                    samples.extend(
                        entries(&path)?
                            .into_iter()
                            .filter(is_input)
                            .map(|input| (input, Some(judge))),
                    );
                }
                Err(why) if only.is_none() => say!("skipped {}: {}", path.display(), why),
                _ => {}
            }
        }
    }
    Ok(samples)
}

/// What a folder holds, in order. Hidden files, such as those that macOS adds, are left out.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{}: {}", folder.display(), error))? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// Cargo builds `hops` one folder above this program and for the same target, so it is never stale.
fn hops_under(judge: Option<&Judge>) -> Result<Contestant> {
    let mut command = vec![env::current_exe()?.with_file_name("../hops").into()];
    command.extend(judge.map(|judge| format!("--judge={}", judge.name).into()));
    Contestant::new(command)
}

fn check_sample(
    path: &Path,
    judge: Option<&Judge>,
    contestant: &Contestant,
    limit: Duration,
) -> Result<bool> {
    let mut answer_files = vec![path.with_extension("out"), path.with_extension("ans")];
    answer_files.retain(|file| file.is_file());
    if answer_files.is_empty() {
        say!("FAIL {}\nIt has no .out or .ans beside it.", path.display());
        return Ok(false);
    }
    let (input, task) = (fs::read(path)?, judge.map(|judge| judge.layout.task));
    for file in answer_files {
        let expected = read_however_saved(&file)?;
        let run = contestant.judge(&input, &expected, task, limit)?;
        if run.verdict != Verdict::Right {
            say!("FAIL {}", path.display());
            show("Verdict", &run.verdict.to_string(), 0);
            show_first_case_that_differs(&input, judge, &run);
            show_clues(&run, task);
            show_diff(&file, &expected, &run);
            return Ok(false);
        }
        for warning in run.messages.lines().filter(|line| line.starts_with("hops: warning")) {
            eprintln!("{}: {}", path.display(), warning);
        }
    }
    say!("ok {}", path.display());
    Ok(true)
}

/// The text of a file in any encoding that `hops` reads, with plain line ends.
fn read_however_saved(path: &Path) -> Result<String> {
    let mut file = fs::File::open(path)?;
    let (mut characters, mut text) = (Text::new(&mut file), String::new());
    while let Some(next) = characters.next_if(|_| true)? {
        text.push(next);
    }
    Ok(text.replace(&['\u{feff}', '\x1a'][..], "").replace("\r\n", "\n").replace('\r', "\n"))
}

fn show_first_case_that_differs(input: &[u8], judge: Option<&Judge>, run: &Run) {
    let read = cases_in(input, judge.map(|judge| judge.layout));
    if let (Some(&line), Some((cases, layout))) = (run.differences.first(), read) {
        let index = case_on_line(line, layout.task);
        let case = cases
            .get(index)
            .map_or("(the input has no such case)".into(), |case| case.text(layout));
        show(&format!("Case {}", index + 1), &case, 0);
    }
}

fn show_diff(file: &Path, expected: &str, run: &Run) {
    if !run.differences.is_empty() {
        say!("--- {}\n+++ what the program printed", file.display());
    }
    let sides = [('-', lines(expected)), ('+', lines(&run.output))];
    for &index in run.differences.iter().take(MOST_LINES) {
        say!("@@ line {} @@", index + 1);
        for (sign, lines) in &sides {
            if let Some(line) = lines.get(index) {
                say!("{}{}", sign, shortened(line));
            }
        }
    }
    if run.differences.len() > MOST_LINES {
        say!("(and {} more)", run.differences.len() - MOST_LINES);
    }
}
