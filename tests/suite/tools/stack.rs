//! The stack that the local judge gives a run, and its advice when that overflows.

use crate::common::judges::documented_judges;
use crate::common::tools::{sanitized_cow, scratch_folder, tool};
use crate::common::{execute, Outcome};
use std::process::Command;

/// This leaves room to raise the stack even where the system allows only 8 MB, as WSL 1 does.
const SMALL_STACK: &str = "ulimit -S -s 1024";
const ENDLESS: &str = "a recursion that never ends";

/// One run, from a shell that has done the `setup`.
fn run_after(setup: &str, judge: &str, command: &str) -> Outcome {
    let root = scratch_folder("root");
    let script = format!("unset JDK_JAVA_OPTIONS; {} && exec \"$0\" stress RUNS=1 \"$@\"", setup);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).arg(tool("judge", &root).get_program());
    execute(shell.args([&format!("JUDGE={}", judge), command]).current_dir(root), "")
}

/// As much of this stack as the system allows, in KiB.
fn allowed(wanted: u64) -> u64 {
    let hard_limit = execute(Command::new("sh").args(["-c", "ulimit -H -s"]), "").output;
    match hard_limit.trim() {
        "unlimited" => wanted,
        figure => wanted.min(figure.parse().unwrap()),
    }
}

#[test]
fn each_judge_gives_the_stack_that_the_manual_states() {
    let shows = "CMD=read case; echo \"($(ulimit -s), ${JDK_JAVA_OPTIONS-unset})\"";
    let large = format!("({}, -Xss64m )", allowed(65_000));
    for [judge, _, _, _, stack] in documented_judges("Limits and comparison") {
        let expected = if stack == "64 MB" { &large } else { "(1024, unset)" };
        run_after(SMALL_STACK, &judge, shows).assert_says(1, &[expected]);
    }
    let larger = allowed(65_500);
    for (setup, expected) in [
        (format!("ulimit -S -s {}", larger), format!("({}, ", larger)),
        (format!("{} && ulimit -H -s 4096", SMALL_STACK), "(4096, ".into()),
        ("export JDK_JAVA_OPTIONS=-Xss1m".into(), ", -Xss64m -Xss1m)".into()),
    ] {
        run_after(&setup, "boj-13913", shows).assert_says(1, &[&expected]);
    }
}

/// Puts a `node` and a `java` on the PATH that only print their arguments.
const FAKE_RUNTIMES: &str = r#"printf '#!/bin/sh\nread case; printf "[%%s]" "$@"' >node &&
    chmod +x node && cp node java && PATH="$PWD:$PATH""#;

#[test]
fn on_baekjoon_a_plain_node_or_java_gets_its_flag_before_the_users_arguments() {
    for (judge, command, arguments) in [
        ("13913", "node main.js", "[--stack-size=60000][main.js]"),
        ("13913", "cd . && A=1 node 'my *.js' '' | cat", "[--stack-size=60000][my *.js][]"),
        ("1697", "java -Xss1m Main # a remark", "[-Xss64m][-Xss1m][Main]"),
        ("1697", "env java Main", "[Main]"),
        ("3278", "node main.js", "[main.js]"),
        ("3278", "java Main", "[Main]"),
    ] {
        run_after(FAKE_RUNTIMES, judge, &format!("CMD={}", command))
            .assert_says(1, &[&format!("Got:      {}\n", arguments)]);
    }
}

#[test]
fn a_report_shows_the_command_without_the_flags() {
    run_after(FAKE_RUNTIMES, "13913", "CMD=node main.js </dev/null >/dev/null")
        .assert_says(1, &["Command:  node main.js </dev/null >/dev/null\n"])
        .assert_omits("--stack-size");
}

#[test]
fn a_deep_recursion_passes_on_baekjoon_and_an_endless_one_does_not() {
    let recursing = |megabytes| sanitized_cow(&format!("-DRECURSES={}", megabytes));
    let deep = recursing(allowed(65_000) / 1024 / 3);
    run_after(SMALL_STACK, "boj-1697", &deep).assert_says(0, &["passed"]);
    run_after(SMALL_STACK, "poj-3278", &deep).assert_says(1, &["Stack:"]);
    run_after(SMALL_STACK, "boj-13913", &recursing(200)).assert_says(1, &["Stack:", ENDLESS]);
}

/// The report on a run that ends in this way. It must be the same whatever stack the run had.
fn fixed_report(ending: &str) -> String {
    let large_stack = format!("ulimit -S -s {}", allowed(65_000));
    let reports = [
        (SMALL_STACK, "3278", ""),
        (SMALL_STACK, "1697", ""),
        (SMALL_STACK, "1697", "ulimit -s 1024;"),
        (SMALL_STACK, "3278", ": ulimit -s 65000 -Xss64m -Xss512m --stack-size=60000;"),
        (&large_stack, "3278", ""),
    ]
    .map(|(setup, judge, start)| {
        let outcome = run_after(setup, judge, &format!("CMD={} read case; {}", start, ending));
        // The first line names the judge.
        outcome.assert_says(1, &["crash"]).output.split_once('\n').unwrap().1.to_string()
    });
    reports.iter().for_each(|report| assert_eq!(report, &reports[0]));
    reports[0].clone()
}

#[test]
fn an_overflow_is_laid_first_on_an_endless_recursion_whatever_stack_the_run_had() {
    let report_on = |message| fixed_report(&format!("echo {} >&2; exit 1", message));
    for (message, cure) in [
        ("java.lang.StackOverflowError", "CMD='java -Xss64m Main'\n"),
        (
            "Maximum call stack size exceeded",
            "CMD='ulimit -s 65000; node --stack-size=60000 main.js'\n",
        ),
        ("AddressSanitizer: stack-overflow", "judge the stack on a build without them"),
    ] {
        let report = report_on(message);
        let (_, after_cause) = report.split_once(ENDLESS).expect(&report);
        assert!(after_cause.contains(cure) && !report.contains("512"), "{}", report);
        assert!(after_cause.contains("deep recursion into a loop"), "{}", report);
    }
    assert!(!report_on("NullPointerException").contains("Stack:"));
}

#[test]
fn a_compiled_program_is_told_to_make_its_array_global_and_not_to_raise_its_stack() {
    for ending in ["kill -s SEGV $$", "echo AddressSanitizer: stack-overflow >&2; exit 1"] {
        run_after(SMALL_STACK, "hdu-2717", &format!("CMD=read case; {}", ending))
            .assert_says(1, &["make a large local array global"])
            .assert_omits("ulimit");
    }
}

#[test]
fn a_segmentation_fault_names_its_possible_causes_whatever_stack_the_run_had() {
    let report = fixed_report("kill -s SEGV $$");
    for advice in ["a bad index", ENDLESS, "deep recursion into a loop"] {
        assert!(report.contains(advice), "{}", report);
    }
}
