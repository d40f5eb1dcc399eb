//! A pass of `make check` means that the program is right, or it comes with a warning.

use super::check::check;
use crate::common::Outcome;

/// Checks a program that prints the same whatever it reads.
fn printing(output: &str, judge: &str, input: &str, answer: &str) -> Outcome {
    let judge = format!("JUDGE={}", judge);
    let command = format!("CMD=read case; printf '{}'", output);
    check(&[("input.txt", input), ("output.txt", answer)], &["DIR=samples", &judge, &command])
}

fn sentence(squares: &str, moves: u32) -> String {
    format!("To get from {} takes {} knight moves.\n", squares, moves)
}

#[test]
fn a_wrong_program_fails_on_its_own_output() {
    for (judge, input, wrong, right_line) in [
        ("1697", "5 17", "5", "4"),
        ("1697", "5 17\n6 3", "4\n9", "3"),
        ("1697", "5 17\n6 3\n0 1", "4\n3", "1"),
        ("2717", "5 17\n6 3", "4", "3"),
        ("12851", "5 17\n1 4", "4", "2"),
        ("13913", "5 17", "4\n5 6 8 16 17", "5 10 9 18 17"),
        ("439", "A1 E4", &sentence("A1 to E4", 5), sentence("a1 to e4", 3).trim()),
        ("439", "a1 e4", &sentence("A1 to E4", 3), sentence("a1 to e4", 3).trim()),
    ] {
        let shown = format!("\n-{}\n", right_line);
        let phrases = ["wrong too", "program's own output", "--- what hops prints", &shown];
        printing(wrong, judge, input, wrong).assert_says(1, &phrases).assert_omits("hops agrees");
    }
    // This file is read as 4, so it is right, but no judge would take the output for a 4.
    printing("４", "1697", "5 17", "４").assert_says(1, &["-4\n+４\n"]).assert_omits("wrong too");
}

#[test]
fn a_right_program_may_stop_after_one_case_or_echo_capitals() {
    let [lower, echoed] = ["a1 to e4", "A1 to e4"].map(|squares| sentence(squares, 3));
    for (judge, input, whole, other) in [
        ("1697", "5 17\n6 3", "4\n3", "4"),
        ("12851", "5 17\n1 4", "4\n2\n2\n2", "4\n2"),
        ("13913", "5 17\n6 5", "4\n5 10 9 18 17\n1\n6 5", "4\n5 4 8 16 17"),
        ("439", "A1 e4", &lower, &echoed),
    ] {
        for answer in [whole, other] {
            printing(whole, judge, input, answer).assert_says(0, &[]).assert_omits("warning");
            let outcome = printing(other, judge, input, answer);
            let is_warned = outcome.assert_says(0, &[]).output.contains("only the first case");
            assert_eq!(is_warned, judge != "439");
        }
    }
}

#[test]
fn a_pass_that_hops_cannot_confirm_gets_a_warning() {
    let refusal =
        "warning: only samples/output.txt vouches for this pass, as hops refuses the input";
    printing("9", "1697", "5 100001", "9").assert_says(0, &[refusal, "line 1: K is 100001"]);
    printing("", "1697", "Input 1\n5 17", "").assert_says(1, &["is blank", "hops refuses"]);
    printing("", "", "Input 1\n5 17", "").assert_says(0, &["warning: samples/output.txt is blank"]);
    printing("9", "", "5 17", "9").assert_says(0, &[]).assert_omits("warning");
    let too_long = "100000 0\n".repeat(120);
    printing("9", "13913", &too_long, "9").assert_says(0, &["warning: only", "over 64 MiB"]);
}

#[test]
fn only_the_output_is_held_to_a_strict_judges_rule_on_blanks() {
    let (input, clean) = ("a1 e4\na1 e4\n", sentence("a1 to e4", 3));
    let with_blanks = clean.clone() + &clean.replace('\n', " \r\n\n");
    printing(&clean.repeat(2), "439", input, &with_blanks).assert_says(0, &[]);
    printing(&with_blanks, "439", input, &with_blanks).assert_says(1, &["the end of line 2)"]);
}

#[test]
fn a_pass_that_tested_less_than_it_seems_to_gets_a_warning() {
    for (judge, input) in [("", "\n"), ("1697", "\n"), ("1588", "0")] {
        printing("", judge, input, "\n").assert_says(0, &["warning: samples/output.txt is blank"]);
    }
    let count_too_low = printing("4", "1588", "1\n5 17\n6 3\n", "4");
    count_too_low.assert_says(0, &["hops refuses the input at line 3: more cases than the count"]);
}
