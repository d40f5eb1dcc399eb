//! The settings of `make check` and `make stress`. The Makefile passes each as `NAME=VALUE`.

use crate::messages::{cannot, Result};
use crate::problems::Problem;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{env, fs};

// These defaults stop a runaway program. The errors below quote them, which lets a test pin them.
/// This leaves a plain search in Python ample time for the longest run.
const SECONDS: f64 = 10.0;
const MEGABYTES: f64 = 2048.0;
const CLEAR_LINE: &str = "\r\x1b[K";

pub struct Settings {
    pub problem: Option<Problem>,
    pub command: Option<OsString>,
    /// The solver's own folder.
    pub folder: Option<PathBuf>,
    pub seconds: f64,
    pub megabytes: f64,
    pub seed: u64,
    pub most_runs: usize,
    shows_progress: bool,
}

impl Settings {
    pub fn parse(arguments: &[OsString]) -> Result<Settings> {
        let name = text(arguments, "JUDGE").map(OsStr::to_string_lossy);
        let folder = text(arguments, "DIR").map(|folder| with_home(folder.as_ref()));
        if let Some(folder) = &folder {
            fs::read_dir(folder).map_err(cannot("use DIR", folder))?;
        }
        Ok(Settings {
            problem: name.map(|name| Problem::named(&name)).transpose()?,
            command: text(arguments, "CMD").map(OsString::from),
            folder,
            seconds: number(arguments, "TIME_LIMIT", SECONDS)
                .filter(|&seconds| 0.0 < seconds && seconds <= 86_400.0)
                .ok_or(format!(
                    "TIME_LIMIT must be seconds, above 0 and up to 86400, like {}",
                    SECONDS
                ))?,
            megabytes: number(arguments, "MEMORY_LIMIT", MEGABYTES)
                .filter(|&megabytes| megabytes > 0.0)
                .ok_or(format!(
                    "MEMORY_LIMIT must be a number of MB above 0, like {}",
                    MEGABYTES
                ))?,
            seed: number(arguments, "SEED", 1).ok_or("SEED must be a whole number, 0 or more")?,
            most_runs: number(arguments, "RUNS", usize::MAX)
                .filter(|&runs| runs > 0)
                .ok_or("RUNS must be a whole number, 1 or more")?,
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

/// make passes a setting that was not given as an empty one.
fn text<'a>(arguments: &'a [OsString], name: &str) -> Option<&'a OsStr> {
    let prefix = format!("{}=", name);
    let value = arguments.iter().find_map(|it| it.as_bytes().strip_prefix(prefix.as_bytes()))?;
    (!value.iter().all(u8::is_ascii_whitespace)).then(|| OsStr::from_bytes(value))
}

/// zsh and dash leave the `~` in `DIR=~/mine` as it is.
fn with_home(folder: &Path) -> PathBuf {
    match (folder.strip_prefix("~"), env::var_os("HOME")) {
        (Ok(rest), Some(home)) => Path::new(&home).join(rest),
        _ => folder.into(),
    }
}

/// Gives nothing if the setting is there but is no such number.
fn number<N: FromStr>(arguments: &[OsString], name: &str, default: N) -> Option<N> {
    text(arguments, name).map_or(Some(default), |text| text.to_str()?.parse().ok())
}
