//! `make check`: runs a program on saved inputs, and compares with the answers beside them.

use crate::case::{case_on_line, nth_case_in};
use crate::compare::{as_judged, lines};
use crate::contestant::{Contestant, Run, Verdict};
use crate::costs::Costs;
use crate::problems::Problem;
use crate::report::{explanation, labelled, shortened, MOST_LINES};
use crate::selection::{select, Selection, Test};
use crate::settings::Settings;
use crate::{cannot, Result};
use std::path::Path;
use std::{env, fs};

/// One input with its answer, and what the report calls each of them.
struct Pair {
    names: [String; 2],
    input: Vec<u8>,
    expected: String,
    problem: Option<Problem>,
}

/// Tells whether every pair passed. With no command, it checks `hops`.
pub fn check(settings: &Settings) -> Result<bool> {
    let Selection { tests, notes } = select(settings)?;
    let contestant = settings.command.as_ref().map(|it| Contestant::from_command(it, settings));
    let (mut passed, mut costs) = (0, Costs::default());
    for test in &tests {
        let pair = match test {
            Test::Pair { input, answer, problem } => Pair {
                names: [input, answer].map(|path| path.display().to_string()),
                input: read(input)?,
                expected: text_however_saved(&read(answer)?),
                problem: *problem,
            },
            Test::LoneInput(input) => {
                say!("FAIL {}\nIt has no .out or .ans beside it.\n", input.display());
                continue;
            }
            Test::Sample(problem) => {
                let [input, expected] = problem.sample();
                let names = ["the statement's sample", "the statement's output"].map(String::from);
                Pair { names, input: input.into(), expected, problem: Some(*problem) }
            }
        };
        let hops = hops_under(pair.problem, settings)?;
        let program = contestant.as_ref().unwrap_or(&hops);
        let run = program.judge(&pair.input, &pair.expected, pair.problem, settings.seconds)?;
        if run.verdict != Verdict::Right {
            say!("FAIL {}\n{}", pair.names[0], report(&pair, &run));
            continue;
        }
        for warning in run.messages.lines().filter(|line| line.starts_with("hops: warning")) {
            say!(stderr, "{}: {}\n", pair.names[0], warning);
        }
        say!("ok {}\n", pair.names[0]);
        costs.add(&run, pair.problem, &pair.names[0]);
        passed += 1;
    }
    say!("{}{}{} of {} passed\n", notes, costs.report(settings.problem), passed, tests.len());
    let is_mixed = settings.problem.is_none() && settings.folder.is_none();
    if passed < tests.len() && contestant.is_some() && is_mixed {
        say!("The samples come in many layouts. JUDGE=NAME picks those in samples/NAME/.\n");
    }
    Ok(passed == tests.len())
}

/// Cargo builds `hops` one folder above this program and for the same target, so it is never stale.
fn hops_under(problem: Option<Problem>, settings: &Settings) -> Result<Contestant> {
    let mut command = vec![env::current_exe()?.with_file_name("../hops").into()];
    command.extend(problem.map(|problem| format!("--judge={}", problem.name).into()));
    Ok(Contestant::new(command, settings))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    Ok(fs::read(path).map_err(cannot("read", path))?)
}

/// The text of a file in any encoding that `hops` reads, with plain line ends.
fn text_however_saved(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into(),
    };
    text.replace(&['\u{feff}', '\x1a'][..], "").replace("\r\n", "\n").replace('\r', "\n")
}

fn report(pair: &Pair, run: &Run) -> String {
    let mut text = labelled("Verdict", &run.verdict.to_string(), 0);
    if let Some(&line) = run.differences.first() {
        let layout = pair.problem.map(|problem| problem.layout);
        let index = case_on_line(line, layout.map(|layout| layout.task));
        let case = nth_case_in(&text_however_saved(&pair.input), index, layout);
        let case = case.as_deref().unwrap_or("(the input has no such case)");
        text += &labelled(&format!("Case {}", index + 1), case, 0);
    }
    text + &explanation(run, &pair.expected, pair.problem) + &diff(pair, run)
}

fn diff(pair: &Pair, run: &Run) -> String {
    if run.differences.is_empty() {
        return String::new();
    }
    let mut text = format!("--- {}\n+++ what the program printed\n", pair.names[1]);
    let sides = [&pair.expected, &run.output].map(|side| as_judged(side, pair.problem));
    for &index in run.differences.iter().take(MOST_LINES) {
        text += &format!("@@ line {} @@\n", index + 1);
        for (sign, side) in ['-', '+'].iter().zip(&sides) {
            text.extend(
                lines(side).nth(index).map(|line| format!("{}{}\n", sign, shortened(line))),
            );
        }
    }
    if run.differences.len() > MOST_LINES {
        text += &format!("(and {} more)\n", run.differences.len() - MOST_LINES);
    }
    text
}
