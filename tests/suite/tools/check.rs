//! How `make check` sends a saved test and judges it.

use super::stress::filtered_hops;
use crate::common::tools::{contestant, local_judge, scratch_folder};
use crate::common::{project_path, utf16, Outcome, A1_TO_E4};
use std::fs;

/// Runs `make check` with only these files in `samples/`, which `DIR=samples` treats as a solver's.
pub fn check<T: AsRef<[u8]>>(files: &[(&str, T)], settings: &[&str]) -> Outcome {
    let root = scratch_folder("checked");
    fs::create_dir(root.join("samples")).unwrap();
    // A link that leads round in a circle must do no harm.
    std::os::unix::fs::symlink(".", root.join("samples/loop")).unwrap();
    for (name, contents) in files {
        let path = root.join("samples").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    local_judge(&root, &[&["check"], settings].concat())
}

/// Checks a solver's folder. An empty `judge` names none.
pub fn check_own<T: AsRef<[u8]>>(files: &[(&str, T)], judge: &str, command: &str) -> Outcome {
    check(files, &["DIR=samples", &format!("JUDGE={}", judge), command])
}

/// A program that prints the same whatever it reads.
pub fn printing(output: &str) -> String {
    format!("CMD=read case; printf '{}'", output)
}

/// The input of each run of a right program on one test, which must pass.
fn sent(judge: &str, saved: &[u8], answer: Option<&str>) -> Vec<String> {
    let log = scratch_folder("log").join("sent");
    let logger = format!("CMD=echo = >>'{0}'; tee -a '{0}' | ", log.display());
    let command = filtered_hops(judge, "cat").replacen("CMD=", &logger, 1);
    let mut files = vec![("input.txt", saved)];
    files.extend(answer.map(|answer| ("expected.txt", answer.as_bytes())));
    check_own(&files, judge, &command).assert_says(0, &["1 of 1 passed"]);
    fs::read_to_string(log).unwrap().split("=\n").skip(1).map(String::from).collect()
}

#[test]
fn the_program_gets_the_cases_as_the_judge_would_send_them() {
    let wide = utf16("5 17\r\n", u16::to_le_bytes);
    let typed = ["\u{feff}5 17\r\n", "\n 5\t17 \n\n", "5\n17", "Input:\n# mine\n05 １７ // 4\n"];
    for saved in typed.map(str::as_bytes).into_iter().chain([&wide[..]]) {
        for answer in [None, Some("\n"), Some("4\n")] {
            assert_eq!(sent("1697", saved, answer), ["5 17\n"]);
        }
    }
    for (judge, saved, expected) in [
        ("2717", "5  17\r\r0 0 6 3", "5 17\n0 0\n6 3\n"),
        ("1588", "2 5 17 6 3", "2\n5 17\n6 3\n"),
        ("439", "A1\nE4", "a1 e4\n"),
        ("15242", "H1 a8", "h1\na8\n"),
        ("6798", "2 1 3 4", "2 1\n3 4\n"),
        ("hidingplaces", "2 d5 A1", "2\nd5\na1\n"),
    ] {
        assert_eq!(sent(judge, saved.as_bytes(), None), [expected]);
    }
}

#[test]
fn too_many_cases_are_split_over_runs_that_each_have_their_own_count() {
    assert_eq!(sent("12851", b"5 17\n1 4\n", Some("4\n2\n2\n2\n")), ["5 17\n", "1 4\n"]);
    let ten = "5 17\n".repeat(10);
    let runs = sent("1588", format!("11\n{}6 3\n", ten).as_bytes(), None);
    assert_eq!(runs, [format!("10\n{}", ten), "1\n6 3\n".into()]);
}

#[test]
fn a_case_keeps_its_number_in_the_file() {
    let wrong = contestant("cow", &["-DMANY", "-DNO_OVERSHOOT"]);
    // The answer to the first case alone does not hide the second.
    check_own(&[("1.in", "5 10\n4 15\n"), ("1.out", "1\n")], "1697", &wrong)
        .assert_says(1, &["wrong answer\nCase 2:   4 15\n", "@@ line 2 @@\n-3\n+4\n"]);
    let long = [("1.in", "5 10\n".repeat(32) + "4 15\n5 10\n")];
    check_own(&long, "2717", &wrong).assert_says(1, &["Case 33:  4 15\n"]);
    let crashes = filtered_hops("2717", "cat; mkdir once");
    check_own(&long, "2717", &crashes).assert_says(1, &["crash", "Cases:    31 to 34\n"]);
    for (judge, input, output, case) in [
        ("12851", "5 17\n1 4\n", "4\n2\n", "Case 2:   1 4\n"),
        ("12851", "5 17\n1 4\n", "4\n2\n", "@@ line 3 @@\n-2\n+4\n"),
        ("2717", "5 17\n6 3\n", "4\n3\n9\n", "Case 2:   6 3\n"),
        ("6798", "2 1\n3 3\n", "2\n", "Case 1:   2 1 3 3\n"),
        ("hidingplaces", "1\nd5\n", "2\n", "Case 1:   d5\n"),
    ] {
        check_own(&[("1.in", input)], judge, &printing(output)).assert_says(1, &[case]);
    }
}

#[test]
fn only_a_wrong_answer_or_a_run_of_one_case_is_laid_on_a_case() {
    // The answers are 4, 22, 0 and 3.
    let four = [("1.in", "5 17\n0 100000\n3 3\n6 3\n")];
    let with = |judge, command: String| {
        check(&four, &["DIR=samples", &format!("JUDGE={}", judge), &command, "TIME_LIMIT=0.5"])
    };
    for (ending, verdict) in [("; kill -s SEGV $$", "crash"), ("; sleep 600", "time limit")] {
        for output in ["", "4\n", "4\n2"] {
            with("2717", printing(output) + ending)
                .assert_says(1, &[verdict, "Cases:    1 to 4\n"])
                .assert_omits("@@");
        }
    }
    for (output, shown) in [("4\n2\n", "-22\n+2\n0 of 1"), ("4\n7", "-22\n+7\n0 of 1")] {
        with("2717", printing(output) + "; exit 1").assert_says(1, &["Cases:    1 to 4\n", shown]);
    }
    with("1697", printing("") + "; exit 1")
        .assert_says(1, &["Case 1:   5 17\n"])
        .assert_omits("@@");
    with("2717", printing("4\n"))
        .assert_says(1, &["Case 2:   0 100000\n", "-22\n", "-0\n", "-3\n"]);
}

#[test]
fn a_test_of_many_runs_shows_its_progress() {
    let settings = ["--progress", "DIR=samples", "JUDGE=1697", &printing("4")];
    let outcome = check(&[("1.in", "5 17\n".repeat(3))], &settings);
    outcome.assert_says(0, &["2 of 3 runs passed"]);
    assert!(outcome.messages.ends_with("\r\x1b[K"), "{:?}", outcome.messages);
}

#[test]
fn the_answer_file_may_differ_in_blanks_letter_case_and_the_choice_of_route() {
    for (judge, input, answer) in [
        ("2717", "5 17\n6 3", "\u{feff}\r\n 4\u{a0}\r\n\r\n３"),
        ("12851", "5 17", "4 2"),
        ("439", "A1 E4", "to get from A1 to E4  takes 3 knight moves. \n\n"),
        ("13913", "6 5\n5 17", "1\n6 5\n4\n5 4 8 16 17"),
    ] {
        sent(judge, input.as_bytes(), Some(answer));
    }
}

#[test]
fn a_wrong_answer_file_fails_a_right_program_and_takes_the_blame() {
    let blame = "Cause:    hops agrees with the program, so samples/1.out is wrong";
    for (judge, input, answer, case, contrast) in [
        ("1697", "5 17\n6 3", "4\n9", "Case 2:   6 3", r#"has "9" where hops prints "3"."#),
        ("1697", "5 17\n6 3", "4", "Case 2:   6 3", r#"nothing more where hops prints "3""#),
        ("2717", "5 17\n6 3", "43", "Case 1:   5 17", r#""43" where"#),
        ("1697", "5 17", "4\n2", "Case 1:   5 17", r#""2" where hops prints nothing more"#),
        ("13913", "5 17", "4\n5 6 8 16 17", "Case 1:   5 17", r#""5 6 8 16 17" where"#),
        ("13913", "6 5\n5 17", "1\n6 5\n4\n5 6 7 8 16 17", "Case 2:   5 17", "5 10 9 18 17"),
    ] {
        for command in [&filtered_hops(judge, "cat"), ""] {
            check_own(&[("1.in", input), ("1.out", answer)], judge, command)
                .assert_says(1, &[case, blame, contrast, "0 of 1 passed"])
                .assert_omits("Verdict");
        }
    }
}

#[test]
fn a_wrong_program_fails_on_its_own_output_and_takes_the_blame() {
    let capitals = A1_TO_E4.replace("a1", "A1");
    for (judge, input, wrong, right_line) in [
        ("1697", "5 17", "5", "4"),
        ("1697", "5 17", "４", "4"),
        ("2717", "5 17\n6 3", "4", "3"),
        ("13913", "5 17", "4\n5 6 8 16 17", "5 10 9 18 17"),
        ("439", "A1 e4", &capitals, A1_TO_E4.trim()),
    ] {
        let shown = format!("\n-{}\n", right_line);
        check_own(&[("1.in", input), ("1.out", wrong)], judge, &printing(wrong))
            .assert_says(1, &["wrong answer", "--- what hops prints", &shown])
            .assert_omits("hops agrees");
    }
}

#[test]
fn an_input_that_the_judge_could_not_send_fails_whatever_its_answer_says() {
    let too_many = "5 17\n".repeat(10_001);
    for (judge, input, cause) in [
        ("1697", "5 100001", "hops refuses the input at line 1: K is 100001"),
        ("1697", "5", "half a case"),
        ("1697", "5,17", "no commas"),
        ("1697", "-1 5", "never negative"),
        ("1697", "a1 e4", "cannot be mixed"),
        ("1697", "5 17 4\n6 3 3", "the answer to the case before it"),
        ("1697", &too_many, "more than 10000 runs, since a run of boj-1697 holds at most 1 "),
        ("1588", "1\n5 17\n6 3", "more cases than the count"),
        ("1588", "2\n5 17\n0 5", "Case 2 has a position below 1"),
        ("1588", "0", "holds no case"),
    ] {
        let files = [("input.txt", input), ("expected.txt", "4")];
        for files in [&files[..1], &files] {
            check_own(files, judge, &printing("4"))
                .assert_says(1, &["FAIL samples/input.txt\nCause:", cause, "0 of 1 passed"]);
        }
    }
    // This many runs are allowed, so the first of them is started.
    check_own(&[("1.in", &too_many[5..])], "1697", &printing("9")).assert_says(1, &["Case 1:"]);
}

#[test]
fn a_warning_of_hops_is_passed_on_once() {
    for judge in ["1697", ""] {
        let outcome = check_own(&[("a.in", "5 17 6\n3\n"), ("a.out", "4\n3\n")], judge, "");
        outcome.assert_says(0, &["samples/a.in: hops: warning: line 1: found 3 values"]);
        assert_eq!(outcome.messages.lines().count(), 1);
    }
}

#[test]
fn with_no_judge_the_bytes_go_as_saved_and_the_one_answer_file_decides() {
    let files = [("1.in", "\u{feff}5  17\r\n"), ("1.ans", "10"), ("1.out", "4")];
    check_own(&files, "", "CMD=cat | wc -c | tr -d ' '").assert_says(0, &["No JUDGE is named"]);
    check_own(&files, "", &printing("4")).assert_says(1, &["--- samples/1.ans\n", "-10\n+4\n"]);
}

#[test]
fn with_no_judge_an_answer_may_be_saved_in_any_form() {
    let with = |answer: &[u8], output| {
        check_own(&[("1.in", &b"5 17"[..]), ("1.out", answer)], "", &printing(output))
    };
    let [little, big] = [u16::to_le_bytes, u16::to_be_bytes].map(|it| utf16("4\r\n3\r\n", it));
    let [pasted, ansi] = ["4\u{a0}\n３\u{3000}\n".as_bytes(), b"4\xa0\n3\n"];
    for answer in [&b"4 \r\n3"[..], b"\xef\xbb\xbf4\r3\r\r\x1a", &little, &big, pasted, ansi] {
        with(answer, "4\n3\n").assert_says(0, &[]);
    }
    with("答案：4".as_bytes(), "答案：4").assert_says(0, &[]);
    with(b"4", "４").assert_says(1, &["wrong answer"]);
}

#[test]
fn with_no_judge_or_no_command_a_test_needs_an_answer() {
    let files = [("input.txt", "5 17\n"), ("output.txt", "\u{feff} \r\n")];
    for files in [&files[..1], &files] {
        for (judge, command) in [("1697", ""), ("", "CMD=read case")] {
            check_own(files, judge, command).assert_says(1, &["has no answer", "JUDGE and CMD"]);
        }
    }
}

#[test]
fn every_test_is_read_before_a_command_can_overwrite_it() {
    let files = [("1.in", "6 3"), ("2.in", "5 17"), ("2.out", "4")];
    let command = filtered_hops("1697", "tee 2.out");
    check_own(&files, "1697", &command).assert_says(0, &["2 of 2 passed"]);
}

#[test]
fn judge_picks_a_folder_of_samples_and_cmd_another_program() {
    let one_case = contestant("cow", &[]);
    let files = [
        ("mine/many.in", "5 17\n6 3\n"),
        ("mine/many.out", "4\n3\n"),
        ("POJ 3278/deep/two.in", "5 17\n6 3\n"),
        ("POJ 3278/deep/two.out", "4\n3\n"),
        ("poj-1915/other.in", "1\n8\n0 0\n7 0\n"),
        ("poj-1915/other.out", "5\n"),
    ];
    let picked = ["ok samples/POJ 3278/deep/two.in\n", "skipped samples: only", "1 of 1 passed"];
    check(&files, &["JUDGE=3278", &one_case]).assert_says(0, &picked).assert_omits("hops itself");
    check(&files, &[&one_case]).assert_says(1, &["FAIL samples/mine/many.in", "1 of 2 passed"]);
    let of_hops = ["skipped samples/poj-1915: unknown judge", "hops itself", "2 of 2 passed"];
    check(&files, &[]).assert_says(0, &of_hops);
    check(&files, &["JUDGE=1697", &one_case]).assert_says(0, &["ok the statement's", "1 of 1"]);
    check(&files, &["JUDGE=12851", &one_case]).assert_says(1, &["FAIL the statement's sample"]);
}

#[test]
fn a_check_with_no_tests_fails() {
    let files = [("poj-3278/q1", "5 17")];
    let advice = ["skipped samples/poj-3278/q1", "no tests in samples; add NAME.in, or let"];
    check_own(&files, "1697", &printing("4")).assert_says(2, &advice);
    check(&files, &["JUDGE=3278"]).assert_says(2, &["no tests", "add NAME.in with NAME.out"]);
}

#[test]
fn the_manual_shows_a_real_report_and_nothing_is_written_to_the_folder() {
    let (root, folder) = (scratch_folder("root"), scratch_folder("cow"));
    fs::write(folder.join("input.txt"), "4 15").unwrap();
    let wrong = contestant("cow", &["-DNO_OVERSHOOT"]);
    let outcome = local_judge(&root, &["check", "JUDGE=1697", &wrong, "DIR=../cow"]);
    let shown = format!("DIR=../cow\n{}```", outcome.assert_says(1, &[]).output);
    let manual = fs::read_to_string(project_path("docs/testing-a-solution.md")).unwrap();
    assert!(manual.contains(&shown), "{}", shown);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.join("input.txt")).unwrap(), "4 15");
}
