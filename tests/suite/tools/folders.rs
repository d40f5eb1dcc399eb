//! Which files `make check` takes for tests, and which of the others it names as skipped.

use super::check::{check, check_own, printing};
use super::stress::filtered_hops;
use crate::common::tools::{local_judge, scratch_folder};
use crate::common::{utf16, Outcome};
use std::fs;
use std::process::Command;

/// Checks `hops` on a folder that holds one right pair and these files.
fn check_beside<T: AsRef<[u8]>>(others: &[(&str, T)]) -> Outcome {
    let mut files = vec![("1.in", &b"5 17"[..]), ("1.out", b"4")];
    files.extend(others.iter().map(|(name, contents)| (*name, contents.as_ref())));
    check_own(&files, "1697", "")
}

#[test]
fn pairs_are_found_under_the_names_that_tools_give_them() {
    for (input, answer) in [
        ("data/edge/1.in", "data/edge/1.out"),
        ("Cow.INP", "cow.Out"),
        ("input", "output"),
        ("1/stdin", "1/stdout"),
        ("1/input.txt", "1/expected"),
        ("input.txt", "expected_output.txt"),
        ("in1.txt", "ans1.txt"),
        ("in.dat", "answer.dat"),
        ("in/01.txt", "out/01.txt"),
        ("input/1.in", "expected/1.out"),
        ("input/1.in", "expected/1.in"),
        ("in/1.in", "ans/1.in"),
        ("inputs/1.txt", "outputs/1.txt"),
        ("inputs/1.txt", "expected/1.txt"),
        ("Inputs/1.txt", "expected_outputs/1.txt"),
        ("input.in", "output.in"),
        ("inputf.in", "outputf.in"),
        ("input/1.in", "output/1.in"),
        ("input/input00.txt", "output/output00.txt"),
        ("sampleInput1.txt", "sampleOutput1.txt"),
        ("cow.in.1a", "cow.out.1a"),
        ("out-of-range.in", "out-of-range.ans"),
    ] {
        let with = |text| check_own(&[(input, "5 17\n6 3\n"), (answer, text)], "", "");
        with("4\n3\n").assert_says(0, &[&format!("ok samples/{}\n", input)]).assert_omits("skip");
        with("9\n").assert_says(1, &[&format!("--- samples/{}\n", answer), "0 of 1 passed"]);
    }
}

#[test]
fn each_input_gets_its_own_answer_and_never_an_old_output() {
    // Each right answer is a copy of its input, and no two are the same.
    let files = [
        [("a.in", "1"), ("a.ans", "1"), ("a.out", "stale")],
        [("t/input1.txt", "2"), ("t/expected1.txt", "2"), ("t/output1.txt", "stale")],
        [("in.txt", "3"), ("out.txt", "3"), ("input.cpp", "source")],
        [("input.txt", "4"), ("output.txt", "4"), ("._input.txt", "hidden")],
        [("input", "5"), ("output", "5"), ("output.cpp", "source")],
        [("log-in.in", "6"), ("log-in.out", "6"), ("notes.txt", "prose")],
        [("log-out.in", "7"), ("log-out.ans", "7"), ("log-out.ans~", "stale")],
        [("u/input/1.in", "8"), ("u/expected/1.out", "8"), ("u/input/1.out", "stale")],
        [("v/inputa.in", "9"), ("v/inputa.ans", "9"), ("v/outputa.in", "stale")],
        [("w/inputb", "10"), ("w/outputb", "10"), ("w/outputa", "stale")],
        [("x/input/1.in", "11"), ("x/input/1.ans", "11"), ("x/expected/1.ans", "stale")],
        [("y.in", "12"), ("y.out", "12"), ("y.ans", "\u{feff} \r\n")],
    ];
    let outcome = check_own(&files.concat(), "", "CMD=cat");
    outcome.assert_says(0, &["12 of 12 passed"]).assert_omits("skipped");
}

#[test]
fn a_test_may_have_a_word_for_an_output_in_its_name() {
    let names =
        ["output-limit.in", "out-of-range.in", "input-limit.ans", "log-in.in", "log-out.in"];
    check_own(&names.map(|name| (name, "6 3")), "1697", &printing("3")).assert_says(0, &["4 of 4"]);
}

#[test]
fn the_programs_own_output_is_not_read_when_hops_knows_the_answer() {
    for (input, output) in [
        ("input.txt", "output.txt"),
        ("IN", "OUT"),
        ("input.in", "output.in"),
        ("inputf.in", "outputf.in"),
    ] {
        let files = [(input, "5 17\n0 0\n4 15\n"), (output, "9\n9\n")];
        let tees = filtered_hops("1697", &format!("tee {}", output));
        for folder in ["DIR=samples", "DIR=./samples/"] {
            check(&files, &[folder, "JUDGE=1697", &tees])
                .assert_says(0, &["1 of 1"])
                .assert_omits("skip");
        }
        // Without either setting there is no other answer.
        for (judge, command) in [("1697", ""), ("", &tees)] {
            check_own(&files, judge, command).assert_says(1, &[output, "0 of 1 passed"]);
        }
    }
    check_own(&[("1.in", "5 17"), ("out.in", "6 3")], "1697", &printing("4"))
        .assert_says(0, &["skipped samples/out.in: it is named like the program's own output"]);
}

#[test]
fn any_other_answer_file_must_agree() {
    for (input, answer) in [
        ("input.txt", "expected.txt"),
        ("1/input.txt", "1/output.txt"),
        ("input1.txt", "output1.txt"),
        ("input.in", "input.out"),
    ] {
        let files = [(input, "5 17"), (answer, "9"), ("output.txt", "4"), ("OUTPUT.out", "4")];
        check_own(&files, "1697", &printing("4"))
            .assert_says(1, &[&format!("{} is wrong", answer), "move its test out of the folder"])
            .assert_omits("delete");
    }
}

#[test]
fn an_input_with_a_case_below_a_refused_title_fails_with_the_cause() {
    let longest = format!("Part 1 {}\n", "word ".repeat(96));
    for title in ["Sample Input 1\n", "POJ 3278, 2 s\n\nInput\n", "Input: ", &longest] {
        for case in ["5 17", "5\n17", "5,17"] {
            let files = [("1.in", "5 17"), ("input.txt", &format!("{}{}", title, case))];
            check_own(&files, "1697", &printing("4"))
                .assert_says(1, &["FAIL samples/input.txt", "needs # before it", "1 of 2"]);
        }
    }
}

#[test]
fn a_file_of_more_than_64_megabytes_is_refused_by_its_size() {
    let with = |name, size| {
        let folder = scratch_folder("mine");
        fs::write(folder.join("input.txt"), "5 17").unwrap();
        // The file is all zeros, and takes no room on the disk.
        fs::File::create(folder.join(name)).unwrap().set_len(size).unwrap();
        let outcome = local_judge(&folder, &["check", "DIR=.", "JUDGE=1697", &printing("4")]);
        fs::remove_dir_all(folder).unwrap();
        outcome
    };
    for name in ["2.in", "expected.txt"] {
        let refusal =
            format!("./{} is too large: an input or an answer may have at most 64 MB", name);
        with(name, (64 << 20) + 1).assert_says(2, &[&refusal]);
    }
    with("2.in", 64 << 20).assert_says(0, &["skipped ./2.in"]);
    with("output.txt", 200 << 20).assert_says(0, &["1 of 1 passed"]);
}

#[test]
fn a_compiled_program_is_no_answer() {
    let files = [("a.in", "5 17"), ("a.out", "\x7fELF")];
    check_own(&files, "1697", &printing("4")).assert_says(0, &["1 of 1 passed"]);
}

#[test]
fn an_input_that_is_no_test_is_named_with_the_reason() {
    let late = format!("Part 1 {}\n5 17\n", "word ".repeat(97));
    for text in
        ["numpy\n", "h5py\nscipy==1.2\n", "# 5 17\nCC = @CC@\n", "a >= 1\nb < 2\n", &late, ""]
    {
        let skipped =
            "skipped samples/requirements.in: it has no answer, and no case near its start";
        check_beside(&[("requirements.in", text)]).assert_says(0, &[skipped, "1 of 1 passed"]);
    }
    check_beside(&[("2.in", "\u{feff}\r\n"), ("2.out", "\n")])
        .assert_says(0, &["skipped samples/2.in: it has no answer", "1 of 1 passed"]);
    // An answer makes a test of any input.
    for text in ["numpy", ""] {
        check_beside(&[("2.in", text), ("2.out", "4")]).assert_says(1, &["FAIL samples/2.in"]);
    }
}

#[test]
fn a_named_pipe_is_never_opened() {
    let folder = scratch_folder("mine");
    fs::write(folder.join("1.in"), "5 17").unwrap();
    let pipes = ["1.out", "2.in", "other"];
    assert!(Command::new("mkfifo").args(pipes).current_dir(&folder).status().unwrap().success());
    local_judge(&folder, &["check", "DIR=.", "JUDGE=1697", &printing("4")])
        .assert_says(0, &["skipped ./2.in: it is no ordinary file", "1 of 1 passed"]);
}

#[test]
fn a_file_that_begins_like_a_case_is_named_whatever_it_is_called() {
    let late = format!("#{}\n5 17\n", "-".repeat(1 << 17));
    let files: [(&str, &[u8]); 9] = [
        ("inputfile", b"0 99999"),
        ("q1", b"a1 e4\r\n"),
        ("예제.txt", b"Sample:\n5 17\n"),
        ("deep/hiding.cpp", b"1\nd5\n"),
        (".input", b"5 17\n"),
        ("2.in.bak", b"5 100001\n"),
        ("input.csv", b"5,17\n"),
        ("wide", &utf16("5 17", u16::to_le_bytes)),
        ("late", late.as_bytes()),
    ];
    let outcome = check_beside(&files);
    for (name, _) in files {
        let line = format!("skipped samples/{}: it begins like a case; to run it, name it", name);
        outcome.assert_says(0, &[&line, "1 of 1 passed"]);
    }
    check_beside(&[("2.out", "4\n3\n")]).assert_says(0, &["2.out: it is named like an answer"]);
}

#[test]
fn no_other_file_is_named() {
    let files = [
        ("notes.txt", "Try 5 17.\n"),
        ("plan.md", "1. Try a queue.\n"),
        ("versions", "3.11\n3.12\n"),
        ("input.cpp", "// 5 17\nint x;\n"),
        ("2.out", "4\n"),
        ("tests.zip", "PK\x03\x04"),
        ("empty", ""),
    ];
    check_beside(&files).assert_says(0, &["1 of 1 passed"]).assert_omits("skipped");
}

#[test]
fn a_long_list_of_skipped_files_is_cut_short() {
    let names: Vec<String> = (0..300).map(|number| format!("q{}", number)).collect();
    let files: Vec<_> = names.iter().map(|name| (name.as_str(), "5 17")).collect();
    let outcome = check_beside(&files);
    assert_eq!(outcome.assert_says(0, &["skipped 280 more"]).output.matches("skipped").count(), 21);
}

#[test]
fn hidden_folders_caches_and_what_tools_make_are_not_entered() {
    let marks = ["build/CACHEDIR.TAG", "env/pyvenv.cfg", "c/conda-meta/history", "pyvenv.cfg"];
    let folders = [".old", "build", "env/lib", "c/share", "Scripts", "a/node_modules/b", "a.dSYM"];
    let inputs = folders.map(|folder| format!("{}/2.in", folder));
    let names = marks.into_iter().chain(inputs.iter().map(String::as_str));
    let files: Vec<_> =
        names.map(|name| (name, if name.ends_with("in") { "6 3" } else { "" })).collect();
    check_beside(&files).assert_says(0, &["1 of 1 passed"]).assert_omits("skipped");
}

#[test]
fn the_solvers_tests_are_run_wherever_an_environment_was_made() {
    for (mark, input) in [
        ("pyvenv.cfg", "tests/2.in"),
        ("pyvenv.cfg", "a/lib/2.in"),
        ("a/pyvenv.cfg", "a/2.in"),
        ("a/pyvenv.cfg", "lib/2.in"),
        ("conda-meta/history", "tests/2.in"),
        ("a/conda-meta/history", "a/2.in"),
    ] {
        let outcome = check_beside(&[(mark, ""), (input, "6 3")]);
        outcome.assert_says(1, &[&format!("FAIL samples/{}", input), "1 of 2 passed"]);
    }
    let tagged = [("a/pyvenv.cfg", ""), ("a/CACHEDIR.TAG", ""), ("a/2.in", "6 3")];
    check_beside(&tagged).assert_says(1, &["FAIL samples/a/2.in"]);
}
