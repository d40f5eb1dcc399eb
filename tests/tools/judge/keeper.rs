//! A small process that stands between the judge and each run of a command.
//!
//! A program's peak memory begins at its parent's size, and the judge holds whole tests. The keeper
//! also outlives a judge that Ctrl-C has ended, so it can stop what would be left running.

use crate::processes::{kill_all, TICK};
use crate::system::{start_new_session, wait_for};
use crate::{cannot, Result};
use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::process::{parent_id, ExitStatusExt};
use std::process::{self, Command, ExitStatus};
use std::{env, thread};

/// With this and its own process id as the first argument, the judge starts itself as a keeper.
pub const FLAG: &str = "--keeper-for=";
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
    let child = Command::new(program).args(arguments).spawn();
    let child = child.map_err(cannot("start", program.as_ref()))?;
    thread::spawn(move || {
        while parent_id() == judge {
            thread::sleep(TICK);
        }
        kill_all(process::id(), true);
    });
    let (status, seconds, megabytes) = wait_for(child.id())?;
    let report = format!("{}{} {} {} ", MARK, status, seconds, megabytes);
    Ok(io::stderr().write_all(report.as_bytes())?)
}

/// Cuts the keeper's report off the end of stderr.
pub fn take_report(messages: &mut String) -> Option<(ExitStatus, f64, f64)> {
    let report = messages.split_off(messages.rfind(MARK)?);
    let mut figures = report.split(' ').skip(1).filter_map(|figure| figure.parse::<f64>().ok());
    Some((ExitStatus::from_raw(figures.next()? as i32), figures.next()?, figures.next()?))
}
