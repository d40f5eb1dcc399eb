//! The file that `make submission` writes, compiled as a judge would and run on every layout.

mod common;

use common::judges::problems;
use common::tools::{compile_rust, editions, make, project_copy};
use common::{answers, execute, Outcome, A1_TO_E4};
use std::fs;
use std::path::Path;
use std::process::Command;

const SUBMISSION: &str = "target/submission.rs";

fn generate(project: &Path, judge: &str) {
    let made = make(project, &["submission", &format!("JUDGE={}", judge)]);
    assert!(made.status == 0 && made.output.contains(SUBMISSION), "{:?}", made);
    // A web form sends each line end as CRLF, and may mangle anything but ASCII.
    let sent = fs::read_to_string(project.join(SUBMISSION)).unwrap().replace('\n', "\r\n");
    assert!(sent.len() < 50_000 && sent.is_ascii(), "{} bytes", sent.len());
}

fn compile(project: &Path, edition: &str) -> Command {
    Command::new(compile_rust(&project.join(SUBMISSION), &["--edition", edition]))
}

#[test]
fn a_named_judge_is_built_in() {
    let project = project_copy("submission-judge");
    generate(&project, "Baekjoon \"12851\"");
    assert_eq!(execute(&mut compile(&project, "2021"), "5 17\n"), Outcome::success("4\n2\n"));
}

#[test]
fn with_no_judge_it_is_all_of_hops_in_every_edition() {
    let project = project_copy("submission-editions");
    generate(&project, "");
    for edition in editions() {
        let mut program = compile(&project, edition);
        assert_eq!(execute(&mut program, "1\n5 17\n"), Outcome::success("4\n"));
        assert_eq!(execute(&mut program, "a1 e4\n"), Outcome::success(A1_TO_E4));
        assert_eq!(execute(program.arg("--help"), "").output, answers(&["--help"], ""));
        for problem in problems() {
            let mut named = Command::new(project.join("target/submission"));
            let outcome = execute(named.args(["--judge", problem.judge]), &problem.input);
            assert!(outcome == Outcome::success(&problem.output), "{}", problem.judge);
        }
    }
}
