//! When the local judge stops a run, and that it leaves nothing running.

use super::limits::check_statement;
use super::stress::{filtered_hops, saved, stress};
use crate::common::tools::{scratch_folder, tool};
use std::fs;
use std::process::Command;

#[test]
fn waiting_costs_no_cpu_time_and_may_last_twice_the_time_limit() {
    let waits = "CMD=read case; sleep 2.1; echo 4";
    check_statement("acwing-1100", &[waits, "TIME_LIMIT=2"])
        .assert_says(0, &[])
        .assert_omits("warning");
    check_statement("acwing-1100", &[waits, "TIME_LIMIT=0.5"])
        .assert_says(1, &["(over 1 s on the clock)"]);
}

#[test]
fn the_clock_leaves_room_for_a_bound_of_more_than_ten_seconds() {
    check_statement("bzoj-1646", &["CMD=read case; sleep 10.2; echo 4"]).assert_says(0, &[]);
}

#[test]
fn a_hang_is_stopped_at_ten_seconds_and_shrunk_with_less_patience() {
    let root = scratch_folder("root");
    // Two cases hang it. The next run, which tries to shrink them, is slow but within the limit.
    let program = "read first; if read second; then : >hung; sleep 600; fi
                   if [ -e hung ] && mkdir shrunk; then sleep 9; : >waited; fi; echo 4";
    let outcome = stress(&root, "hdu-2717", &format!("CMD={}", program), &[]);
    outcome.assert_says(1, &["time limit (over 10 s on the clock)"]);
    assert!(root.join("shrunk").exists() && !root.join("waited").exists());
    // The one case passes when it is given the whole limit, so it is no counterexample.
    assert_eq!(saved(&root, "in").unwrap(), "5 17\n5 17\n");
}

#[test]
fn a_slow_program_is_shrunk_for_only_a_few_runs() {
    let root = scratch_folder("root");
    // It hangs on the first large case. Every run after that takes half a second or more.
    let program = "CMD=read n k; if [ -e hung ]; then echo >>runs; sleep 0.5
                   elif [ $k -gt 20 ]; then : >hung; sleep 600; fi; echo $n $k | ";
    let command = filtered_hops("1697", "cat").replacen("CMD=", program, 1);
    stress(&root, "1697", &command, &["TIME_LIMIT=1"]).assert_says(1, &["time limit"]);
    assert!(fs::read(root.join("runs")).unwrap().len() <= 11);
}

#[test]
fn nothing_is_left_running() {
    // With job control, bash gives a job a process group of its own, just as `timeout` does.
    let job = "echo began >&9; set -m; (sleep 60; echo survived >&9) >/dev/null 2>&1 &";
    // Only on Linux does the judge search for such a job even after a very quick run.
    let ends = if cfg!(target_os = "linux") { "echo 0" } else { "sleep 0.1; echo 0" };
    let [kills_judge, kills_keeper] =
        ["kill -s KILL $JUDGE_ID; wait", "kill -s KILL $KEEPER; wait"];
    for (rest, limit) in [("wait", "0.5"), (ends, "60"), (kills_judge, "60"), (kills_keeper, "60")]
    {
        let command = format!("CMD=KEEPER=$PPID bash -c '{} {}'", job, rest);
        // Descriptor 9 leads straight here, so reading it ends only when every holder has ended.
        let script = "export JUDGE_ID=$$; exec \"$0\" stress JUDGE=3278 \"$1\" TIME_LIMIT=$2 9>&1";
        let root = scratch_folder("root");
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).arg(tool("judge", &root).get_program()).args([&command, limit]);
        let report = String::from_utf8(shell.current_dir(root).output().unwrap().stdout).unwrap();
        assert!(report.starts_with("began\n") && !report.contains("survived\n"), "{}", report);
    }
}
