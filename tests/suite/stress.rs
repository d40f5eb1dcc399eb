//! `make stress`, on right, wrong and unruly solutions.

use crate::common::tools::{compile_c, make, SharedProject};
use crate::common::{answers, execute, project_path, Outcome};
use std::fs;
use std::path::Path;
use std::process::Command;

static PROJECT: SharedProject = SharedProject::new("stress");

fn stress(project: &Path, judge: &str, command: &str, settings: &[&str]) -> Outcome {
    let (judge, command) = (format!("JUDGE={}", judge), format!("CMD={}", command));
    make(project, &[&["stress", &judge, &command], settings].concat())
}

/// The shell command for a C program under `tests/`. It has no quotes if it needs none.
fn program(source: &str, flags: &[&str]) -> String {
    let path = compile_c(&format!("{}.c", source), flags).display().to_string();
    if path.contains(' ') {
        format!("'{}'", path)
    } else {
        path
    }
}

fn saved(project: &Path, ending: &str) -> Option<String> {
    fs::read_to_string(project.join("target/counterexample").with_extension(ending)).ok()
}

/// Checks that the program really fails on the saved input, and returns that input and the report.
#[track_caller]
fn counterexample(project: &Path, judge: &str, command: &str) -> (String, String) {
    let outcome = stress(project, judge, command, &[]);
    assert_ne!(outcome.status, 0, "{} {}", judge, command);
    let (input, expected) = (saved(project, "in").unwrap(), saved(project, "out").unwrap());
    assert_eq!(expected, answers(&["--judge", judge], &input));
    let again = execute(Command::new("sh").args(["-c", command]), &input);
    assert!(again.status != 0 || again.output.split_whitespace().ne(expected.split_whitespace()));
    (input, outcome.output)
}

#[test]
fn a_right_solution_passes_in_every_layout() {
    let project = PROJECT.lock();
    let cow = program("contestants/cow", &["-DMANY"]);
    let knight = |flag| program("contestants/knight", &[flag]);
    for (judge, command, cases) in [
        ("poj-3278", program("contestants/cow", &[]), 500..1000),
        ("hdu-2717", cow.clone(), 500..1000),
        ("luogu-p1588", format!("sed 1d | {}", cow), 500..1000),
        ("boj-12851", program("bench/baselines/cow_work", &[]), 500..1000),
        ("boj-13913", program("contestants/route", &[]), 500..1000),
        ("uva-439", knight("-DSENTENCE"), 4096..4097),
        ("spoj-nakanj", knight("-DCOUNTED"), 4096..4097),
        ("boj-15242", knight("-DPLAIN"), 4096..4097),
        ("boj-6798", knight("-DCOORDINATES"), 4096..4097),
        ("kattis-hidingplaces", knight("-DHIDING"), 64..65),
    ] {
        fs::create_dir_all(project.join("target")).unwrap();
        fs::write(project.join("target/counterexample.in"), "from an earlier run").unwrap();
        let outcome = stress(&project, judge, &command, &[]);
        assert_eq!((outcome.status, outcome.messages.as_str()), (0, ""), "{}", outcome.output);
        assert!(cases.contains(&outcome.output.split(' ').nth(2).unwrap().parse::<u32>().unwrap()));
        assert_eq!(saved(&project, "in"), None);
    }
}

#[test]
fn a_wrong_solution_gets_a_small_counterexample_in_every_layout() {
    let project = PROJECT.lock();
    let cow = |flags| program("contestants/cow", flags);
    let knight = |layout, mistake| program("contestants/knight", &[layout, mistake]);
    let one_way = program("bench/baselines/cow_work", &[]) + " | sed '2s/2/1/'";
    for (judge, command, lines, clue) in [
        ("poj-3278", cow(&["-DNO_OVERSHOOT"]), 1, "wrong answer"),
        ("poj-3278", cow(&["-DNO_STEP_BACK"]), 1, "wrong answer"),
        ("hdu-2717", cow(&[]), 2, "case 2 of 2"),
        ("hdu-2717", cow(&["-DMANY", "-DNO_RESET"]), 2, "case 2 of 2"),
        ("luogu-p1588", format!("sed 1d | {}", cow(&["-DMANY", "-DNO_RESET"])), 3, "case 2 of 2"),
        ("boj-12851", one_way, 1, "Route:    5 10 9 18 17\n"),
        (
            "boj-13913",
            program("contestants/route", &["-DBACKWARD"]),
            1,
            "no move leads from 16 to 8",
        ),
        ("uva-439", knight("-DSENTENCE", "-DONE_PAIR"), 1, "Input:    d4 f6\n"),
        ("spoj-nakanj", knight("-DCOUNTED", "-DONE_PAIR"), 2, "Expected: 4\nGot:      6\n"),
        ("boj-15242", knight("-DPLAIN", "-DWRAPS"), 2, "wrong answer"),
        ("boj-6798", knight("-DCOORDINATES", "-DWRAPS"), 2, "wrong answer"),
        ("kattis-hidingplaces", knight("-DHIDING", "-DWRAPS"), 2, "wrong answer"),
    ] {
        let (input, report) = counterexample(&project, judge, &command);
        assert!(input.lines().count() == lines && report.contains(clue), "{}", report);
    }
}

#[test]
fn the_readme_shows_a_real_counterexample() {
    let project = PROJECT.lock();
    let wrong = program("contestants/cow", &["-DONE_SHORT"]);
    let (_, report) = counterexample(&project, "poj-3278", &wrong);
    assert!(fs::read_to_string(project_path("README.md")).unwrap().contains(&report), "{}", report);
}

#[test]
fn only_what_the_judge_allows_is_sent_and_the_seed_decides_the_rest() {
    let project = PROJECT.lock();
    let sent = |seed| {
        fs::write(project.join("sent"), "").unwrap();
        let command = format!("tee -a sent | '{}' --judge luogu-p1588", crate::common::HOPS);
        assert_eq!(stress(&project, "P1588", &command, &[seed]).status, 0);
        fs::read_to_string(project.join("sent")).unwrap()
    };
    let inputs = sent("SEED=7");
    let counts = inputs.lines().filter_map(|line| line.parse::<u32>().ok());
    assert_eq!(counts.max(), Some(10));
    assert!(inputs.starts_with("1\n5 17\n") && inputs.split_whitespace().all(|word| word != "0"));
    assert!(inputs != sent("SEED=8"));
}

#[test]
fn an_unruly_program_gets_its_verdict_and_a_short_report() {
    let project = PROJECT.lock();
    for (command, verdict) in [
        ("echo 4; echo oops >&2; exit $((1 + 2))", "crash (exit status 3)"),
        ("kill -s SEGV $$", "crash (signal 11)"),
        ("yes", "too much output"),
        ("yes | tr -d '\\n'", "too much output"),
        ("yes >&2", "time limit (over 1.5 s)"),
        ("exec >&- 2>&-; sleep 600", "time limit"),
        ("true", "Got:      (nothing)"),
    ] {
        let outcome = stress(&project, "poj-3278", command, &["TIME_LIMIT=1.5"]);
        assert!(outcome.status != 0 && outcome.output.contains(verdict), "{:?}", outcome);
        assert!(outcome.output.len() < 1000 && saved(&project, "in").unwrap() == "5 17\n");
    }
}

#[test]
fn nothing_is_left_running() {
    let project = PROJECT.lock();
    for rest in ["wait", "echo 0"] {
        // Descriptor 9 leads straight here, so reading it ends only when every holder has ended.
        let command = format!("CMD=echo began >&9; (sleep 60; echo survived >&9) & {}", rest);
        let mut shell = Command::new("sh");
        shell.args(["-c", "make stress JUDGE=poj-3278 TIME_LIMIT=1.5 \"$0\" 9>&1", &command]);
        let report = execute(shell.current_dir(&*project), "").output;
        assert!(report.contains("began") && !report.contains("survived"), "{}", report);
    }
}

#[test]
fn a_command_that_cannot_start_or_a_bad_setting_is_no_counterexample() {
    let project = PROJECT.lock();
    for (judge, command, setting, message) in [
        ("poj-3278", "./missing", "SEED=1", "cannot be started"),
        ("poj-3278", "./Makefile", "SEED=1", "cannot be started"),
        ("poj-3278", "cat missing.py", "SEED=1", "cannot be started"),
        ("poj-3278", "echo (", "SEED=1", "cannot be started"),
        ("poj-3278", "", "SEED=1", "CMD="),
        ("", "true", "SEED=1", "JUDGE="),
        ("boj-3278", "true", "SEED=1", "poj-3278"),
        ("poj-3278", "true", "SEED=x", "SEED must be"),
        ("poj-3278", "true", "TIME_LIMIT=0", "TIME_LIMIT must be"),
    ] {
        let outcome = stress(&project, judge, command, &[setting]);
        assert!(outcome.status != 0 && outcome.messages.contains(message), "{:?}", outcome);
        assert_eq!((outcome.output.as_str(), saved(&project, "in")), ("", None));
    }
}
