//! `make check` takes inputs as a solver types them: with no answer, and however untidy.

use super::check::{check, MINE};
use super::leftovers::check_beside;
use super::stress::filtered_hops;
use crate::common::tools::{contestant, local_judge, scratch_folder};
use crate::common::{project_path, utf16};
use std::fs;

#[test]
fn hops_alone_judges_an_input_with_no_answer_or_a_blank_one() {
    let [right, wrong] = [&[][..], &["-DNO_OVERSHOOT"]].map(|flags| contestant("cow", flags));
    for files in [
        &[("input.txt", "4 15")][..],
        &[("1.in", "4 15\n")],
        &[("in/1.txt", "4 15\n")],
        &[("input.txt", "4 15\r\n"), ("output.txt", "")],
        &[("1.in", "4 15\n"), ("1.ans", "\r\n")],
    ] {
        let with = |command| check(files, &[MINE, &[command]].concat());
        let passed = format!("ok samples/{}\n", files[0].0);
        with(&right).assert_says(0, &[&passed, "1 of 1 passed"]).assert_omits("warning");
        let report = ["wrong answer", "--- what hops prints", "\n-3\n", "0 of 1 passed"];
        with(&wrong).assert_says(1, &report).assert_omits("answer file");
    }
}

#[test]
fn the_advice_asks_for_no_answer_that_hops_would_supply() {
    let (files, all_three) = ([("q1", "5 17\n")], [MINE, &["CMD=echo 4"]].concat());
    let advice = ["to run it, name it NAME.in\n", "no pairs in samples; add NAME.in, or let"];
    check(&files, &all_three).assert_says(2, &advice).assert_omits("NAME.out");
    check(&files, MINE).assert_says(2, &["add NAME.in with NAME.out or NAME.ans, or let"]);
}

#[test]
fn following_the_advice_on_a_file_that_holds_cases_leads_to_a_pass() {
    let right = contestant("cow", &["-DMANY"]);
    let all_three = [MINE, &[&right]].concat();
    for (settings, input, answer) in [
        (&all_three[..], "5 17\n", None),
        (MINE, "5 17\n", Some("4\n")),
        (&["DIR=samples", &right], "5 17\n", Some("4\n")),
        (&["JUDGE=1697", &right], "5 17\n", Some("4\n")),
        // The judge could send neither of these, so hops supplies no answer.
        (&all_three, "5 17\n6 3\n", Some("4\n3\n")),
        (&all_three, "5 17 # mine\n", Some("4\n")),
    ] {
        let advice = match answer {
            Some(_) => "name it NAME.in and its answer NAME.out\n",
            None => "name it NAME.in\n",
        };
        check(&[("1697/q", input)], settings).assert_says(2, &[advice]);
        let mut renamed = vec![("1697/q.in", input)];
        renamed.extend(answer.map(|answer| ("1697/q.out", answer)));
        check(&renamed, settings).assert_says(0, &["1 of 1 passed"]);
    }
}

#[test]
fn nothing_is_written_to_the_folder() {
    let (root, folder) = (scratch_folder("root"), scratch_folder("mine"));
    fs::write(folder.join("input.txt"), "5 17").unwrap();
    let dir = format!("DIR={}", folder.display());
    local_judge(&root, &["check", "JUDGE=1697", "CMD=echo 4", &dir]).assert_says(0, &[]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.join("input.txt")).unwrap(), "5 17");
}

#[test]
fn the_manual_shows_a_real_report() {
    let (root, folder) = (scratch_folder("root"), scratch_folder("cow"));
    fs::write(folder.join("input.txt"), "4 15").unwrap();
    let wrong = contestant("cow", &["-DNO_OVERSHOOT"]);
    let outcome = local_judge(&root, &["check", "JUDGE=1697", &wrong, "DIR=../cow"]);
    let shown = format!("DIR=../cow\n{}```", outcome.assert_says(1, &[]).output);
    let manual = fs::read_to_string(project_path("docs/testing-a-solution.md")).unwrap();
    assert!(manual.contains(&shown), "{}", shown);
}

#[test]
fn the_program_gets_such_an_input_as_the_judge_would_send_it() {
    for (judge, typed, sent) in [
        ("1697", "\n 5\t17 \r\n\r\n", "5 17\n"),
        ("2717", "5  17\r\r0 0", "5 17\n0 0\n"),
        ("1588", "2\n5 17\n6 3", "2\n5 17\n6 3\n"),
        ("13913", "5 17", "5 17\n"),
        ("15242", "h1\r\na8", "h1\na8\n"),
        ("6798", "2 1\n3 3", "2 1\n3 3\n"),
        ("hidingplaces", "2\nd5\na1", "2\nd5\na1\n"),
    ] {
        // This program prints the right answer only if it has read exactly these bytes.
        let guard = format!("CMD=[ \"$(cat; echo .)\" = '{0}.' ] && printf '{0}' | ", sent);
        let command = filtered_hops(judge, "cat").replacen("CMD=", &guard, 1);
        let settings = ["DIR=samples", &format!("JUDGE={}", judge), &command];
        check(&[("input.txt", typed)], &settings).assert_says(0, &["1 of 1 passed"]);
    }
}

#[test]
fn an_input_that_the_judge_could_not_send_is_turned_away_with_the_reason() {
    let long = format!("5 17{}", " ".repeat(5 << 20));
    for (judge, input, obstacle) in [
        ("1697", "5 100001\n", "line 1: K is 100001"),
        ("1697", "\u{feff}5 17\n", "byte order mark"),
        ("1697", "5 17 # mine\n", "\"#\""),
        ("1697", "5 017\n", "\"017\""),
        ("1697", "5 17\n6 3\n", "holds 2 cases, and a run may hold 1."),
        ("12851", "5 17\n6 3\n", "holds 2 cases, and a run may hold 1."),
        ("1697", "5\n17\n", r#"laid out as in "5 17\n""#),
        ("1697", &long, "longer than any test"),
        ("1588", "1\n0 5\n", "position below 1"),
        ("1588", "1 5 17\n", "laid out"),
        ("1588", "1\n5 17\n6 3\n", "more cases than the count"),
        ("2717", "5 17\n6 3 0 1\n", "laid out"),
        ("15242", "h1 a8\n", "laid out"),
        ("439", "A1 e4\n", "\"A1\""),
    ] {
        let settings = ["DIR=samples", &format!("JUDGE={}", judge), "CMD=echo 4"];
        let advice = "or make the input one that the judge could send.";
        let skipped = "skipped samples/input.txt: it has no answer; add one";
        check(&[("input.txt", input)], &settings).assert_says(2, &[skipped, advice, obstacle]);
        check(&[("1.in", input)], &settings).assert_says(1, &["no .out or .ans", advice, obstacle]);
        let beside_blank = check(&[("1.in", input), ("1.out", "")], &settings);
        beside_blank.assert_says(1, &["answer file is blank", advice, obstacle]);
    }
    let empty = check(&[("input.txt", "\n")], &[MINE, &["CMD=true"]].concat());
    empty.assert_says(2, &["It holds no case."]);
}

#[test]
fn hops_supplies_an_answer_only_with_all_three_settings_and_only_to_a_named_input() {
    let advice = "or give JUDGE, CMD and DIR";
    for settings in [MINE, &["DIR=samples", "CMD=echo 4"], &["JUDGE=1697", "CMD=echo 4"]] {
        check(&[("1697/input.txt", "5 17")], settings).assert_says(2, &["skipped", advice]);
        check(&[("1697/1.in", "5 17")], settings).assert_says(1, &["FAIL", advice]);
        let beside_blank = check(&[("1697/1.in", "5 17"), ("1697/1.out", "")], settings);
        beside_blank.assert_says(1, &["answer file is blank", advice]);
    }
    for name in ["output.txt", "scores", "test1.txt", "input.cpp", ".input", ".old/input"] {
        let outcome = check_beside(&[(name, "6 3\n")], &[MINE, &["CMD=echo 4"]].concat());
        outcome.assert_says(0, &["skipped", "1 of 1 passed"]);
    }
}

#[test]
fn many_inputs_that_are_turned_away_give_a_count_whatever_their_faults() {
    let texts: Vec<_> = (0..30).map(|it| [format!("in/{}", it), format!("word{}", it)]).collect();
    let files: Vec<_> = texts.iter().map(|[name, text]| (name.as_str(), text)).collect();
    let outcome = check_beside(&files, &[MINE, &["CMD=echo 4"]].concat());
    outcome.assert_says(0, &["skipped 10 more, each because it has no answer\n"]);
}

#[test]
fn what_is_untidy_is_named_if_a_second_run_passes_on_a_tidy_copy() {
    // This program passes only on exactly these bytes.
    let fussy = "CMD=[ \"$(cat; echo .)\" = '3 4\n4 6\n.' ] && echo 1 && echo 2";
    for (input, fault) in [
        ("3 4\n4 6", "no final newline"),
        ("3 4\r\n4 6\r\n", "a CR in its line ends"),
        ("3 4\r4 6\r", "a CR in its line ends"),
        ("3 4\r\n4 6", "a CR in its line ends and no final newline"),
        ("3 4\n4 6\n\n", "a blank line"),
        ("\n3 4\n\n4 6\n", "a blank line"),
        ("3 4\r\n4 6\r\n\r\n", "a CR in its line ends and a blank line"),
        ("3 4 \n4 6\n", "a spare blank or a tab"),
        (" 3  4\n4 6\n", "a spare blank or a tab"),
        ("3\t4\n4 6\n", "a spare blank or a tab"),
        ("3\t4\n\n4 6", "a blank line, a spare blank or a tab, and no final newline"),
        (
            "3\t4\r\n\r\n4 6",
            "a CR in its line ends, a blank line, a spare blank or a tab, and no final newline",
        ),
    ] {
        let cause = format!("Cause:    The input has {}.\n", fault);
        let files = [("1.in", input), ("1.out", "1\n2\n")];
        for judge in ["", "JUDGE=2717"] {
            let with = |command| check(&files, &["DIR=samples", judge, command]);
            with(fussy).assert_says(1, &[&cause, "A second run, on a tidy copy, passed", "0 of 1"]);
            with("CMD=read case; echo 5").assert_says(1, &[]).assert_omits("Cause");
        }
    }
}

#[test]
fn any_failure_on_an_untidy_input_gets_a_second_run_and_no_other_does() {
    let with =
        |input, command| check(&[("1.in", input), ("1.out", "1\n")], &["DIR=samples", command]);
    let waits = ["DIR=samples", "TIME_LIMIT=2", "CMD=read case || sleep 600; echo 1"];
    check(&[("1.in", "3 4"), ("1.out", "1")], &waits).assert_says(1, &["time limit", "newline"]);
    // This program would pass a second run, but a tidy input gets none.
    with("3 4\n", "CMD=mkdir once || echo 1").assert_says(1, &[]).assert_omits("Cause");
    // Nor does an input that is not UTF-8.
    let wide = [("1.in", &utf16("3 4", u16::to_le_bytes)[..]), ("1.out", b"1\n")];
    let flaky = check(&wide, &["DIR=samples", "CMD=mkdir once || echo 1"]);
    flaky.assert_says(1, &[]).assert_omits("Cause");
    // The second run keeps all else that is odd, such as a byte order mark.
    with("\u{feff}3 4", "CMD=read n k && expr $k - $n")
        .assert_says(1, &[])
        .assert_omits("tidy copy");
}
