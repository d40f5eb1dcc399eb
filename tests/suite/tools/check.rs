//! `make check`, on pairs in `samples/` and in a solver's own folder.

use crate::common::tools::{contestant, local_judge, scratch_folder};
use crate::common::{utf16, Outcome};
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

pub const MINE: &[&str] = &["DIR=samples", "JUDGE=1697"];
const NO_FILES: &[(&str, &str)] = &[];

#[test]
fn a_right_pair_passes_however_it_was_saved() {
    let [little, big] = [u16::to_le_bytes, u16::to_be_bytes].map(|it| utf16("4\r\n3\r\n", it));
    let [pasted, ansi] = ["4\u{a0}\n３\u{3000}\n".as_bytes(), b"4\xa0\n3\n"];
    let old_mac = b"\xef\xbb\xbf4\r3\r\r\x1a";
    for expected in [&b"4\n3\n"[..], b"4 \r\n3", old_mac, &little, &big, pasted, ansi] {
        let outcome = check(&[("my own.in", &b"5 17\r\n6 3"[..]), ("my own.out", expected)], &[]);
        assert!(outcome.output.starts_with("ok samples/my own.in\n"), "{:?}", outcome);
        assert!(outcome.output.ends_with("\n1 of 1 passed\n") && outcome.messages.is_empty());
        assert_eq!(outcome.status, 0);
    }
}

#[test]
fn output_may_hold_the_wide_characters_of_its_answer_file_but_no_others() {
    let with =
        |answer: &[u8], command| check(&[("1.in", &b"5 17"[..]), ("1.out", answer)], &[command]);
    let wide = "4\u{a0}moves！";
    for answer in [wide.as_bytes(), "答案：4".as_bytes(), b"\xef\xbb\xbf4", b"\xb4\xf0\xa04"] {
        with(answer, "CMD=cat samples/1.out").assert_says(0, &[]);
    }
    with(&utf16(wide, u16::to_le_bytes), "CMD=echo '4\u{a0}moves！'").assert_says(0, &[]);
    with(b"4", "CMD=echo ４").assert_says(1, &["wrong answer"]);
}

#[test]
fn a_difference_is_shown_with_its_case() {
    let outcome =
        check(&[("a.in", "Input\n3 # cases\n5 17\n6 3 0 0\n"), ("a.out", "4\n2\n1\n")], &[]);
    let heading = "FAIL samples/a.in\nVerdict:  wrong answer\nCase 2:   6 3\n";
    outcome.assert_says(1, &[heading, "-2\n+3\n", "-1\n+0\n"]);
    for (folder, input, answer, case) in [
        ("mine", "２\n5 17\n6 3\n", "4\n9\n", "Case 2:   6 3\n"),
        ("mine", "5 17 ／／ 4\r６ 3", "4\n9\n", "Case 2:   6 3\n"),
        ("mine", "1\n5\n17", "9\n", "Case 1:   1 5\n"),
        ("mine", "5 17", "4\n9\n", "Case 2:   (the input has no such case)\n"),
        ("boj-12851", "5 17\n1 4\n", "4\n2\n2\n1\n", "Case 2:   1 4\n"),
        ("boj-6798", "2 1\n3 3\n", "2\n", "Case 1:   2 1 3 3\n"),
        ("hidingplaces", "1\nd5\n", "2\n", "Case 1:   d5\n"),
    ] {
        let [name, answer_name] = ["in", "ans"].map(|ending| format!("{}/a.{}", folder, ending));
        check(&[(&name, input), (&answer_name, answer)], &[]).assert_says(1, &[case]);
    }
}

#[test]
fn a_warning_is_passed_on_but_bad_input_a_lone_input_and_no_pairs_fail() {
    check(&[("a.in", "5 17\noops\n"), ("a.out", "4\n")], &[]).assert_says(1, &["hops: line 2"]);
    let titled = check(&[("a.in", "Input\n5 17\n"), ("a.out", "4\n")], &[]);
    titled.assert_says(0, &["samples/a.in: hops: warning: line 1"]);
    check(&[("a.in", "5 17\n")], &[]).assert_says(1, &["no .out or .ans"]);
    check(NO_FILES, &[]).assert_says(2, &["no pairs"]);
    check(&[("input.txt", "5 17\n")], MINE).assert_says(2, &["skipped samples/input", "no pairs"]);
    check(&[("poj-3278/notes", "")], &["JUDGE=poj-3278"]).assert_says(2, &["no pairs"]);
}

#[test]
fn a_blank_answer_lets_no_case_pass() {
    check(&[("1.in", ""), ("1.out", "")], MINE).assert_says(2, &["1.in: it is empty", "no pairs"]);
    for (input, answer) in [("5 17", ""), ("a1 e4 oops", " \n"), ("1\nd5", "\u{feff}\u{a0}\r\n")] {
        for judge in ["", "JUDGE=1588"] {
            let silent = ["DIR=samples", judge, "CMD=cat >/dev/null"];
            let outcome = check(&[("1.in", input), ("1.out", answer)], &silent);
            outcome.assert_says(1, &["answer file is blank", "0 of 1 passed"]);
        }
    }
    let writes_a_file = ["DIR=samples", "CMD=echo 4 >output.txt"];
    check(&[("input.txt", "5 17"), ("output.txt", "")], &writes_a_file)
        .assert_says(1, &["freopen"]);
    // A count of 0 rightly has no answer.
    check(&[("1.in", "0\n"), ("1.out", "")], &["DIR=samples", "JUDGE=1588"]).assert_says(0, &[]);
}

#[test]
fn a_crash_beside_a_blank_answer_is_still_a_crash() {
    let crashes = ["DIR=samples", "CMD=read case; exit 3"];
    let outcome = check(&[("1.in", "5 17\n"), ("1.out", "")], &crashes);
    outcome.assert_says(1, &["Verdict:  crash (exit status 3)", "answer file is blank"]);
}

#[test]
fn any_legal_shortest_route_is_right() {
    let with = |route| check(&[("boj-13913/a.in", "5 17"), ("boj-13913/a.out", route)], &[]);
    with("4\n5 4 8 16 17\n").assert_says(0, &[]);
    for wrong in ["4\n5 6 7 8 17", "4\n5 6 7 8 16 17", "4\n3 4 8 16 17", "4\n5 4 8 16 15", "4"] {
        with(wrong).assert_says(1, &["wrong answer"]);
    }
}

#[test]
fn judge_picks_a_folder_of_samples_and_cmd_another_program() {
    let one_case = contestant("cow", &[]);
    let files = [
        ("mine/many.in", "5 17\n6 3\n"),
        ("mine/many.out", "4\n3\n"),
        ("mine/draft.in", "to do"),
        ("POJ 3278/deep/one.in", "5 17\n"),
        ("POJ 3278/deep/one.out", "4\n"),
        ("poj-1915/other.in", "1\n8\n0 0\n7 0\n"),
        ("poj-1915/other.out", "5\n"),
    ];
    let picked = ["ok samples/POJ 3278/deep/one.in\n", "1 of its pairs", "1 of 1 passed"];
    check(&files, &["JUDGE=3278", &one_case]).assert_says(0, &picked);
    check(&files, &[&one_case]).assert_says(1, &["FAIL samples/mine/many.in", "1 of 2 passed"]);
    let skipped = ["skipped samples/mine/draft.in", "skipped samples/poj-1915: unknown judge"];
    check(&files, &[]).assert_says(0, &skipped).assert_says(0, &["2 of 2 passed"]);
    check(&files, &["JUDGE=1697", &one_case]).assert_says(0, &["only its sample", "1 of 1 passed"]);
    check(&files, &["JUDGE=12851", &one_case]).assert_says(1, &["FAIL the statement's sample"]);
}

#[test]
fn pairs_are_found_under_the_names_that_tools_give_them() {
    for (input, answer) in [
        ("data/edge/1.in", "data/edge/1.out"),
        ("Cow.INP", "cow.Out"),
        ("input", "output"),
        ("1/stdin", "1/stdout"),
        ("1/input.txt", "1/expected"),
        ("input.txt", "expected_output.txt"),
        ("in1.txt", "ans1.txt"),
        ("in/01.txt", "out/01.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("sampleInput1.txt", "sampleOutput1.txt"),
        ("cow.in.1a", "cow.out.1a"),
        ("out-of-range.in", "out-of-range.ans"),
        ("1.in", "1.in.out"),
        ("1.in.txt", "1.sol"),
        ("01", "01.a"),
        ("1.dat", "1.ans"),
    ] {
        for settings in [MINE, &[]] {
            let with = |text| check(&[(input, "5 17\n"), (answer, text)], settings);
            with("4\n").assert_says(0, &[&format!("ok samples/{}\n", input)]).assert_omits("skip");
            with("9\n").assert_says(1, &[&format!("--- samples/{}\n", answer), "0 of 1 passed"]);
        }
    }
}

#[test]
fn each_input_gets_its_own_answer_and_never_an_old_output() {
    let files = [
        [("a.in", "0 1"), ("a.ans", "1"), ("a.out", "stale")],
        [("t/input1.txt", "0 2"), ("t/expected1.txt", "2"), ("t/output1.txt", "stale")],
        [("in.txt", "0 3"), ("out.txt", "3"), ("input.cpp", "source")],
        [("input.txt", "0 5"), ("output.txt", "4"), ("._input.txt", "hidden")],
        [("log-in.in", "0 0"), ("log-in.out", "0"), ("notes.txt", "prose")],
        [("log-out.in", "9 0"), ("log-out.ans", "9"), ("b/a.out", "\x7fELF")],
    ];
    let outcome = check(&files.concat(), MINE);
    outcome
        .assert_says(0, &["skipped samples/a.out: another file", "output1.txt", "6 of 6 passed"]);
    assert_eq!(outcome.output.matches("skipped").count(), 2, "{}", outcome.output);
    let compiled = check(&[("a.in", "5 17"), ("a.out", "\x7fELF")], MINE);
    compiled.assert_says(1, &["no .out or .ans"]).assert_omits("ELF");
}

#[test]
fn a_numbered_file_takes_no_answer_that_an_input_has_claimed() {
    let outcome = check(&[("1.in", "5 17"), ("1.out", "4"), ("1", "6 3")], MINE);
    outcome.assert_says(0, &["skipped samples/1: it holds cases", "1 of 1 passed"]);
}

#[test]
fn letter_case_decides_between_two_answers_of_one_name() {
    // The endings differ so that the four files can exist on a Mac too.
    let files = [("A.in", "big"), ("A.out", "big"), ("a.in.txt", "small"), ("a.out.txt", "small")];
    check(&files, &["DIR=samples", "CMD=cat"]).assert_says(0, &["2 of 2 passed"]);
}

#[test]
fn of_several_answers_the_one_that_hops_agrees_with_wins() {
    for (right, other) in [("z.out", "z.sol"), ("z.sol", "z.out")] {
        let outcome = check(&[("z.in", "5 17"), (right, "4"), (other, "an idea")], MINE);
        outcome.assert_says(0, &[&format!("skipped samples/{}: another file", other)]);
    }
    let ways = [("12851/z.in", "5 17"), ("12851/z.out", "4\n2"), ("12851/z.ans", "4")];
    check(&ways, &[]).assert_says(0, &["z.ans: another file"]);
    check(&ways, &["DIR=samples", "JUDGE=12851"]).assert_says(0, &["z.ans: another file"]);
    let first_only = [("z.in", "5 17\n6 3"), ("z.out", "4"), ("z.ans", "5")];
    check(&first_only, &[MINE, &["CMD=echo 4"]].concat()).assert_says(0, &["z.ans: another file"]);
    // If `hops` agrees with both or with neither, an answer is preferred to an output.
    for (answer, status) in [("4", 0), ("9", 1)] {
        let outcome = check(&[("z.in", "5 17"), ("z.out", answer), ("z.ans", answer)], MINE);
        outcome.assert_says(status, &["z.out: another file"]);
    }
    // `hops` agrees with nothing if it refuses the input, and no input borrows another's answer.
    let refused = [("z.in", "5 17 oops"), ("z.out", "4"), ("z.ans", "9")];
    check(&refused, MINE).assert_says(1, &["z.out: another file"]);
    let twins = [("a-in.in", "5 17"), ("a-in.out", "9"), ("a-out.in", "5 17"), ("a-out.out", "4")];
    check(&twins, MINE).assert_says(1, &["FAIL samples/a-in.in"]);
}

#[test]
fn with_no_judge_the_file_that_hops_agrees_with_only_joins_the_likeliest() {
    let with = |input, likeliest, other, printed: &str| {
        let files = [("z.in", input), ("z.ans", likeliest), ("z.out", other)];
        check(&files, &["DIR=samples", &format!("CMD=read case; printf '{}'", printed)])
    };
    let warning =
        "warning: samples/z.ans has the likelier name, but hops agrees with samples/z.out";
    for (input, likeliest, other) in [
        ("a1 h8", "6\n108", "6"),
        ("5 17", "2", "4"),
        ("Input:\n5 17", "an idea", "4\n2"),
        ("2 1\n3 3", "an idea", "1"),
        ("1 3\n5 17", "2", "2\n4"),
    ] {
        for (printed, status) in [(likeliest, 0), (other, 0), ("9", 1)] {
            let outcome = with(input, likeliest, other, printed);
            outcome.assert_says(status, &[warning, "JUDGE= decides"]).assert_omits("skipped");
        }
    }
    for (input, likeliest, other) in [
        // Here hops agrees with the likeliest.
        ("5 17", "4\n2", "4"),
        // If the 1 is a count, the 17 is left over.
        ("1 3\n5 17", "9", "2"),
        // hops prints the 4, but then it refuses the input.
        ("5 17\noops", "9", "4"),
    ] {
        with(input, likeliest, other, likeliest).assert_says(0, &[]).assert_omits("warning");
        with(input, likeliest, other, other).assert_says(1, &["z.out: another file"]);
    }
    with("0 5", "", "4", "").assert_says(1, &["answer file is blank"]);
}
