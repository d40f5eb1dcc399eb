//! A report of the local judge leads to the cause.

use super::check::{check_own, printing};
use super::limits::check_statement;
use super::recipes::sanitizer_flags;
use super::stress::{filtered_hops, saved, stress};
use crate::common::tools::{contestant, local_judge, sanitized_cow, scratch_folder, tool};
use crate::common::{execute, project_path, Outcome};
use std::fs;
use std::process::{Command, Stdio};

/// The report on a shell command that has read the sample.
fn report(judge: &str, command: &str) -> Outcome {
    stress(&scratch_folder("root"), judge, &format!("CMD=read case; {}", command), &[])
}

#[test]
fn a_long_run_is_shown_around_its_first_wrong_line() {
    // Only the twelfth case of a run fails, so the counterexample cannot have fewer.
    let command = filtered_hops("439", "sed '12s/To/So/'");
    let outcome = stress(&scratch_folder("root"), "439", &command, &[]);
    let cuts =
        ["Input:    ", "Expected: ", "Got:      "].map(|it| format!("{}(9 before these)", it));
    outcome.assert_says(1, &[&cuts[0], &cuts[1], &cuts[2], "So get from"]);
}

#[test]
fn a_diff_is_cut_to_eight_short_lines() {
    let wrong = printing(&format!("{}\n", "9".repeat(500)).repeat(30));
    let outcome = check_own(&[("1.in", "5 17\n".repeat(30))], "2717", &wrong);
    let cut = format!("+{} ... {}\n", "9".repeat(66), "9".repeat(25));
    outcome.assert_says(1, &["@@ line 8 @@\n", &cut, "(and 22 more)\n"]).assert_omits("line 9");
}

#[test]
fn a_long_line_is_cut_between_its_numbers() {
    for number in ["12", "123", "1234", "12345", "100000", "-123456789"] {
        // This line is longer even than what is kept of stderr.
        let files = [("1.in", "5 17".into()), ("line", format!("{} ", number).repeat(90_000))];
        let outcome = check_own(&files, "1697", "CMD=read case; cat line >&2; cat line");
        let report = &outcome.assert_says(1, &[]).output;
        let cut_lines: Vec<_> = report.lines().filter(|line| line.contains("...")).collect();
        assert_eq!(cut_lines.len(), 2, "{}", report);
        for line in cut_lines {
            let numbers = line.trim_start_matches("Stderr:").trim_start_matches(['+', ' ']);
            let others: Vec<_> = numbers.split(' ').filter(|&word| word != number).collect();
            assert_eq!(others, ["..."], "{}", report);
        }
    }
}

#[test]
fn a_signal_is_named_even_through_a_shell() {
    let advice = ["SIGSEGV", &format!("compile with {}.\n", sanitizer_flags()), "-no-pie"];
    report("poj-3278", "kill -s SEGV $$").assert_says(1, &["(signal 11)"]).assert_says(1, &advice);
    report("poj-3278", "exit $((128 + 11))").assert_says(1, &advice);
    report("poj-3278", "kill -s ABRT $$").assert_says(1, &["SIGABRT"]).assert_omits("sanitize");
    // Any other signal has only the system's name for it, which differs from system to system.
    let killed = report("poj-3278", "kill -s KILL $$");
    killed.assert_says(1, &["(signal 9)", "Signal:"]).assert_omits("Signal:   (nothing)");
}

#[test]
fn a_run_that_fails_with_an_out_of_memory_error_is_over_the_memory_limit() {
    let ending =
        |judge, end| report(judge, &format!("echo java.lang.OutOfMemoryError >&2; {}", end));
    let said = ["memory limit (OutOfMemoryError)", " MB at the peak, and this problem's limit is "];
    let heap = ["capped at 64 MB, unless you or a launcher", "as an -Xmx"];
    for end in ["exit 1", "exit 0"] {
        let outcome = ending("hdu-2717", end);
        outcome.assert_says(1, &said).assert_says(1, &heap).assert_omits("MEMORY_LIMIT");
    }
    ending("luogu-p1588", "exit 1").assert_says(1, &said).assert_omits("Heap:");
    // A program may catch the error and go on to its answer.
    let recovers = "CMD=read case; echo java.lang.OutOfMemoryError >&2; echo 4";
    check_own(&[("1.in", "5 17")], "hdu-2717", recovers).assert_says(0, &[]);
}

#[test]
fn a_memory_limit_names_its_usual_causes_before_the_setting() {
    let causes = "a search with no visited marks, and a recursion that never ends";
    let hungry = contestant("cow", &["-DHUNGRY=60"]);
    let refused = "CMD=read case; echo java.lang.OutOfMemoryError >&2; exit 1";
    for (command, setting) in [(&*hungry, "MEMORY_LIMIT=MB"), (refused, "as an -Xmx")] {
        let outcome = check_statement("hdu-2717", &[command]);
        let report = &outcome.assert_says(1, &["memory limit", causes, setting]).output;
        assert!(report.find(causes) < report.find(setting), "{}", report);
    }
}

#[test]
fn a_way_to_lift_a_limit_is_named_only_after_the_condition_that_the_judge_allows_it() {
    let hungry = contestant("cow", &["-DHUNGRY=60"]);
    let failing = |message| format!("CMD=read case; echo {} >&2; exit 1", message);
    for (command, setting, way) in [
        ("CMD=read case; sleep 600".into(), "TIME_LIMIT=0.1", "TIME_LIMIT="),
        (hungry, "", "MEMORY_LIMIT="),
        (failing("java.lang.OutOfMemoryError"), "", "-Xmx in the command"),
        (failing("java.lang.StackOverflowError"), "", "-Xss"),
        (failing("Maximum call stack size exceeded"), "", "ulimit"),
    ] {
        let outcome = check_statement("hdu-2717", &[&command, setting]);
        let (before, _) = outcome.assert_says(1, &[way]).output.split_once(way).unwrap();
        let sentence = before.rsplit(".\n").next().unwrap();
        assert!(sentence.trim_start().starts_with("Only if your judge "), "{:?}", outcome);
    }
}

#[test]
fn the_advice_after_a_time_limit_and_its_order_go_by_the_kind_of_program() {
    let slow = contestant("cow", &["-DLINGERS=600"]);
    let sanitized = sanitized_cow("-DLINGERS=600");
    let optimise = "-O2, rustc -O or cargo build --release";
    for (command, is_compiled, first) in [
        (slow.clone() + " main.py", false, "a loop that never ends"),
        (slow, true, optimise),
        (sanitized, true, "The sanitizers add time"),
    ] {
        let outcome = check_statement("poj-3278", &[&command, "TIME_LIMIT=0.1"]);
        let report = &outcome.assert_says(1, &["TIME_LIMIT=", "a loop that never ends"]).output;
        for advice in [optimise, "-D_GLIBCXX_DEBUG"] {
            assert_eq!(report.contains(advice), is_compiled, "{}", report);
        }
        let first_advice = report.lines().skip_while(|line| !line.starts_with("Cost:")).nth(1);
        assert!(first_advice.unwrap().contains(first), "{}", report);
    }
}

#[test]
fn a_sanitizers_finding_is_no_pass_but_a_leak_is() {
    let root = scratch_folder("root");
    let run = |command: &str, options: &[(&str, &str)]| {
        let mut judge = tool("judge", &root);
        judge.args(["stress", "JUDGE=3278", "RUNS=10", command]);
        let unset = judge.env_remove("ASAN_OPTIONS").env_remove("UBSAN_OPTIONS");
        execute(unset.envs(options.iter().copied()), "")
    };
    let one_cell_short = contestant("cow", &["-DCELLS=100000", "-fsanitize=undefined"]);
    for options in [&[][..], &[("UBSAN_OPTIONS", "verbosity=0")]] {
        run(&one_cell_short, options).assert_says(1, &["crash", "100000"]);
    }
    let leaks = sanitized_cow("-DHUNGRY=3");
    run(&leaks, &[]).assert_says(0, &["passed"]);
    run(&leaks, &[("ASAN_OPTIONS", "verbosity=0")]).assert_says(0, &["passed"]);
    run(&leaks, &[("ASAN_OPTIONS", "detect_leaks=1")]).assert_says(1, &["crash"]);
}

#[test]
fn a_route_is_shown_only_where_it_helps() {
    report("poj-3278", "echo 5").assert_says(1, &["Route:    5 10 9 18 17\n"]);
    report("poj-3278", "echo 5; exit 1").assert_says(1, &["crash"]).assert_omits("Route");
    let (root, hangs) = (scratch_folder("root"), "CMD=read case; echo 5; sleep 600");
    let outcome = stress(&root, "poj-3278", hangs, &["TIME_LIMIT=0.5"]);
    outcome.assert_says(1, &["time limit"]).assert_omits("Route");
    for (route, flaw) in [
        ("17 16 8 4 5", "the route runs from 17 to 5, but it must run from 5 to 17"),
        ("5 6 7 8 17", "no move leads from 8 to 17"),
        ("5 6 7 8 16 17", "the route has 5 moves, but it must have 4"),
        ("5 -\\> 17", "-> is not a position"),
    ] {
        let outcome = report("boj-13913", &format!("echo 4; echo {}", route));
        outcome.assert_says(1, &[&format!("Flaw:     {}\n", flaw)]).assert_omits("Route:");
    }
}

#[test]
fn a_route_explains_a_wrong_number_of_moves_and_no_other_fault() {
    for (judge, output, has_route) in [
        ("1697", "-1", true),
        ("1697", "Enter N and K: 4", false),
        ("1697", "Enter 2 numbers:\n4", false),
        ("1697", "5 17 4", false),
        ("1697", "5\n17\n4", false),
        ("1697", " 4", false),
        ("1697", "04", false),
        ("1697", "", false),
        ("12851", "5\n2", true),
        ("12851", "4\n1", false),
        ("12851", "4", false),
        ("439", "To get from b1 to c3 takes 2 knight moves.", true),
        ("439", "To get from c3 to b1 takes 1 knight moves.", false),
        ("439", "To get from b1 to c3 takes 1 knight move.", false),
        ("ccc10j5", "\n 2", true),
        ("hidingplaces", "5 h1", true),
        ("hidingplaces", "4 h1 b3 f3 b7 f7", false),
    ] {
        let outcome = report(judge, &format!("printf '%s\\n' '{}'", output));
        let report = &outcome.assert_says(1, &["wrong answer"]).output;
        assert_eq!(report.contains("Route:"), has_route, "{}", report);
    }
}

#[test]
fn a_miscount_is_told_of_the_two_ways_from_1_to_2_only_where_there_are_no_others() {
    let note =
        "Note:     From 1, stepping and doubling both reach 2, and they count as two ways.\n";
    let miscounts = "CMD=read case; [ \"$case\" = '0 2' ] && printf '2\\n1\\n' || echo $case | ";
    let command = filtered_hops("12851", "cat").replacen("CMD=", miscounts, 1);
    let outcome = stress(&scratch_folder("root"), "12851", &command, &[]);
    outcome.assert_says(1, &["Input:    0 2\n", note]).assert_omits("Route");
    for (judge, input, output, has_note) in [
        ("12851", "0 2", "2\n1", true),
        ("12851", "0 1\n1 2", "1\n1", true),
        ("12851", "1 2", "3\n2", false),
        ("12851", "1 4", "2\n1", false),
        ("12851", "0 7", "5\n3", false),
        ("12851", "0 1", "1\n2", false),
        ("12851", "2 7", "3\n1", false),
        ("2717", "5 17\n1 2", "4\n2", false),
    ] {
        let outcome = check_own(&[("1.in", input)], judge, &printing(output));
        assert_eq!(outcome.assert_says(1, &[]).output.contains(note), has_note, "{:?}", outcome);
    }
}

#[test]
fn a_write_fault_names_its_path() {
    let root = scratch_folder("root");
    fs::write(root.join("target"), "a file where a folder should be").unwrap();
    stress(&root, "poj-3278", "CMD=read case; echo 5", &[])
        .assert_says(2, &["cannot write target: "]);
    std::os::unix::fs::symlink(project_path("src"), root.join("src")).unwrap();
    let assembled = execute(tool("assemble", &root).args(["solution", "1697"]), "");
    assembled.assert_says(2, &["cannot write target: "]);

    for (blocked, other) in [("in", "out"), ("out", "in")] {
        let (root, path) = (scratch_folder("root"), format!("target/counterexample.{}", blocked));
        fs::create_dir_all(root.join(&path)).unwrap();
        let outcome = stress(&root, "poj-3278", "CMD=read case; echo 5", &[]);
        outcome.assert_says(2, &["wrong answer", &format!("cannot write {}: ", path)]);
        assert_eq!(saved(&root, other), None);
    }
}

#[test]
fn a_control_character_in_a_name_is_spelled_out() {
    let (root, dir) = (scratch_folder("root"), "DIR=\x1b[2J\n한");
    let assert_spelled = |arguments: &[&str], status| {
        let outcome = local_judge(&root, &[arguments, &["JUDGE=1697", dir]].concat());
        outcome.assert_says(status, &["\\u{1b}[2J\\n한"]).assert_omits("\x1b");
    };
    assert_spelled(&["check"], 2);
    let folder = root.join(&dir["DIR=".len()..]);
    fs::create_dir(&folder).unwrap();
    assert_spelled(&["check"], 2);
    assert_spelled(&["stress", "CMD=true # \x1b"], 1);
    for (name, text) in [("1.in", "5 17"), ("1.out", "9"), ("2.in", "5 17"), ("q1", "5 17")] {
        fs::write(folder.join(name), text).unwrap();
    }
    assert_spelled(&["check"], 1);
}

#[test]
fn a_closed_pipe_changes_no_status() {
    let (root, right) = (scratch_folder("root"), filtered_hops("1697", "cat"));
    std::os::unix::fs::symlink(project_path("src"), root.join("src")).unwrap();
    for (name, arguments, status) in [
        ("judge", &["stress", "--progress", "JUDGE=1697", "RUNS=2", &right][..], 0),
        ("judge", &["stress", "JUDGE=1697", "CMD=read case; echo 5"], 1),
        ("judge", &["check", "JUDGE=none"], 2),
        ("assemble", &["solution", "3278"], 0),
        ("assemble", &["solution", "none"], 2),
    ] {
        // Nobody reads these two pipes, because their readers have ended.
        let [stdout, stderr] = [(); 2].map(|()| {
            let mut reader = Command::new("true").stdin(Stdio::piped()).spawn().unwrap();
            let pipe = reader.stdin.take().unwrap();
            reader.wait().map(|_| pipe).unwrap()
        });
        let ended = tool(name, &root).args(arguments).stdout(stdout).stderr(stderr).status();
        assert_eq!(ended.unwrap().code(), Some(status), "{:?}", arguments);
    }
}
