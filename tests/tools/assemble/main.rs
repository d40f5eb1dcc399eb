//! Writes the files that go to a judge: `assemble solution JUDGE` or `assemble submission JUDGE`.
//! It runs in the project's root, and builds on Rust 1.56 like the code that it assembles.

#[allow(dead_code)]
#[path = "../../../src/command/judges.rs"]
mod judges;
#[allow(dead_code)]
#[path = "../../../src/command/layout.rs"]
mod layout;
#[path = "../../../src/command/names.rs"]
mod names;
mod solution;
mod submission;

use judges::Judge;
use std::error::Error;
use std::process::{self, Command};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() {
    let argument = |index| env::args_os().nth(index).unwrap_or_default();
    let (target, name) = (argument(1), argument(2));
    if let Err(error) = assemble(&target.to_string_lossy(), &name.to_string_lossy()) {
        eprintln!("{}", error);
        process::exit(2);
    }
}

fn assemble(target: &str, name: &str) -> Result<()> {
    let judge = if name.is_empty() { None } else { Some(names::find_judge(name)?) };
    let source = match (target, judge) {
        ("submission", _) => submission::assemble(judge)?,
        (_, Some(judge)) => solution::assemble(judge)?,
        (_, None) => {
            return Err("name a judge, as in JUDGE=boj-1697; see hops --list-judges".into())
        }
    };

    let folder = format!("target/draft/{}", target);
    let (draft, file) = (format!("{}/main.rs", folder), format!("target/{}.rs", target));
    fs::write(&draft, source)?;
    if !Command::new("rustc").args(["--out-dir", &folder, &draft]).status()?.success() {
        return Err(format!("{} does not compile", draft).into());
    }
    fs::rename(draft, &file)?;

    let layout = judge.map_or("a layout detected from the input", |judge| judge.name);
    println!("Wrote {} for {}", file, layout);
    if let Some(note) = judge.filter(|_| target == "solution").and_then(note) {
        println!("Note: {}", note);
    }
    Ok(())
}

/// What a contestant should know before submitting the short file.
fn note(judge: &Judge) -> Option<&'static str> {
    Some(match judge.name.split_once('-')? {
        ("poj" | "hdu", _) => "this judge offers no Rust, but make stress tests any language.",
        ("uva", _) => "this judge lists no Rust, but beecrowd-1100 is the same problem.",
        ("acwing" | "openjudge" | "bzoj", _) => "it is not known whether this judge offers Rust.",
        (_, "nakanjc") => "this judge scores by length, but the file is written to be read.",
        _ => return None,
    })
}
