//! Runs the program under test on one input, and tells how it ended.

use super::execute::{execute, Limits};
use super::keeper::{keeper_of, CANNOT_RUN, NOT_FOUND};
use super::report::{clues, origin};
use super::verdict::{Run, Verdict};
use crate::messages::{cannot, Result};
use crate::settings::Settings;
use std::cell::{Cell, RefCell};
use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process;
use std::time::Instant;

/// A program may print twice the length of a right output, and this many bytes more.
const SPARE_OUTPUT: usize = 1 << 20;
/// The shells around a pipe count as part of a run, and must not push it over the memory limit.
const WRAPPER_MEGABYTES: f64 = 16.0;
/// No judge minds a leak. And left to itself, UBSan prints its finding and lets a program end well.
const SANITIZER_OPTIONS: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:"), ("UBSAN_OPTIONS", "halt_on_error=1:")];
/// How programs begin on Linux, macOS and Windows, and how a static library begins.
const MAGIC_NUMBERS: [&[u8]; 5] =
    [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ", b"!<arch>"];

#[derive(Default)]
pub struct Contestant {
    command: Vec<OsString>,
    folder: PathBuf,
    megabytes: f64,
    /// Says which command the solver typed, and where it runs. The first run takes it.
    origin: Cell<Option<String>>,
    /// Whether any run has shown that the program reads its input.
    has_read: Cell<bool>,
    last_run: RefCell<Option<Run>>,
}

impl Contestant {
    pub fn new(command: Vec<OsString>, settings: &Settings) -> Contestant {
        let folder = settings.folder.clone().unwrap_or_else(|| ".".into());
        Contestant { command, folder, megabytes: settings.megabytes, ..Contestant::default() }
    }

    /// The path of a compiled program needs no shell, which would take as long to start as it does.
    pub fn from_command(command: &OsStr, settings: &Settings) -> Contestant {
        let mut contestant = Self::new(vec!["sh".into(), "-c".into(), command.into()], settings);
        let mut folder = env::current_dir().unwrap_or_default();
        folder.extend(&settings.folder);
        contestant.origin.set(Some(origin(command, &folder, settings.folder.is_some())));
        let path = folder.join(command);
        if command.to_string_lossy().contains('/') && is_compiled(&path) {
            contestant.command = vec![path.into()];
        }
        contestant
    }

    /// Puts the command behind a pipe. If it ends well, what it left there follows its output.
    pub fn behind_pipe(&self) -> Contestant {
        let wrapper = ["sh", "-c", r#"cat | { "$@" && cat; }"#, "sh"].map(OsString::from);
        Contestant {
            command: [&wrapper[..], &self.command].concat(),
            folder: self.folder.clone(),
            megabytes: self.megabytes + WRAPPER_MEGABYTES,
            ..Contestant::default()
        }
    }

    /// `right_length` is the most bytes that a right output is known to have.
    /// The error is for a command that could not be started, and says nothing about its answers.
    pub fn run(&self, input: &[u8], seconds: f64, right_length: usize) -> Result<Run> {
        let mut stdin = nameless_file(input)?;
        let mut command = keeper_of(&self.command)?;
        command.current_dir(&self.folder).stdin(stdin.try_clone()?);
        command.env_remove("MAKEFLAGS").env_remove("MAKELEVEL");
        for (variable, default) in SANITIZER_OPTIONS {
            // The last setting wins, so the user's own come after ours.
            let users = env::var_os(variable).unwrap_or_default();
            command.env(variable, OsString::from_iter([OsStr::new(default), &users]));
        }
        let output_bytes = 2 * right_length + SPARE_OUTPUT;
        let limits = Limits { seconds, megabytes: self.megabytes, output_bytes };
        let began = Instant::now();
        let trace = execute(&mut command, limits)?;

        let output = String::from_utf8_lossy(&trace.output).into_owned();
        let failure = match trace.status {
            _ if trace.output.len() > output_bytes => Some(Verdict::TooMuchOutput),
            _ if trace.megabytes > self.megabytes => Some(Verdict::MemoryLimit(self.megabytes)),
            None => Some(Verdict::TimeLimit(seconds)),
            Some(status) => (!status.success()).then(|| Verdict::Crash(status)),
        };
        let run = Run {
            input: input.into(),
            failure,
            origin: self.origin.take().filter(|_| output.is_empty()),
            output,
            messages: trace.messages,
            // The program shares the file's offset with the judge.
            seems_unread: stdin.stream_position()? == 0,
            clock_seconds: began.elapsed().as_secs_f64(),
            cpu_seconds: trace.cpu_seconds,
            megabytes: trace.megabytes,
        };
        let code = trace.status.and_then(|status| status.code());
        if run.may_be_mistyped() && matches!(code, Some(CANNOT_RUN | NOT_FOUND)) {
            let clues = clues(&run);
            return Err(format!("The command could not be started.\n{}", clues.trim_end()).into());
        }
        if !run.seems_unread {
            self.has_read.set(true);
        }
        // The output of a run that was stopped may differ only because it was cut short.
        if trace.status.is_some() {
            self.remember(&run);
        }
        Ok(run)
    }

    /// A program whose output changes from one run to the next is taken to read its input.
    fn remember(&self, run: &Run) {
        let previous = self.last_run.replace(Some(run.clone()));
        if previous.map_or(false, |previous| previous.output != run.output) {
            self.has_read.set(true);
        }
    }

    /// The latest run that ended by itself, unless some run has shown that the program reads.
    pub fn unread_run(&self) -> Option<Run> {
        self.last_run.borrow().clone().filter(|_| !self.has_read.get())
    }
}

pub fn is_compiled(path: &Path) -> bool {
    let mut start = [0; 8];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read(&mut start)).is_ok()
        && MAGIC_NUMBERS.iter().any(|magic| start.starts_with(magic))
}

/// Unlike a pipe, a file cannot block the judge when the program does not read it.
fn nameless_file(contents: &[u8]) -> Result<File> {
    let folder = Path::new("target");
    fs::create_dir_all(folder).map_err(cannot("write", folder))?;
    let path = folder.join(format!("input-{}", process::id()));
    let file = fs::write(&path, contents).and_then(|()| File::open(&path));
    drop(fs::remove_file(&path));
    Ok(file.map_err(cannot("write", &path))?)
}
