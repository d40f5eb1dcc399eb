//! Writes the files that go to a judge: `assemble solution JUDGE` or `assemble submission JUDGE`.
//! It runs in the project's root, and needs neither make nor a shell.

#[path = "../problems.rs"]
mod problems;
mod submission;

use hops::internal::{Show, Task};
use problems::{Caveat, Problem};
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Command};
use std::{env, fs};

type Result<T> = std::result::Result<T, String>;

fn main() {
    let argument = |index| env::args_os().nth(index).unwrap_or_default();
    // Printing may fail, as it does on a closed pipe, and that changes nothing about the file.
    match assemble(&argument(1).to_string_lossy(), &argument(2).to_string_lossy()) {
        Ok(report) => drop(writeln!(io::stdout(), "{}", report)),
        Err(error) => {
            drop(writeln!(io::stderr(), "{}", error));
            process::exit(2);
        }
    }
}

fn assemble(target: &str, name: &str) -> Result<String> {
    if target != "solution" && target != "submission" {
        return Err("usage: assemble solution JUDGE, or assemble submission [JUDGE]".into());
    }
    // A file that was made for another judge must not outlive a failure.
    let file = format!("target/{}.rs", target);
    drop(fs::remove_file(&file));

    let problem = if name.is_empty() { None } else { Some(Problem::named(name)?) };
    let source = match (target, problem) {
        ("submission", _) => submission::assemble(problem.map(|problem| problem.name))?,
        (_, Some(problem)) => short_file(problem)?,
        _ => return Err("name a judge, as in JUDGE=boj-1697; see hops --list-judges".into()),
    };
    write_if_it_compiles(&file, &source)?;

    let layout = problem.map_or("a layout detected from the input", |problem| problem.name);
    let note = problem.and_then(|problem| note(target, problem.caveat));
    let note = note.map_or(String::new(), |note| format!("\nNote: {}", note));
    Ok(format!("Wrote {} for {}{}", file, layout, note))
}

/// The layout's program under the problem's name, with each `include!` replaced by its file.
fn short_file(problem: Problem) -> Result<String> {
    let program = match problem.layout.task {
        Task::Cow(Show::Ways) => "cow_ways.rs",
        Task::Cow(Show::Route) => "cow_route.rs",
        Task::Cow(_) if problem.layout.is_counted => "cow_counted.rs",
        Task::Cow(_) => "cow.rs",
        Task::Knight(_) if problem.layout.is_counted => "knight_counted.rs",
        Task::Knight(_) => "knight.rs",
        Task::KnightSentence => "knight_sentence.rs",
        Task::KnightCoordinates => "knight_coordinates.rs",
        Task::HidingPlaces => "knight_hiding_places.rs",
    };
    let folder = Path::new("src/solutions");
    let mut source = String::new();
    for line in read(&folder.join(program))?.lines() {
        source += &match line.strip_prefix("include!(\"") {
            Some(piece) => read(&folder.join(piece.trim_end_matches("\");")))?,
            None => format!("{}\n", line),
        };
    }
    Ok(source.replacen("// ", &format!("// {}: ", problem.name), 1))
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).map_err(|error| format!("cannot read {}: {}", file.display(), error))
}

fn write_if_it_compiles(file: &str, source: &str) -> Result<()> {
    let draft = file.replace(".rs", "_draft.rs");
    let cannot_write = |path: &str, error| format!("cannot write {}: {}", path, error);
    fs::create_dir_all("target").map_err(|error| cannot_write("target", error))?;
    fs::write(&draft, source).map_err(|error| cannot_write(&draft, error))?;
    let rustc =
        Command::new("rustc").args(["--emit=metadata", "--out-dir=target", &draft]).status();
    if !rustc.map_err(|error| format!("cannot run rustc: {}", error))?.success() {
        return Err(format!("{} does not compile", draft));
    }
    fs::rename(&draft, file).map_err(|error| cannot_write(file, error))
}

fn note(target: &str, caveat: Caveat) -> Option<&'static str> {
    Some(match (target, caveat) {
        ("submission", Caveat::OldRust) => {
            "this judge's Rust, 1.48, is too old for this file; use make solution instead."
        }
        ("submission", _) | (_, Caveat::Nothing | Caveat::OldRust) => return None,
        (_, Caveat::NoRust) => "this judge offers no Rust, but make stress tests any language.",
        (_, Caveat::RustUnlisted) => {
            "this judge lists no Rust, but beecrowd-1100 is the same problem."
        }
        (_, Caveat::RustUnknown) => "it is not known whether this judge offers Rust.",
        (_, Caveat::ScoredByLength) => {
            "this judge scores by length, but the file is written to be read."
        }
    })
}
