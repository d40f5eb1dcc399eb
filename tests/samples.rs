//! The samples, through the real binary and through `make check`.

mod common;

use common::tools::{make, project_copy};
use common::{execute, sample_inputs, Outcome, HOPS};
use std::fs;
use std::process::Command;

#[test]
fn every_sample_prints_its_expected_file() {
    for input in sample_inputs() {
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        let outcome = execute(&mut Command::new(HOPS), fs::read(&input).unwrap());
        assert_eq!(outcome, Outcome::success(&expected.replace("\r\n", "\n")), "{:?}", input);
    }
}

#[test]
fn make_check_judges_a_pair_that_is_dropped_in() {
    let project = project_copy("check");
    let check = |input: &str, expected: &str| {
        fs::write(project.join("samples/my own.in"), input).unwrap();
        fs::write(project.join("samples/my own.out"), expected).unwrap();
        make(&project, &["check"])
    };
    assert_eq!(check("5 17\r\n", "4\r\n").status, 0);
    assert_ne!(check("5 17\noops\n", "4\n").status, 0);
    let mismatch = check("5 17\n", "5\n");
    assert!(mismatch.status != 0 && mismatch.output.contains("-5\n+4\n"), "{:?}", mismatch);
}
