//! The stack that the local judge gives a run, and its advice when that overflows.

use crate::common::judges::documented_judges;
use crate::common::tools::{contestant, scratch_folder, tool};
use crate::common::{execute, Outcome};
use std::process::Command;

const USUAL: &str = "ulimit -S -s 8192";

/// One run, from a shell that has done the `setup`.
fn run_after(setup: &str, judge: &str, command: &str) -> Outcome {
    let root = scratch_folder("root");
    let script = format!("unset JDK_JAVA_OPTIONS; {} && exec \"$0\" stress RUNS=1 \"$@\"", setup);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).arg(tool("judge", &root).get_program());
    execute(shell.args([&format!("JUDGE={}", judge), command]).current_dir(root), "")
}

#[test]
fn each_judge_gives_the_stack_that_the_manual_states() {
    let shows = "CMD=read case; echo \"($(ulimit -s), ${JDK_JAVA_OPTIONS-unset})\"";
    for [judge, _, _, _, stack] in documented_judges("Limits and comparison") {
        let expected = if stack == "64 MB" { "(65000, -Xss64m )" } else { "(8192, unset)" };
        run_after(USUAL, &judge, shows).assert_says(1, &[expected]);
    }
    for (setup, expected) in [
        ("ulimit -S -s 65500", "(65500, "),
        ("ulimit -S -s 8192 && ulimit -H -s 20000", "(20000, "),
        ("export JDK_JAVA_OPTIONS=-Xss1m", ", -Xss64m -Xss1m)"),
    ] {
        run_after(setup, "boj-13913", shows).assert_says(1, &[expected]);
    }
}

#[test]
fn a_deep_recursion_passes_on_baekjoon_and_an_endless_one_does_not() {
    let deep = contestant("cow", &["-DRECURSES=20", "-fsanitize=address"]);
    run_after(USUAL, "boj-1697", &deep).assert_says(0, &["passed"]);
    run_after(USUAL, "poj-3278", &deep).assert_says(1, &["Stack:", "ulimit -s 65000"]);
    let endless = contestant("cow", &["-DRECURSES=200", "-fsanitize=address"]);
    run_after(USUAL, "boj-13913", &endless)
        .assert_says(1, &["Stack:", "a recursion that never ends"])
        .assert_omits("ulimit");
}

#[test]
fn an_overflow_in_java_or_node_names_only_what_the_run_lacked() {
    let [java, node] = ["java.lang.StackOverflowError", "Maximum call stack size exceeded"];
    let crash = |judge, message, flags| {
        run_after(USUAL, judge, &format!("CMD=read case; echo {} >&2; exit 1 # {}", message, flags))
    };
    crash("13913", java, "").assert_says(1, &["java -Xss512m"]).assert_omits("node");
    crash("13913", java, "-Xss512m").assert_says(1, &["never ends"]).assert_omits("-Xss");
    crash("3278", node, "").assert_says(1, &["ulimit -s 65000; node --stack-size=60000"]);
    crash("13913", node, "").assert_says(1, &["node --stack-size=60000"]).assert_omits("ulimit");
    crash("13913", node, "--stack-size=60000").assert_says(1, &["never ends"]).assert_omits("node");
    crash("3278", "NullPointerException", "").assert_says(1, &["crash"]).assert_omits("Stack:");
}

#[test]
fn a_segmentation_fault_names_no_stack_that_the_run_had() {
    for (setup, judge, start, advises) in [
        (USUAL, "3278", "", true),
        (USUAL, "1697", "", false),
        ("ulimit -S -s 65000", "3278", "", false),
        (USUAL, "3278", "ulimit -s 65000;", false),
    ] {
        let outcome = run_after(setup, judge, &format!("CMD={} read case; kill -s SEGV $$", start));
        let report = &outcome.assert_says(1, &["SIGSEGV"]).output;
        assert_eq!(report.contains("try a larger stack: ulimit -s 65000"), advises, "{}", report);
    }
}
