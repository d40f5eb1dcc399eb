//! The short file that `make solution` writes, compiled as a judge would compile it.

mod common;

use common::judges::{listed_judges, problems, Problem};
use common::tools::{compile_rust, editions, make, project_copy};
use common::{execute, Outcome};
use std::fs;
use std::path::Path;
use std::process::Command;

const SOLUTION: &str = "target/solution.rs";

/// Writes the file, checks its form, and returns what make printed.
fn generate(project: &Path, judge: &str) -> String {
    let made = make(project, &["solution", &format!("JUDGE={}", judge)]);
    assert_eq!((made.status, made.messages.as_str()), (0, ""));
    let source = fs::read_to_string(project.join(SOLUTION)).unwrap();
    let (lines, bytes) = (source.lines().count(), source.len());
    assert!(lines <= 160 && bytes <= 6000, "{}: {} lines, {} bytes", judge, lines, bytes);
    assert!(source.is_ascii() && source.lines().all(|line| line.len() <= 100), "{}", judge);
    let mentions = |word| source.to_lowercase().contains(word);
    assert!(mentions("cow") != mentions("knight") && !mentions("allow("), "{}", judge);
    made.output
}

#[test]
fn every_judge_gets_a_page_that_names_it_and_solves_its_example() {
    let project = project_copy("solution-names");
    for (judge, example) in listed_judges() {
        generate(&project, &judge.to_uppercase());
        let source = fs::read_to_string(project.join(SOLUTION)).unwrap();
        assert!(source.starts_with(&format!("// {}: ", judge)));
        let example = example.replace(" / ", "\n") + "\n";
        let (input, output) = example.split_once(" -> ").unwrap();
        let mut program = Command::new(project.join("target/draft/solution/main"));
        assert_eq!(execute(&mut program, input), Outcome::success(output));
    }
}

#[test]
fn every_layout_compiles_cleanly_and_reads_as_promised() {
    let project = project_copy("solution-layouts");
    for problem in problems() {
        generate(&project, problem.judge);
        let file = project.join(SOLUTION);
        assert_eq!(
            execute(Command::new("rustfmt").arg("--check").arg(&file), ""),
            Outcome::success("")
        );
        for edition in editions() {
            check_legal_input(&compile_rust(&file, &["--edition", edition]), &problem);
        }
        check_odd_input(&file.with_extension(""), &problem);
    }
}

fn check_legal_input(program: &Path, problem: &Problem) {
    let windows = format!("\u{feff}{}\x1a", problem.input.replace('\n', "\r\n"));
    for input in [&problem.input, problem.input.trim_end(), &windows] {
        let outcome = execute(&mut Command::new(program), input);
        assert!(outcome == Outcome::success(&problem.output), "{}", problem.judge);
    }
    assert_eq!(execute(&mut Command::new(program), ""), Outcome::success(""));
}

fn check_odd_input(program: &Path, problem: &Problem) {
    let run = |input: &[u8]| execute(&mut Command::new(program), input);
    let surplus: &[u8] = if problem.is_counted { b"\x1aTHE END \xff 5 17" } else { b"x" };
    let outcome = run(&[problem.input.as_bytes(), surplus].concat());
    assert!(outcome == Outcome::success(&problem.output), "{}", problem.judge);

    let (before_last_value, _) = problem.input.trim_end().rsplit_once([' ', '\n']).unwrap();
    let half_case = run(before_last_value.as_bytes());
    assert_eq!(half_case.status, 0);
    assert!(!half_case.output.is_empty() && problem.output.starts_with(&half_case.output));
    for bad in ["100001", "-1", "i9", "a0", "1.5", "99999999999999999999999"] {
        let outcome = run(format!("{} {}\n", before_last_value, bad).as_bytes());
        assert!(outcome.status == 1 && outcome.output == half_case.output, "{}", problem.judge);
        assert!(outcome.messages.contains(bad) && outcome.messages.lines().count() == 1);
    }
}

#[test]
fn a_judge_without_rust_or_scored_by_length_is_pointed_out() {
    let project = project_copy("solution-notes");
    for (judge, note) in [("poj-3278", "no Rust"), ("uva-439", "no Rust"), ("nakanjc", "length")] {
        let printed = generate(&project, judge);
        assert!(printed.contains(note) && printed.lines().count() == 2, "{}", printed);
    }
    assert_eq!(generate(&project, "Baekjoon 1697"), "Wrote target/solution.rs for boj-1697\n");
}

#[test]
fn a_judges_name_is_only_text_and_a_wrong_one_leaves_no_file() {
    let project = project_copy("wrong-name");
    for target in ["solution", "submission"] {
        for name in
            ["poj-1", "boj-1697\",\"--help", "$(shell touch ran)", "`touch ran`\"; touch ran"]
        {
            let file = project.join("target").join(target).with_extension("rs");
            fs::create_dir_all(project.join("target")).unwrap();
            fs::write(&file, "an earlier file").unwrap();
            let made = make(&project, &[target, &format!("JUDGE={}", name)]);
            assert!(made.status != 0 && made.messages.contains("--list-judges"), "{:?}", made);
            assert!(!file.exists() && !project.join("ran").exists());
        }
    }
    assert!(make(&project, &["solution"]).messages.contains("JUDGE="));
}
