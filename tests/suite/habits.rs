//! Cases as solvers keep them: with comments, under titles and beside their answers.

use crate::common::{hops, hops_however_split, hops_reading, utf16, Outcome, A1_TO_E4};
use std::io::{self, Read};

/// The outcome, checked to be the same in every encoding and with every kind of line end.
#[track_caller]
fn read(arguments: &[&str], text: &str) -> Outcome {
    let outcome = hops_however_split(arguments, text.as_bytes());
    let windows = text.replace('\n', "\r\n");
    for saved in [
        text.replace('\n', "\r").into(),
        text.trim_end().into(),
        format!("\u{feff}{}", windows).into(),
        utf16(&windows, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
    ] {
        assert_eq!(hops(arguments, saved), outcome, "{:?}", text);
    }
    outcome
}

#[track_caller]
fn assert_warned(arguments: &[&str], text: &str, output: &str, line: usize, cause: &str) {
    let outcome = read(arguments, text);
    assert_eq!(outcome.assert_says(0, &[cause]).output, output);
    let begins_right = outcome.messages.starts_with(&format!("hops: warning: line {}: ", line));
    assert!(begins_right && outcome.messages.lines().count() == 1, "{:?}", outcome);
}

/// The one message is the error, so no warning came before it.
#[track_caller]
fn assert_refused(arguments: &[&str], text: &str, output: &str, line: usize, cause: &str) {
    let outcome = read(arguments, text);
    assert_eq!(outcome.assert_says(1, &[cause]).output, output);
    let begins_right = outcome.messages.starts_with(&format!("hops: line {}: ", line));
    assert!(begins_right && outcome.messages.lines().count() == 1, "{:?}", outcome);
}

#[test]
fn comments_with_no_case_are_refused() {
    for arguments in [&[][..], &["--judge=poj-3278"], &["--judge=spoj-nakanj"]] {
        assert_refused(arguments, "\n#1 5 17\n// 3 9\n", "", 2, "a comment, but no cases");
        assert_eq!(read(arguments, " \n\n"), Outcome::success(""));
    }
}

#[test]
fn a_comment_is_a_blank() {
    for (arguments, text, output) in [
        (&[][..], "5 17 # 4\n6 3 // back\n", "4\n3\n"),
        (&[], "5 17#4\n6 3//3\n5 17\n", "4\n3\n4\n"),
        (&[], "# 2 cases\n2 // the count\n# 9 9\n5 17 # 4\n6 3\n", "4\n3\n"),
        (&[], "5 # N\n17 # K\n", "4\n"),
        (&[], "5 17 # 抓住那头牛 🐄 \0\x1a 1 2\n6 3 ＃ ３\n", "4\n3\n"),
        (&["--judge=uva-439"], "a1 e4 // 3\n", A1_TO_E4),
        (&["--judge=luogu-p1588"], "1 # one\n5 17\n# the end\n", "4\n"),
        (&["--judge=boj-6798"], "2 1 # start\n3 3 # goal\n", "1\n"),
    ] {
        assert_eq!(read(arguments, text), Outcome::success(output), "{:?}", text);
    }
    assert_eq!(
        read(&[], &"5 17 # 4\n6 3 // 1 2\n".repeat(9)),
        Outcome::success(&"4\n3\n".repeat(9))
    );
}

#[test]
fn a_comment_may_be_of_any_length_and_hold_any_bytes() {
    let every_byte: Vec<u8> = (0..=255).filter(|byte| !b"\r\n".contains(byte)).collect();
    let input = [b"5 17 #", &every_byte.repeat(1000)[..], b"\xe3\x80\n6 3\n"].concat();
    assert_eq!(hops(&[], input), Outcome::success("4\n3\n"));
    // Half of a surrogate pair must not swallow the line end.
    let mut halved = utf16("5 17 #🐄\n6 3\n", u16::to_le_bytes);
    halved.drain(16..18);
    assert_eq!(hops_however_split(&[], &halved), Outcome::success("4\n3\n"));
}

#[test]
fn comments_keep_line_numbers_and_one_slash_starts_none() {
    let outcome = read(&[], &("5 17 # 4\n// 6 3\n".repeat(5) + "5 17/4\n5 17\n5 17\n"));
    assert_eq!((outcome.status, outcome.output), (1, "4\n".repeat(5)));
    assert!(outcome.messages.starts_with("hops: line 11: K is \"17/4\""));
}

#[test]
fn a_title_is_skipped_with_one_warning() {
    assert_warned(&[], "Sample Input:\na1 e4\n", A1_TO_E4, 1, "title");
    assert_warned(&[], "\nCatch That Cow # POJ 3278\n\nN K\n1\n5 17\n", "4\n", 2, "title");
    assert_warned(&[], &format!("样例输入\n{}\n5 17\n", "=".repeat(200)), "4\n", 1, "title");
    assert_warned(&["--judge=spoj-nakanj"], "Input:\n1\na1 h8\n", "6\n", 1, "title");
    assert_eq!(hops(&[], "=".repeat(1 << 20) + "\n5 17\n").output, "4\n");
    assert_eq!(hops(&[], b"Entr\xe9e\n5 17\n").output, "4\n");
}

#[test]
fn a_title_never_hides_a_case() {
    for (text, output, message) in [
        ("Sample Input\n\n", "", "line 1: found a title that begins \"Sample\", but no cases"),
        ("Input: 5 17\n6 3\n", "", "line 1: found \"Input:\", but expected a value"),
        ("Cow\nSample Input 1\n5 17\n", "", "line 2: found \"Sample\", but expected a value"),
        ("5 17\nSample Output\n4\n", "4\n", "line 2: N is \"Sample\""),
    ] {
        for arguments in [&[][..], &["--judge=poj-3278"]] {
            let outcome = read(arguments, text);
            assert_eq!((outcome.status, outcome.output.as_str()), (1, output));
            assert!(outcome.messages.starts_with(&format!("hops: {}", message)), "{:?}", outcome);
        }
    }
    for endless in [b'y', 0] {
        assert_eq!(hops_reading(&[], b"title\n".chain(io::repeat(endless))).status, 1);
    }
}

#[test]
fn full_width_characters_are_their_ascii_twins() {
    assert_eq!(read(&[], "５　１７\n＋6 ３\n"), Outcome::success("4\n3\n"));
    assert_eq!(read(&[], "１\nａ１　Ｅ４\n"), Outcome::success("3\n"));
    assert_eq!(read(&["--judge=boj-6798"], "２ １\n３ ３\n"), Outcome::success("1\n"));
    assert!(read(&[], "５　１００００１").messages.contains("K is 100001, but"));
}

#[test]
fn regular_files_get_no_warning() {
    for (arguments, text, output) in [
        (&[][..], "5 17 6 3\n5 17\n\n6 3 5 17 6 3\n", "4\n3\n4\n3\n4\n3\n"),
        (&[], "5\n17\n\n6\n3\n", "4\n3\n"),
        (&[], "2 a1 e4\nb1 c3\n", "3\n1\n"),
        (&[], "2\na1\ne4\nb1\nc3\n", "3\n1\n"),
        (&["--judge=luogu-p1588"], "2 5\n17\n6\n3\n", "4\n3\n"),
        (&["--judge=boj-6798"], "2 1\n3 3\n1 1\n8 8\n", "1\n6\n"),
        (&["--judge=boj-6798"], "2\n1\n3\n3\n", "1\n"),
    ] {
        assert_eq!(read(arguments, text), Outcome::success(output), "{:?}", text);
    }
}

#[test]
fn an_answer_beside_or_below_its_case_is_refused_before_a_wrong_number_is_printed() {
    let four = "found 4, the answer to the case before it";
    for arguments in [&[][..], &["--judge=poj-3278"]] {
        assert_refused(arguments, "5 17 4\n3 9 3\n", "4\n", 1, four);
        assert_refused(arguments, "5 17\n4\n6 3\n3\n", "4\n", 2, four);
        assert_refused(arguments, "5 17\n4\n5 10 9 18 17\n", "4\n", 2, four);
        // The fast reader has taken the case that this answer belongs to.
        let late = "6 3\n".repeat(300) + "5 17\n4\n" + &"6 3\n".repeat(20);
        assert_refused(arguments, &late, &("3\n".repeat(300) + "4\n"), 302, four);
    }
    for arguments in [&[][..], &["--judge=luogu-p1588"]] {
        assert_refused(arguments, "2\n5 17 4\n3 9 3\n", "4\n", 2, four);
        assert_refused(arguments, "1\n5 17 4\n", "4\n", 2, "put # before an answer");
    }
    assert_refused(&["--judge=boj-12851"], "5 17\n4\n2\n", "4\n2\n", 2, four);
    assert_refused(&["--judge=boj-6798"], &"2 1\n3 3\n1\n".repeat(4), "1\n", 3, "found 1, the");
}

#[test]
fn a_value_that_only_happens_to_equal_the_answer_before_it_is_no_answer() {
    // An editor has wrapped this list after the 4 of the case 4 9.
    assert_warned(&[], "6 3 5 17 4\n9 3 9\n", "3\n4\n2\n3\n", 1, "found 5 values");
    // Two values are left over here, and an answer would be only one.
    assert_warned(&["--judge=boj-6798"], "2 1 3 3\n1 1\n8 8\n", "1\n6\n", 2, "found 2 values");
}

#[test]
fn a_table_with_a_spare_column_is_refused_with_advice_for_both_ends() {
    let advice = "3 columns, one too many; put # before a column of answers, or remove a column of";
    for arguments in [&[][..], &["--judge=poj-3278"]] {
        assert_refused(arguments, "5 17 5\n3 9 2\n", "4\n", 1, advice);
        assert_refused(arguments, "1 5 17\n\n2 3 9\n", "3\n", 1, advice);
        assert_refused(arguments, "6 3\n5 17 5\n3 9 2\n", "3\n4\n", 2, advice);
    }
    assert_refused(&["--judge=boj-6798"], &"2 1 3 3 2\n".repeat(4), "1\n", 1, "of 5 columns");
}

#[test]
fn a_knight_on_another_board_is_refused() {
    for boards in 1..=4 {
        let text = format!("{}\n{}", boards, "8\n1 1\n7 1\n".repeat(boards));
        for arguments in [&[][..], &["--judge=boj-1697"], &["--judge=boj-6798"]] {
            read(arguments, &text).assert_says(1, &["a knight on an n x n board"]);
        }
    }
}

#[test]
fn any_other_split_is_answered_with_one_warning() {
    for arguments in [&[][..], &["--judge=poj-3278"]] {
        assert_warned(arguments, "5\n17\n3 9\n", "4\n3\n", 3, "each earlier line has 1");
        assert_warned(arguments, "5\n17 6 3\n", "4\n3\n", 2, "each earlier line has 1");
        assert_warned(arguments, "5 17 3\n9\n", "4\n3\n", 1, "found 3 values, but a case has 2");
        assert_warned(arguments, "5 17 6\n3 6 3 5\n17\n", "4\n3\n3\n4\n", 1, "misread");
        // The first has the lines of a list of boards, and the others have its number of values.
        assert_warned(arguments, "2\n8\n0 0\n7 0\n", "2\n0\n7\n", 3, "misread");
        assert_warned(arguments, "1\n8 0 0 7 0\n", "3\n0\n7\n", 2, "misread");
        assert_warned(arguments, "1\n8\n0\n0\n7 0\n", "3\n0\n7\n", 5, "misread");
    }
    let squares = "a1 e4 a1\ne4 a1 e4\n";
    assert_warned(&[], squares, &A1_TO_E4.repeat(3), 1, "missing or an extra value");
    assert_warned(&["--judge=luogu-p1588"], "2\n5\n17 6\n3\n", "4\n3\n", 3, "misread");
    assert_warned(&["--judge=boj-6798"], "2 1\n3 3 2 1\n3 3\n", "1\n1\n", 2, "line has 2");
}

#[test]
fn the_fast_reader_notices_an_uneven_line_too() {
    for (good, uneven) in
        [("5 17\n", "5 17 5\n17\n"), ("5 17\n", "5\n17 5 17\n"), ("5\n17\n", "5 17\n5 17\n")]
    {
        let good = good.repeat(300);
        let line = good.lines().count() + 1;
        assert_warned(&[], &[&good, uneven, &good].concat(), &"4\n".repeat(602), line, "misread");
    }
}

#[test]
fn an_early_end_points_to_a_layout_that_fits() {
    for (text, cause) in [
        (
            "2\nd5\na1\n",
            "found 1, but the count is 2; for one square a case, use --judge kattis-hidingplaces\n",
        ),
        ("1\nd5\n", "--judge kattis-hidingplaces\n"),
        ("2\na1 e4\n", "found 1, but the count is 2\n"),
        ("2 5 17 6 3\n", "if the first number is a count, remove it\n"),
        ("0\n", "hops: line 1: half a case: K is missing\n"),
        ("5 17\n9\n", "hops: line 2: half a case: K is missing\n"),
        (
            "2\na1e4\nb1c3\n",
            "\"a1e4\", but it must be a square from a1 to h8; put a space between the squares\n",
        ),
    ] {
        let outcome = read(&[], text);
        assert!(outcome.status == 1 && outcome.messages.ends_with(cause), "{:?}", outcome);
    }
}
