//! The short file that `make solution` writes, compiled as a judge would compile it.

use crate::common::judges::{listed_judges, problems, problems_from, Problem};
use crate::common::tools::{assemble, compile_rust, editions};
use crate::common::{execute, Outcome};
use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

#[test]
fn every_judge_gets_a_plain_page_that_names_it_and_solves_its_example() {
    let mut programs = HashMap::new();
    for (judge, example) in listed_judges() {
        let (file, printed) = assemble("solution", &judge.to_uppercase());
        check_note(&judge, &printed);
        let source = fs::read_to_string(&file).unwrap();
        check_form(&judge, &source);
        // Judges that share a layout differ only in the name, so one build serves them all.
        let page = source.strip_prefix(&format!("// {}: ", judge)).unwrap().to_string();
        let program = programs.entry(page).or_insert_with(|| compile_rust(&file, &[]));
        let example = example.replace(" / ", "\n") + "\n";
        let (input, output) = example.split_once(" -> ").unwrap();
        assert_eq!(execute(&mut Command::new(program), input), Outcome::success(output));
    }
}

fn check_form(judge: &str, source: &str) {
    let (lines, bytes) = (source.lines().count(), source.len());
    assert!(lines <= 70 && bytes <= 3000, "{}: {} lines, {} bytes", judge, lines, bytes);
    assert!(source.is_ascii() && source.lines().all(|line| line.len() <= 100), "{}", judge);
    let mentions = |word| source.to_lowercase().contains(word);
    assert!(mentions("cow") != mentions("knight") && mentions("swap(&mut frontier"), "{}", judge);
    for machinery in ["allow(", "include!", "struct ", "trait ", "impl", "<'"] {
        assert!(!mentions(machinery), "{} has {}", judge, machinery);
    }
}

#[test]
fn every_layout_compiles_cleanly_and_reads_as_promised() {
    for (problem, few_cases) in problems().iter().zip(problems_from(2)) {
        let (file, _) = assemble("solution", problem.judge);
        // The page is the same in the project's style and in rustfmt's default one.
        for style in ["use_small_heuristics=Max", "use_small_heuristics=Default"] {
            let mut rustfmt = Command::new("rustfmt");
            rustfmt.args(["--check", "--config", style]).arg(&file);
            assert_eq!(execute(&mut rustfmt, ""), Outcome::success(""));
        }
        for edition in editions() {
            let program = compile_rust(&file, &["--edition", edition]);
            let outcome = execute(&mut Command::new(&program), &problem.input);
            assert!(outcome == Outcome::success(&problem.output), "{}", problem.judge);
            check_saved_forms(&program, &few_cases);
        }
        check_odd_input(&file.with_extension(""), &few_cases);
    }
}

fn check_saved_forms(program: &Path, problem: &Problem) {
    let windows = format!("\u{feff}{}\x1a", problem.input.to_uppercase().replace('\n', "\r\n"));
    for input in [problem.input.trim_end(), &windows] {
        assert_eq!(execute(&mut Command::new(program), input), Outcome::success(&problem.output));
    }
    assert_eq!(execute(&mut Command::new(program), ""), Outcome::success(""));
}

fn check_odd_input(program: &Path, problem: &Problem) {
    let run = |input: &[u8]| execute(&mut Command::new(program), input);
    let surplus: &[u8] = if problem.is_counted { b"\x1aTHE END \xff 5 17" } else { b"x" };
    assert_eq!(
        run(&[problem.input.as_bytes(), surplus].concat()),
        Outcome::success(&problem.output)
    );
    let bad_start = run(format!("-1 {}", problem.input).as_bytes());
    assert_eq!((bad_start.status, bad_start.output.as_str()), (1, ""));

    let (before_last_value, _) = problem.input.trim_end().rsplit_once([' ', '\n']).unwrap();
    let half_case = run(before_last_value.as_bytes());
    assert_eq!(half_case.status, 0);
    assert!(!half_case.output.is_empty() && problem.output.starts_with(&half_case.output));
    let mut bad_values = vec!["100001", "-1", "i1", "a0", "a9", "1.5", "99999999999999999999999"];
    if problem.judge == "dmoj-ccc10j5" {
        bad_values.extend(["0", "9"]);
    }
    for bad in bad_values {
        let outcome = run(format!("{} {}\n", before_last_value, bad).as_bytes());
        assert!(outcome.status == 1 && outcome.output == half_case.output, "{}", problem.judge);
        assert!(outcome.messages.contains(bad) && outcome.messages.lines().count() == 1);
    }
}

/// A judge that offers no Rust, or scores by length, gets a second line that says so.
fn check_note(judge: &str, printed: &str) {
    let rest = printed.strip_prefix(&format!("Wrote target/solution.rs for {}\n", judge)).unwrap();
    let note = match judge.split_once('-').unwrap() {
        ("poj" | "hdu" | "uva", _) => "no Rust",
        ("acwing" | "openjudge" | "bzoj", _) => "not known",
        (_, "nakanjc") => "length",
        ("boj" | "luogu" | "eolymp" | "beecrowd" | "dmoj" | "kattis", _)
        | (_, "nakanj" | "knightmv") => "",
        // A judge that is added later may have any note.
        _ => return,
    };
    let lines = usize::from(!note.is_empty());
    assert!(rest.contains(note) && rest.lines().count() == lines, "{}: {}", judge, rest);
}
