//! The local judge behind `make check` and `make stress`.
//!
//! Usage: `judge check|stress [--progress] [NAME=VALUE ...]`, in the project's root. The exit
//! status is 1 when a program fails, and 2 when it could not be judged.

#![deny(unsafe_code)]

/// Like `eprint!` or `print!`, but a reader such as `head` may close the pipe without a panic.
macro_rules! say {
    (stderr, $($text:tt)*) => {
        drop(std::io::Write::write_fmt(&mut std::io::stderr(), format_args!($($text)*)))
    };
    ($($text:tt)*) => {
        drop(std::io::Write::write_fmt(&mut std::io::stdout(), format_args!($($text)*)))
    };
}

#[path = "../problems.rs"]
mod problems;
#[allow(dead_code)]
#[path = "../../common/random.rs"]
mod random;
mod settings;

// One run of a program, and its verdict.
#[allow(unsafe_code)]
mod system;
mod processes;
mod keeper;
mod execute;
mod contestant;
mod reference;
mod compare;
mod report;
mod costs;

// The two targets.
mod case;
mod plan;
mod attempt;
mod shrink;
mod counterexample;
mod stress;
mod names;
mod leftovers;
mod pairs;
mod selection;
mod trial;
mod check;

use settings::Settings;
use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::{env, io, process};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() {
    process::exit(match judge(&env::args_os().skip(1).collect::<Vec<_>>()) {
        Ok(true) => 0,
        Ok(false) => 1,
        Err(error) => {
            say!(stderr, "{}\n", error);
            2
        }
    })
}

/// Tells whether the program passed.
fn judge(arguments: &[OsString]) -> Result<bool> {
    let (target, rest) = arguments.split_first().ok_or("name a target: check or stress")?;
    let target = target.to_string_lossy();
    match (target.strip_prefix(keeper::FLAG), rest.split_first()) {
        (Some(judge), Some((program, rest))) => {
            keeper::keep(judge.parse()?, program, rest).map(|()| true)
        }
        _ if target == "check" => check::check(&Settings::parse(rest)?),
        _ => stress::stress(&Settings::parse(rest)?),
    }
}

/// Words the system's error with the path that it concerns.
fn cannot<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> String + 'a {
    move |error| format!("cannot {} {}: {}", verb, spelled(path), error)
}

/// A path or a command, with each control character spelled out so that no terminal obeys it.
fn spelled(name: impl AsRef<OsStr>) -> String {
    let spell = |next: char| {
        if next.is_control() {
            next.escape_debug().collect()
        } else {
            String::from(next)
        }
    };
    name.as_ref().to_string_lossy().chars().map(spell).collect()
}
