//! What the local judge says of a program that may read a file of its own instead of stdin.

use super::blame::TWO_PAIRS;
use super::check::{check, MINE};
use super::stress::stress;
use crate::common::tools::{contestant, local_judge, scratch_folder};
use crate::common::{utf16, Outcome};
use std::fs;

const WARNING: &str = "warning: the program does not read stdin\n";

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
        // The run through a pipe has ruled out the guess about /dev/stdin.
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
fn a_pass_leaves_the_solvers_files_as_its_tests_left_them() {
    for (command, written, text) in [
        ("cat /dev/stdin | sed 's/5 17/4/' | tee output.txt", "output.txt", "4\n"),
        ("cp /dev/stdin input.txt; sed 's/5 17/4/' input.txt", "input.txt", "5 17\n"),
    ] {
        let folder = scratch_folder("mine");
        let command = format!("CMD={}", command);
        fs::write(folder.join("input.txt"), "5 17\n").unwrap();
        for target in ["check", "check", "stress", "check"] {
            let outcome =
                local_judge(&folder, &[target, "JUDGE=1697", "DIR=.", "RUNS=1", &command]);
            outcome.assert_says(0, &[]).assert_omits("warning");
            assert_eq!(fs::read_to_string(folder.join(written)).unwrap(), text, "{}", command);
        }
    }
}

#[test]
fn the_second_run_gets_the_last_input_unless_that_is_empty() {
    for (last, all_sent) in [("b\n", "a\nb\nb\n"), ("", "a\n")] {
        let folder = scratch_folder("mine");
        for (name, text) in [("1.in", "a\n"), ("1.out", "4"), ("2.in", last), ("2.out", "4")] {
            fs::write(folder.join(name), text).unwrap();
        }
        let outcome =
            local_judge(&folder, &["check", "DIR=.", "CMD=cat /dev/stdin >>sent; echo 4"]);
        outcome.assert_says(0, &["2 of 2 passed"]).assert_omits("warning");
        // Elsewhere the first run shows that the program reads, so it gets no second.
        if cfg!(target_os = "linux") {
            assert_eq!(fs::read_to_string(folder.join("sent")).unwrap(), all_sent);
        }
    }
}

#[test]
fn the_warning_depends_on_what_was_read_whatever_the_input_and_the_answer() {
    // This is more than a pipe holds, and more than a program may print beyond its answer.
    let long = "5 17\n".repeat(300_000).into_bytes();
    let wide = utf16("5 17\n", u16::to_le_bytes);
    for (input, answer) in [(&b"5 5\n"[..], "0"), (b"0\n", ""), (&long, "4"), (&wide, "4")] {
        for (reading, is_warned) in
            [("true", true), ("cat /dev/stdin", false), ("dd if=/dev/stdin bs=1 count=1", false)]
        {
            let command = format!("CMD={} >/dev/null; echo {}", reading, answer);
            let files = [("1.in", input), ("1.out", answer.as_bytes())];
            let outcome = check(&files, &["DIR=samples", &command]);
            let has_warning = outcome.assert_says(0, &[]).output.contains(WARNING);
            assert_eq!(has_warning, is_warned, "{} on {} bytes", command, input.len());
        }
    }
}

#[test]
fn a_program_that_minds_a_pipe_gets_no_warning_and_is_not_waited_out() {
    // Like a program that maps stdin, `test -f` needs a file there and leaves its offset at 0.
    for on_pipe in ["echo 0", "exit 127", "cat; exit 1", "sleep 30; echo >>runs"] {
        let (outcome, runs) = counted(&format!("echo 4; test -f /dev/stdin || {{ {}; }}", on_pipe));
        outcome.assert_says(0, &["3 of 3 passed"]).assert_omits("stdin");
        assert_eq!(runs, 4, "{}", on_pipe);
    }
}

#[test]
fn the_second_run_has_some_memory_to_spare_for_its_pipe() {
    let hungry = contestant("cow", &["-DOWN_FILE", "-DHUNGRY=16"]);
    // The program grows only on the pipe, and so stands for the shells that are added there.
    let command = hungry.replacen("CMD=", "CMD=test -f /dev/stdin && echo 4 || ", 1);
    let settings = [MINE, &[&command, "MEMORY_LIMIT=16"]].concat();
    check(&[("input.txt", "5 17\n")], &settings).assert_says(0, &[WARNING]);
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

/// Tells whether both targets give the hint after this stderr, from a program that read nothing.
fn is_hinted(messages: &str) -> bool {
    let files = [("1.in", "5 17\n"), ("1.out", "4\n"), (".messages", messages)];
    let root = scratch_folder("root");
    fs::write(root.join(".messages"), messages).unwrap();
    // In a pipeline, a crash may end in status 0.
    let outcomes = ["CMD=cat .messages >&2; exit 1", "CMD=cat .messages >&2"].map(|command| {
        [check(&files, &[MINE, &[command]].concat()), stress(&root, "1697", command, &[])]
    });
    let has_hint = |outcome: &&Outcome| outcome.assert_says(1, &[]).output.contains("\nHint:");
    let count = outcomes.iter().flatten().filter(has_hint).count();
    assert!(count == 0 || count == 4, "{:?}", outcomes);
    count == 4
}

#[test]
fn a_program_that_never_started_gets_no_hint() {
    // The tests need none of these languages, so here are the telling lines of their messages.
    for messages in [
        // Python.
        "  File \"main.py\", line 1\nSyntaxError: expected ':'",
        "  File \"<string>\", line 1\nSyntaxError: expected ':'",
        "IndentationError: expected an indented block",
        "TabError: inconsistent use of tabs and spaces in indentation",
        "Traceback (most recent call last):\nModuleNotFoundError: No module named 'numpyy'",
        "ImportError: cannot import name 'dequeu' from 'collections'",
        "python3: can't open file 'mian.py': [Errno 2] No such file or directory",
        "python3: can't find '__main__' module in 'cow'",
        // Node.
        "SyntaxError: Unexpected end of input\n    at Object.<anonymous> (main.js:1:1)",
        "Error: Cannot find module 'mian.js'\n  code: 'MODULE_NOT_FOUND',",
        "Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'nope'",
        // Java, which translates its messages but not the names of its exceptions.
        "Main.java:1: error: illegal start of expression",
        "error: file not found: Mian.java\nUsage: javac <options> <source files>",
        "Error: Could not find or load main class Mian",
        "원인: java.lang.ClassNotFoundException: Mian",
        "Caused by: java.lang.NoClassDefFoundError: Main (wrong name: cow/Main)",
        "java.lang.UnsupportedClassVersionError: Main has been compiled by a more recent version",
        "Error: Main method not found in class Main",
        "error: can't find main(String[]) method in class: Main",
        "Error: Unable to access jarfile cow.jar",
        "no main manifest attribute, in cow.jar",
    ] {
        assert!(!is_hinted(messages), "{}", messages);
    }
}

#[test]
fn a_program_that_did_start_keeps_the_hint() {
    for messages in [
        "FileNotFoundError: [Errno 2] No such file or directory: 'input.txt'",
        "No module named 'local'\nFileNotFoundError: [Errno 2] No such file or directory: 'in'",
        "Traceback (most recent call last):\n  File \"<string>\", line 0\nSyntaxError: invalid",
        "Traceback (most recent call last):\n  File \"<unknown>\", line 0\nSyntaxError: invalid",
        "Error: ENOENT: no such file or directory, open 'input.txt'",
        "SyntaxError: Cannot convert 5 17 to a BigInt\n    at BigInt (<anonymous>)",
        "java.io.FileNotFoundException: input.txt\n\tat Main.main(Main.java:4)",
        "cow.c:9:5: runtime error: null pointer passed as argument 1",
        "==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0000000000c0",
        "error: can't open file 'input.txt'",
        "error: file not found: input.txt",
    ] {
        assert!(is_hinted(messages), "{}", messages);
    }
}
