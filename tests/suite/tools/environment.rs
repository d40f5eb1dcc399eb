//! The variables of the user's shell that must not decide a verdict.

use crate::common::execute;
use crate::common::tools::{scratch_folder, tool};
use std::fs;

#[test]
fn colour_is_forced_only_from_within_the_command() {
    // Like Node, this colours its number whenever the variable is set.
    let program = r#"sh -c 'read case; printf "${FORCE_COLOR+\033[33m}4\n"'"#;
    let root = scratch_folder("root");
    fs::write(root.join("1.in"), "5 17").unwrap();
    for target in ["check", "stress"] {
        let run = |start| {
            let mut judge = tool("judge", &root);
            judge.args([target, "JUDGE=1697", "DIR=.", "RUNS=1"]).env("FORCE_COLOR", "1");
            execute(judge.arg(format!("CMD={} {}", start, program)), "")
        };
        run("").assert_says(0, &["passed"]);
        run("FORCE_COLOR=1").assert_says(1, &["wrong answer", "\\u{1b}[33m4"]);
    }
}
