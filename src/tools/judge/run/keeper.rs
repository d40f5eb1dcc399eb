//! A small process that stands between the judge and each run of a command.
//!
//! A program's peak memory begins at its parent's size, and the judge holds whole tests. The keeper
//! also outlives a judge that Ctrl-C has ended, so it can stop what would be left running.

use super::processes::{kill_all, TICK};
use super::system::{start_new_session, wait_for};
use crate::messages::{cannot, Result};
use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::process::{parent_id, ExitStatusExt};
use std::process::{self, Command, ExitStatus};
use std::sync::mpsc;
use std::{env, thread};

/// With this and its own process id as the first argument, the judge starts itself as a keeper.
pub const FLAG: &str = "--keeper-for=";
/// A shell, too, ends with this status when it cannot start a program.
const CANNOT_RUN: i32 = 126;
/// The keeper's report is the last thing on stderr, and it begins with this.
const MARK: &str = "\0keeper ";

pub fn keeper_of(command: &[OsString]) -> Result<Command> {
    let mut keeper = Command::new(env::current_exe()?);
    keeper.arg(format!("{}{}", FLAG, process::id())).args(command);
    Ok(keeper)
}

/// Runs the program, and reports its status, its CPU seconds and its peak megabytes.
pub fn keep(judge: u32, program: &OsString, arguments: &[OsString]) -> Result<()> {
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
    while parent_id() == judge {
        if let Ok(ended) = end.recv_timeout(TICK) {
            let (status, seconds, megabytes) = ended?;
            let report = format!("{}{} {} {} ", MARK, status, seconds, megabytes);
            if io::stderr().write_all(report.as_bytes()).is_ok() {
                return Ok(());
            }
            break;
        }
    }
    // The judge is gone, so it cannot clear up after this run.
    kill_all(process::id(), true);
    Ok(())
}

/// Cuts the keeper's report off the end of stderr.
pub fn take_report(messages: &mut String) -> Option<(ExitStatus, f64, f64)> {
    let report = messages.split_off(messages.rfind(MARK)?);
    let mut figures = report.split(' ').skip(1).filter_map(|figure| figure.parse::<f64>().ok());
    Some((ExitStatus::from_raw(figures.next()? as i32), figures.next()?, figures.next()?))
}
