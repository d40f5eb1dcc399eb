//! The rules by which the local judge compares a program's output with the right one.

use super::check::{check_own, printing};
use super::limits::{check_statement, in_both_targets};
use super::stress::filtered_hops;
use crate::common::judges::documented_judges;
use crate::common::A1_TO_E4;

#[test]
fn output_is_compared_by_the_judges_rule() {
    let no_final_newline = "(printf %s \"$(cat)\")";
    for [judge, _, _, rule] in documented_judges("Limits and comparison") {
        let passes =
            |filter| check_statement(&judge, &[&filtered_hops(&judge, filter)]).status == 0;
        assert_eq!(passes("(printf ' '; cat)"), rule.contains("words"), "{}", judge);
        for filter in [no_final_newline, "sed 's/$/ /'", "(cat; echo)"] {
            assert_eq!(passes(filter), !rule.contains("exact"), "{} {}", judge, filter);
        }
    }
    for (judge, filter, verdict) in [
        ("kattis-hidingplaces", "tr 'b ' 'B\\n'", "passed"),
        ("kattis-hidingplaces", "tr -d ' '", "wrong answer"),
        ("dmoj-ccc10j5", "(echo; printf ' '; cat)", "passed"),
        ("boj-6798", "(echo; cat)", "wrong answer"),
        ("beecrowd-1100", no_final_newline, "presentation error (no final newline)"),
        ("beecrowd-1100", "sed 's/$/ /'", "presentation error (a blank at the end of line 1)"),
        ("uva-439", "awk '{ printf \"%s\\t\\r\\n\", $0 }'", "(a blank at the end of line 1)"),
        ("uva-439", "(cat; echo)", "presentation error (a blank line at the end)"),
        ("uva-439", "(cat; printf ' ')", "presentation error (a blank line at the end)"),
        ("uva-439", "awk '{ printf \"%s\\r\\n\", $0 }'", "passed"),
        ("uva-439", "tr T t", "wrong answer"),
        ("luogu-p1588", "sed 's/$/  /'; echo", "passed"),
    ] {
        for outcome in in_both_targets(judge, &filtered_hops(judge, filter), "") {
            outcome.assert_says(i32::from(verdict != "passed"), &[verdict]);
        }
    }
}

#[test]
fn only_the_judges_that_allow_it_take_a_blank_for_a_line_end() {
    for [judge, _, _, rule] in documented_judges("Limits and comparison") {
        // The output of the other samples is a single word.
        if ["boj-12851", "boj-13913", "boj-6601", "poj-2243", "uva-439"].contains(&&*judge) {
            let swaps = filtered_hops(&judge, "tr ' \\n' '\\n '");
            check_statement(&judge, &[&swaps])
                .assert_says(i32::from(!rule.contains("wrapped")), &[]);
        }
        assert_eq!(rule.contains("wrapped"), judge.starts_with("boj-"), "{}", judge);
    }
}

#[test]
fn on_baekjoon_one_blank_and_one_line_end_stand_for_each_other() {
    let with = |judge, output| check_statement(judge, &[&printing(output)]);
    for output in ["4 2", "4 2 \n", "4  \r\n2\r\n\n"] {
        with("12851", output).assert_says(0, &[]);
    }
    for output in ["4 3", "42", "4", "4 2 2", "4  2", "4\t2", "4\n\n2", "4\n 2", " 4\n2", "\n4 2"] {
        with("12851", output).assert_says(1, &["wrong answer"]);
    }
    // Within its own line, a route may have any blanks.
    for output in ["4 5 10 9 18 17", "4\n5\n4\n8\n16\n17\n", "4\n 5  4\t8 16 17"] {
        with("13913", output).assert_says(0, &[]);
    }
    for output in ["", "3 5 10 9 18 17", "4  5 10 9 18 17", "4\n\n5 10 9 18 17", "4 5  4 8 16 17"] {
        with("13913", output).assert_says(1, &["wrong answer"]);
    }
}

#[test]
fn a_wrapped_output_is_blamed_for_its_true_fault() {
    for (output, flaw) in [
        ("4\n5\n10\n8\n16\n17", "no move leads from 10 to 8"),
        ("4 5 6 7 8 16 17", "the route has 5 moves, but it must have 4"),
        ("4 5 10 9 18", "the route runs from 5 to 18"),
        ("4\n\n5 10 9 18 17", "the route's line is blank"),
    ] {
        check_statement("13913", &[&printing(output)])
            .assert_says(1, &[&format!("Flaw:     {}", flaw)]);
    }
    let [stressed, checked] = in_both_targets("12851", &printing("5 2"), "");
    stressed.assert_says(1, &["Got:      5 2\n", "Route:"]);
    checked.assert_says(1, &["@@ line 1 @@\n-4\n+5\n"]).assert_omits("line 2");

    let with = |output: String| check_own(&[("1.in", "a1 e4\na1 e4")], "6601", &printing(&output));
    let wrong = A1_TO_E4.replace('3', "5");
    with(A1_TO_E4.replace('\n', " ") + &wrong).assert_says(1, &["Case 2:", &format!("+{}", wrong)]);
    // A word too many does not push the other words on to the next line.
    let wordy = A1_TO_E4.replace('\n', " Done.\n");
    with(wordy + A1_TO_E4).assert_says(1, &["Case 1:", "Done."]).assert_omits("line 2");
}
