//! Runs a command within limits, and leaves nothing of it running.
//!
//! The command gets a session of its own. A process group would not do, since `timeout` leaves it.

use crate::system::{is_interrupted, kill_now, session_of, start_in_new_session, wait_for};
use crate::Result;
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// How often the time and the memory of a running program are checked.
const TICK: Duration = Duration::from_millis(40);
/// How long to wait for a pipe that a process outside the session holds open.
const GRACE: Duration = Duration::from_millis(500);
/// This many bytes are kept from each end of stderr.
const KEPT_MESSAGES: usize = 4096;
const HAS_PROC: bool = cfg!(target_os = "linux");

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
    pub messages: Vec<u8>,
    pub cpu_seconds: f64,
    pub megabytes: f64,
}

enum Event {
    Output(Vec<u8>),
    Messages(Vec<u8>),
    End(io::Result<(ExitStatus, f64, f64)>),
}

pub fn execute(command: &mut Command, limits: Limits) -> Result<Trace> {
    start_in_new_session(command.stdout(Stdio::piped()).stderr(Stdio::piped()));
    let mut child = command.spawn().map_err(|error| format!("CMD cannot be started: {}", error))?;
    let (session, (sender, events)) = (child.id() as i32, mpsc::sync_channel(4));
    forward(child.stdout.take().expect("it is piped"), Event::Output, sender.clone());
    forward(child.stderr.take().expect("it is piped"), Event::Messages, sender.clone());
    thread::spawn(move || sender.send(Event::End(wait_for(session))));

    let (mut trace, began) = (Trace::default(), Instant::now());
    let (mut next_check, mut killed_at) = (began + TICK, None);
    while killed_at.map_or(true, |at: Instant| at.elapsed() < GRACE) {
        match events.recv_timeout(TICK) {
            Ok(Event::Output(_)) if trace.output.len() > limits.output_bytes => {}
            Ok(Event::Output(chunk)) => trace.output.extend(chunk),
            Ok(Event::Messages(chunk)) => keep_both_ends(&mut trace.messages, chunk),
            Ok(Event::End(end)) if killed_at.is_none() => {
                // Without /proc the search is too slow for each of thousands of quick runs.
                kill_all(session, HAS_PROC || began.elapsed() > TICK);
                killed_at = Some(Instant::now());
                let (status, cpu_seconds, megabytes) = end?;
                let megabytes = trace.megabytes.max(megabytes);
                trace = Trace { status: Some(status), cpu_seconds, megabytes, ..trace };
            }
            Ok(Event::End(_)) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if killed_at.is_none() && Instant::now() >= next_check {
            next_check = Instant::now() + TICK;
            trace.megabytes =
                trace.megabytes.max(members(session).filter_map(resident_megabytes).sum());
            if is_interrupted()
                || began.elapsed().as_secs_f64() > limits.seconds
                || trace.megabytes > limits.megabytes
                || trace.output.len() > limits.output_bytes
            {
                kill_all(session, true);
                killed_at = Some(Instant::now());
            }
        }
    }
    if is_interrupted() {
        return Err("interrupted".into());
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

/// Kills the session's first group. If it `searches`, it goes on until it finds no new process.
fn kill_all(session: i32, searches: bool) {
    kill_now(-session);
    let mut killed = Vec::new();
    while let Some(process) =
        searches.then(|| members(session).find(|process| !killed.contains(process))).flatten()
    {
        kill_now(process);
        killed.push(process);
    }
}

fn members(session: i32) -> impl Iterator<Item = i32> {
    let names: Vec<String> = if HAS_PROC {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        entries.map(|entry| entry.file_name().to_string_lossy().into()).collect()
    } else {
        ps(&["-A", "-o", "pid="]).split_whitespace().map(String::from).collect()
    };
    let processes = names.into_iter().filter_map(|name| name.parse().ok());
    processes.filter(move |&process| session_of(process) == session)
}

fn resident_megabytes(process: i32) -> Option<f64> {
    let kibibytes = if HAS_PROC {
        let status = fs::read_to_string(format!("/proc/{}/status", process)).ok()?;
        status.split_once("VmRSS:")?.1.into()
    } else {
        ps(&["-o", "rss=", "-p", &process.to_string()])
    };
    Some(kibibytes.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

fn ps(options: &[&str]) -> String {
    let output = Command::new("ps").args(options).output().map(|done| done.stdout);
    String::from_utf8_lossy(&output.unwrap_or_default()).into()
}
