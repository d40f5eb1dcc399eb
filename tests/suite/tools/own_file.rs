//! What the local judge says of a program that may read a file of its own instead of stdin.

use super::blame::TWO_PAIRS;
use super::check::{check, MINE};
use super::stress::{filtered_hops, stress};
use crate::common::tools::{contestant, local_judge, scratch_folder};
use crate::common::Outcome;
use std::fs;

const WARNING: &str = "warning: the program does not seem to read stdin";

/// Checks a command on three inputs whose answer is 4, and counts how often it was run.
fn counted(command: &str) -> (Outcome, usize) {
    let folder = scratch_folder("mine");
    for name in ["a.in", "b.in", "c.in"] {
        fs::write(folder.join(name), "5 17\n").unwrap();
    }
    let command = format!("CMD=echo >>runs; {}", command);
    let outcome =
        local_judge(&folder, &["check", "JUDGE=1697", "DIR=.", "TIME_LIMIT=60", &command]);
    (outcome, fs::read(folder.join("runs")).unwrap().len())
}

#[test]
fn a_pass_that_never_needed_stdin_gets_a_warning() {
    let own_file = contestant("cow", &["-DOWN_FILE"]);
    let files = [("input.txt", "5 17\n"), ("output.txt", "4\n")];
    for (files, judge) in [(&files[..1], "JUDGE=1697"), (&files, "JUDGE=1697"), (&files, "")] {
        let outcome = check(files, &["DIR=samples", judge, &own_file]);
        // The run on an empty stdin has ruled out the guess about /dev/stdin.
        outcome.assert_says(0, &[WARNING, "Hint:", "freopen"]).assert_omits("/dev/stdin");
        assert!(outcome.output.ends_with("\n1 of 1 passed\n"), "{}", outcome.output);
    }
    let root = scratch_folder("root");
    stress(&root, "1697", "CMD=echo 4", &["RUNS=1"]).assert_says(0, &[WARNING]);
    // The second run of a slow program gets the time that it needs.
    check(&files, &[MINE, &["CMD=sleep 1.5; echo 4"]].concat()).assert_says(0, &[WARNING]);
}

#[test]
fn only_a_program_that_passed_and_was_not_seen_to_read_is_run_again_and_only_once() {
    for (command, status, runs, is_warned) in [
        ("echo 4", 0, 4, true),
        ("read case; echo 4", 0, 3, false),
        ("mkdir once && read case; echo 4", 0, 3, false),
        ("echo 4; mkdir once", 1, 3, false),
    ] {
        let (outcome, counted_runs) = counted(command);
        let has_warning = outcome.assert_says(status, &[]).output.contains(WARNING);
        assert_eq!((counted_runs, has_warning), (runs, is_warned), "{}", command);
    }
}

#[test]
fn a_program_that_minds_an_empty_stdin_gets_no_warning_and_is_not_waited_out() {
    // `test -s` leaves the offset at 0 on every system, as opening /dev/stdin does on Linux.
    for on_empty in ["echo 0", "exit 127", "sleep 30; echo >>runs"] {
        let (outcome, runs) =
            counted(&format!("echo 4; test -s /dev/stdin || {{ {}; }}", on_empty));
        outcome.assert_says(0, &["3 of 3 passed"]).assert_omits("stdin");
        assert_eq!(runs, 4, "{}", on_empty);
    }
    // Here the right output is blank, just like the output on an empty stdin.
    let reopens = filtered_hops("1588", "cat").replacen("CMD=", "CMD=cat /dev/stdin | ", 1);
    let no_cases =
        check(&[("1.in", "0\n"), ("1.out", "")], &["DIR=samples", "JUDGE=1588", &reopens]);
    no_cases.assert_says(0, &["is blank"]).assert_omits("stdin");
}

#[test]
fn an_input_that_seems_unread_gets_only_a_hint() {
    let (root, own_file) = (scratch_folder("root"), contestant("cow", &["-DOWN_FILE"]));
    let hint = [
        "Hint:",
        "/dev/stdin",
        "a file of its own",
        "freopen",
        "ifstream",
        "assign",
        "-DONLINE_JUDGE",
    ];
    stress(&root, "1697", &own_file, &[]).assert_says(1, &hint);
    stress(&root, "1697", "CMD=cat input.txt", &[]).assert_says(1, &hint);
    stress(&root, "1697", "CMD=read case", &[]).assert_omits("Hint");
    stress(&root, "1697", "CMD=sleep 600", &["TIME_LIMIT=0.1"]).assert_omits("Hint");
    fs::write(root.join("input.txt"), "5 17\n").unwrap();
    stress(&root, "1697", &own_file, &[]).assert_says(1, &["in run 2"]).assert_says(1, &hint);
}

#[test]
fn a_program_whose_output_changes_gets_no_such_hint() {
    let (root, reopens) = (scratch_folder("root"), "CMD=cat /dev/stdin | sed 's/5 17/4/'");
    stress(&root, "1697", reopens, &[]).assert_says(1, &["in run 2"]).assert_omits("Hint");
    // Here the first pair fails, and only the second shows that the program reads.
    let with = |command| check(&TWO_PAIRS, &[MINE, &[command]].concat());
    with("CMD=cat /dev/stdin").assert_says(1, &["0 of 2"]).assert_omits("Hint");
    with("CMD=mkdir once || read case; echo 3").assert_says(1, &["1 of 2"]).assert_omits("Hint");
    assert_eq!(with("CMD=echo 9").output.matches("freopen").count(), 1);
}

#[test]
fn the_hint_outlasts_a_later_pass_and_a_run_that_was_stopped() {
    let with = |command, limit| check(&TWO_PAIRS, &[MINE, &[command, limit]].concat());
    with("CMD=echo 3", "").assert_says(1, &["ok samples/2.in", "Hint:"]);
    // The two outputs differ only because the first run is cut short.
    let stopped = with("CMD=echo 9; mkdir once && sleep 600; echo 9", "TIME_LIMIT=2");
    stopped.assert_says(1, &["time limit", "wrong answer", "Hint:"]);
}
