//! A small process that stands between the judge and each run of a command.
//!
//! A program's peak memory begins at its parent's size, and the judge holds whole tests. The keeper
//! also outlives a judge that Ctrl-C has ended, so it can stop what would be left running.

use super::processes::{kill_all, TICK};
use super::streams::nameless_file;
use super::system::{hand_down, inherit, start_new_session, wait_for};
use crate::messages::{cannot, Result};
use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::os::unix::process::{parent_id, ExitStatusExt};
use std::process::{self, Command, ExitStatus};
use std::sync::mpsc;
use std::{env, thread};

/// The judge starts itself as a keeper with the first argument `--keeper-for=JUDGE,REPORT`.
/// The two numbers are the judge's process id and the descriptor of the file for the report.
pub const FLAG: &str = "--keeper-for=";
/// A shell, too, ends with this status when it cannot start a program.
const CANNOT_RUN: i32 = 126;

/// A keeper that is ready to be started.
pub struct Keeper {
    pub command: Command,
    /// The program does not inherit this file, so nothing that it prints can hide the report.
    report: File,
}

impl Keeper {
    pub fn of(program: &[OsString]) -> Result<Keeper> {
        let (mut command, report) = (Command::new(env::current_exe()?), nameless_file()?);
        command.arg(format!("{}{},{}", FLAG, process::id(), hand_down(&report))).args(program);
        Ok(Keeper { command, report })
    }

    /// The program's status, its CPU seconds and its peak megabytes, if the keeper saw it end.
    pub fn report(mut self) -> Option<(ExitStatus, f64, f64)> {
        let mut text = String::new();
        self.report.rewind().and_then(|()| self.report.read_to_string(&mut text)).ok()?;
        let mut figures = text.split(' ').filter_map(|figure| figure.parse::<f64>().ok());
        Some((ExitStatus::from_raw(figures.next()? as i32), figures.next()?, figures.next()?))
    }
}

/// Runs the program, and writes the report. The `numbers` are those that follow the `FLAG`.
pub fn keep(numbers: &str, program: &OsString, arguments: &[OsString]) -> Result<()> {
    let (judge, report) = numbers.split_once(',').ok_or("a keeper needs two numbers")?;
    let (judge, mut report): (u32, File) = (judge.parse()?, inherit(report.parse()?));
    start_new_session()?;
    let child = match Command::new(program).args(arguments).spawn() {
        Ok(child) => child,
        Err(error) => {
            say!(stderr, "{}\n", cannot("start", program.as_ref())(error));
            process::exit(CANNOT_RUN)
        }
    };
    let (sender, end) = mpsc::channel();
    thread::spawn(move || sender.send(wait_for(child.id())));
    loop {
        let ended = end.recv_timeout(TICK);
        if parent_id() != judge {
            // The judge is gone, so it cannot clear up after this run.
            kill_all(process::id(), true);
            return Ok(());
        }
        if let Ok(ended) = ended {
            let (status, seconds, megabytes) = ended?;
            let text = format!("{} {} {}", status, seconds, megabytes);
            return Ok(report.write_all(text.as_bytes())?);
        }
    }
}
