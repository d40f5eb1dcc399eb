//! A run's limits hold while the local judge is suspended. Each program here ends by itself.

use crate::common::tools::{contestant, scratch_folder, tool};
use crate::common::{execute, Outcome};
use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

/// Suspends the judge for three seconds, as Ctrl-Z does, while a right program runs the `rest` of
/// its command. It also tells whether the program came to its end during that time.
fn suspended(rest: &str, setting: &str, freezes_run: bool) -> (Outcome, bool) {
    let root = scratch_folder("root");
    let waits = "echo $PPID >id; mv id keeper; until [ -e go ]; do sleep 0.02; done";
    let command = format!("CMD=read case; echo 4; {}; {}; : >finished", waits, rest);
    let mut judge = tool("judge", &root);
    judge.args(["stress", "JUDGE=1697", "RUNS=1", &command, setting]);
    let mut judge = judge.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while !root.join("keeper").exists() {
        assert!(judge.try_wait().unwrap().is_none(), "the program never began");
        sleep(Duration::from_millis(10));
    }

    let mut targets = judge.id().to_string();
    if freezes_run {
        // The keeper leads the process group of the run.
        targets += &format!(" -{}", fs::read_to_string(root.join("keeper")).unwrap().trim());
    }
    // One script sends both signals, so no failure of the test can leave the judge suspended.
    let script = "kill -s STOP -- $0; : >go; sleep 3; ls; kill -s CONT -- $0";
    let paused = execute(Command::new("sh").args(["-c", script, &targets]).current_dir(root), "");
    let outcome = Outcome::from(judge.wait_with_output().unwrap());
    assert_eq!(paused.messages, "");
    (outcome, paused.output.contains("finished"))
}

#[track_caller]
fn assert_stopped(rest: &str, setting: &str, verdict: &str) {
    let (outcome, has_finished) = suspended(rest, setting, false);
    outcome.assert_says(1, &[verdict]);
    assert!(!has_finished, "the run went on past its limit");
}

#[test]
fn a_leak_is_stopped() {
    let leaks = contestant("cow", &["-DHUNGRY=100", "-DLINGERS=2"]);
    let rest = leaks.replacen("CMD=", "echo 5 17 | ", 1);
    assert_stopped(&rest, "MEMORY_LIMIT=50", "memory limit (over 50 MB)");
}

#[test]
fn a_flood_is_stopped() {
    assert_stopped("head -c 5000000 /dev/zero; sleep 2", "", "too much output");
}

#[test]
fn a_long_wait_is_stopped() {
    assert_stopped("sleep 2", "TIME_LIMIT=0.5", "time limit");
}

#[test]
fn a_right_program_passes_even_if_it_writes_a_megabyte_to_stderr() {
    let (outcome, has_finished) = suspended("yes | head -c 1000000 >&2", "TIME_LIMIT=1", false);
    outcome.assert_says(0, &["passed"]);
    assert!(has_finished, "the program had to wait for the judge");
}

#[test]
fn a_right_program_passes_when_it_is_frozen_together_with_its_keeper() {
    let (outcome, has_finished) = suspended("sleep 0.2", "TIME_LIMIT=1", true);
    outcome.assert_says(0, &["passed"]);
    assert!(!has_finished, "the program was not frozen");
}
