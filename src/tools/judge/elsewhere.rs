//! Refuses the settings with which `make -C` would take the project for the user's own folder.
//!
//! A script may leave make's `PWD` stale, so it is used only to refuse, never to choose a folder.

use crate::messages::{spelled, Result};
use std::path::Path;

/// The judge works in the project's root, and make was `typed_in` that folder or another.
pub fn refuse_mix_up(typed_in: &Path, folder: Option<&Path>) -> Result<()> {
    match folder {
        Some(folder) if means_another(folder, typed_in) => Err(format!(
            "DIR={} would start at the project's root, and not at {}\n\
             Give an absolute path: write DIR=\"$PWD\", or DIR=\"$PWD/NAME\" for a subfolder.",
            spelled(folder),
            spelled(typed_in)
        )
        .into()),
        _ => Ok(()),
    }
}

/// Tells whether `path` names a folder from `typed_in` that it does not name from the root.
fn means_another(path: &Path, typed_in: &Path) -> bool {
    let meant = typed_in.join(path);
    meant.is_dir() && meant.canonicalize().ok() != path.canonicalize().ok()
}
