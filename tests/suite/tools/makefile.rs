//! What the Makefile adds to the tools. It runs in a copy, so a user's own files stay as they are.

use crate::common::tools::{rustc, scratch_folder};
use crate::common::{execute, project_path, Outcome};
use std::fs;
use std::path::Path;
use std::process::Command;

fn make(project: &Path, arguments: &[&str]) -> Outcome {
    execute(make_in(project).args(arguments), "")
}

/// Its environment holds settings that count only on the command line, so they must change nothing.
fn make_in(project: &Path) -> Command {
    // A program can signal make, and print to descriptor 9 for as long as it lives.
    let mut make = Command::new("sh");
    make.args(["-c", "export MAKE_ID=$$; exec make \"$@\" 9>&1", "sh"]);
    let inherited = "MAKEFLAGS MAKELEVEL CARGO_TARGET_DIR JUDGE SEED TIME_LIMIT MEMORY_LIMIT";
    for inherited in inherited.split(' ') {
        make.env_remove(inherited);
    }
    make.envs([("CMD", " "), ("DIR", "missing"), ("RUNS", "none")]);
    // Optimising would take most of this test's time.
    make.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
    let about_rustc = execute(rustc().arg("-vV"), "").output;
    let host = about_rustc.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    // The recipes run in the `sh` on the PATH, so that CI can try them in two shells.
    make.arg("SHELL=sh");
    make.env("CARGO_BUILD_TARGET", host).current_dir(project);
    make
}

/// The steps share one test, because they share one build.
#[test]
fn the_targets_work_through_make() {
    let project = scratch_folder("project");
    // The copy has no `tests`, because nothing that a user runs may need them.
    let parts = ["Cargo.toml", "Makefile", "samples", "src"].map(project_path);
    assert!(Command::new("cp").arg("-R").args(parts).arg(&project).status().unwrap().success());

    a_word_that_is_no_target_stops_make_before_anything_is_built(&project);
    let help = make(&project, &[]);
    for target in "help test check stress lint exhaustive fuzz bench solution submission".split(' ')
    {
        help.assert_says(0, &[&format!("make {} ", target)]);
    }
    make(&project, &["check"]).assert_says(0, &["ok samples/cow.in"]).assert_omits("skipped");
    make(&project, &["check", "submission", "JUDGE=boj-1697"]).assert_says(0, &["Wrote"]);
    each_setting_reaches_the_judge_as_it_was_typed(&project);
    the_folder_in_which_make_was_typed_reaches_the_judge_as_text(&project);
    a_right_program_passes_through_a_make_of_its_own(&project);
    both_limits_count_from_the_environment(&project);
    a_blank_command_or_folder_is_refused(&project);
    a_sigterm_to_make_ends_the_run(&project);
    a_judges_name_is_only_text_and_a_wrong_one_leaves_no_file(&project);
    a_case_is_sent_as_the_judges_example_spells_it(&project);

    // A stale binary is never run, even though CARGO_BUILD_TARGET has moved the fresh one.
    fs::write(project.join("src/main.rs"), "fn main() { println!(\"fresh\") }\n").unwrap();
    make(&project, &["check"]).assert_says(2, &["FAIL samples/cow.in", "+fresh"]);
}

fn a_word_that_is_no_target_stops_make_before_anything_is_built(project: &Path) {
    // Left to itself, make would pass over `src`, because the project has a folder of that name.
    for word in ["cow.py", "src", "%", "$(info),`ls`"] {
        let message = [&format!("\"{}\" is no target", word), "make help", "quotes, as in CMD='"];
        for target in ["check", "stress"] {
            make(project, &[target, "JUDGE=1697", "CMD=cat", word]).assert_says(2, &message);
            assert!(!project.join("target").exists());
        }
    }
}

fn each_setting_reaches_the_judge_as_it_was_typed(project: &Path) {
    let folder = scratch_folder("my $(folder) \"1\"");
    fs::write(folder.join("answer"), "4\n").unwrap();
    let (command, dir) =
        ("CMD=read case; name=answer; cat $name", format!("DIR={}", folder.display()));
    let stress =
        |setting| make(project, &["stress", "JUDGE=1697", command, &dir, "RUNS=1", setting]);
    stress("SEED=7").assert_says(0, &["1 of 7", "seed 7"]);
    stress("MEMORY_LIMIT=0.5").assert_says(2, &["memory limit (over 0.5 MB)"]);
    stress("TIME_LIMIT=0").assert_says(2, &["TIME_LIMIT must be"]);
}

fn the_folder_in_which_make_was_typed_reaches_the_judge_as_text(project: &Path) {
    // The shell resolves links when it sets PWD, and `target` may be one.
    let mine = scratch_folder("it's $(error) `my` #1 \"folder\"").canonicalize().unwrap();
    execute(make_in(&mine).arg("-C").arg(project).args(["check", "DIR=."]), "")
        .assert_says(2, &[&format!("PWD={}\n", mine.display()), "DIR=\"$PWD\""]);
}

fn a_right_program_passes_through_a_make_of_its_own(project: &Path) {
    let mine = scratch_folder("mine");
    // The program answers only if none of our settings has replaced its own default.
    let names = ["JUDGE", "CMD", "DIR", "RUNS", "SEED", "TIME_LIMIT", "MEMORY_LIMIT", "TYPED_IN"];
    let defaults = names.map(|name| format!("{0} ?= x\nall += $({0})\n", name)).concat();
    let recipe = "run:\n\t@read case; test '$(strip $(all))' = 'x x x x x x x x' && echo 4\n";
    fs::write(mine.join("Makefile"), defaults + recipe).unwrap();
    let dir = format!("DIR={}", mine.display());
    let stress = ["stress", "JUDGE=1697", "CMD=make run", &dir, "RUNS=1"];
    execute(make_in(&mine).arg("-C").arg(project).args(stress), "").assert_says(0, &["passed"]);
}

fn both_limits_count_from_the_environment(project: &Path) {
    let limits = [("TIME_LIMIT", "17"), ("MEMORY_LIMIT", "99")];
    execute(make_in(project).args(["check", "JUDGE=1697"]).envs(limits), "")
        .assert_says(0, &["above 17 s of CPU time or 99 MB"]);
}

fn a_blank_command_or_folder_is_refused(project: &Path) {
    for blank in ["CMD=", "DIR="] {
        make(project, &["check", blank]).assert_says(2, &[&format!("{} is empty", blank)]);
    }
    make(project, &["check", "JUDGE="]).assert_says(0, &["ok samples/cow.in"]);
    let inherits = execute(make_in(project).args(["check", "JUDGE=1697"]).env("CMD", "exit 3"), "");
    inherits.assert_says(2, &["exit status 3"]);
}

fn a_sigterm_to_make_ends_the_run(project: &Path) {
    let command = "CMD=echo began >&9; kill $MAKE_ID; sleep 5; echo survived >&9";
    let ended = make_in(project).args(["-s", "check", "JUDGE=1697", command]).output().unwrap();
    assert_eq!(String::from_utf8(ended.stdout).unwrap(), "began\n");
}

fn a_case_is_sent_as_the_judges_example_spells_it(project: &Path) {
    let table = project.join("src/command/judges.rs");
    let on_one_line = fs::read_to_string(&table).unwrap().replace("h1 / a8 -> 6", "a1 h8 -> 6");
    fs::write(table, on_one_line).unwrap();
    make(project, &["stress", "JUDGE=15242", "CMD=read case; echo 6"])
        .assert_says(2, &["Input:    a1 a1\n"]);
}

fn a_judges_name_is_only_text_and_a_wrong_one_leaves_no_file(project: &Path) {
    make(project, &["solution", "JUDGE=Baekjoon 1697"]).assert_says(0, &["for boj-1697\n"]);
    make(project, &["solution"]).assert_says(2, &["JUDGE="]);
    for target in ["solution", "submission"] {
        let file = project.join("target").join(target).with_extension("rs");
        for name in ["poj-1", "1697\",\"--help", "$(shell touch ran)", "`touch ran`\"; touch ran"] {
            fs::write(&file, "an earlier file").unwrap();
            make(project, &[target, &format!("JUDGE={}", name)]).assert_says(2, &["--list-judges"]);
            assert!(!file.exists() && !project.join("ran").exists());
        }
    }
}
