//! The settings of `make check` and `make stress`. The Makefile passes each as `NAME=VALUE`.

use crate::elsewhere::refuse_mix_up;
use crate::messages::{cannot, Result};
use crate::problems::Problem;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{env, fs};

// Unless the settings name others, these stop a program. The errors below quote them.
/// This leaves a plain search in Python ample time for the longest run.
pub const RUNAWAY_SECONDS: f64 = 10.0;
pub const RUNAWAY_MEGABYTES: f64 = 2048.0;

const CLEAR_LINE: &str = "\r\x1b[K";

pub struct Settings {
    pub problem: Option<Problem>,
    pub command: Option<OsString>,
    /// The solver's own folder.
    pub folder: Option<PathBuf>,
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    pub seed: u64,
    pub most_runs: usize,
    /// The names of all the settings that were given, even the blank ones.
    pub names: Vec<String>,
    shows_progress: bool,
}

impl Settings {
    pub fn parse(arguments: &[OsString]) -> Result<Settings> {
        // A shell variable that is not set leaves a blank, and the default would then pass unseen.
        for name in ["CMD", "DIR"] {
            if given(arguments, name).is_some() && text(arguments, name).is_none() {
                return Err(format!("{}= is empty; give it a value, or leave it out", name).into());
            }
        }
        let name = text(arguments, "JUDGE").map(OsStr::to_string_lossy);
        let command = text(arguments, "CMD");
        let folder = text(arguments, "DIR").map(|folder| with_home(folder.as_ref()));
        if let Some(typed_in) = text(arguments, "TYPED_IN") {
            refuse_mix_up(typed_in.as_ref(), folder.as_deref(), command.is_some())?;
        }
        if let Some(folder) = &folder {
            fs::read_dir(folder).map_err(cannot("use DIR", folder))?;
        }
        let seconds = format!("seconds, above 0 and up to 86400, like {}", RUNAWAY_SECONDS);
        let megabytes = format!("a number of MB above 0, like {}", RUNAWAY_MEGABYTES);
        Ok(Settings {
            problem: name.map(|name| Problem::named(&name)).transpose()?,
            command: command.map(OsString::from),
            folder,
            seconds: number(arguments, "TIME_LIMIT", &seconds, |it| 0.0 < it && it <= 86_400.0)?,
            megabytes: number(arguments, "MEMORY_LIMIT", &megabytes, |it| it > 0.0)?,
            seed: number(arguments, "SEED", "a whole number, 0 or more", |_| true)?.unwrap_or(1),
            most_runs: number(arguments, "RUNS", "a whole number, 1 or more", |it| it > 0)?
                .unwrap_or(usize::MAX),
            names: arguments.iter().filter_map(name_of).collect(),
            shows_progress: arguments.contains(&"--progress".into()),
        })
    }

    /// Replaces the line that tells a person at a terminal how far the work has come.
    pub fn show_progress(&self, text: &str) {
        if self.shows_progress {
            say!(stderr, "{}{}", CLEAR_LINE, text);
        }
    }
}

fn name_of(argument: &OsString) -> Option<String> {
    argument.to_string_lossy().split_once('=').map(|(name, _)| name.into())
}

fn given<'a>(arguments: &'a [OsString], name: &str) -> Option<&'a [u8]> {
    let prefix = format!("{}=", name);
    arguments.iter().find_map(|it| it.as_bytes().strip_prefix(prefix.as_bytes()))
}

/// A blank setting counts as none.
fn text<'a>(arguments: &'a [OsString], name: &str) -> Option<&'a OsStr> {
    let value = given(arguments, name)?;
    (!value.iter().all(u8::is_ascii_whitespace)).then(|| OsStr::from_bytes(value))
}

/// zsh and dash leave the `~` in `DIR=~/mine` as it is.
pub fn with_home(folder: &Path) -> PathBuf {
    match (folder.strip_prefix("~"), env::var_os("HOME")) {
        (Ok(rest), Some(home)) => Path::new(&home).join(rest),
        _ => folder.into(),
    }
}

/// Gives nothing if the setting is not there. The error says that it must be as `described`.
fn number<N: FromStr + Copy>(
    arguments: &[OsString],
    name: &str,
    described: &str,
    is_legal: fn(N) -> bool,
) -> Result<Option<N>> {
    match text(arguments, name).map(|text| text.to_string_lossy().parse()) {
        None => Ok(None),
        Some(Ok(number)) if is_legal(number) => Ok(Some(number)),
        Some(_) => Err(format!("{} must be {}", name, described).into()),
    }
}
