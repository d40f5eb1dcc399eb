//! Runs a command through its keeper, gathers what it prints, and stops it at a limit.

use super::keeper::take_report;
use super::processes::{kill_all, resident_megabytes, HAS_PROC, TICK};
use crate::messages::Result;
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// How long to wait for a pipe that a process outside the session holds open.
const GRACE: Duration = Duration::from_millis(500);
/// This many bytes are kept from each end of stderr.
const KEPT_MESSAGES: usize = 4096;

#[derive(Clone, Copy)]
pub struct Limits {
    pub seconds: f64,
    pub megabytes: f64,
    pub output_bytes: usize,
}

#[derive(Default)]
pub struct Trace {
    /// A program that had to be stopped has none.
    pub status: Option<ExitStatus>,
    pub output: Vec<u8>,
    pub messages: String,
    pub cpu_seconds: f64,
    pub megabytes: f64,
}

enum Event {
    Output(Vec<u8>),
    Messages(Vec<u8>),
    End(io::Result<ExitStatus>),
}

pub fn execute(keeper: &mut Command, limits: Limits) -> Result<Trace> {
    let mut child = keeper.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let session = child.id();
    let (sender, events) = mpsc::sync_channel(4);
    forward(child.stdout.take().expect("it is piped"), Event::Output, sender.clone());
    forward(child.stderr.take().expect("it is piped"), Event::Messages, sender.clone());
    thread::spawn(move || sender.send(Event::End(child.wait())));

    let mut trace = Trace::default();
    let mut messages = Vec::new();
    let began = Instant::now();
    let mut next_look = began + TICK;
    let mut killed_at = None;
    while killed_at.map_or(true, |at: Instant| at.elapsed() < GRACE) {
        let mut must_stop = false;
        match events.recv_timeout(TICK) {
            Ok(Event::Output(_)) if trace.output.len() > limits.output_bytes => must_stop = true,
            Ok(Event::Output(chunk)) => trace.output.extend(chunk),
            Ok(Event::Messages(chunk)) => keep_both_ends(&mut messages, chunk),
            Ok(Event::End(status)) if killed_at.is_none() => trace.status = Some(status?),
            Ok(Event::End(_)) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if Instant::now() >= next_look {
            trace.megabytes = trace.megabytes.max(resident_megabytes(session));
            // A look through `ps` may outlast a tick, and must still leave time to read the output.
            next_look = Instant::now() + TICK;
            must_stop |= trace.megabytes > limits.megabytes;
            must_stop |= began.elapsed().as_secs_f64() > limits.seconds;
        }
        if killed_at.is_none() && (must_stop || trace.status.is_some()) {
            // A search through `ps` is too slow to follow each of thousands of quick runs.
            kill_all(session, HAS_PROC || must_stop || began.elapsed() > TICK);
            killed_at = Some(Instant::now());
        }
    }
    trace.messages = String::from_utf8_lossy(&messages).into();
    let report = take_report(&mut trace.messages).filter(|_| trace.status.is_some());
    if let Some((status, cpu_seconds, megabytes)) = report {
        let megabytes = trace.megabytes.max(megabytes);
        trace = Trace { status: Some(status), cpu_seconds, megabytes, ..trace };
    }
    Ok(trace)
}

/// Sends on what comes through the pipe.
fn forward(
    mut pipe: impl Read + Send + 'static,
    event: fn(Vec<u8>) -> Event,
    events: SyncSender<Event>,
) {
    thread::spawn(move || {
        let mut block = [0; 1 << 14];
        while let Ok(length @ 1..) = pipe.read(&mut block) {
            if events.send(event(block[..length].to_vec())).is_err() {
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
