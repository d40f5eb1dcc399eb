//! `--judge` and `--list-judges`.

use crate::common::judges::{documented_judges, listed_judges, problems};
use crate::common::{answers, hops};

#[test]
fn every_layout_is_read_and_written() {
    for problem in problems() {
        let arguments = ["--judge", problem.judge];
        assert!(answers(&arguments, &problem.input) == problem.output, "{}", problem.judge);
        assert_eq!(answers(&arguments, ""), "");
    }
}

/// The manual's table comes from the statements, so it says which judges there must be.
#[test]
fn the_judges_and_their_examples_are_those_of_the_manual() {
    let list = answers(&["--list-judges"], "");
    for [judge, _, _, example] in documented_judges("Problems") {
        let example = example.replace('→', "->");
        assert!(list.lines().any(|row| row == format!("{:20} {}", judge, example)), "{}", judge);
        let example = example.replace(" / ", "\n") + "\n";
        let (input, output) = example.split_once(" -> ").unwrap();
        assert_eq!(answers(&[&format!("--judge={}", judge)], input), output);
    }
}

#[test]
fn names_are_taken_as_people_write_them() {
    for (written, judge) in [
        ("POJ 3278", "poj-3278"),
        ("UVA439", "uva-439"),
        ("Baekjoon #12851", "boj-12851"),
        ("boj_13913", "boj-13913"),
        ("1697", "boj-1697"),
        ("P1588", "luogu-p1588"),
        ("Luogu 1588", "luogu-p1588"),
        ("NAKANJ", "spoj-nakanj"),
        ("SPOJ: NAKANJC", "spoj-nakanjc"),
        ("CCC '10 J5", "dmoj-ccc10j5"),
        ("Hiding Places", "kattis-hidingplaces"),
        ("AcWing 1100", "acwing-1100"),
    ] {
        // A conflict is reported under the judge's own name.
        let message = hops(&["--judge", written, "--route"], "").messages;
        assert!(message.contains(&format!("with --judge {};", judge)), "{}", message);
    }
}

#[test]
fn no_name_is_guessed_across_judges() {
    let judges = listed_judges().into_iter().map(|(judge, _)| judge);
    let on_poj: Vec<String> = judges.filter(|judge| judge.starts_with("poj-")).collect();
    let all_on_poj = format!("; on that site, hops knows only {}. See", on_poj.join(", "));
    for (written, advice) in [
        ("boj-3278", "mean poj-3278?"),
        ("poj-1697", "mean boj-1697?"),
        ("1100", "mean acwing-1100 or beecrowd-1100?"),
        ("https://www.acmicpc.net/problem/12851", "mean boj-12851?"),
        ("http://poj.org/problem?id=2243", "mean poj-2243?"),
        ("https://open.kattis.com/problems/hidingplaces", "mean kattis-hidingplaces?"),
        ("https://onlinejudge.org/index.php?page=show_problem&problem=380", "knows only uva-439."),
        ("boj-13549", "knows only boj-1697, "),
        ("boj-16973", "knows only boj-1697, "),
        ("boj-14390", "knows only boj-1697, "),
        ("https://www.luogu.com.cn/problem/P1588", "mean luogu-p1588?"),
        ("poj-1915", &all_on_poj),
        ("poj", &all_on_poj),
        ("nowhere-520b", "see hops --list-judges"),
        ("", "see hops --list-judges"),
    ] {
        let outcome = hops(&["--judge", written], "5 17\n");
        assert_eq!((outcome.status, outcome.output.as_str()), (2, ""));
        assert!(outcome.messages.contains(advice), "{:?}", outcome);
    }
}

#[test]
fn nothing_is_guessed_from_line_breaks() {
    assert_eq!(answers(&["--judge", "luogu-p1588"], "1 5 17"), "4\n");
    assert_eq!(answers(&["--judge", "luogu-p1588"], "0"), "");
    assert_eq!(hops(&["--judge", "poj-3278"], "5\n17 6\n3\n").output, "4\n3\n");
}

#[test]
fn text_after_the_counted_cases_is_an_error() {
    for extra in ["6 3\n6 3\n6 3\n6 3\n", "END", "\0", "\x1a7", &"x".repeat(100)] {
        let outcome = hops(&["--judge", "luogu-p1588"], format!("1\n5 17\n{}", extra));
        assert_eq!((outcome.status, outcome.output.as_str()), (1, "4\n"));
        assert!(outcome.messages.starts_with("hops: line 3: "), "{:?}", outcome);
    }
}

#[test]
fn a_fault_is_named_in_every_layout() {
    for (judge, input, cause) in [
        ("luogu-p1588", "2\n5 17\n", "too few cases"),
        ("poj-3278", "1\n5 17\n", "half a case: K is missing; if the first number is a count"),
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
