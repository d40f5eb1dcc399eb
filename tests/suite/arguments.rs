//! The command as people type it.

use crate::common::tools::scratch_folder;
use crate::common::{answers, execute, hops, Outcome, A1_TO_E4, HOPS};
use std::fs;
use std::path::Path;
use std::process::Command;

#[track_caller]
fn assert_misuse(arguments: &[&str], output: &str, advice: &str) {
    let outcome = hops(arguments, "6 3\n");
    assert_eq!(outcome.assert_says(2, &[]).output, output, "{:?}", arguments);
    assert!(outcome.messages.contains(advice) && outcome.messages.lines().count() == 1);
}

/// Runs the real program, with a case on stdin whose answer is 3.
fn run_in(folder: &Path, arguments: &[&str]) -> Outcome {
    execute(Command::new(HOPS).current_dir(folder).args(arguments), "6 3")
}

#[test]
fn help_and_version() {
    let help = answers(&["--help"], "");
    let options = "--route --ways --layers --judge --list-judges -h, --help -V, --version";
    assert!(help.contains("Usage: hops") && options.split(' ').all(|it| help.contains(it)));
    assert_eq!(answers(&["--route", "--fast", "-h"], ""), help);
    for option in ["--version", "-V"] {
        assert_eq!(answers(&[option], ""), format!("hops {}\n", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn cases_may_be_arguments() {
    for (arguments, output) in [
        (&["5", "17"][..], "4\n"),
        (&["5 17", "６", "３"], "4\n3\n"),
        (&["A1", "e4"], A1_TO_E4),
        (&["--route", "b1", "c3"], "1\nb1 c3\n"),
        (&["5", "17", "--ways"], "4\n2\n"),
        (&["--judge", "boj-6798", "2", "1", "3", "3"], "1\n"),
        (&["--judge", "luogu-p1588", "5", "17"], "4\n"),
        (&["--judge", "luogu-p1588", "1", "5", "17"], "4\n"),
        (&["--judge", "nakanj", "a1", "h8"], "6\n"),
        (&["--judge", "hidingplaces", "1", "d5"], "4 b7 f7 b3 f3 h1\n"),
    ] {
        assert_eq!(answers(arguments, "stdin is not read"), output, "{:?}", arguments);
    }
}

#[test]
fn a_file_may_be_an_argument() {
    let folder = scratch_folder("arguments");
    let run = |arguments: &[&str]| run_in(&folder, arguments);
    fs::write(folder.join("my cases.in"), "5 17\r\n").unwrap();
    fs::write(folder.join("1"), "5 17\n5 x\n").unwrap();
    assert_eq!(run(&["my cases.in", "--ways"]), Outcome::success("4\n2\n"));
    assert_eq!(run(&["1", "2"]), Outcome::success("1\n"));
    let faulty = run(&["1"]);
    assert!(faulty.status == 1 && faulty.messages.starts_with("hops: line 2: K"), "{:?}", faulty);
    let two = run(&["my cases.in", "my cases.in"]);
    assert!(two.status == 2 && two.messages.contains("is a file"), "{:?}", two);
}

#[test]
fn a_dash_is_stdin_and_two_end_the_options() {
    let folder = scratch_folder("arguments");
    let run = |arguments: &[&str]| run_in(&folder, arguments);
    fs::write(folder.join("--ways"), "5 17\n").unwrap();
    for arguments in [&["-"][..], &["--"], &["--", "-"], &["-", "--judge=1697"]] {
        assert_eq!(run(arguments), Outcome::success("3\n"));
    }
    assert_eq!(run(&["--", "--ways"]), Outcome::success("4\n"));
    assert_eq!(run(&["--ways", "--", "5", "17"]), Outcome::success("4\n2\n"));
    run(&["--", "--help"]).assert_says(2, &["unknown argument"]);
    run(&["-", "5", "17"]).assert_says(2, &["no other input"]);
    for name in ["-", "--"] {
        fs::write(folder.join(name), "5 17\n").unwrap();
        assert_eq!(run(&[name]), Outcome::success("3\n"));
        assert_eq!(run(&[&format!("./{}", name)]), Outcome::success("4\n"));
    }
}

/// macOS allows no such name.
#[cfg(target_os = "linux")]
#[test]
fn a_files_name_need_not_be_utf8() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let folder = scratch_folder("arguments");
    let file = folder.join(OsStr::from_bytes(b"caf\xe9.in"));
    fs::write(folder.join("caf\u{fffd}.in"), "6 3\n").unwrap();
    let reason = fs::metadata(&file).unwrap_err().to_string();
    execute(Command::new(HOPS).arg(&file), "").assert_says(2, &["caf\\xE9.in", &reason]);
    fs::write(&file, "5 17\n").unwrap();
    assert_eq!(execute(Command::new(HOPS).arg(&file), ""), Outcome::success("4\n"));
}

#[test]
fn a_word_that_is_neither_a_case_nor_a_file_is_status_2() {
    for argument in ["--fast", "missing.in", "src", "", "two\nlines"] {
        assert_misuse(&[argument], "", "hops: unknown argument");
    }
    let below_a_file = "Cargo.toml/cases.in";
    assert_misuse(&[below_a_file], "", &fs::metadata(below_a_file).unwrap_err().to_string());
    assert_misuse(&["5", "seventeen"], "", "unknown argument \"seventeen\"");
    assert_misuse(&["5"], "", "hops: half a case: K is missing");
    assert_misuse(&["5", "17", "9"], "4\n", "half a case");
    assert_misuse(&["5", "17", "4"], "4\n", "the answer to the case before it");
    assert_misuse(&["--judge=p1588", "5\n17 6\n3"], "4\n3\n", "a missing or an extra value");
    assert_misuse(&["-1", "5"], "", "hops: N is -1");
    assert_misuse(&["a1", "i9"], "", "off the board");
    assert_misuse(&["--judge=nakanj", "1", "a1", "h8", "b1", "c3"], "6\n", "more cases");
}

#[test]
fn options_that_conflict_are_status_2() {
    assert_misuse(&["--judge"], "", "--list-judges");
    assert_misuse(&["--route", "--ways"], "", "--ways conflicts with --route");
    assert_misuse(&["--layers", "--judge", "439"], "", "--judge uva-439 conflicts with --layers");
    assert_misuse(
        &["--judge", "3278", "--judge=439"],
        "",
        "--judge uva-439 conflicts with --judge poj-3278",
    );
    assert_misuse(&["--list-judges", "--route"], "", "conflicts");
    assert_misuse(&["--list-judges", "5", "17"], "", "takes no input");
    assert_eq!(answers(&["--judge=poj-3278", "--judge=boj-1697"], "5 17"), "4\n");
}
