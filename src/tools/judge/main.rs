//! The local judge behind `make check` and `make stress`.
//!
//! Usage: `judge check|stress [--progress] [NAME=VALUE ...]`, in the project's root. The exit
//! status is 1 when a program fails, and 2 when it could not be judged.

#![deny(unsafe_code)]

#[path = "../problems.rs"]
mod problems;
#[macro_use]
mod messages;
mod elsewhere;
mod settings;
mod cases;
mod saved_name;
mod text;

// The two targets both use `run`, and neither uses the other.
mod run;
mod stress;
mod check;

use messages::Result;
use run::keeper;
use settings::Settings;
use std::ffi::OsString;
use std::{env, process};

const NAME_A_TARGET: &str = "the target must be check or stress";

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
    let (target, rest) = arguments.split_first().ok_or(NAME_A_TARGET)?;
    let target = target.to_string_lossy();
    if let (Some(orders), [program, rest @ ..]) = (target.strip_prefix(keeper::FLAG), rest) {
        return keeper::keep(orders, program, rest).map(|()| true);
    }
    match &*target {
        "check" => check::check(&Settings::parse(rest)?),
        "stress" => stress::stress(&Settings::parse(rest)?),
        _ => Err(NAME_A_TARGET.into()),
    }
}
