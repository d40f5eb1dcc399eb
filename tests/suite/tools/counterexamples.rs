//! What `make stress` saves in the solver's folder, and for which problems `make check` reruns it.

use super::check::{check, check_own, printing};
use super::stress::{filtered_hops, saved, stress};
use crate::common::judges::listed_judges;
use crate::common::tools::{local_judge, scratch_folder};
use crate::common::HOPS;
use std::fs;

const WRONG: &str = "CMD=read case; echo 99";

#[test]
fn a_counterexample_replaces_nothing_and_is_checked_again() {
    let (root, folder) = (scratch_folder("root"), scratch_folder("my folder"));
    let settings = ["JUDGE=1697", "CMD=sh ./main.sh", &format!("DIR={}", folder.display())];
    let run = |target| local_judge(&root, &[&[target], &settings[..]].concat());
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    fs::write(folder.join("main.sh"), "read case; echo 4").unwrap();
    fs::write(folder.join("Counterexample-BOJ-1697-1.ANS"), "mine").unwrap();
    run("stress").assert_says(1, &["my folder/counterexample-boj-1697-2.in"]);
    fs::write(folder.join("main.sh"), "read case; echo 0").unwrap();
    run("stress").assert_says(1, &["my folder/counterexample-boj-1697-3.out"]);
    assert_eq!(read("Counterexample-BOJ-1697-1.ANS"), "mine");
    assert_eq!(read("counterexample-boj-1697-2.in"), "0 0\n");
    run("check").assert_says(1, &["1697-3.in\nVerdict:  wrong answer", "1 of 2 passed"]);
    fs::write(folder.join("main.sh"), format!("'{}'", HOPS)).unwrap();
    run("check").assert_says(0, &["2 of 2 passed"]);
    assert_eq!((saved(&root, "in"), fs::read_dir(&folder).unwrap().count()), (None, 6));
}

#[test]
fn the_same_counterexample_is_saved_once_for_each_problem() {
    let root = scratch_folder("root");
    let find = |judge| stress(&root, judge, WRONG, &["DIR=."]);
    let first = "Saved as ./counterexample-boj-1697-1.in and ./counterexample-boj-1697-1.out\n";
    find("1697").assert_says(1, &[first]).assert_omits("before");
    fs::write(root.join("counterexample-boj-1697-1.in"), "5 17\r\n").unwrap();
    find("1697").assert_says(1, &[first, "found before"]);
    assert!(!root.join("counterexample-boj-1697-2.in").exists());
    // The input is still the same, but its answer is not.
    fs::write(root.join("counterexample-boj-1697-1.out"), "5\n").unwrap();
    find("1697").assert_says(1, &["counterexample-boj-1697-2.in"]);
    find("3278").assert_says(1, &["counterexample-poj-3278-1.in"]).assert_omits("before");
}

#[test]
fn one_folder_serves_every_problem() {
    let (root, judges) = (scratch_folder("root"), listed_judges());
    for (judge, _) in &judges {
        let name = format!("counterexample-{}-1.in", judge);
        stress(&root, judge, WRONG, &["DIR=."]).assert_says(1, &[&name]);
    }
    for (judge, example) in &judges {
        // Problems have the same layout if their statements have the same example.
        let alike = judges.iter().filter(|(_, other)| other == example).count();
        let right = filtered_hops(judge, "cat");
        local_judge(&root, &["check", &format!("JUDGE={}", judge), &right, "DIR=."])
            .assert_says(0, &[&format!("\n{0} of {0} passed", alike)]);
    }
}

#[test]
fn a_counterexample_of_another_layout_gets_one_line_that_names_its_problem() {
    // On its own, this answer would get a line for beginning like a case.
    let files = [
        ("1697/counterexample-boj-12851-10.in", "5 17\n"),
        ("1697/counterexample-boj-12851-10.out", "4\n2\n"),
        ("1697/1.in", "5 17\n"),
    ];
    let line = "skipped samples/1697/counterexample-boj-12851-10.in: it is for boj-12851,";
    for dir in ["DIR=samples", ""] {
        let outcome = check(&files, &["JUDGE=1697", &printing("4"), dir]);
        let report = &outcome.assert_says(0, &[line, "1 of 1 passed"]).output;
        assert_eq!(report.matches("skipped").count(), 1, "{}", report);
    }
    check_own(&files[..2], "1697", &printing("4")).assert_says(2, &[line, "no tests"]);
    check_own(&files[..2], "", &printing("4\\n2")).assert_says(0, &["1 of 1 passed"]);
}

#[test]
fn a_file_of_any_other_name_is_a_test_for_every_problem() {
    for name in [
        "counterexample-1.in",
        "counterexample-12851-1.in",
        "counterexample-boj-12851.in",
        "counterexample-boj-12851-mine.in",
        "counterexample-boj-12851-1.inp",
        "counterexample-boj-13549-1.in",
        "my-counterexample-boj-12851-1.in",
        "counterexample-boj-12851-1.in/1.in",
    ] {
        check_own(&[(name, "5 17")], "1697", WRONG).assert_says(1, &["wrong answer", "0 of 1"]);
    }
}
