//! `make check`, on the project's samples and on pairs that a user drops in.

use crate::common::tools::{compile_c, make, project_copy, rustc, SharedProject};
use crate::common::{execute, utf16, Outcome};
use std::fs;

static PROJECT: SharedProject = SharedProject::new("check");

/// Runs `make check` with only these files in `samples/`.
fn check(files: &[(&str, &[u8])], settings: &[&str]) -> Outcome {
    let project = PROJECT.lock();
    fs::remove_dir_all(project.join("samples")).unwrap();
    fs::create_dir(project.join("samples")).unwrap();
    for (name, contents) in files {
        let path = project.join("samples").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    make(&project, &[&["check"], settings].concat())
}

#[track_caller]
fn assert_fails(outcome: Outcome, report: &str) {
    assert!(outcome.status != 0 && outcome.output.contains(report), "{:?}", outcome);
}

#[test]
fn a_right_pair_passes_however_it_was_saved() {
    let from_powershell = utf16("4\r\n3\r\n", u16::to_le_bytes);
    for expected in [&b"4\n3\n"[..], b"4 \r\n3", b"\xef\xbb\xbf4\r3\r\r\x1a", &from_powershell] {
        for name in ["my own.out", "my own.ans"] {
            let outcome = check(&[("my own.in", b"5 17\r\n6 3"), (name, expected)], &[]);
            assert_eq!(outcome, Outcome::success("ok samples/my own.in\n1 of 1 passed\n"));
        }
    }
}

#[test]
fn a_difference_is_shown_with_its_case() {
    let input = b"Input\n3 # cases\n5 17\n6 3 0 0\n";
    let outcome = check(&[("a.in", input), ("a.out", b"4\n2\n1\n")], &[]);
    assert!(outcome.output.contains("-2\n+3\n") && outcome.output.contains("-1\n+0\n"));
    assert_fails(outcome, "FAIL samples/a.in\nVerdict:  wrong answer\nCase 2:   6 3\n");
    let ways = [("boj-12851/a.in", &b"5 17\n1 4\n"[..]), ("boj-12851/a.ans", b"4\n2\n2\n1\n")];
    assert_fails(check(&ways, &[]), "Case 2:   1 4\n");
}

#[test]
fn bad_input_a_lone_input_and_no_pairs_all_fail() {
    assert_fails(check(&[("a.in", b"5 17\noops\n"), ("a.out", b"4\n")], &[]), "hops: line 2");
    assert_fails(check(&[("a.in", b"5 17\n")], &[]), "no .out or .ans");
    let elsewhere = [("a.in", &b"5 17\n"[..]), ("a.out", b"4\n")];
    for outcome in [check(&[], &[]), check(&elsewhere, &["JUDGE=poj-3278"])] {
        assert!(outcome.status != 0 && outcome.messages.contains("no pairs"), "{:?}", outcome);
    }
}

#[test]
fn any_legal_shortest_route_is_right() {
    let with =
        |route: &[u8]| check(&[("boj-13913/a.in", b"5 17"), ("boj-13913/a.out", route)], &[]);
    assert_eq!(with(b"4\n5 4 8 16 17\n").status, 0);
    for wrong in ["4\n5 6 7 8 17", "4\n5 6 7 8 16 17", "4\n3 4 8 16 17", "4\n5 4 8 16 15", "4"] {
        assert_fails(with(wrong.as_bytes()), "wrong answer");
    }
}

#[test]
fn judge_picks_a_folder_and_cmd_another_program() {
    let one_case = format!("CMD='{}'", compile_c("contestants/cow.c", &[]).display());
    let files = [
        ("many.in", &b"5 17\n6 3\n"[..]),
        ("many.out", b"4\n3\n"),
        ("POJ 3278/one.in", b"5 17\n"),
        ("POJ 3278/one.out", b"4\n"),
        ("notes/draft.in", b"to do"),
    ];
    let picked = check(&files, &["JUDGE=3278", &one_case]);
    assert_eq!(picked, Outcome::success("ok samples/POJ 3278/one.in\n1 of 1 passed\n"));
    assert_fails(check(&files, &[&one_case]), "1 of 2 passed");
    let all = check(&files, &[]);
    assert!(all.status == 0 && all.output.contains("skipped samples/notes"), "{:?}", all);
}

#[test]
fn the_samples_pass_and_a_stale_binary_is_never_run() {
    let project = project_copy("check-samples");
    assert_eq!(make(&project, &["check"]).status, 0);

    fs::write(project.join("src/main.rs"), "fn main() {}\n").unwrap();
    let about_rustc = execute(rustc().arg("-vV"), "").output;
    let host = about_rustc.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    let outcome = make(&project, &["check", &format!("CARGO_BUILD_TARGET={}", host)]);
    assert_fails(outcome, "FAIL samples/cow.in");
}
