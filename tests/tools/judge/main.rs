//! The local judge behind `make check` and `make stress`.
//!
//! Usage: `judge check|stress [--progress]`, in the project's root. The settings `JUDGE`, `CMD`,
//! `SEED` and `TIME_LIMIT` come from the environment. The exit status is 1 when a program fails,
//! and 2 when it could not be judged.

// The library's own modules, of which the judge needs only a part.
#[allow(unused)]
#[path = "../../../src/solve/mod.rs"]
mod solve;
#[allow(unused)]
#[path = "../../../src/read/mod.rs"]
mod read;
#[allow(unused)]
#[path = "../../../src/command/layout.rs"]
mod layout;
#[allow(unused)]
#[path = "../../../src/command/judges.rs"]
mod judges;
#[path = "../../../src/command/names.rs"]
mod names;
#[path = "../../common/random.rs"]
#[allow(unused)]
mod random;

/// Like `println!`, but a reader such as `head` may close the pipe without causing a panic.
macro_rules! say {
    ($($arguments:tt)*) => {{
        use std::io::Write;
        drop(writeln!(std::io::stdout(), $($arguments)*))
    }};
}

mod case;
mod compare;
mod watchdog;
mod contestant;
mod report;
mod plan;
mod stress;
mod check;

use contestant::Contestant;
use std::error::Error;
use std::time::Duration;
use std::{env, process};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// In seconds. It leaves a plain search in Python ample time for the longest run.
const DEFAULT_TIME_LIMIT: f64 = 10.0;

fn main() {
    process::exit(match judge() {
        Ok(true) => 0,
        Ok(false) => 1,
        Err(error) => {
            eprintln!("{}", error);
            2
        }
    })
}

/// Tells whether the program passed.
fn judge() -> Result<bool> {
    let is_given = |word: &str| env::args().any(|argument| argument == word);
    let judge = setting("JUDGE").map(|name| names::find_judge(&name)).transpose()?;
    let contestant =
        setting("CMD").map(|command| Contestant::from_command(&command)).transpose()?;
    if is_given("check") {
        return check::check(judge, contestant, time_limit()?);
    }
    let (judge, contestant) = judge
        .zip(contestant)
        .ok_or("name a judge and a program, as in: make stress JUDGE=poj-3278 CMD=./a.out")?;
    let seed = setting("SEED").map_or(Ok(1), |seed| seed.parse());
    let seed = seed.map_err(|_| "SEED must be a whole number, 0 or more")?;
    stress::stress(judge, &contestant, seed, time_limit()?, is_given("--progress"))
}

/// make exports a setting that was not given as an empty one.
fn setting(name: &str) -> Option<String> {
    let value = env::var_os(name)?.to_string_lossy().into_owned();
    (!value.trim().is_empty()).then(|| value)
}

fn time_limit() -> Result<Duration> {
    match setting("TIME_LIMIT").map_or(Ok(DEFAULT_TIME_LIMIT), |seconds| seconds.parse()) {
        Ok(seconds) if 0.0 < seconds && seconds <= 86_400.0 => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("TIME_LIMIT must be a number of seconds, above 0 and at most 86400".into()),
    }
}
