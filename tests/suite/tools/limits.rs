//! The local judge's bounds on time, memory and output.

use super::check::printing;
use super::stress::{saved, stress};
use crate::common::tools::{
    compile_c, contestant, local_judge, sanitized_cow, scratch_folder, tool,
};
use crate::common::{execute, Outcome};
use std::fs;
use std::process::Command;

/// On a busy machine the clock could end a slow run, so this pauses the keeper until it is over.
const WITH_CLOCK_PAUSED: &str = " | (kill -s STOP $PPID; cat; kill -s CONT $PPID)";
const FINDING: &str = "echo main.c:3:9: runtime error: index -1 >&2";

/// Checks a program on the statement's sample.
pub fn check_statement(judge: &str, settings: &[&str]) -> Outcome {
    let root = scratch_folder("root");
    fs::create_dir(root.join("samples")).unwrap();
    local_judge(&root, &[&["check", &format!("JUDGE={}", judge)], settings].concat())
}

/// One run of each target, which must judge alike.
pub fn in_both_targets(judge: &str, command: &str, setting: &str) -> [Outcome; 2] {
    let stressed = stress(&scratch_folder("root"), judge, command, &["RUNS=1", setting]);
    [stressed, check_statement(judge, &[command, setting])]
}

#[test]
fn the_bound_on_time_goes_by_the_problem_and_the_kind_of_program() {
    // It spins until it has used this much CPU time, however fast the machine is.
    let slow = contestant("cow", &["-DSLOW=2.05"]);
    for (arguments, bound) in [("", 5), (" main.py", 8)] {
        let bound = format!("a run fails here above {} s of CPU time", bound);
        stress(&scratch_folder("root"), "boj-1697", &(slow.clone() + arguments), &["RUNS=1"])
            .assert_says(
                0,
                &["on 5 17\n", &bound, "\nwarning: 2.", " s is over this problem's 2 s"],
            );
    }
}

#[test]
fn a_run_far_over_the_problems_time_fails() {
    // The limit of acwing-1100 is 1 s, so its bounds are 3 s and 5 s. The shell's child counts too.
    let slow = contestant("cow", &["-DSLOW=3.05"]);
    let report =
        ["time limit (over 3 s of CPU time)", "Cost:     3.", "limit is 1 s", "TIME_LIMIT="];
    let piped = slow.clone() + WITH_CLOCK_PAUSED;
    check_statement("acwing-1100", &[&piped]).assert_says(1, &report);
    check_statement("acwing-1100", &[&slow, "TIME_LIMIT=60"]).assert_says(0, &["here above 60 s"]);
    check_statement("acwing-1100", &[&printing("4")]).assert_says(0, &["here above 5 s"]);
}

#[test]
fn a_sanitized_run_has_no_bound_on_its_cpu_time_unless_one_is_set() {
    // Without the sanitizer, this program would fail above 3 s.
    let slow = sanitized_cow("-DSLOW=3.05") + WITH_CLOCK_PAUSED;
    check_statement("acwing-1100", &[&slow])
        .assert_says(0, &["warning: 3.", " s is over this problem's 1 s\nThe sanitizers add"]);
    let slow = sanitized_cow("-DSLOW=1.05") + WITH_CLOCK_PAUSED;
    check_statement("acwing-1100", &[&slow, "TIME_LIMIT=1"])
        .assert_says(1, &["time limit (over 1 s of CPU time)"]);
}

#[test]
fn a_sanitized_run_has_the_same_clock_as_a_plain_compiled_one() {
    let right = sanitized_cow("-DMANY");
    for (judge, bounds) in [
        ("hdu-2717", "above 10 s on the clock or 96 MB"),
        // The limit is 5 s, so a plain compiled program has 11 s of CPU time, and twice that here.
        ("bzoj-1646", "above 22 s on the clock or 128 MB"),
    ] {
        for outcome in in_both_targets(judge, &right, "") {
            outcome.assert_says(0, &[bounds]);
        }
    }
}

#[test]
fn a_run_that_fails_on_time_states_its_memory_too_if_that_is_over_the_limit() {
    // The limit of poj-3278 is 64 MB, and its bound is 80 MB.
    let with = |flags| check_statement("poj-3278", &[&contestant("cow", flags), "TIME_LIMIT=1"]);
    let memory = " MB at the peak, and this problem's limit is 64 MB.";
    let [cpu, clock] = [" s of CPU time, and this", " s until it was stopped, and this"];
    with(&["-DHUNGRY=70", "-DLINGERS=9"]).assert_says(1, &["time limit", clock, memory]);
    with(&["-DHUNGRY=50", "-DLINGERS=9"]).assert_says(1, &[clock]).assert_omits("MB");
    // Of a run that is over both of its bounds, the memory decides the verdict.
    for (hunger, verdict) in [("-DHUNGRY=70", "time limit"), ("-DHUNGRY=90", "memory limit")] {
        let program = contestant("cow", &[hunger, "-DSLOW=1.05"]) + WITH_CLOCK_PAUSED;
        check_statement("poj-3278", &[&program, "TIME_LIMIT=1"])
            .assert_says(1, &[verdict, cpu, memory]);
    }
}

#[test]
fn a_run_far_over_the_problems_memory_fails() {
    // The limit of hdu-2717 is 32 MB, so its bounds are 48 MB, 96 MB and 320 MB.
    let hungry = contestant("cow", &["-DHUNGRY=100"]);
    let report = ["memory limit (over 48 MB)", "Cost:     10", "limit is 32 MB", "MEMORY_LIMIT="];
    for outcome in in_both_targets("hdu-2717", &hungry, "") {
        outcome.assert_says(1, &report);
    }
    check_statement("hdu-2717", &[&hungry, "MEMORY_LIMIT=200"]).assert_says(0, &["or 200 MB"]);
    let sanitized = sanitized_cow("-DHUNGRY=100");
    for rest in ["", " | cat"] {
        check_statement("hdu-2717", &[&(sanitized.clone() + rest)])
            .assert_says(1, &["(over 96 MB)"]);
    }
    let runtime = contestant("cow", &["-DHUNGRY=330"]) + " main.py";
    check_statement("hdu-2717", &[&runtime]).assert_says(1, &["memory limit (over 320 MB)"]);
    let counted = runtime.replacen("CMD=", "CMD=read count; ", 1);
    check_statement("luogu-p1588", &[&counted]).assert_says(0, &[]).assert_omits("warning");
}

#[test]
fn a_run_above_its_bound_is_told_so_even_after_an_out_of_memory_error() {
    let fails = " | tr 4 5; echo java.lang.OutOfMemoryError >&2";
    let command = contestant("cow", &["-DHUNGRY=60"]) + fails;
    check_statement("hdu-2717", &[&command]).assert_says(1, &["memory limit (over 48 MB)"]);
}

#[test]
fn a_run_that_fails_with_a_sanitizers_finding_is_a_crash_whatever_its_time_and_memory() {
    for (habit, setting, excess) in
        [("-DHUNGRY=60", "", "memory limit"), ("-DSLOW=1.05", "TIME_LIMIT=1", "time limit")]
    {
        let program = contestant("cow", &[habit]) + WITH_CLOCK_PAUSED;
        let report = |message, status| {
            let command = format!("{}; {}; exit {}", program, message, status);
            check_statement("hdu-2717", &[&command, setting])
        };
        report(FINDING, 1).assert_says(1, &["Verdict:  crash", "main.c:3"]).assert_omits("Cost:");
        // The rule needs both the finding and the failing status.
        report(FINDING, 0).assert_says(1, &[excess]);
        report("echo oops >&2", 1).assert_says(1, &[excess]);
    }
}

#[test]
fn a_finding_is_a_crash_from_either_sanitizer_after_a_signal_and_before_any_read() {
    // The program takes more than the 320 MB that any command may have for hdu-2717.
    let hungry = contestant("cow", &["-DHUNGRY=330"]).replacen("CMD=", "", 1);
    let address_finding = "echo ==7==ERROR: AddressSanitizer: SEGV >&2";
    for (feed, finding, end, verdict) in [
        ("cat", address_finding, "exit 1", "crash (exit status 1)"),
        ("cat", FINDING, "kill -s ABRT $$", "crash (signal 6)"),
        ("echo 5 17", FINDING, "exit 1", "crash (exit status 1)"),
        ("echo 5 17", "echo oops >&2", "exit 1", "memory limit (over 320 MB)"),
    ] {
        let command = format!("CMD={} | {}; {}; {}", feed, hungry, finding, end);
        check_statement("hdu-2717", &[&command]).assert_says(1, &[verdict]);
    }
}

#[test]
fn a_run_that_is_stopped_or_floods_after_a_finding_keeps_its_verdict() {
    let hungry = contestant("cow", &["-DHUNGRY=80", "-DLINGERS=600"]).replacen("CMD=", "", 1);
    for (rest, setting, verdict) in [
        ("sleep 600", "TIME_LIMIT=0.25", "time limit"),
        (&hungry, "MEMORY_LIMIT=50", "memory limit"),
        ("yes | head -c 1048581", "", "too much output"),
    ] {
        let command = format!("CMD={}; {}; exit 1", FINDING, rest);
        check_statement("hdu-2717", &[&command, setting]).assert_says(1, &[verdict]);
    }
}

#[test]
fn a_compiled_program_has_the_same_bounds_however_its_command_is_spelled() {
    let folder = scratch_folder("mine");
    let program = compile_c("contestants/cow.c", &["-DHUNGRY=60"]);
    for name in ["cow", "my cow"] {
        fs::copy(&program, folder.join(name)).unwrap();
    }
    fs::write(folder.join("1.in"), "5 17").unwrap();
    let run = |command| {
        let arguments = ["check", "JUDGE=hdu-2717", "DIR=.", &format!("CMD={}", command)];
        execute(tool("judge", &folder).args(arguments).env("HOME", &folder), "")
    };
    let quoted = ["\"./cow\"", "'./my cow'", "./my\\ cow", "\"$PWD\"/cow", "\"${PWD}/cow\""];
    let expanded = ["\"$(pwd)/cow\"", "~/cow", "\"$HOME/cow\"", " ./cow\t"];
    let followed = ["./cow 2>/dev/null", "./cow 1> log 2>&1", "./cow>>log", "./cow | tee log"];
    for command in [&quoted[..], &expanded, &followed].concat() {
        run(command).assert_says(1, &["memory limit (over 48 MB)"]);
    }
    for command in ["./cow main.py", "./cow 2", "./cow 2>log main.py", "true; ./cow", "cat | ./cow"]
    {
        run(command).assert_says(0, &["or 320 MB"]);
    }
}

#[test]
fn java_gets_a_heap_that_goes_by_the_limit_and_not_by_the_machine() {
    let shows = "CMD=read case; echo \"(${JAVA_TOOL_OPTIONS-unset})\"";
    for (judge, setting, options) in [
        ("hdu-2717", "", "(-Xmx64m )"),
        ("boj-1697", "", "(-Xmx256m )"),
        // The setting bounds all of Java, so the heap gets seven eighths of it less 40 MB.
        ("hdu-2717", "MEMORY_LIMIT=128", "(-Xmx72m )"),
        ("hdu-2717", "MEMORY_LIMIT=99.5", "(-Xmx47m )"),
        ("hdu-2717", "MEMORY_LIMIT=32", "(-Xmx16m )"),
        ("luogu-p1588", "MEMORY_LIMIT=1e12", "(-Xmx1048576m )"),
        ("luogu-p1588", "", "(unset)"),
    ] {
        check_statement(judge, &[shows, setting]).assert_says(1, &[options]);
    }
    let mut judge = tool("judge", &scratch_folder("root"));
    judge.args(["stress", "JUDGE=hdu-2717", shows]).env("JAVA_TOOL_OPTIONS", "-Xmx1g");
    execute(&mut judge, "").assert_says(1, &["(-Xmx64m -Xmx1g)"]);
}

#[test]
fn a_sanitizer_holds_back_little_freed_memory() {
    let churns = sanitized_cow("-DCHURNS");
    check_statement("hdu-2717", &[&churns]).assert_says(0, &[]);
}

#[test]
fn a_large_test_does_not_count_as_the_programs_memory() {
    let root = scratch_folder("root");
    fs::write(root.join("1.in"), format!("5 17 #{}", " ".repeat(40 << 20))).unwrap();
    fs::write(root.join("1.out"), "4").unwrap();
    let outcome =
        local_judge(&root, &["check", "JUDGE=hdu-2717", "DIR=.", "CMD=read case; echo 4"]);
    fs::remove_file(root.join("1.in")).unwrap();
    outcome.assert_says(0, &["32 MB"]).assert_omits("warning");
}

#[test]
#[cfg(target_os = "linux")]
fn the_judge_itself_needs_little_address_space() {
    let root = scratch_folder("root");
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -v 65536 && exec \"$0\" stress JUDGE=1697 RUNS=1 \"$1\""]);
    shell.arg(tool("judge", &root).get_program()).arg("CMD=read case; echo 4").current_dir(root);
    execute(&mut shell, "").assert_says(0, &["passed"]);
}

#[test]
fn the_memory_limit_stops_a_program_that_grows_and_fails_one_that_ends() {
    let hungry = contestant("cow", &["-DHUNGRY=80", "-DHANGS"]);
    for outcome in in_both_targets("poj-3278", &hungry, "MEMORY_LIMIT=50") {
        outcome.assert_says(1, &["memory limit (over 50 MB)"]);
    }
    // On the case 1 0 the program never ends, so only the judge can keep the shell from going on.
    let endless = hungry.replacen("CMD=", "CMD=read case; echo 1 0 | ", 1) + " & sleep 9; >went-on";
    let root = scratch_folder("root");
    stress(&root, "poj-3278", &endless, &["MEMORY_LIMIT=50"]).assert_says(1, &["memory limit"]);
    assert!(!root.join("went-on").exists());
}

#[test]
fn an_unruly_program_gets_its_verdict_and_a_short_report() {
    let root = scratch_folder("root");
    for (command, verdict) in [
        ("echo 4; echo oops >&2; exit $((1 + 2))", "crash (exit status 3)"),
        ("yes | head -c 1048580", "wrong answer"),
        ("yes | head -c 1048581", "too much output"),
        ("yes", "too much output"),
        ("yes | tr -d '\\n'", "too much output"),
        ("yes >&2", "time limit (over 0.5 s on the clock)"),
        ("exec >&- 2>&-; sleep 600", "time limit"),
        ("true", "Got:      (nothing)"),
    ] {
        let limit = if verdict.contains("time") { "TIME_LIMIT=0.25" } else { "" };
        let outcome = stress(&root, "poj-3278", &format!("CMD=read case; {}", command), &[limit]);
        assert!(outcome.assert_says(1, &[verdict]).output.len() < 1200);
        assert_eq!(saved(&root, "in").unwrap(), "5 17\n");
    }
}
