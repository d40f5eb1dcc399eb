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
mod session;
mod contestant;
mod compare;
mod report;
mod costs;

// The two targets.
mod case;
mod plan;
mod shrink;
mod stress;
mod names;
mod pairs;
mod selection;
mod check;

use settings::Settings;
use std::error::Error;
use std::ffi::OsString;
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
    let settings = Settings::parse(arguments)?;
    system::catch_interrupts();
    if arguments.contains(&"check".into()) {
        check::check(&settings)
    } else {
        stress::stress(&settings)
    }
}

/// Words the system's error with the path that it concerns.
fn cannot<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> String + 'a {
    move |error| format!("cannot {} {}: {}", verb, path.display(), error)
}
