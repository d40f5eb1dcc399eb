//! The program under test: how it is started, and how it is tried on an input.

use super::execute::execute;
use super::keeper::Keeper;
use super::limits::Limits;
use super::report::beside;
use super::trial::Trial;
use crate::cases::{ask_hops, input_of, Case};
use crate::messages::{spelled, Result};
use crate::problems::Problem;
use crate::settings::Settings;
use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// A program may print twice the length of a right output, and this many bytes more.
const SPARE_OUTPUT: u64 = 1 << 20;
/// No judge minds a leak, or counts the 256 MB of freed memory that ASan would hold back. And left
/// to itself, UBSan prints its finding and lets a program end well.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=16:"),
    ("UBSAN_OPTIONS", "halt_on_error=1:"),
];
/// How programs begin on Linux, macOS and Windows, and how a static library begins.
const MAGIC_NUMBERS: [&[u8]; 5] =
    [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ", b"!<arch>"];

#[derive(Clone)]
pub struct Contestant<'a> {
    settings: &'a Settings,
    command: Vec<OsString>,
    folder: PathBuf,
    pub limits: Limits,
}

impl<'a> Contestant<'a> {
    /// The program is `CMD`, or without one it is `hops`.
    pub fn new(settings: &'a Settings, problem: Option<Problem>) -> Result<Self> {
        let mut folder = env::current_dir()?;
        folder.extend(&settings.folder);
        let (command, is_compiled) = match &settings.command {
            Some(typed) => match compiled_program(typed, &folder) {
                Some(program) => (vec![program.into()], true),
                None => (vec!["sh".into(), "-c".into(), typed.into()], false),
            },
            None => (hops_under(problem)?, true),
        };
        let limits = Limits::new(settings, problem, is_compiled);
        Ok(Contestant { settings, command, folder, limits })
    }

    /// Sends the cases as the judge would, and expects what `hops` prints.
    pub fn try_cases(&self, cases: &[Case], problem: Problem) -> Result<Trial> {
        let input = input_of(cases, problem);
        self.try_input(input.as_bytes(), ask_hops(problem.option(), &input), Some(problem))
    }

    pub fn try_input(
        &self,
        input: &[u8],
        expected: String,
        problem: Option<Problem>,
    ) -> Result<Trial> {
        let mut keeper = Keeper::of(&self.command)?;
        let command = &mut keeper.command;
        command.current_dir(&self.folder).env_remove("MAKEFLAGS").env_remove("MAKELEVEL");
        for (variable, default) in SANITIZER_OPTIONS {
            // The last setting wins, so the user's own come after ours.
            let users = env::var_os(variable).unwrap_or_default();
            command.env(variable, OsString::from_iter([OsStr::new(default), &users]));
        }
        let most_output = 2 * expected.len() as u64 + SPARE_OUTPUT;
        let run = execute(keeper, input, self.limits, most_output)?;
        Ok(Trial::new(run, expected, self.limits, problem))
    }

    /// The lines of a report that say which command runs, and in which folder.
    pub fn origin(&self) -> String {
        let command = self.settings.command.as_ref().unwrap_or(&self.command[0]);
        let mut place = vec![spelled(&self.folder)];
        if self.settings.folder.is_none() {
            place.push("DIR= moves the command to a folder of your own.".into());
        }
        beside("Command", &[spelled(command)]) + &beside("Folder", &place)
    }
}

/// Cargo builds `hops` one folder above this program and for the same target, so it is never stale.
fn hops_under(problem: Option<Problem>) -> Result<Vec<OsString>> {
    let mut command = vec![env::current_exe()?.with_file_name("../hops").into()];
    command.extend(problem.map(|problem| problem.option().into()));
    Ok(command)
}

/// The path of a compiled program needs no shell, which would take as long to start as it does.
fn compiled_program(command: &OsStr, folder: &Path) -> Option<PathBuf> {
    let path = folder.join(command);
    (command.to_string_lossy().contains('/') && is_compiled(&path)).then(|| path)
}

pub fn is_compiled(path: &Path) -> bool {
    let mut start = [0; 8];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read(&mut start)).is_ok()
        && MAGIC_NUMBERS.iter().any(|magic| start.starts_with(magic))
}
