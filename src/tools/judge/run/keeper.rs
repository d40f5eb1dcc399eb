//! The process that starts one run, watches it, and reports on it to the judge.
//!
//! It has a session of its own, so it goes on when Ctrl-Z suspends the judge or Ctrl-C ends it.
//! It is also small, which matters because a program's peak memory begins at its parent's size.

use super::limits::Limits;
use super::stack::LARGE_STACK_KIBIBYTES;
use super::system::{raise_stack, start_new_session};
use super::watch::{watch, Run, Stops};
use crate::messages::{cannot, Result};
use std::env;
use std::ffi::OsString;
use std::process::{self, Command, Stdio};

/// The judge starts itself as a keeper with this flag, which the numbers of its orders follow.
pub const FLAG: &str = "--keeper=";
/// A shell, too, ends with status 126 when it cannot start a program. This is its raw form.
const CANNOT_RUN: i32 = 126 << 8;
/// In a report, this stands in place of the raw status of a program that was stopped.
const STOPPED: i32 = -1;

/// The command that starts a keeper of the `program`.
pub fn command(program: &[OsString], limits: Limits, most_output: u64) -> Result<Command> {
    let judge = process::id().into();
    let stack = if limits.has_large_stack { LARGE_STACK_KIBIBYTES } else { 0.0 };
    let orders = [judge, limits.clock_seconds, limits.runaway_megabytes, most_output as f64, stack];
    let mut keeper = Command::new(env::current_exe()?);
    keeper.arg(FLAG.to_string() + &joined(&orders)).args(program);
    Ok(keeper)
}

/// Runs the program, and writes the report to stderr: a line of figures, and then the program's
/// messages. The program has a stderr of its own, so nothing that it prints can hide the report.
pub fn keep(orders: &str, program: &OsString, arguments: &[OsString]) -> Result<()> {
    let [judge, clock_seconds, megabytes, most_output, stack] =
        numbers(orders).ok_or("a keeper cannot read its orders")?;
    let stops =
        Stops { judge: judge as u32, clock_seconds, megabytes, output_bytes: most_output as u64 };
    start_new_session()?;
    raise_stack(stack)?;
    let run = match Command::new(program).args(arguments).stderr(Stdio::piped()).spawn() {
        Ok(child) => watch(child, stops)?,
        Err(error) => Run {
            status: Some(CANNOT_RUN),
            messages: cannot("start", program.as_ref())(error),
            ..Run::default()
        },
    };
    let status = run.status.unwrap_or(STOPPED).into();
    let figures = joined(&[status, run.clock_seconds, run.cpu_seconds, run.megabytes]);
    say!(stderr, "{}\n{}", figures, run.messages);
    Ok(())
}

/// Gives nothing if the keeper ended without a report.
pub fn read_report(report: &str) -> Option<Run> {
    let (figures, messages) = report.split_once('\n')?;
    let [status, clock_seconds, cpu_seconds, megabytes] = numbers(figures)?;
    let status = Some(status as i32).filter(|&raw| raw != STOPPED);
    let messages = messages.into();
    Some(Run { status, clock_seconds, cpu_seconds, megabytes, messages, ..Run::default() })
}

fn joined(numbers: &[f64]) -> String {
    numbers.iter().map(f64::to_string).collect::<Vec<_>>().join(",")
}

fn numbers<const COUNT: usize>(text: &str) -> Option<[f64; COUNT]> {
    let numbers: Option<Vec<f64>> = text.split(',').map(|number| number.parse().ok()).collect();
    numbers?.try_into().ok()
}
