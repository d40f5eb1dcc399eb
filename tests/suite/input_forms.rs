//! Input as people lay it out and save it, wherever the reads split it.

use crate::common::{answers, hops_however_split, utf16, Outcome, A1_TO_E4};

fn saved_forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = clean.replace('\n', "\r\n");
    let pasted = windows.replace(' ', "\u{a0}\u{3000}");
    let ansi = clean.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte });
    vec![
        ("clean", clean.into()),
        ("CRLF", windows.clone().into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("tabs", clean.replace(' ', "\t").into()),
        ("blank lines", format!("\n{}", clean.replace('\n', "\n\n \n")).into()),
        ("spaces around lines", clean.replace('\n', "  \n ").into()),
        ("no final newline", clean.trim_end().into()),
        ("UTF-8 BOM", format!("\u{feff}{}", clean).into()),
        ("BOMs of joined files", clean.replace('\n', "\n\u{feff}").into()),
        ("UTF-16LE", utf16(&pasted, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&pasted, u16::to_be_bytes)),
        ("pasted spaces", pasted.clone().into()),
        ("ANSI no-break spaces", ansi.collect()),
        ("Ctrl-Z", format!("{}\x1a", windows).into()),
        ("Ctrl-Z ends the last line", format!("{}\x1a\r\n", clean.trim_end()).into()),
        ("Ctrl-Z in UTF-16", utf16(&format!("{}\x1a", windows), u16::to_be_bytes)),
        ("Ctrl-Z byte after UTF-16", [utf16(&windows, u16::to_le_bytes), vec![0x1a]].concat()),
    ]
}

#[test]
fn every_saved_form_reads_as_the_clean_file() {
    for (clean, expected) in [
        ("5 17\n6 3\n0 100000\n100000 0\n5 17\n", "4\n3\n22\n100000\n4\n"),
        ("a1 e4\nA1 E4\na1 E4\nA1 e4\na1 e4\n", &A1_TO_E4.repeat(5)),
        ("1\n5 17\n", "4\n"),
        ("2\na1 e4\nb1 c3\n", "3\n1\n"),
        ("5\n17\n", "4\n"),
        ("", ""),
    ] {
        for (form, bytes) in saved_forms(clean) {
            let outcome = hops_however_split(&[], &bytes);
            assert_eq!(outcome, Outcome::success(expected), "{:?} as {}", clean, form);
        }
    }
}

#[test]
fn a_fault_keeps_its_line_number_in_every_form() {
    let clean = "5 17\n".repeat(9) + "5 100001\n5 17\n5 17\n";
    for (form, bytes) in saved_forms(&clean) {
        let line = if form == "blank lines" { 29 } else { 10 };
        let outcome = hops_however_split(&[], &bytes);
        assert_eq!(outcome.output, "4\n".repeat(9), "{}", form);
        assert!(outcome.messages.starts_with(&format!("hops: line {}: K", line)), "{}", form);
    }
}

#[test]
fn line_breaks_change_no_answer_unless_they_mark_a_count() {
    for (input, expected) in [
        ("5 17 6 3 5 17 6 3 5 17", "4\n3\n4\n3\n4\n"),
        ("5\n17\n6\n3\n", "4\n3\n"),
        ("5\n17 6 3\n", "4\n3\n"),
        ("5 17 6\n3\n", "4\n3\n"),
        ("a1\ne4 a1 e4", &A1_TO_E4.repeat(2)),
        ("2\n\n5 17\n6\n3", "4\n3\n"),
        ("2 a1 e4 b1 c3", "3\n1\n"),
        ("1\na1\ne4\n", "3\n"),
    ] {
        let outcome = hops_however_split(&[], input.as_bytes());
        assert_eq!((outcome.status, outcome.output.as_str()), (0, expected), "{:?}", input);
    }
}

#[test]
fn numbers_may_have_a_plus_and_leading_zeros() {
    assert_eq!(answers(&[], "+5 017\n005 +0017\n0000005 00000017\n5 17\n"), "4\n".repeat(4));
    assert_eq!(answers(&[], format!("+01\n5 {:064}\n", 17)), "4\n");
}

#[test]
fn a_count_may_exceed_the_last_position() {
    let input = format!("100001\n{}", "5 17\n".repeat(100_001));
    assert!(answers(&[], input) == "4\n".repeat(100_001));
}
