//! With `make -C`, the project is never taken for the folder in which make was typed.

use crate::common::tools::{scratch_folder, tool};
use crate::common::{execute, Outcome};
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
    root
}

/// The folder in which make was typed is also the home folder.
fn judge(target: &str, root: &Path, typed_in: &Path, settings: &[&str]) -> Outcome {
    let mut judge = tool("judge", root);
    judge.args([target, "JUDGE=1697", "RUNS=1", &format!("TYPED_IN={}", typed_in.display())]);
    execute(judge.args(settings).env("HOME", typed_in), "")
}

/// Checks that the program passes in both targets, and that it runs in the `expected` folder.
#[track_caller]
fn assert_runs_in(expected: &Path, root: &Path, typed_in: &Path, setting: &str) {
    for target in ["check", "stress"] {
        judge(target, root, typed_in, &[RIGHT, setting]).assert_says(0, &["passed"]);
        fs::remove_file(expected.join("ran")).unwrap();
    }
}

/// Checks that both targets give the advice, and begin no report.
#[track_caller]
fn assert_refused(root: &Path, typed_in: &Path, settings: &[&str]) {
    for target in ["check", "stress"] {
        let outcome = judge(target, root, typed_in, settings);
        assert_eq!(outcome.assert_says(2, &["Write DIR=\"$PWD\""]).output, "");
    }
}

#[test]
fn outside_the_root_a_relative_dir_is_refused_whatever_it_names() {
    let (root, mine) = (root_with(&["both", "ours"]), folder_with("mine", &["both", "own"]));
    for dir in [".", "both", "./ours/", "own", "../mine", "missing", "./~"] {
        let setting = format!("DIR={}", dir);
        assert_refused(&root, &mine, &[&setting]);
        assert_refused(&root, &mine, &[RIGHT, &setting]);
        assert!(!root.join(dir).join("ran").exists() && !mine.join(dir).join("ran").exists());
    }
}

#[test]
fn outside_the_root_any_command_needs_a_dir() {
    let (root, mine) = (root_with(&["src"]), folder_with("mine", &[]));
    for typed_in in [&mine, &root.join("src")] {
        for command in [RIGHT, "CMD=cd \"$PWD\" && touch ran", "CMD=/usr/bin/touch ran"] {
            assert_refused(&root, typed_in, &[command]);
        }
    }
    assert!(!root.join("ran").exists());
}

#[test]
fn a_refusal_shows_the_dir_that_arrived() {
    let (root, mine) = (root_with(&[]), folder_with("mine", &[]));
    judge("stress", &root, &mine, &[RIGHT, "DIR=WD"]).assert_says(2, &["got DIR=WD among"]);
    judge("stress", &root, &mine, &[RIGHT]).assert_says(2, &["got no DIR among"]);
}

#[test]
fn outside_the_root_an_absolute_dir_is_used() {
    let (root, mine) = (root_with(&[]), folder_with("mine", &["own"]));
    assert_runs_in(&mine, &root, &mine, &format!("DIR={}", mine.display()));
    assert_runs_in(&mine.join("own"), &root, &mine, "DIR=~/own");
}

#[test]
fn hops_itself_is_checked_from_anywhere() {
    judge("check", &root_with(&[]), &folder_with("mine", &[]), &[])
        .assert_says(0, &["ok the statement's sample"]);
}

#[test]
fn nothing_is_refused_in_the_root_or_where_the_folder_is_unknown() {
    let (root, link) = (root_with(&["tests"]), scratch_folder("links").join("hops"));
    symlink(&root, &link).unwrap();
    for typed_in in [&root, &link, &root.join("missing"), &root.join("1.in"), &PathBuf::new()] {
        assert_runs_in(&root, &root, typed_in, "");
        assert_runs_in(&root.join("tests"), &root, typed_in, "DIR=tests");
    }
}

#[test]
fn no_terminal_obeys_a_folders_name_in_a_refusal() {
    judge("check", &root_with(&[]), &folder_with("\x1b[2J", &[]), &["DIR=\x1b[H"])
        .assert_says(2, &["\\u{1b}[2J", "DIR=\\u{1b}[H"])
        .assert_omits("\x1b");
}
