//! The program under test: how it is started, and how it is tried on an input.

use super::environment::set_environment;
use super::execute::execute;
use super::keeper;
use super::kind::{compiled_program, Kind};
use super::limits::Limits;
use super::report::beside;
use super::stack::LARGE_STACK_FUNCTIONS;
use super::trial::Trial;
use crate::cases::{ask_hops, input_of, Case};
use crate::messages::{spelled, Result};
use crate::problems::Problem;
use crate::settings::Settings;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

/// A program may print twice the length of a right output, and this many bytes more.
const SPARE_OUTPUT: u64 = 1 << 20;

#[derive(Clone)]
pub struct Contestant<'a> {
    settings: &'a Settings,
    command: Vec<OsString>,
    /// This is `CMD`, if a shell runs it.
    script: Option<&'a OsStr>,
    pub folder: PathBuf,
    problem: Option<Problem>,
    pub kind: Kind,
    pub limits: Limits,
}

impl<'a> Contestant<'a> {
    /// The program is `CMD`, or without one it is `hops`. It has no problem to solve yet.
    pub fn new(settings: &'a Settings) -> Result<Self> {
        let mut folder = env::current_dir()?;
        folder.extend(&settings.folder);
        let mut script = None;
        let (kind, command) = match settings.command.as_deref() {
            // A bare path needs no shell, which would take as long to start as the program does.
            Some(typed) => match compiled_program(typed.as_ref(), &folder) {
                Some(program) => (Kind::of_compiled(&program), vec![program.into()]),
                None => {
                    script = Some(typed);
                    (Kind::of_command(&typed.to_string_lossy(), &folder), in_shell("", typed))
                }
            },
            // Cargo builds `hops` one folder up and for the same target, so it is never stale.
            None => (Kind::Compiled, vec![env::current_exe()?.with_file_name("../hops").into()]),
        };
        let limits = Limits::new(settings, None, kind);
        Ok(Contestant { settings, command, script, folder, kind, problem: None, limits })
    }

    /// The same program, under this problem's limits and its rule for the output. If the problem
    /// has a large stack, a shell first defines the functions that give it to Node and Java.
    pub fn solving(&self, problem: Problem) -> Self {
        let limits = Limits::new(self.settings, Some(problem), self.kind);
        let mut command = match self.script {
            Some(script) if limits.has_large_stack => in_shell(LARGE_STACK_FUNCTIONS, script),
            _ => self.command.clone(),
        };
        if self.settings.command.is_none() {
            command.push(problem.option().into());
        }
        Contestant { command, problem: Some(problem), limits, ..self.clone() }
    }

    /// Sends the cases as the judge would, and expects what `hops` prints.
    pub fn try_cases(&self, cases: &[Case], problem: Problem) -> Result<Trial> {
        let input = input_of(cases, problem);
        self.try_input(input.as_bytes(), ask_hops(problem.option(), &input))
    }

    pub fn try_input(&self, input: &[u8], expected: String) -> Result<Trial> {
        let most_output = 2 * expected.len() as u64 + SPARE_OUTPUT;
        let mut keeper = keeper::command(&self.command, self.limits, most_output)?;
        keeper.current_dir(&self.folder);
        set_environment(&mut keeper, self.settings, self.limits);
        let run = execute(keeper, input, most_output)?;
        Ok(Trial::new(run, expected, self.limits, self.problem))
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

fn in_shell(functions: &str, script: &OsStr) -> Vec<OsString> {
    vec!["sh".into(), "-c".into(), OsString::from_iter([functions.as_ref(), script])]
}
