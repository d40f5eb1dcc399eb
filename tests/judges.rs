//! `--judge` and `--list-judges`.

mod common;

use common::judges::problems;
use common::{answers, hops, project_path};
use std::fs;

#[test]
fn every_judge_reads_and_writes_its_layout() {
    for problem in problems() {
        for judge in problem.judges {
            assert!(answers(&["--judge", judge], &problem.input) == problem.output, "{}", judge);
            assert_eq!(answers(&["--judge", judge], ""), "");
        }
    }
}

#[test]
fn every_judge_is_listed_and_documented_with_a_true_example() {
    let manual = fs::read_to_string(project_path("docs/judges.md")).unwrap();
    let list = answers(&["--list-judges"], "");
    let mut listed = Vec::new();
    for line in list.lines() {
        let (judge, example) = line.split_once(' ').unwrap();
        let example = example.replace(" / ", "\n") + "\n";
        let (input, output) = example.split_once(" -> ").unwrap();
        assert_eq!(answers(&[&format!("--judge={}", judge)], input), output);
        assert!(manual.contains(&format!("`{}`", judge)), "{}", judge);
        listed.push(judge);
    }
    assert_eq!(
        listed,
        problems().iter().flat_map(|problem| problem.judges).copied().collect::<Vec<_>>()
    );
}

#[test]
fn nothing_is_guessed_from_line_breaks() {
    assert_eq!(answers(&["--judge", "luogu-p1588"], "1 5 17"), "4\n");
    assert_eq!(answers(&["--judge", "luogu-p1588"], "0"), "");
    assert_eq!(answers(&["--judge", "poj-3278"], "5\n17 6\n3\n"), "4\n3\n");
}

#[test]
fn text_after_the_counted_cases_is_a_warning() {
    for extra in ["6 3\n6 3\n6 3\n6 3\n", "END", "\0", "\x1a7", &"x".repeat(100)] {
        let outcome = hops(&["--judge", "luogu-p1588"], format!("1\n5 17\n{}", extra));
        assert_eq!((outcome.status, outcome.output.as_str()), (0, "4\n"));
        assert!(outcome.messages.starts_with("hops: warning: line 3: "), "{:?}", outcome);
    }
}

#[test]
fn other_faults_stay_errors() {
    for (judge, input, cause) in [
        ("luogu-p1588", "2\n5 17\n", "too few cases"),
        ("poj-3278", "1\n5 17\n", "half a case: N is 17, but K is missing\n"),
        ("spoj-nakanj", "a1 h8\n", "the count is \"a1\""),
        ("boj-6798", "2 1\n3 9\n", "line 2: the goal's y is 9, but it must be from 1 to 8"),
        ("boj-6798", "0 1\n3 3\n", "the start's x is 0"),
        ("boj-6798", "2 1\n3\n", "the goal's y is missing"),
        ("kattis-hidingplaces", "1\nd9\n", "off the board"),
    ] {
        let outcome = hops(&["--judge", judge], input);
        assert!(outcome.status == 1 && outcome.messages.contains(cause), "{:?}", outcome);
    }
}

#[test]
fn wrong_names_and_conflicting_flags_are_status_2() {
    for (arguments, advice) in [
        (&["--judge", "poj-1"][..], "--list-judges"),
        (&["--judge"], "--list-judges"),
        (&["--route", "--ways"], "--ways conflicts with --route"),
        (&["--layers", "--judge", "uva-439"], "conflicts"),
        (&["--judge", "poj-3278", "--judge", "uva-439"], "conflicts"),
        (&["--list-judges", "--route"], "conflicts"),
    ] {
        let outcome = hops(arguments, "5 17\n");
        assert_eq!((outcome.status, outcome.output.as_str()), (2, ""));
        assert!(outcome.messages.contains(advice), "{:?}", outcome);
    }
}
