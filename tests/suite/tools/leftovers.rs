//! `make check` names every test that it did not run.

use super::check::{check, MINE};
use crate::common::{utf16, Outcome};

/// Checks a folder that holds one right pair and these files.
pub fn check_beside<T: AsRef<[u8]>>(others: &[(&str, T)], settings: &[&str]) -> Outcome {
    let mut files = vec![("1.in", &b"5 17"[..]), ("1.out", b"4")];
    files.extend(others.iter().map(|(name, contents)| (*name, contents.as_ref())));
    check(&files, settings)
}

#[test]
fn a_file_that_holds_cases_is_named_whatever_it_is_called() {
    // The first few KB of this one end in the middle of a case.
    let long = "5 17\n".repeat(9000);
    let files: [(&str, &[u8]); 10] = [
        ("inputfile", b"0 99999"),
        ("q1", b"a1 e4\r\n"),
        ("예제.txt", b"# the sample\n5 17\n"),
        ("cases.txt", b"2\n5 17\n6 3\n"),
        ("deep/hiding.cpp", b"1\nd5\n"),
        (".hidden", b"5 17\n"),
        ("wide", &utf16(&long, u16::to_le_bytes)),
        ("long", long.as_bytes()),
        ("one line", &b"5 17 ".repeat(9000)),
        ("with its answer", b"5 17\nOutput: 4\n"),
    ];
    for settings in [MINE, &["DIR=samples"], &[]] {
        let outcome = check_beside(&files, settings);
        for (name, _) in files {
            let line = format!("skipped samples/{}: it holds cases; to run it, name it", name);
            outcome.assert_says(0, &[&line, "1 of 1 passed"]);
        }
    }
    let only_for_luogu = [("1.in", "1 5 17"), ("1.out", "4"), ("q1", "1 5 17")];
    check(&only_for_luogu, &["DIR=samples", "JUDGE=1588"]).assert_says(0, &["q1: it holds cases"]);
}

#[test]
fn a_file_that_holds_no_cases_is_not_named() {
    let late = format!("#{}\n5 17\n", "-".repeat(1 << 14));
    let files = [
        ("notes.txt", "Try 5 17.\n"),
        ("titled", "Scores\n5 17\n"),
        ("a1", "4\n"),
        ("empty", ""),
        ("late", &late),
        (".git/HEAD", "a1b2c3\n"),
    ];
    check_beside(&files, MINE).assert_says(0, &["1 of 1 passed"]).assert_omits("skipped");
}

#[test]
fn many_such_files_give_a_count() {
    let names: Vec<String> = (0..300).map(|number| format!("q{}", number)).collect();
    let mut files: Vec<_> = names.iter().map(|name| (name.as_str(), "5 17")).collect();
    files.push(("z.zip", ""));
    let outcome = check_beside(&files, MINE);
    outcome.assert_says(0, &["skipped 280 more, each because it holds cases", "z.zip"]);
    assert_eq!(outcome.output.matches("skipped").count(), 22);
}

#[test]
fn a_lone_input_fails_unless_it_does_not_even_begin_like_a_case() {
    for input in ["5 17", "5 100001", "-1 5", "5,17", "a1,i9", "Input:\n5 17", "# 2\n２\nd5"] {
        check_beside(&[("2.IN", input)], MINE).assert_says(1, &["FAIL samples/2.IN", "1 of 2"]);
    }
    for text in ["numpy\n", "h5py\nscipy==1.2\n", "# 5 17\nCC = @CC@\n", ""] {
        let outcome = check_beside(&[("Makefile.in", text)], MINE);
        outcome.assert_says(0, &["skipped samples/Makefile.in", "1 of 1 passed"]);
    }
}

#[test]
fn whatever_is_called_like_a_test_is_named_too() {
    let unused = "in2.txt 3.ans 4.in.gz test5.txt a.zip .cph/a input.csv out6.md I.1 O.1 \
                  all.tar.gz main.testcases b.TAR c.7z.001 d.rar e.zipx a.cpp:tests a.cpp__tests \
                  a.targets.tar";
    let files: Vec<_> = unused.split(' ').map(|name| (name, "x")).collect();
    let outcome = check_beside(&files, &["DIR=samples"]);
    for name in unused.split(' ').map(|name| name.split('/').next().unwrap()) {
        outcome.assert_says(0, &[&format!("skipped samples/{}: ", name), "No JUDGE is named"]);
    }
}

#[test]
fn the_tests_in_a_hidden_folder_or_a_cache_are_named_but_not_run() {
    let files = [
        [(".old/in", "x"), (".old/out", "9"), (".cases/q1", "5 17")],
        [("build/CACHEDIR.TAG", ""), ("build/1.in", "5 17"), ("build/1.out", "9")],
    ];
    let outcome = check_beside(&files.concat(), MINE);
    for name in [".old", ".cases", "build"] {
        outcome.assert_says(0, &[&format!("skipped samples/{}: it is hidden or a cache", name)]);
    }
}

#[test]
fn a_virtual_environment_and_debug_symbols_are_passed_over_in_silence() {
    let files = [
        [("env/pyvenv.cfg", ""), ("env/lib/testset-1.csv", "x"), ("env/lib/2.in", "5 17")],
        [(".venv/pyvenv.cfg", ""), (".venv/lib/in", "x"), (".venv/lib/out", "9")],
        [("c/conda-meta/q1", "5 17"), ("c/share/test1.csv", "x"), ("c/ssl/2.in", "5 17")],
        [("pyvenv.cfg", ""), ("lib/input.txt", "x"), ("Scripts/2.in", "5 17")],
        [("env/bin/2.in", "5 17"), ("a.out.dSYM/Contents/a.out.yml", "---"), ("b.dSYM/q1", "5 17")],
    ];
    check_beside(&files.concat(), MINE).assert_says(0, &["1 of 1 passed"]).assert_omits("skipped");
}

#[test]
fn the_clutter_of_node_and_of_a_build_is_passed_over_in_silence() {
    let files = [
        ("node_modules/is-in-range/LICENSE", "MIT"),
        ("node_modules/exit/test/10-stdout.txt", "x"),
        ("a/node_modules/b/2.in", "6 3"),
        ("a/node_modules/b/2.out", "9"),
        ("obj/Cow.csproj.nuget.g.targets", "<Project/>"),
        ("System.IO.Compression.ZipFile.xml", "<doc/>"),
        ("notes.rarely.md", "x"),
    ];
    check_beside(&files, MINE).assert_says(0, &["1 of 1 passed"]).assert_omits("skipped");
}

#[test]
fn the_solvers_tests_are_run_wherever_an_environment_was_made() {
    for (mark, tests) in [
        ("pyvenv.cfg", "tests/2"),
        ("pyvenv.cfg", "a/lib/2"),
        ("a/pyvenv.cfg", "a/2"),
        ("a/pyvenv.cfg", "a/scripts/2"),
        ("a/pyvenv.cfg", "lib/2"),
        ("conda-meta/history", "tests/2"),
        ("a/conda-meta/history", "a/2"),
    ] {
        let [input, answer] = ["in", "out"].map(|ending| format!("{}.{}", tests, ending));
        let outcome = check_beside(&[(mark, ""), (&input, "6 3"), (&answer, "9")], MINE);
        outcome.assert_says(1, &[&format!("FAIL samples/{}", input), "1 of 2 passed"]);
    }
    let tagged =
        [("a/pyvenv.cfg", ""), ("a/CACHEDIR.TAG", ""), ("a/2.in", "6 3"), ("a/2.out", "9")];
    check_beside(&tagged, MINE).assert_says(1, &["FAIL samples/a/2.in"]);
}
