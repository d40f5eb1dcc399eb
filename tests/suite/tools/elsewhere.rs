//! With `make -C`, the project is never taken for the folder in which make was typed.

use crate::common::tools::{local_judge, scratch_folder};
use crate::common::Outcome;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

/// This passes the one case that it gets, and leaves a file in the folder where it ran.
const RIGHT: &str = "CMD=touch ran; read case; echo 4";

/// A folder with these subfolders. It holds a test, and so does each of them.
fn folder_with(name: &str, subfolders: &[&str]) -> PathBuf {
    let folder = scratch_folder(name);
    for subfolder in [&["."], subfolders].concat() {
        fs::create_dir_all(folder.join(subfolder)).unwrap();
        fs::write(folder.join(subfolder).join("1.in"), "5 17").unwrap();
    }
    folder
}

/// Stands for the project. It has no samples, so without `DIR` the statement's sample is the test.
fn root_with(subfolders: &[&str]) -> PathBuf {
    let root = folder_with("root", subfolders);
    fs::create_dir(root.join("samples")).unwrap();
    fs::write(root.join("cargo.sh"), "cargo() { read case; echo 4; }").unwrap();
    root
}

/// In this command, `cargo` is a shell function that passes the one case that it gets.
fn with_cargo(command: &str) -> String {
    format!("CMD=. ./cargo.sh; {}", command)
}

/// The outcomes of `check` and of `stress`.
fn both_targets(root: &Path, typed_in: &Path, settings: &[&str]) -> [Outcome; 2] {
    let typed_in = format!("TYPED_IN={}", typed_in.display());
    ["check", "stress"].map(|target| {
        local_judge(root, &[&[target, "JUDGE=1697", "RUNS=1", &typed_in], settings].concat())
    })
}

/// Checks that the program passes with this `DIR`, and that it runs in the `expected` folder.
#[track_caller]
fn assert_runs_in(expected: &Path, root: &Path, typed_in: &Path, dir: &str) {
    for outcome in both_targets(root, typed_in, &[RIGHT, &format!("DIR={}", dir)]) {
        outcome.assert_says(0, &["passed"]);
    }
    fs::remove_file(expected.join("ran")).unwrap();
}

#[test]
fn a_relative_dir_that_names_another_folder_is_refused_before_anything_runs() {
    let (root, mine) = (root_with(&["tests"]), folder_with("mine", &["tests", "own"]));
    for dir in [".", "tests", "./tests/", "own"] {
        let settings = ["CMD=touch ran; read case; echo 5", &format!("DIR={}", dir)];
        for outcome in both_targets(&root, &mine, &settings) {
            outcome.assert_says(2, &[&format!("DIR={} would", dir), "write DIR=\"$PWD\""]);
        }
        for folder in [root.join(dir), mine.join(dir)] {
            assert!(!folder.join("ran").exists() && !folder.join("counterexample-1.in").exists());
        }
    }
}

#[test]
fn a_dir_that_names_no_other_folder_is_used() {
    let (root, mine) = (root_with(&["tests", "file"]), folder_with("mine", &[]));
    fs::write(mine.join("file"), "").unwrap();
    assert_runs_in(&mine, &root, &mine, mine.to_str().unwrap());
    assert_runs_in(&mine, &root, &mine, "../mine");
    assert_runs_in(&root.join("tests"), &root, &mine, "tests");
    assert_runs_in(&root.join("file"), &root, &mine, "file");

    symlink(root.join("tests"), mine.join("tests")).unwrap();
    assert_runs_in(&root.join("tests"), &root, &mine, "tests");
}

#[test]
fn cargo_is_refused_without_a_dir_before_anything_runs() {
    let (root, mine) = (root_with(&[]), folder_with("mine", &[]));
    for command in [
        "cargo run",
        "RUST_BACKTRACE=1 cargo run",
        "timeout 5 cargo run -q --release",
        "\"$HOME/.cargo/bin/cargo\" run",
        "sh -c 'cargo run'",
        "true&&(cargo run)",
        "cargo build && cd target && debug/hops",
    ] {
        for outcome in both_targets(&root, &mine, &[&format!("CMD=touch ran;{}", command)]) {
            outcome.assert_says(2, &["add DIR=\"$PWD\""]);
        }
        assert!(!root.join("ran").exists());
    }
}

#[test]
fn a_command_runs_if_it_picks_a_project_or_does_not_call_cargo() {
    let (root, mine) = (root_with(&[]), folder_with("mine", &[]));
    let dir = format!("DIR={}", root.display());
    let settings: [&[&str]; 6] = [
        &[&with_cargo("cargo run"), &dir],
        &[&with_cargo("cd ../mine && cargo run")],
        &[&with_cargo("(cd ../mine;cargo run)")],
        &[&with_cargo("cargo run --manifest-path ../mine/Cargo.toml")],
        &[&with_cargo("cargo run --manifest-path=../mine/Cargo.toml")],
        &["CMD=read case; echo 4; : /cargo/a.out ./my-cargo cargo.py ~/.cargo"],
    ];
    for outcome in settings.iter().flat_map(|settings| both_targets(&root, &mine, settings)) {
        outcome.assert_says(0, &["passed"]);
    }
}

#[test]
fn nothing_is_refused_in_the_root_or_where_the_folder_is_unknown() {
    let (root, link) = (root_with(&[]), scratch_folder("links").join("hops"));
    symlink(&root, &link).unwrap();
    for typed_in in [&root, &link, &root.join("missing"), &root.join("1.in"), &PathBuf::new()] {
        assert_runs_in(&root, &root, typed_in, ".");
        for outcome in both_targets(&root, typed_in, &[&with_cargo("cargo run")]) {
            outcome.assert_says(0, &["passed"]);
        }
    }
}

#[test]
fn no_terminal_obeys_a_folders_name_in_a_refusal() {
    let (root, mine) = (root_with(&[]), folder_with("\x1b[2J", &["\x1b[3J"]));
    for outcome in both_targets(&root, &mine, &[RIGHT, "DIR=\x1b[3J"]) {
        outcome.assert_says(2, &["\\u{1b}[2J", "\\u{1b}[3J"]).assert_omits("\x1b");
    }
}
