//! The streams that the local judge gives a program, and what one run tells about stdin.

use super::check::check_own;
use super::stress::{saved, stress};
use crate::common::execute;
use crate::common::tools::{contestant, local_judge, scratch_folder, tool};
use std::fs;

const NEVER_READ: &str =
    "Cause:    The program failed before it read its input.\n          Perhaps ";
const PAIR: [(&str, &str); 2] = [("input.txt", "5 17\n"), ("output.txt", "4\n")];

/// Each way to read stdin, as the start of a command that then prints 4 for the case `5 17`.
fn readers() -> [String; 3] {
    let mapping = contestant("cow", &["-DMAPS"]);
    ["CMD=read case; echo 4".into(), "CMD=sed 's/5 17/4/' /dev/stdin".into(), mapping]
}

#[test]
fn a_run_that_ends_well_without_reading_fails_and_names_the_remedies() {
    let report = ["unread input", "a redirection", "make it read stdin", "another NAME.in"];
    let (own_file, redirected) = (contestant("cow", &["-DOWN_FILE"]), "CMD=cat <input.txt");
    for command in [&own_file, redirected, "CMD=echo 4", "CMD=test -s /dev/stdin"] {
        for judge in ["1697", ""] {
            check_own(&PAIR, judge, command).assert_says(1, &report).assert_omits(NEVER_READ);
        }
        let root = scratch_folder("root");
        fs::write(root.join("input.txt"), "5 17\n").unwrap();
        stress(&root, "1697", command, &[]).assert_says(1, &report).assert_says(1, &["in run 1 "]);
        assert_eq!(saved(&root, "in"), None);
    }
}

#[test]
fn a_relative_path_to_stdin_keeps_its_verdict_and_is_told_of_the_slash() {
    let (command, cure) = ("CMD=sed 's/5 17/4/' ./dev/stdin", "in its folder: write /dev/stdin.\n");
    check_own(&PAIR, "1697", command).assert_says(1, &["Verdict:  crash", cure]);
    let with_own_file = [("1.in", "5 17\n"), ("dev/stdin", "5 17\n")];
    check_own(&with_own_file, "1697", command).assert_says(1, &["Verdict:  unread input", cure]);
    let has_read = check_own(&with_own_file, "1697", "CMD=read case; exit 1");
    has_read.assert_says(1, &["Verdict:  crash"]).assert_omits(cure);
}

#[test]
fn only_a_sign_of_the_relative_path_earns_the_advice_on_the_slash() {
    for (messages, is_sign) in [
        ("Error: ENOENT: no such file or directory, open 'dev/stdin'", true),
        ("dev/stdin (No such file or directory)", true),
        ("readFileSync(\"/dev/stdin\")\nopen './dev/stdin'", true),
        ("readFileSync(\"/dev/stdin\";\nSyntaxError", false),
        ("cannot open mydev/stdin or dev/stdin.txt", false),
        ("", false),
    ] {
        let files = [("1.in", "5 17"), ("messages", messages)];
        for (status, verdict) in [(0, "unread input"), (1, "crash")] {
            let command = format!("CMD=cat messages >&2; exit {}", status);
            let outcome = check_own(&files, "1697", &command);
            let report = &outcome.assert_says(1, &[verdict]).output;
            assert_eq!(report.contains("write /dev/stdin"), is_sign, "{}", report);
        }
    }
}

#[test]
fn stdin_was_changed_after_its_last_access_as_apfs_requires() {
    let command =
        "CMD=TZ=UTC0 touch -t 197001010000 zero; [ /dev/stdin -nt zero ] && read n && echo 4";
    check_own(&PAIR, "1697", command).assert_says(0, &[]);
}

#[test]
fn an_empty_input_counts_as_read() {
    check_own(&[("1.in", ""), ("1.out", "4")], "", "CMD=echo 4").assert_says(0, &[]);
}

#[test]
fn any_way_to_read_passes_in_one_run_and_leaves_the_solvers_files_whole() {
    for reader in readers() {
        let folder = scratch_folder("mine");
        PAIR.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
        let command = format!("{} | tee output.txt; echo >>runs", reader);
        for target in ["check", "stress"] {
            local_judge(&folder, &[target, "JUDGE=1697", "DIR=.", "RUNS=1", &command])
                .assert_says(0, &[])
                .assert_omits("warning");
        }
        let read = |name| fs::read_to_string(folder.join(name)).unwrap();
        assert_eq!(["output.txt", "runs"].map(read), ["4\n", "\n\n"], "{}", reader);
    }
}

#[test]
fn a_program_that_did_read_gets_its_counterexample_saved() {
    for reader in readers() {
        let root = scratch_folder("root");
        stress(&root, "1697", &format!("{} >/dev/null; exit 3", reader), &["DIR=."])
            .assert_says(1, &["crash", "Saved as ./counterexample-boj-1697-1.in"])
            .assert_omits("Cause");
    }
}

#[test]
fn a_run_that_fails_without_reading_keeps_its_verdict_and_is_neither_repeated_nor_saved() {
    for (failure, limit, verdict) in [
        ("cat mian.py", "", "crash (exit status 1)"),
        ("./missing", "", "crash (exit status 127)"),
        ("sleep 600", "TIME_LIMIT=0.5", "time limit"),
        ("yes", "", "too much output"),
    ] {
        let root = scratch_folder("root");
        // The first run passes. The second holds two cases, which could be shrunk.
        let command =
            format!("CMD=echo >>runs; if mkdir once; then read n; echo 4; else {}; fi", failure);
        let outcome = stress(&root, "2717", &command, &["DIR=.", limit]);
        outcome.assert_says(1, &[verdict, "in run 2 ", NEVER_READ]).assert_omits("Saved");
        assert_eq!(fs::read(root.join("runs")).unwrap().len(), 2);
    }
}

#[test]
fn a_command_that_did_not_start_is_shown_with_its_folder() {
    let root = scratch_folder("root");
    // This file lacks the permission to run.
    fs::write(root.join("compiled"), "\x7fELF").unwrap();
    for name in ["./missing", "./compiled"] {
        let folder = root.canonicalize().unwrap();
        let origin = format!("Command:  {}\nFolder:   {}\n", name, folder.display());
        let command = format!("CMD={}", name);
        stress(&root, "1697", &command, &[]).assert_says(1, &["Stderr:", &origin, "DIR= moves"]);
        check_own(&PAIR, "1697", &command).assert_says(1, &[NEVER_READ, name]).assert_omits("DIR=");
    }
}

#[test]
fn a_program_that_does_not_compile_is_told_of_that_cause_first() {
    let files = [("1.in", "5 17"), ("main.c", "int main() { fopen(\"/dev/stdin\"; }")];
    let causes = ["Perhaps it does not compile, ", "or folder is wrong", "in place of stdin.\n"];
    check_own(&files, "1697", "CMD=cc main.c && ./a.out")
        .assert_says(1, &causes)
        .assert_omits("write /dev/stdin");
}

#[test]
fn no_report_advises_the_macro_that_only_some_judges_define() {
    check_own(&PAIR, "1697", "CMD=exit 3")
        .assert_says(1, &[NEVER_READ])
        .assert_omits("ONLINE_JUDGE");
    check_own(&PAIR, "1697", "CMD=true")
        .assert_says(1, &["Only some judges define ONLINE_JUDGE", "docs/judges.md"])
        .assert_omits("-DONLINE_JUDGE");
}

#[test]
fn a_failure_before_reading_gets_no_guess_when_its_cause_is_known() {
    let failing = |error| check_own(&PAIR, "1697", &format!("CMD=echo {} >&2; exit 1", error));
    let overflow = failing("java.lang.StackOverflowError");
    overflow.assert_says(1, &["failed before it read its input"]).assert_omits("Perhaps");
    failing("java.lang.OutOfMemoryError").assert_says(1, &["memory limit"]).assert_omits("Cause:");
}

#[test]
fn a_memory_limit_needs_no_word_on_stdin() {
    let (root, hungry) = (scratch_folder("root"), contestant("cow", &["-DHUNGRY=80"]));
    let command = hungry.replacen("CMD=", "CMD=echo 5 17 | ", 1);
    let outcome = stress(&root, "1697", &command, &["MEMORY_LIMIT=50"]);
    outcome.assert_says(1, &["memory limit"]).assert_omits(NEVER_READ);
    assert_eq!(saved(&root, "in"), None);
}

#[test]
fn both_streams_are_files() {
    let command = "CMD=test -f /dev/stdin && test -f /dev/stdout && read case && echo 4";
    check_own(&PAIR, "1697", command).assert_says(0, &[]);
}

#[test]
fn a_flood_is_stopped_and_leaves_no_file() {
    let (root, temporary) = (scratch_folder("root"), scratch_folder("temporary"));
    fs::write(root.join("1.in"), "5 17").unwrap();
    // If the judge waited for the time limit, the shell would go on.
    let flood = "CMD=read case; head -c 2000000 /dev/zero; sleep 9; >went-on";
    let mut judge = tool("judge", &root);
    judge.args(["check", "JUDGE=1697", "DIR=.", flood]).env("TMPDIR", &temporary);
    execute(&mut judge, "").assert_says(1, &["too much output"]);
    assert_eq!([root, temporary].map(|it| fs::read_dir(it).unwrap().count()), [1, 0]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_process_that_escapes_the_run_can_print_no_more() {
    let root = scratch_folder("root");
    fs::write(root.join("1.in"), "5 17").unwrap();
    fs::write(root.join("2.in"), "5 17").unwrap();
    // The first run leaves a shell behind. The second lets it print, and waits for the result.
    let escaped = ": >left; until [ -e go ]; do sleep 0.1; done; env echo 5; echo $? >status";
    let command = format!(
        "CMD=wait_for() {{ until [ -e $1 ]; do sleep 0.1; done; }}; read case; echo 4
         if mkdir once; then setsid sh -c '{}; : >done' 2>/dev/null & wait_for left
         else : >go; wait_for done; fi",
        escaped
    );
    local_judge(&root, &["check", "JUDGE=1697", "DIR=.", &command]).assert_says(0, &["2 of 2"]);
    assert_eq!(fs::read_to_string(root.join("status")).unwrap(), "1\n");
}

#[test]
fn nothing_on_stderr_hides_how_a_run_ended_or_what_it_cost() {
    let floods = "yes debug >&2 & yes debug >&2 & sleep 0.05";
    let ending = |end| format!("CMD=read case; echo 4; {}; {}", floods, end);
    for _ in 0..10 {
        check_own(&PAIR, "1697", &ending("exit 3")).assert_says(1, &["crash (exit status 3)"]);
    }
    let slow = format!("{}; {}", contestant("cow", &["-DSLOW=0.2"]), floods);
    check_own(&PAIR, "1697", &slow).assert_says(0, &["Slowest:  0."]).assert_omits("0.00 s");
}

#[test]
fn a_run_whose_end_is_unknown_never_passes() {
    // The shell's parent is the process that would have reported its end.
    let command = "CMD=read case; echo 4; kill -s KILL $PPID";
    check_own(&PAIR, "1697", command).assert_says(2, &["end of a run is unknown", "signal: 9"]);
}
