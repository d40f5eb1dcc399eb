//! The file that `make submission` writes, compiled as a judge would and run on every layout.

use crate::common::judges::problems;
use crate::common::tools::{assemble, compile_rust, editions};
use crate::common::{answers, execute, Outcome, A1_TO_E4};
use std::fs;
use std::process::Command;

#[test]
fn a_named_judge_is_built_in() {
    let (file, printed) = assemble("submission", "Baekjoon \"12851\"");
    assert_eq!(printed, "Wrote target/submission.rs for boj-12851\n");
    // Even without optimisation, a quarter of the 1 MiB stack of Windows is enough.
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -s 256 && exec \"$0\""]).arg(compile_rust(&file, &[]));
    assert_eq!(execute(&mut shell, "5 17\n"), Outcome::success("4\n2\n"));
}

#[test]
fn it_fits_the_strictest_judge_and_says_that_beecrowd_is_too_old() {
    let (file, printed) = assemble("submission", "beecrowd-1100");
    assert!(printed.contains("too old") && printed.lines().count() == 2, "{}", printed);
    // A web form sends each line end as CRLF, and may mangle anything but ASCII.
    let sent = fs::read_to_string(file).unwrap().replace('\n', "\r\n");
    let longest = sent.replacen("beecrowd-1100", "kattis-hidingplaces", 1);
    assert!(longest.len() < 50_000 && longest.is_ascii(), "{} bytes", longest.len());
}

#[test]
fn with_no_judge_it_is_all_of_hops_in_every_edition() {
    let ((file, _), problems) = (assemble("submission", ""), problems());
    for edition in editions() {
        let program = compile_rust(&file, &["--edition", edition]);
        let run =
            |arguments: &[&str], input| execute(Command::new(&program).args(arguments), input);
        assert_eq!(run(&[], "1\n5 17\n"), Outcome::success("4\n"));
        assert_eq!(run(&[], "a1 e4\n"), Outcome::success(A1_TO_E4));
        assert_eq!(run(&["--help"], "").output, answers(&["--help"], ""));
        for problem in &problems {
            let outcome = run(&["--judge", problem.judge], &problem.input);
            assert!(outcome == Outcome::success(&problem.output), "{}", problem.judge);
        }
    }
}
