//! Refuses the settings with which `make -C` would take the project for the user's own folder.
//!
//! A script may leave make's `PWD` stale, so it is used only to refuse, never to choose a folder.

use crate::messages::{spelled, Result};
use std::ffi::OsStr;
use std::path::Path;

/// The judge works in the project's root, and make was `typed_in` that folder or another.
pub fn refuse_mix_up(typed_in: &Path, dir: Option<&Path>, command: Option<&OsStr>) -> Result<()> {
    let (subject, cure) = match (dir, command) {
        (Some(dir), _) if means_another(dir, typed_in) => (
            format!("DIR={}", spelled(dir)),
            "Give an absolute path: write DIR=\"$PWD\", or DIR=\"$PWD/NAME\" for a subfolder.",
        ),
        (None, Some(command)) if means_another(".".as_ref(), typed_in) && calls_cargo(command) => (
            "CMD".into(),
            "There cargo finds hops itself. To test your own program, add DIR=\"$PWD\".",
        ),
        _ => return Ok(()),
    };
    let fault = format!("would start at the project's root, and not at {}", spelled(typed_in));
    Err(format!("{} {}\n{}", subject, fault, cure).into())
}

/// Tells whether `path` names a folder from `typed_in` that it does not name from the root.
fn means_another(path: &Path, typed_in: &Path) -> bool {
    let meant = typed_in.join(path);
    meant.is_dir() && meant.canonicalize().ok() != path.canonicalize().ok()
}

/// A call does not count if the command picks a project, with an earlier `cd` or `--manifest-path`.
/// Any word may be the call, because a variable or a launcher such as `timeout` can come first.
fn calls_cargo(command: &OsStr) -> bool {
    let command = command.to_string_lossy();
    let words = command.split(|next: char| next.is_whitespace() || ";&|()<>`'\"\\".contains(next));
    let mut before_cd = words.take_while(|&word| word != "cd");
    before_cd.any(|word| word == "cargo" || word.ends_with("/cargo"))
        && !command.contains("--manifest-path")
}
