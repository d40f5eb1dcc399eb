//! The judge's side of a run: it starts a keeper, waits for it, and reads its report.

use super::keeper::read_report;
use super::processes::kill_members;
use super::streams::{input_file, nameless_file, take_output, was_read};
use super::system::kill_now;
use super::watch::Run;
use crate::messages::Result;
use std::io::Read;
use std::process::{Command, Stdio};

pub fn execute(mut keeper: Command, input: &[u8], most_output: u64) -> Result<Run> {
    let (stdin, stdout) = (input_file(input)?, nameless_file()?);
    keeper.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(Stdio::piped());
    let mut keeper = keeper.spawn()?;
    let mut report = Vec::new();
    keeper.stderr.take().expect("it is piped").read_to_end(&mut report)?;
    let report = String::from_utf8_lossy(&report);
    let run = read_report(&report);

    // A keeper that died has left its run behind. Its id stays taken until it is waited for.
    if run.is_none() {
        kill_members(keeper.id());
    }
    // Without /proc, a keeper does not search after a quick run, so its process group is killed.
    kill_now(-(keeper.id() as i32));
    let end = keeper.wait()?;

    let cause = "the end of a run is unknown, because the process that watched it failed";
    let run =
        run.ok_or_else(|| format!("{} ({})\n{}", cause, end, report).trim_end().to_string())?;
    let has_flooded = stdout.metadata()?.len() > most_output;
    let output = take_output(stdout, most_output)?;
    Ok(Run { has_read: was_read(&stdin)?, has_flooded, output, ..run })
}
