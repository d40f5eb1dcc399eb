//! Each fault gets the answers before it, one line that names its cause, and status 1.

use crate::common::{hops, hops_however_split, hops_reading, utf16, A1_TO_E4};
use std::io::{self, Read};

#[track_caller]
fn assert_refused(input: impl AsRef<[u8]>, answered: &str, line: usize, cause: &str) {
    let outcome = hops_however_split(&[], input.as_ref());
    assert_eq!((outcome.status, outcome.output.as_str()), (1, answered), "{:?}", outcome);
    let message = outcome.messages.strip_suffix('\n').unwrap();
    assert!(message.starts_with(&format!("hops: line {}: ", line)), "{}", message);
    assert!(message.contains(cause), "{}", message);
    assert!(message.len() < 200 && !message.contains(char::is_control), "{:?}", message);
}

/// Puts the faulty line among enough good ones for any shortcut of the reader to meet it.
#[track_caller]
fn assert_line_refused(good: (&str, &str), line: impl AsRef<[u8]>, cause: &str) {
    let padding = good.0.repeat(6);
    let input = [padding.as_bytes(), line.as_ref(), b"\n", padding.as_bytes()].concat();
    assert_refused(input, &good.1.repeat(6), 7, cause);
}

const COW: (&str, &str) = ("5 17\n", "4\n");
const KNIGHT: (&str, &str) = ("a1 e4\n", A1_TO_E4);

#[test]
fn out_of_range() {
    let message = "hops: line 2: K is 100001, but it must be from 0 to 100000\n";
    assert_eq!(hops(&[], "5 17\n5 100001\n").messages, message);
    assert_line_refused(COW, "100001 5", "N is 100001, but it must be from 0 to 100000");
    assert_line_refused(COW, "-1 5", "N is -1, but it must be from 0 to 100000, never negative");
    for huge in ["999999", "1000000", "4294967313", "18446744073709551633"] {
        assert_line_refused(COW, format!("5 {}", huge), &format!("K is {}, but", huge));
    }
    assert_refused("-1\n5 17\n", "", 1, "the count is -1");
    assert_refused("18446744073709551617\n5 17\n", "", 1, "the count is 1844");
}

#[test]
fn not_a_number() {
    for text in ["17.0", "17x", "1e3", "--5", "1:", "1/", "1!"] {
        let cause =
            format!("K is \"{}\", but it must be from 0 to 100000, and a whole number", text);
        assert_line_refused(COW, format!("5 {}", text), &cause);
    }
    assert_line_refused(COW, "5 +", "K is \"+\", but it must be from 0 to 100000");
    assert_refused("17.0 5\n", "", 1, "N is \"17.0\"");
}

#[test]
fn commas() {
    for input in ["5 100,000", "5,17", "5, 17", "5，17", "a1,e4"] {
        assert_refused(input, "", 1, "no commas");
    }
}

#[test]
fn words_among_the_cases() {
    assert_line_refused(KNIGHT, "more below", "put # before a comment");
    assert_refused("(5) (17)\n", "", 1, "\"(5)\", but it must be a number or a square");
}

#[test]
fn squares_off_the_board() {
    for square in ["i9", "i1", "a9", "a0", "a10", "Z3"] {
        assert_line_refused(KNIGHT, format!("a1 {}", square), "off the board");
        assert_refused(format!("{} a1", square), "", 1, "off the board");
    }
    for text in ["a1e4", "1a", "a", "`1", "@1", "a1x"] {
        assert_line_refused(KNIGHT, format!("{} a1", text), "must be a square from a1 to h8");
    }
}

#[test]
fn half_a_case() {
    assert_refused("5\n17\n9\n\n\n", "4\n", 3, "half a case: K is missing");
    assert_refused("a1\ne4\nb2", A1_TO_E4, 3, "half a case: the goal is missing");
    assert_refused("2\na1\ne4\nb2", "3\n", 4, "half a case");
}

#[test]
fn mixed_puzzles() {
    assert_line_refused(COW, "a1 e4", "mixed");
    assert_line_refused(KNIGHT, "5 17", "mixed");
    assert_refused("a1 5\n", "", 1, "mixed");
}

#[test]
fn a_wrong_count() {
    assert_refused("3\n5 17\n5 17\n", "4\n4\n", 3, "too few cases: found 2, but the count is 3");
    assert_refused("1\n5 17\n5 17\n", "4\n", 3, "more cases than the count of 1");
    assert_refused("0\na1 e4\n", "", 2, "more cases than the count of 0");
}

#[test]
fn binary_data() {
    for bytes in [&b"\xff\xff 5"[..], b"5 17\0", b"5 1\xb7", b"\x1b[2J", b"5 \xe3\x80", b"\x7fELF"]
    {
        assert_line_refused(COW, bytes, "binary data");
    }
    assert_line_refused(KNIGHT, b"a1 e\x14", "binary data");
    assert_refused(b"5\0 \x001\x007\0", "", 1, "UTF-16 with a BOM");
    assert_refused(b"\xff", "", 1, "binary data");
    for broken_end in [&b"5"[..], b"\x00\xd8", b"\x00\xdc"] {
        let input = [&utf16("5 17\n", u16::to_le_bytes), broken_end].concat();
        assert_refused(input, "4\n", 2, "binary data");
    }
}

#[test]
fn utf16_is_never_read_as_bytes() {
    // In little-endian order, these characters' bytes spell cases.
    let input = utf16(&format!("5 17 5 17\u{200a}{}", "\u{2035}".repeat(20)), u16::to_le_bytes);
    assert_refused(input, "4\n4\n", 1, "N is");
    assert_refused(utf16("5 🐄", u16::to_be_bytes), "", 1, "K is \"🐄\"");
}

#[test]
fn ctrl_z_hides_nothing() {
    assert_refused("5 17\n\x1a6 3\n", "4\n", 2, "text after Ctrl-Z");
}

#[test]
fn long_tokens() {
    assert_line_refused(COW, format!("5 {:065}", 17), "at most 64 bytes");
    assert_line_refused(COW, "x".repeat(64), "xxx...\"");
    let endless = hops_reading(&[], b"5 17\n".chain(io::repeat(b'7')));
    assert_eq!((endless.status, endless.output.as_str()), (1, "4\n"));
}

#[test]
fn invisible_characters_are_escaped() {
    assert_line_refused(COW, "5 1\u{200b}7", "1\\u{200b}7");
    assert_line_refused(COW, "5 1\u{feff}7", "1\\u{feff}7");
}
