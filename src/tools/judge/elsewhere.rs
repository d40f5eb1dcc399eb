//! Refuses the settings with which `make -C` could take the project for the user's own folder.
//!
//! The words of a command do not tell what it runs, so the rule goes by the settings alone.
//! A script may leave make's `PWD` stale, so it is used only to refuse, never to choose a folder.

use crate::messages::{spelled, Result};
use std::path::Path;

const RULE: &str = "\
    Outside the project's root, DIR must be an absolute path, and CMD needs a DIR.\n\
    Write DIR=\"$PWD\", or DIR=\"$PWD/NAME\" for a subfolder.";

/// The judge works in the project's root, and make was `typed_in` that folder or another.
pub fn refuse_mix_up(typed_in: &Path, dir: Option<&Path>, has_command: bool) -> Result<()> {
    let starts_at_root = dir.map_or(has_command, Path::is_relative);
    let is_elsewhere =
        typed_in.is_dir() && typed_in.canonicalize().ok() != Path::new(".").canonicalize().ok();
    if starts_at_root && is_elsewhere {
        // The value may not be what was typed: a user's own Makefile turns `$PWD` into `WD`.
        let given = dir.map_or("no DIR".into(), |dir| format!("DIR={}", spelled(dir)));
        let start = format!("make was started with PWD={}", spelled(typed_in));
        return Err(format!("{}\nIt got {} among its arguments.\n{}", start, given, RULE).into());
    }
    Ok(())
}
