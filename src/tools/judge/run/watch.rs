//! How a keeper follows a program to its end, or stops it at a limit.

use super::processes::{kill_members, resident_megabytes, HAS_PROC};
use super::stderr::Gatherer;
use super::system::{own_stdout, stop_growth, wait_for};
use std::os::unix::process::parent_id;
use std::process::{self, Child};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{io, thread};

/// How often a run is looked at.
const TICK: Duration = Duration::from_millis(40);
/// A longer gap between two looks means that the run was frozen too, as in a paused container.
const LONGEST_GAP: Duration = Duration::from_millis(200);

/// A run is stopped when its judge is gone, or when it goes above one of the three limits.
pub struct Stops {
    pub judge: u32,
    pub clock_seconds: f64,
    pub megabytes: f64,
    pub output_bytes: u64,
}

/// What a program did with one input.
#[derive(Default)]
pub struct Run {
    /// This is the raw status. A program that had to be stopped has none, and no CPU time either.
    pub status: Option<i32>,
    pub clock_seconds: f64,
    pub cpu_seconds: f64,
    pub megabytes: f64,
    pub messages: String,
    // The judge fills these in from the files that were the program's stdin and stdout.
    pub has_read: bool,
    pub has_flooded: bool,
    pub output: String,
}

pub fn watch(mut program: Child, stops: Stops) -> io::Result<Run> {
    let (session, stdout) = (process::id(), own_stdout());
    let stderr = Gatherer::of(program.stderr.take().expect("it is piped"));
    let (sender, end) = mpsc::channel();
    thread::spawn(move || sender.send(wait_for(program.id())));

    let mut run = Run::default();
    let mut looked_at = Instant::now();
    loop {
        let ended = end.recv_timeout(TICK);
        let gap = looked_at.elapsed();
        looked_at += gap;
        run.clock_seconds += gap.min(LONGEST_GAP).as_secs_f64();
        if let Ok(ended) = ended {
            let (status, cpu_seconds, megabytes) = ended?;
            run.status = Some(status);
            run.cpu_seconds = cpu_seconds;
            run.megabytes = run.megabytes.max(megabytes);
            break;
        }
        run.megabytes = run.megabytes.max(resident_megabytes(session));
        if parent_id() != stops.judge
            || run.clock_seconds > stops.clock_seconds
            || run.megabytes > stops.megabytes
            || stdout.metadata()?.len() > stops.output_bytes
        {
            break;
        }
    }

    // A search through `ps` is too slow to follow each of thousands of quick runs.
    if HAS_PROC || run.clock_seconds >= TICK.as_secs_f64() {
        kill_members(session);
    }
    // A process that has left the session was not killed, and its output could fill the memory.
    stop_growth(&stdout);
    Ok(Run { messages: stderr.finish(), ..run })
}
