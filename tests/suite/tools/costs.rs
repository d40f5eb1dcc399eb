//! The summary of time and memory that follows a pass, and its warnings.

use super::check::{check, check_own, printing};
use super::limits::{check_statement, in_both_targets};
use crate::common::judges::documented_judges;
use crate::common::tools::{contestant, sanitized_cow};

#[test]
fn a_pass_states_its_cost_and_the_problems_limits() {
    for [judge, _, limits, _] in documented_judges("Limits and comparison") {
        let limits = format!(" MB at the peak\nLimits:   {}\nBounds:   ", limits);
        check_statement(&judge, &[])
            .assert_says(0, &["s of CPU time, on the statement's sample", &limits]);
    }
}

#[test]
fn a_pass_states_the_bounds_that_were_in_force() {
    for (judge, setting, bounds) in [
        ("boj-1697", "", "8 s of CPU time or 512 MB"),
        ("boj-1697", "TIME_LIMIT=17", "17 s of CPU time or 512 MB"),
        ("boj-1697", "MEMORY_LIMIT=99", "8 s of CPU time or 99 MB"),
        ("openjudge-4001", "", "8 s of CPU time or 384 MB"),
        ("luogu-p1588", "", "10 s on the clock or 2048 MB"),
    ] {
        for outcome in in_both_targets(judge, &printing("4"), setting) {
            outcome.assert_says(0, &[&format!("Bounds:   a run fails here above {}\n", bounds)]);
        }
    }
    let files = [("1697/1.in", "5 17"), ("3278/1.in", "5 17")];
    check(&files, &[&printing("4")]).assert_says(0, &["2 of 2"]).assert_omits("Bounds:");
}

#[test]
fn a_pass_states_the_greatest_costs_of_all_its_runs() {
    // The costly run is neither the first nor the last.
    let files = [("1.in", "5 17"), ("2.in", "6 10"), ("3.in", "5 17")];
    let costly = contestant("cow", &["-DHUNGRY=70", "-DSLOW=0.5"]).replacen("CMD=", "", 1);
    let command =
        format!("CMD=read n k; if [ $n = 6 ]; then echo $n $k | {}; else echo 4; fi", costly);
    check_own(&files, "1697", &command).assert_says(0, &["on samples/2.in\nMemory:   7"]);
}

#[test]
fn a_check_with_a_failure_states_no_costs() {
    // The first test passes, although its memory would earn a warning.
    let hungry = contestant("cow", &["-DHUNGRY=70", "-DNO_OVERSHOOT"]);
    let outcome = check_own(&[("1.in", "5 10"), ("2.in", "4 15")], "3278", &hungry);
    for line in ["Slowest:", "Memory:", "Limits:", "Bounds:", "warning:"] {
        outcome.assert_says(1, &["1 of 2 passed"]).assert_omits(line);
    }
}

#[test]
fn a_pass_over_the_problems_limits_gets_a_warning() {
    let hungry = contestant("cow", &["-DHUNGRY=70"]);
    let warning = " MB is over this problem's 64 MB\n";
    for outcome in in_both_targets("poj-3278", &hungry, "") {
        outcome.assert_says(0, &["Memory:   7", " or 80 MB\nwarning: 7", warning]);
    }
    check_statement("boj-1697", &[&hungry]).assert_says(0, &[]).assert_omits("warning");
}

#[test]
fn a_warning_names_the_greatest_excess() {
    // The program takes N megabytes, and the greatest is neither the first nor the last.
    let files = [("1.in", "70 0"), ("2.in", "100 0"), ("3.in", "80 0")];
    let hungry = contestant("cow", &["-DHUNGRY=n"]) + " main.py";
    check_own(&files, "3278", &hungry).assert_says(0, &["warning: 10", "problem's 64 MB"]);
}

#[test]
fn a_figure_just_over_its_limit_is_rounded_up() {
    let hungry = contestant("cow", &["-DPEAK=64.1"]);
    check_statement("poj-3278", &[&hungry])
        .assert_says(0, &["warning: 6"])
        .assert_omits("64 MB is over");
    let slow = contestant("cow", &["-DSLOW=1.0001"]);
    check_statement("acwing-1100", &[&slow, "TIME_LIMIT=60"])
        .assert_says(0, &["warning: 1."])
        .assert_omits("1.00 s");
}

#[test]
fn a_limit_or_a_warning_says_once_that_compiling_counts_and_a_plain_pass_does_not() {
    // Each of these stands for a compiler, which runs before a right and quick program.
    let [hungry, slow] = ["-DHUNGRY=70", "-DSLOW=1.05"].map(|flag| contestant("cow", &[flag]));
    let both = contestant("cow", &["-DHUNGRY=70", "-DSLOW=1.05"]);
    let full_heap = "CMD=echo java.lang.OutOfMemoryError >&2; exit 1";
    for (compiler, setting, status, phrase, mentions) in [
        (&*hungry, "", 0, "MB is over", 1),
        (&slow, "TIME_LIMIT=60", 0, "s is over", 1),
        (&both, "TIME_LIMIT=60", 0, "is over this problem's 1 s\nwarning:", 1),
        (&hungry, "MEMORY_LIMIT=50", 1, "memory limit", 1),
        (full_heap, "", 1, "memory limit", 1),
        ("CMD=sleep 600", "TIME_LIMIT=0.1", 1, "time limit", 1),
        ("CMD=true", "", 0, "passed", 0),
    ] {
        let command = format!("{} >/dev/null; read case; echo 4", compiler);
        for outcome in in_both_targets("acwing-1100", &command, setting) {
            let report = &outcome.assert_says(status, &[phrase]).output;
            assert_eq!(report.matches("compiling in CMD").count(), mentions, "{}", report);
        }
    }
    for (setting, status) in [("", 0), ("MEMORY_LIMIT=50", 1)] {
        for outcome in in_both_targets("acwing-1100", &hungry, setting) {
            outcome.assert_says(status, &["64 MB"]).assert_omits("compiling");
        }
    }
}

#[test]
fn only_a_sanitized_program_over_a_limit_or_a_bound_is_told_of_the_sanitizers() {
    let advice = "The sanitizers add time and memory, so judge both on a build without them.\n";
    for (habit, setting, status, phrase) in [
        ("-DHUNGRY=70", "", 0, "MB is over"),
        ("-DHUNGRY=70", "MEMORY_LIMIT=50", 1, "memory limit"),
        ("-DSLOW=1.05", "TIME_LIMIT=60", 0, "s is over"),
        ("-DLINGERS=600", "TIME_LIMIT=0.1", 1, "time limit"),
    ] {
        let check = |command: &str| check_statement("acwing-1100", &[command, setting]);
        check(&sanitized_cow(habit)).assert_says(status, &[phrase, advice]);
        check(&contestant("cow", &[habit]))
            .assert_says(status, &[phrase])
            .assert_omits("sanitizer");
    }
    check_statement("boj-1697", &[&sanitized_cow("-DHUNGRY=70")])
        .assert_says(0, &["passed"])
        .assert_omits("sanitizer");
}

#[test]
fn after_a_limit_the_line_on_the_sanitizers_comes_first_and_only_once() {
    for (habit, setting, figures_end) in [
        ("-DHUNGRY=70", "MEMORY_LIMIT=50", "limit is 64 MB."),
        ("-DLINGERS=600", "TIME_LIMIT=0.1", "limit is 1 s."),
    ] {
        let outcome = check_statement("acwing-1100", &[&sanitized_cow(habit), setting]);
        let first_lines = format!("{}\n          The sanitizers add", figures_end);
        let report = &outcome.assert_says(1, &[&first_lines]).output;
        assert_eq!(report.matches("The sanitizers add").count(), 1, "{}", report);
    }
}

#[test]
fn after_a_limit_the_line_on_compiling_comes_last() {
    let hungry = contestant("cow", &["-DHUNGRY=70"]) + " main.py";
    for (command, setting, advice_ends) in [
        (&*hungry, "MEMORY_LIMIT=50", "MEMORY_LIMIT=MB."),
        ("CMD=sleep 600", "TIME_LIMIT=0.1", "TIME_LIMIT=SECONDS."),
    ] {
        let last_lines = format!("{}\n          Any compiling in CMD", advice_ends);
        check_statement("acwing-1100", &[command, setting]).assert_says(1, &[&last_lines]);
    }
}
