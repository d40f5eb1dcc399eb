//! The variables of the user's shell that must not decide a verdict.

use crate::common::execute;
use crate::common::tools::{scratch_folder, tool};
use std::{env, fs};

/// On macOS, Java takes UTF-8 when no locale is set.
const DEFAULT_LOCALE: &str = if cfg!(target_os = "macos") { "" } else { "LANG=C.UTF-8\n" };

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

#[test]
fn a_run_inherits_no_server_for_debug_information() {
    let mut judge = tool("judge", &scratch_folder("root"));
    judge.args(["stress", "JUDGE=1697", "RUNS=1", "CMD=read case; echo ${DEBUGINFOD_URLS-unset}"]);
    execute(judge.env("DEBUGINFOD_URLS", "mine"), "").assert_says(1, &["Got:      unset\n"]);
}

#[test]
fn a_run_inherits_no_setting_that_the_judge_was_given() {
    let root = scratch_folder("root");
    fs::write(root.join("1.in"), "5 17").unwrap();
    let command = "read case; echo ${JUDGE-a} ${CMD-b} ${DIR-c} ${SEED-d} $RUNS $RUSTUP_TOOLCHAIN";
    let settings = [("JUDGE", "1697"), ("CMD", command), ("DIR", "."), ("SEED", "")];
    for target in ["check", "stress"] {
        let mut judge = tool("judge", &root);
        judge.arg(target).args(settings.map(|(name, value)| format!("{}={}", name, value)));
        // The judge is not given these two, so they are the user's own.
        judge.envs(settings).envs([("RUNS", "many"), ("RUSTUP_TOOLCHAIN", "mine")]);
        execute(&mut judge, "").assert_says(1, &["a b c d many mine\n"]);
    }
}

/// The variables of the locale that a program sees, if the user's shell has only the `users` ones.
/// The command begins with `start`. Both targets must give the same.
fn locale_of_a_run(users: &[(&str, &str)], start: &str) -> String {
    let [checked, stressed] = ["check", "stress"].map(|target| {
        let root = scratch_folder("숨바꼭질");
        fs::write(root.join("1.in"), "5 17").unwrap();
        let command =
            format!("CMD={} env | grep -E '^(LANG=|LC_)' | sort >seen; read case; echo 4", start);
        let mut judge = tool("judge", &root);
        judge.env_clear().env("PATH", env::var_os("PATH").unwrap()).envs(users.iter().copied());
        execute(judge.args([target, "JUDGE=1697", "DIR=.", "RUNS=1", &command]), "")
            .assert_says(0, &["passed"]);
        fs::read_to_string(root.join("seen")).unwrap()
    });
    assert_eq!(checked, stressed);
    checked
}

#[test]
fn a_run_has_utf8_for_its_folders_name_where_no_locale_is_set() {
    assert_eq!(locale_of_a_run(&[], ""), DEFAULT_LOCALE);
}

#[test]
fn a_run_inherits_neither_an_encoding_for_its_source_nor_digits_for_its_output() {
    for locale in ["C", "ar_EG.UTF-8"] {
        let users = ["LANG", "LC_ALL", "LC_CTYPE", "LC_NUMERIC", "LC_PAPER"].map(|it| (it, locale));
        assert_eq!(locale_of_a_run(&users, ""), DEFAULT_LOCALE);
    }
}

#[test]
fn a_locale_within_the_command_counts() {
    assert_eq!(locale_of_a_run(&[], "LANG=POSIX"), "LANG=POSIX\n");
    assert_eq!(locale_of_a_run(&[], "LC_ALL=POSIX"), format!("{}LC_ALL=POSIX\n", DEFAULT_LOCALE));
}
