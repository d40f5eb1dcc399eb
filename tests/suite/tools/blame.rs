//! A failure is laid on the right party: the command, the answer file or the program.

use super::check::{check, MINE};
use super::stress::{saved, stress};
use crate::common::tools::{contestant, scratch_folder};
use crate::common::utf16;
use std::fs;
use std::path::Path;

pub const TWO_PAIRS: [(&str, &str); 4] =
    [("1.in", "5 17\n"), ("1.out", "4"), ("2.in", "6 3\n"), ("2.out", "3")];

#[test]
fn only_a_command_that_cannot_be_started_gets_no_verdict() {
    let root = scratch_folder("root");
    fs::write(root.join("script"), "echo 4").unwrap();
    fs::write(root.join("compiled"), "\x7fELF").unwrap();
    // The two files exist, but they lack the permission to run.
    for name in ["./missing", "a.out", "./script", "./compiled"] {
        let command = format!("CMD={}", name);
        let outcome = stress(&root, "1697", &command, &[]);
        let origin = format!("Command:  {}\nFolder:   {}\n", name, real_path(&root));
        outcome.assert_says(2, &["could not be started", "Stderr:", &origin, "DIR="]);
        outcome.assert_omits("freopen");
        assert_eq!((outcome.output.as_str(), saved(&root, "in")), ("", None));
        check(&TWO_PAIRS, &["DIR=samples", &command]).assert_says(2, &[name]).assert_omits("FAIL");
    }
    // These have read, printed or run before, so the status is the program's own.
    for command in ["read case; exit 127", "echo 4; exit 127", "mkdir once || exit 127; echo 4"] {
        let outcome = stress(&root, "1697", &format!("CMD={}", command), &[]);
        outcome.assert_says(1, &["crash (exit status 127)", "Saved as"]);
    }
}

#[test]
fn any_other_silent_first_run_gets_its_verdict() {
    let (root, own_file) = (scratch_folder("root"), contestant("cow", &["-DOWN_FILE"]));
    for (command, limit, verdict) in [
        ("CMD=cat /dev/stdin >/dev/null; exit 3", "", "crash (exit status 3)"),
        ("CMD=kill -s SEGV $$", "", "crash (signal 11)"),
        ("CMD=sleep 600", "TIME_LIMIT=0.1", "time limit"),
        (&own_file, "", "wrong answer"),
    ] {
        let outcome = stress(&root, "1697", command, &[limit]);
        outcome.assert_says(1, &[&format!("boj-1697: {}", verdict), "Saved as target/"]);
        assert_eq!(saved(&root, "in").unwrap(), "5 17\n");
        let checked = check(&TWO_PAIRS, &["DIR=samples", command, limit]);
        checked.assert_says(1, &[verdict, "FAIL samples/2.in", "0 of 2 passed"]);
    }
}

#[test]
fn a_silent_first_run_says_what_ran_where_and_adds_no_pair() {
    let (root, folder) = (scratch_folder("root"), scratch_folder("mine"));
    let origin = format!("Command:  read case\nFolder:   {}\n", real_path(&root));
    stress(&root, "1697", "CMD=read case", &[]).assert_says(1, &[&origin, "DIR= moves"]);

    let dir = format!("DIR={}", folder.display());
    let origin = format!("Command:  cat mian.py\nFolder:   {}\n", folder.display());
    let mistyped = stress(&root, "1697", "CMD=cat mian.py", &[&dir]);
    mistyped.assert_says(1, &["crash", &origin, "No pair is added"]).assert_omits("DIR=");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    stress(&root, "1697", "CMD=read case; exit 3", &[&dir]).assert_says(1, &["Command:", "Saved"]);
    stress(&root, "1697", "CMD=echo 5", &[]).assert_says(1, &[]).assert_omits("Command:");
    let checked = check(&TWO_PAIRS, &["DIR=samples", "CMD=exit 3"]);
    assert_eq!(checked.output.matches("Command:").count(), 1, "{}", checked.output);
}

#[test]
fn a_check_of_hops_itself_says_so() {
    check(&TWO_PAIRS, MINE).assert_says(0, &["checked hops itself. CMD= names another"]);
    check(&TWO_PAIRS[..2], &["DIR=samples", "CMD=echo 4"]).assert_says(0, &[]).assert_omits("CMD=");
}

#[test]
fn hops_says_whether_the_program_or_the_answer_file_is_wrong() {
    let with = |answer, command| {
        check(&[("1.in", "5 17"), ("1.out", answer)], &[MINE, &[command]].concat())
    };
    let warning = "warning: hops disagrees with line 1 of samples/1.out, and prints 4\n";
    for answer in ["9", "4\n2"] {
        let right_program = with(answer, "CMD=echo 4");
        right_program.assert_says(1, &["hops agrees with the program"]).assert_omits("freopen");
    }
    with("4\n2", "CMD=echo 4; echo 2").assert_says(1, &["line 2 of", "prints nothing\n"]);
    with("9", "CMD=echo 8").assert_says(1, &[warning]).assert_omits("hops agrees");
    with("9", "CMD=echo 4; exit 1").assert_says(1, &["crash"]).assert_omits("hops agrees");
    with("4", "CMD=echo 9").assert_says(1, &[]).assert_omits("agrees");
    with("4", "CMD=echo 4").assert_says(0, &[]).assert_omits("agrees");
}

#[test]
fn hops_has_no_opinion_without_a_judge_or_on_an_illegal_input() {
    let illegal = [("1.in", "5 17\n5 100001"), ("1.out", "9")];
    for (command, status) in [("CMD=echo 4", 1), ("CMD=echo 9", 0)] {
        let unknown = check(&[("1.in", "5 17"), ("1.out", "9")], &["DIR=samples", command]);
        unknown.assert_says(status, &[]).assert_omits("agrees");
        check(&illegal, &[MINE, &[command]].concat())
            .assert_says(status, &[])
            .assert_omits("agrees");
    }
    let outcome = check(&illegal, &[MINE, &["CMD=exit 1"]].concat());
    outcome.assert_says(1, &["hops refuses the input at line 2: K is 100001"]);
}

#[test]
fn an_input_that_no_judge_would_send_is_named_as_the_cause() {
    let with = |judge, input: &[u8], answer: &str, command| {
        check(&[("1.in", input), ("1.out", answer.as_bytes())], &["DIR=samples", judge, command])
    };
    let (right, wide) = (contestant("cow", &[]), utf16("5 17", u16::to_be_bytes));
    for (input, oddity) in [
        ("\u{feff}5 17".as_bytes(), "byte order mark"),
        (&wide, "UTF-16"),
        (b"Sample Input:\n5 17", "\"Sample\""),
        (b"# mine\n5 17", "\"#\""),
        ("５ 17".as_bytes(), "\"５\""),
    ] {
        let outcome = with("JUDGE=1697", input, "4", &right);
        outcome.assert_says(1, &["Cause:", "no judge sends", oddity]).assert_omits("freopen");
    }
    with("JUDGE=15242", b"h1\nA8", "6", "CMD=exit 1").assert_says(1, &["no judge sends", "\"A8\""]);
    with("JUDGE=1588", b"1\n5 17\n6 3", "4", "CMD=echo 9")
        .assert_says(1, &["hops refuses the input at line 3"]);
    with("JUDGE=15242", b"\r\nh1\t a8 \r\n", "6", "CMD=echo 5").assert_omits("Cause");
    // The input is no cause if the program has coped with it, and unknown without a judge.
    with("JUDGE=1697", b"5 17 # mine", "9", &right).assert_omits("no judge sends");
    with("", b"5 17 # mine", "4", "CMD=echo 5").assert_omits("Cause");
}

#[test]
fn a_wrong_answer_file_is_no_flaw_in_a_route_and_no_flood() {
    let files = [("boj-13913/1.in", "5 17"), ("boj-13913/1.out", "4\n5 6 7 8 16 17")];
    let another_route = check(&files, &["CMD=echo 4; echo 5 4 8 16 17"]);
    another_route.assert_says(1, &["hops agrees"]).assert_omits("Flaw");
    let long_routes = [("boj-13913/1.in", "100000 0\n100000 1"), ("boj-13913/1.out", "100000")];
    check(&long_routes, &[]).assert_says(1, &["wrong answer", "hops agrees"]);
}

fn real_path(folder: &Path) -> String {
    folder.canonicalize().unwrap().display().to_string()
}
