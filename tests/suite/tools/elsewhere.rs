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
    let (root, mine) = (folder_with("root", &["tests"]), folder_with("mine", &["tests", "own"]));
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
    let (root, mine) = (folder_with("root", &["tests", "file"]), folder_with("mine", &[]));
    fs::write(mine.join("file"), "").unwrap();
    assert_runs_in(&mine, &root, &mine, mine.to_str().unwrap());
    assert_runs_in(&mine, &root, &mine, "../mine");
    assert_runs_in(&root.join("tests"), &root, &mine, "tests");
    assert_runs_in(&root.join("file"), &root, &mine, "file");

    symlink(root.join("tests"), mine.join("tests")).unwrap();
    assert_runs_in(&root.join("tests"), &root, &mine, "tests");
}

#[test]
fn nothing_is_refused_in_the_root_or_where_the_folder_is_unknown() {
    let (root, link) = (folder_with("root", &[]), scratch_folder("links").join("hops"));
    symlink(&root, &link).unwrap();
    for typed_in in [&root, &link, &root.join("missing"), &root.join("1.in"), &PathBuf::new()] {
        assert_runs_in(&root, &root, typed_in, ".");
    }
}

#[test]
fn no_terminal_obeys_a_folders_name_in_a_refusal() {
    let (root, mine) = (folder_with("root", &[]), folder_with("\x1b[2J", &["\x1b[3J"]));
    for outcome in both_targets(&root, &mine, &[RIGHT, "DIR=\x1b[3J"]) {
        outcome.assert_says(2, &["\\u{1b}[2J", "\\u{1b}[3J"]).assert_omits("\x1b");
    }
}
