//! The environment variables of a run, where they differ from the user's own.

use super::limits::Limits;
use super::stack::LARGE_STACK_JAVA_OPTIONS;
use crate::settings::Settings;
use std::env;
use std::ffi::{OsStr, OsString};
use std::process::Command;

/// No judge minds a leak, or counts the 256 MB of freed memory that ASan would hold back. And left
/// to itself, UBSan lets a program end well, and may name only a line of a library's header.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=16:"),
    ("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1:"),
];

/// The program inherits these variables from its `keeper`.
pub fn set_environment(keeper: &mut Command, settings: &Settings, limits: Limits) {
    // make exports our settings, and they would replace a `DIR ?= build` in the user's Makefile.
    for name in &settings.names {
        keeper.env_remove(name);
    }
    // With these, a make in CMD would take over our settings and print "Entering directory".
    keeper.env_remove("MAKEFLAGS").env_remove("MAKELEVEL");
    // With this variable, Node colours the numbers that it prints, even into a file.
    keeper.env_remove("FORCE_COLOR");
    // With this one, clang's sanitizers wait for a server before they name a line.
    keeper.env_remove("DEBUGINFOD_URLS");
    set_locale(keeper);
    for (variable, ours) in SANITIZER_OPTIONS {
        put_first(keeper, variable, ours);
    }
    if let Some(megabytes) = limits.heap_megabytes {
        put_first(keeper, "JAVA_TOOL_OPTIONS", &format!("-Xmx{}m ", megabytes));
    }
    if limits.has_large_stack {
        // This reaches a Java that a script starts. JAVA_TOOL_OPTIONS misses the main thread.
        put_first(keeper, "JDK_JAVA_OPTIONS", LARGE_STACK_JAVA_OPTIONS);
    }
}

/// Java reads names and sources in the locale's encoding, and prints numbers in its digits.
/// Setting `LC_ALL` would be shorter, but it would override a `LANG` within the command.
fn set_locale(keeper: &mut Command) {
    if cfg!(target_os = "macos") {
        // macOS 13 lacks C.UTF-8. Java there takes ASCII for a missing locale, but UTF-8 for none.
        keeper.env_remove("LANG");
    } else {
        keeper.env("LANG", "C.UTF-8");
    }
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("LC_") {
            keeper.env_remove(name);
        }
    }
}

/// The last setting of an option wins, so ours go before the user's own.
fn put_first(command: &mut Command, variable: &str, ours: &str) {
    let users = env::var_os(variable).unwrap_or_default();
    command.env(variable, OsString::from_iter([OsStr::new(ours), &users]));
}
