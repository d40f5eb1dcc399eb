//! Runs a command through its keeper, gathers what it prints, and stops it at a limit.

use super::keeper::Keeper;
use super::limits::Limits;
use super::processes::{kill_all, resident_megabytes, HAS_PROC, TICK};
use super::streams::{input_file, nameless_file, take_output, was_read};
use crate::messages::Result;
use std::io::{self, Read};
use std::process::{Child, ChildStderr, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// How long to wait for the end of stderr, which a process outside the session may hold open.
const GRACE_SECONDS: f64 = 0.5;
/// The judge wakes at every tick unless it is suspended, so no gap counts for more than this.
const LONGEST_GAP: Duration = Duration::from_millis(200);
/// This many bytes are kept from each end of stderr.
const KEPT_MESSAGES: usize = 4096;

/// What a program did with one input.
#[derive(Default)]
pub struct Run {
    /// A program that had to be stopped has none.
    pub status: Option<ExitStatus>,
    pub has_read: bool,
    pub has_flooded: bool,
    pub output: String,
    pub messages: String,
    /// This leaves out any time during which the judge was suspended.
    pub clock_seconds: f64,
    pub cpu_seconds: f64,
    pub megabytes: f64,
}

enum Event {
    Messages(Vec<u8>),
    End(io::Result<ExitStatus>),
}

pub fn execute(mut keeper: Keeper, input: &[u8], limits: Limits, most_output: u64) -> Result<Run> {
    let (stdin, stdout) = (input_file(input)?, nameless_file()?);
    keeper.command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(Stdio::piped());
    let has_flooded = || stdout.metadata().map_or(false, |file| file.len() > most_output);
    let mut run = watch(keeper.command.spawn()?, limits, &has_flooded)?;
    // So far the status is the keeper's own, which stands only if the keeper has failed.
    match (run.status, keeper.report()) {
        (Some(_), Some((status, cpu_seconds, megabytes))) => {
            let megabytes = run.megabytes.max(megabytes);
            run = Run { status: Some(status), cpu_seconds, megabytes, ..run };
        }
        (Some(own), None) if own.success() => return Err("the end of a run is unknown".into()),
        _ => {}
    }
    run.has_read = was_read(&stdin)?;
    run.has_flooded = has_flooded();
    run.output = take_output(stdout, most_output)?;
    Ok(run)
}

/// Follows a run to its end, and fills in what can be seen of it from outside the keeper.
fn watch(mut keeper: Child, limits: Limits, has_flooded: &dyn Fn() -> bool) -> Result<Run> {
    let session = keeper.id();
    let (sender, events) = mpsc::sync_channel(4);
    forward(keeper.stderr.take().expect("it is piped"), sender.clone());
    thread::spawn(move || sender.send(Event::End(keeper.wait())));

    let mut run = Run::default();
    let mut messages = Vec::new();
    let mut awake_at = Instant::now();
    let mut next_look = awake_at + TICK;
    let mut killed_at = None;
    while killed_at.map_or(true, |at: f64| run.clock_seconds < at + GRACE_SECONDS) {
        match events.recv_timeout(TICK) {
            Ok(Event::Messages(chunk)) => keep_both_ends(&mut messages, chunk),
            Ok(Event::End(status)) if killed_at.is_none() => run.status = Some(status?),
            Ok(Event::End(_)) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        let gap = awake_at.elapsed();
        awake_at += gap;
        run.clock_seconds += gap.min(LONGEST_GAP).as_secs_f64();
        if Instant::now() >= next_look {
            run.megabytes = run.megabytes.max(resident_megabytes(session));
            // A look through `ps` may outlast a tick, and must still leave time to read stderr.
            next_look = Instant::now() + TICK;
        }
        let must_stop = run.clock_seconds > limits.clock_seconds
            || run.megabytes > limits.runaway_megabytes
            || has_flooded();
        if killed_at.is_none() && (must_stop || run.status.is_some()) {
            // A search through `ps` is too slow to follow each of thousands of quick runs.
            kill_all(session, HAS_PROC || must_stop || run.clock_seconds > TICK.as_secs_f64());
            killed_at = Some(run.clock_seconds);
        }
    }
    run.messages = String::from_utf8_lossy(&messages).into();
    Ok(run)
}

/// Sends on what comes through the pipe.
fn forward(mut pipe: ChildStderr, events: SyncSender<Event>) {
    thread::spawn(move || {
        let mut block = [0; 1 << 14];
        while let Ok(length @ 1..) = pipe.read(&mut block) {
            if events.send(Event::Messages(block[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}

fn keep_both_ends(messages: &mut Vec<u8>, chunk: Vec<u8>) {
    messages.extend(chunk);
    if messages.len() > 2 * KEPT_MESSAGES {
        messages.splice(KEPT_MESSAGES..messages.len() - KEPT_MESSAGES, *b"\n...\n");
    }
}
