//! `make stress`: what it sends and what it finds.

use crate::common::judges::{documented_judges, listed_judges};
use crate::common::oracle::cow_distances_and_ways;
use crate::common::tools::{contestant, local_judge, scratch_folder, tool};
use crate::common::{answers, execute, project_path, Outcome, HOPS};
use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

pub fn stress(root: &Path, judge: &str, command: &str, settings: &[&str]) -> Outcome {
    local_judge(root, &[&["stress", &format!("JUDGE={}", judge), command], settings].concat())
}

/// The setting that runs `hops` as the contestant, with its output piped through `filter`.
pub fn filtered_hops(judge: &str, filter: &str) -> String {
    format!("CMD='{}' --judge {} | {}", HOPS, judge, filter)
}

pub fn saved(root: &Path, ending: &str) -> Option<String> {
    fs::read_to_string(root.join("target/counterexample").with_extension(ending)).ok()
}

/// Checks that the program really fails on the saved input, and returns that input and the report.
#[track_caller]
fn counterexample(judge: &str, command: &str) -> (String, String) {
    let root = scratch_folder("root");
    let outcome = stress(&root, judge, command, &[]);
    assert_eq!(outcome.status, 1, "{} {}", judge, command);
    let (input, expected) = (saved(&root, "in").unwrap(), saved(&root, "out").unwrap());
    assert_eq!(expected, answers(&["--judge", judge], &input));
    let again = execute(Command::new("sh").args(["-c", &command["CMD=".len()..]]), &input);
    assert!(again.status != 0 || again.output.split_whitespace().ne(expected.split_whitespace()));
    (input, outcome.output)
}

/// The input of each run, and the report.
fn sent(judge: &str, settings: &[&str]) -> (Vec<String>, String) {
    let root = scratch_folder("root");
    let command = format!("CMD=echo = >>sent; tee -a sent | '{}' --judge {}", HOPS, judge);
    let outcome = stress(&root, judge, &command, settings);
    outcome.assert_says(0, &[]);
    let inputs = fs::read_to_string(root.join("sent")).unwrap();
    (inputs.split("=\n").skip(1).map(String::from).collect(), outcome.output)
}

/// The C program for luogu-p1588 is the plain one, behind a filter that drops the count.
fn without_count(command: String) -> String {
    command.replacen("CMD=", "CMD=sed 1d | ", 1)
}

#[test]
fn a_right_solution_passes_in_every_layout() {
    let (root, cow) = (scratch_folder("root"), contestant("cow", &["-DMANY"]));
    let knight = |flag| contestant("knight", &[flag]);
    // Only the first of the plans that start a program hundreds of times is run to its end.
    for (judge, command, runs, report) in [
        ("poj-3278", contestant("cow", &[]), "", "with seed 1\nRuns:     all 711\nCases:    711,"),
        ("hdu-2717", cow.clone(), "100", "the first 100 of 7"),
        ("luogu-p1588", without_count(cow), "100", "the first 100 of 7"),
        ("boj-12851", contestant("../bench/baselines/cow_work", &[]), "100", "first 100 of 711\n"),
        ("boj-13913", contestant("route", &[]), "100", "100 of 711\nCases:    100,"),
        ("uva-439", knight("-DSENTENCE"), "", "Cases:    4096,"),
        ("spoj-nakanj", knight("-DCOUNTED"), "", "Cases:    4096,"),
        ("boj-15242", knight("-DPLAIN"), "100", "100 of 4096\nCases:    100,"),
        ("boj-6798", knight("-DCOORDINATES"), "100", "100 of 4096\nCases:    100,"),
        ("kattis-hidingplaces", knight("-DHIDING"), "1000", "all 66\nCases:    64,"),
    ] {
        fs::create_dir_all(root.join("target")).unwrap();
        fs::write(root.join("target/counterexample.in"), "from an earlier run").unwrap();
        let outcome = stress(&root, judge, &command, &[&format!("RUNS={}", runs)]);
        outcome.assert_says(0, &[": passed", report]).assert_omits("warning");
        assert_eq!((outcome.messages.as_str(), saved(&root, "in")), ("", None));
    }
}

#[test]
fn a_wrong_solution_gets_a_small_counterexample_in_every_layout() {
    let cow = |flags| contestant("cow", flags);
    let knight = |layout, mistake| contestant("knight", &[layout, mistake]);
    let no_reset = cow(&["-DMANY", "-DNO_RESET"]);
    for (judge, command, lines, clue) in [
        ("poj-3278", cow(&["-DNO_OVERSHOOT"]), 1, "wrong answer"),
        ("poj-3278", cow(&["-DNO_STEP_BACK"]), 1, "wrong answer"),
        ("hdu-2717", cow(&[]), 2, "Got:      4\nSaved"),
        ("hdu-2717", no_reset.clone(), 2, "case 2 of 2"),
        ("luogu-p1588", without_count(no_reset), 3, "case 2 of 2"),
        ("boj-12851", filtered_hops("12851", "sed 1s/4/5/"), 1, "Route:    5 10 9 18 17\n"),
        ("boj-13913", contestant("route", &["-DBACKWARD"]), 1, "runs from 17 to 5, but"),
        ("uva-439", knight("-DSENTENCE", "-DONE_PAIR"), 1, "Input:    d4 f6\n"),
        ("spoj-nakanj", knight("-DCOUNTED", "-DONE_PAIR"), 2, "Expected: 4\nGot:      6\n"),
        ("boj-15242", knight("-DPLAIN", "-DWRAPS"), 2, "wrong answer"),
        ("boj-6798", filtered_hops("6798", "tr 1 2"), 2, "Route:    2 1, 3 3\n"),
        ("kattis-hidingplaces", filtered_hops("hidingplaces", "tr 4 5"), 2, " h1\nSaved"),
    ] {
        let (input, report) = counterexample(judge, &command);
        assert!(input.lines().count() == lines && report.contains(clue), "{}", report);
    }
}

#[test]
fn a_large_failure_gives_way_to_one_that_can_be_traced_by_hand() {
    for judge in ["poj-3278", "hdu-2717"] {
        // This fails first on an edge pair. The smallest case that takes five minutes is 5 0.
        let at_most_four = filtered_hops(judge, "awk '{ print ($1 > 4 ? 4 : $1) }'");
        assert_eq!(counterexample(judge, &at_most_four).0, "5 0\n");
    }
}

#[test]
fn the_readme_shows_a_real_counterexample() {
    let (_, report) = counterexample("poj-3278", &contestant("cow", &["-DONE_SHORT"]));
    let (shown, _) = report.split_once("Saved as").unwrap();
    assert!(fs::read_to_string(project_path("README.md")).unwrap().contains(shown), "{}", report);
}

#[test]
fn a_run_holds_as_many_cases_as_the_judge_allows() {
    let examples: HashMap<String, String> = listed_judges().into_iter().collect();
    for [judge, cases, _, _] in documented_judges("Limits and comparison") {
        let most: usize = cases.replace(',', "").parse().unwrap();
        let sample = examples[&judge].split_once(" -> ").unwrap().0.replace(" / ", "\n") + "\n";
        let runs = match most {
            // If more cases were sent, the second run would hold the sample twice.
            1 => "3",
            2..=30 => "70",
            _ => "",
        };
        let (inputs, _) = sent(&judge, &[&format!("RUNS={}", runs)]);
        assert_eq!(inputs[0], sample);
        let count_lines = usize::from(sample.starts_with("1\n"));
        let case_lines = sample.lines().count() - count_lines;
        let sizes = inputs.iter().map(|input| (input.lines().count() - count_lines) / case_lines);
        assert_eq!(sizes.max(), Some(most), "{}", judge);
    }
}

#[test]
fn the_first_hundred_runs_hold_some_of_everything() {
    let edges = [0, 1, 2, 49_999, 50_000, 50_001, 99_999, 100_000];
    for (judge, lowest) in [("poj-3278", 0), ("hdu-2717", 0), ("luogu-p1588", 1), ("12851", 0)] {
        let (inputs, _) = sent(judge, &["RUNS=100"]);
        let lines = inputs.iter().flat_map(|input| input.lines());
        let parse = |(n, k): (&str, &str)| [n, k].map(|it| it.parse::<usize>().unwrap());
        let cases: Vec<_> = lines.filter_map(|line| line.split_once(' ').map(parse)).collect();
        assert_eq!((inputs.len(), cases.iter().flatten().min()), (100, Some(&lowest)));
        for &n in &edges[lowest..] {
            assert!(edges[lowest..].iter().all(|&k| cases.contains(&[n, k])), "{}", judge);
        }
        for scale in [3..13, 20..200, 1000..10_000, 51_000..99_000] {
            assert!(cases.iter().any(|&[n, k]| scale.contains(&n.max(k))), "{:?}", scale);
        }
    }
}

#[test]
fn the_first_hundred_runs_for_ways_hold_every_small_tie() {
    let (inputs, _) = sent("boj-12851", &["RUNS=100"]);
    for n in 2..=12 {
        let found = cow_distances_and_ways(n);
        for k in (0..=12).filter(|&k| found[k].1 > 1) {
            assert!(inputs.contains(&format!("{} {}\n", n, k)), "{} {}", n, k);
        }
    }
}

#[test]
fn the_first_hundred_runs_show_a_board_that_is_wrong_at_any_edge() {
    let root = scratch_folder("root");
    let run = |flags: &[&str]| stress(&root, "15242", &contestant("board", flags), &["RUNS=100"]);
    run(&[]).assert_says(0, &["passed"]);
    let too_large = [["-DLEFT=0"], ["-DRIGHT=9"], ["-DBOTTOM=0"], ["-DTOP=9"]];
    let too_small = [["-DLEFT=2"], ["-DRIGHT=7"], ["-DBOTTOM=2"], ["-DTOP=7"]];
    for flags in too_large.iter().chain(&too_small) {
        run(flags).assert_says(1, &["wrong answer"]);
    }
}

#[test]
fn the_first_hundred_runs_go_both_ways_between_each_corner_and_its_neighbour() {
    let (inputs, _) = sent("boj-15242", &["RUNS=100"]);
    for (corner, neighbour) in [("a1", "b2"), ("a8", "b7"), ("h1", "g2"), ("h8", "g7")] {
        for (start, goal) in [(corner, neighbour), (neighbour, corner)] {
            assert!(inputs.contains(&format!("{}\n{}\n", start, goal)), "{} {}", start, goal);
        }
    }
}

#[test]
fn the_seed_decides_the_random_cases() {
    let with = |seed| sent("spoj-nakanj", &[seed]);
    let (inputs, report) = with("SEED=7");
    assert!(report.contains("seed 7") && inputs == with("SEED=7").0 && inputs != with("SEED=8").0);
}

#[test]
fn a_tilde_in_dir_is_the_home_folder_even_if_a_folder_has_that_name() {
    let (root, home) = (scratch_folder("root"), scratch_folder("home"));
    fs::create_dir(home.join("mine")).unwrap();
    fs::create_dir_all(root.join("~/mine")).unwrap();
    let saves_in = |dir, folder: &Path| {
        let arguments = ["stress", "JUDGE=1697", "CMD=read case; echo 5", dir];
        execute(tool("judge", &root).args(arguments).env("HOME", &home), "").assert_says(1, &[]);
        assert!(folder.join("counterexample-boj-1697-1.in").exists(), "{}", dir);
    };
    saves_in("DIR=~/mine", &home.join("mine"));
    saves_in("DIR=~", &home);
    saves_in("DIR=./~/mine", &root.join("~/mine"));
}

#[test]
fn a_bad_setting_is_refused_and_a_limits_default_is_its_example() {
    let no_folder = format!("DIR missing: {}", fs::read_dir("missing").unwrap_err());
    for (judge, command, setting, message) in [
        ("poj-3278", "", "", "CMD=./a.out"),
        ("poj-3278", "CMD= \t", "", "CMD= is empty"),
        ("", "CMD=true", "", "JUDGE="),
        ("boj-3278", "CMD=true", "", "poj-3278"),
        ("poj-3278", "CMD=true", "SEED=x", "SEED must be"),
        ("poj-3278", "CMD=true", "TIME_LIMIT=0", "86400, like 10\n"),
        ("poj-3278", "CMD=true", "MEMORY_LIMIT=64MB", "MB above 0, like 2048\n"),
        ("poj-3278", "CMD=true", "RUNS=0", "RUNS must be"),
        ("poj-3278", "CMD=true", "DIR=missing", &no_folder),
    ] {
        let outcome = stress(&scratch_folder("root"), judge, command, &[setting]);
        assert_eq!(outcome.assert_says(2, &[message]).output, "");
    }
}

#[test]
fn an_unknown_target_is_refused() {
    let root = scratch_folder("root");
    for arguments in [&["chek", "JUDGE=1697", "CMD=: >started"][..], &[]] {
        local_judge(&root, arguments).assert_says(2, &["check or stress"]);
    }
    assert!(!root.join("started").exists());
}
