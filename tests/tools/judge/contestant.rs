//! Runs the program under test once, within limits, and gives a verdict.

use crate::compare::differences;
use crate::layout::Task;
use crate::watchdog::Watchdog;
use crate::Result;
use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// A program may print twice what is expected, and this many bytes more.
const SPARE_OUTPUT: usize = 1 << 20;
/// Only this many bytes from the end of stderr are kept.
const KEPT_MESSAGES: usize = 4096;
/// How long to wait for a pipe that a process outside the group holds open.
const GRACE: Duration = Duration::from_millis(500);

/// What shells and interpreters say when they have no program to run.
const NOT_STARTED: [&str; 7] = [
    ": not found",
    "command not found",
    "no such file or directory",
    "could not find or load main class",
    "cannot find module",
    "syntax error",
    "syntaxerror",
];

pub struct Contestant {
    command: Vec<OsString>,
    has_started: Cell<bool>,
    watchdog: RefCell<Watchdog>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Right,
    WrongAnswer,
    Crash(ExitStatus),
    TimeLimit(Duration),
    TooMuchOutput,
}

pub struct Run {
    pub verdict: Verdict,
    pub output: String,
    pub messages: String,
    /// The indices of the lines of output that are not as expected.
    pub differences: Vec<usize>,
}

impl Contestant {
    pub fn new(command: Vec<OsString>) -> Result<Contestant> {
        let watchdog = RefCell::new(Watchdog::new()?);
        Ok(Contestant { command, has_started: Cell::new(false), watchdog })
    }

    /// The path of a compiled program needs no shell, which would take as long to start as it does.
    pub fn from_command(command: &str) -> Result<Contestant> {
        let is_path = command.contains('/') && Path::new(command).is_file();
        let is_compiled = is_path && fs::read(command).map_or(false, |bytes| bytes.contains(&0));
        let shell: &[&str] = if is_compiled { &[] } else { &["sh", "-c"] };
        Contestant::new(shell.iter().chain([&command]).map(OsString::from).collect())
    }

    /// The error is for a program that could not be started, which says nothing about its answers.
    pub fn judge(
        &self,
        input: &[u8],
        expected: &str,
        task: Option<Task>,
        limit: Duration,
    ) -> Result<Run> {
        let most_output = 2 * expected.len() + SPARE_OUTPUT;
        let (status, [output, messages]) = self.execute(input, most_output, limit)?;
        let is_flood = output.len() > most_output;
        let [output, messages] =
            [output, messages].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let differences = differences(expected, &output, task);
        let verdict = match status {
            _ if is_flood => Verdict::TooMuchOutput,
            None => Verdict::TimeLimit(limit),
            Some(status) if !status.success() => Verdict::Crash(status),
            Some(_) if !differences.is_empty() => Verdict::WrongAnswer,
            Some(_) => Verdict::Right,
        };

        let is_first_run = !self.has_started.replace(true);
        if is_first_run && verdict != Verdict::Right && output.is_empty() && !messages.is_empty() {
            let is_refused_by_shell = matches!(status.and_then(|it| it.code()), Some(126 | 127));
            let said = messages.to_lowercase();
            if is_refused_by_shell || NOT_STARTED.iter().any(|sign| said.contains(sign)) {
                return Err(cannot_start(messages.trim_end()).into());
            }
        }
        Ok(Run { verdict, output, messages, differences })
    }

    /// Gives the exit status, unless the program had to be stopped, and its stdout and stderr.
    fn execute(
        &self,
        input: &[u8],
        most_output: usize,
        limit: Duration,
    ) -> Result<(Option<ExitStatus>, [Vec<u8>; 2])> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).env_remove("MAKEFLAGS").env_remove("MAKELEVEL");
        command.stdin(nameless_file(input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut watchdog = self.watchdog.borrow_mut();
        let mut child = watchdog.spawn(&mut command).map_err(cannot_start)?;
        let (sender, chunks) = mpsc::sync_channel(4);
        forward(child.stdout.take().expect("it is piped"), 0, sender.clone());
        forward(child.stderr.take().expect("it is piped"), 1, sender);

        let mut deadline = Instant::now() + limit;
        let (mut status, mut printed) = (None, [Vec::new(), Vec::new()]);
        while Instant::now() < deadline && printed[0].len() <= most_output {
            match chunks.recv_timeout(Duration::from_millis(5)) {
                Ok((stream, chunk)) => printed[stream].extend(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) if status.is_some() => break,
                Err(RecvTimeoutError::Disconnected) => thread::sleep(Duration::from_micros(100)),
            }
            printed[1].drain(..printed[1].len().saturating_sub(KEPT_MESSAGES));
            if status.is_none() {
                status = child.try_wait()?;
                // Killing the group closes the pipes, even if the program has left children behind.
                if status.is_some() {
                    watchdog.kill_group()?;
                    deadline = Instant::now() + GRACE;
                }
            }
        }
        if status.is_none() {
            watchdog.kill_group()?;
            drop(child.kill());
        }
        child.wait()?;
        Ok((status, printed))
    }
}

fn cannot_start(reason: impl Display) -> String {
    format!("The command cannot be started:\n{}", reason)
}

/// Unlike a pipe, a file cannot block the judge when the program does not read it.
fn nameless_file(contents: &[u8]) -> io::Result<File> {
    let name = format!("target/input-{}", process::id());
    fs::create_dir_all("target")?;
    fs::write(&name, contents)?;
    let file = File::open(&name)?;
    fs::remove_file(name)?;
    Ok(file)
}

/// Sends on what comes through the pipe, marked with the number of its `stream`.
fn forward(
    mut pipe: impl Read + Send + 'static,
    stream: usize,
    chunks: SyncSender<(usize, Vec<u8>)>,
) {
    thread::spawn(move || {
        let mut block = [0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut block) {
            if chunks.send((stream, block[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}
