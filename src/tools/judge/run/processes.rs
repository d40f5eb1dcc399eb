//! Finds, weighs and kills the processes of one run.
//!
//! A run has a session of its own, which its keeper leads. A process group would not do, because
//! `timeout` leaves it.

use super::system::{kill_now, session_of};
use std::fs;
use std::process::Command;

/// Elsewhere the processes are listed by `ps`, which is far slower.
pub const HAS_PROC: bool = cfg!(target_os = "linux");

/// Kills all in the session but its keeper.
pub fn kill_members(session: u32) {
    let mut killed = Vec::new();
    loop {
        let mut new = members(session);
        new.retain(|process| !killed.contains(process));
        if new.is_empty() {
            return;
        }
        // One of these may have started another meanwhile, so the search is repeated.
        new.iter().copied().for_each(kill_now);
        killed.extend(new);
    }
}

pub fn resident_megabytes(session: u32) -> f64 {
    let kibibytes = |process: i32| {
        let text = if HAS_PROC {
            let status = fs::read_to_string(format!("/proc/{}/status", process)).ok()?;
            status.split_once("VmRSS:")?.1.into()
        } else {
            ps(&["-o", "rss=", "-p", &process.to_string()])
        };
        text.split_whitespace().next()?.parse::<f64>().ok()
    };
    members(session).into_iter().filter_map(kibibytes).sum::<f64>() / 1024.0
}

/// The processes of a session, apart from its keeper.
fn members(session: u32) -> Vec<i32> {
    let names: Vec<String> = if HAS_PROC {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        entries.map(|entry| entry.file_name().to_string_lossy().into()).collect()
    } else {
        ps(&["-A", "-o", "pid="]).split_whitespace().map(String::from).collect()
    };
    let keeper = session as i32;
    let processes = names.iter().filter_map(|name| name.parse().ok());
    processes.filter(|&process| process != keeper && session_of(process) == keeper).collect()
}

fn ps(options: &[&str]) -> String {
    let output = Command::new("ps").args(options).output().map(|done| done.stdout);
    String::from_utf8_lossy(&output.unwrap_or_default()).into()
}
