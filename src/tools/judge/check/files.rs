//! Lists the solver's own files in a folder and its subfolders.

use crate::messages::{cannot, Result};
use crate::run::kind::is_compiled;
use std::fs;
use std::path::{Path, PathBuf};

/// What marks an environment of Python or of conda, and the folders that are made beside the mark.
/// The solver's tests may lie beside it too, so the whole environment cannot be passed over.
const ENVIRONMENTS: [(&str, &str); 2] = [
    ("pyvenv.cfg", "bin etc include lib lib64 share Include Lib Scripts"),
    (
        "conda-meta",
        "bin compiler_compat conda-meta condabin etc include lib lib64 libexec man pkgs sbin share \
         ssl aarch64-conda-linux-gnu x86_64-conda-linux-gnu DLLs Lib Library libs Scripts Tools",
    ),
];

#[derive(Default)]
pub struct Listing {
    /// A compiled program is left out, so that `a.out` is never taken for an answer.
    pub files: Vec<PathBuf>,
    /// The subfolders that could not be read, each with the error.
    pub unreadable: Vec<(PathBuf, String)>,
}

impl Listing {
    pub fn of(root: &Path) -> Result<Listing> {
        let mut listing = Listing::default();
        listing.add_folder(root, Vec::new())?;
        listing.files.sort();
        Ok(listing)
    }

    /// The `ancestors` keep a link from leading round in a circle.
    fn add_folder(&mut self, folder: &Path, mut ancestors: Vec<PathBuf>) -> Result<()> {
        let real_path = folder.canonicalize().map_err(cannot("read", folder))?;
        if ancestors.contains(&real_path) {
            return Ok(());
        }
        ancestors.push(real_path);
        for entry in fs::read_dir(folder).map_err(cannot("read", folder))? {
            let path = entry.map_err(cannot("read", folder))?.path();
            if !path.is_dir() {
                if !is_compiled(&path) {
                    self.files.push(path);
                }
            } else if !is_hidden(&path) && !is_made_by_tool(&path) {
                if let Err(error) = self.add_folder(&path, ancestors.clone()) {
                    self.unreadable.push((path, error.to_string()));
                }
            }
        }
        Ok(())
    }
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().unwrap_or_default().to_string_lossy().starts_with('.')
}

/// Whether the folder is a part of an environment, a cache, the packages of Node, or the debug
/// symbols of a Mac.
fn is_made_by_tool(folder: &Path) -> bool {
    let is_part_of = |(mark, parts): &(&str, &str)| {
        parts.split(' ').any(|part| folder.ends_with(part)) && folder.with_file_name(mark).exists()
    };
    // Some tools tag a whole environment as a cache.
    let is_cache = folder.join("CACHEDIR.TAG").exists() && !folder.join("pyvenv.cfg").exists();
    ENVIRONMENTS.iter().any(is_part_of)
        || is_cache
        || folder.ends_with("node_modules")
        || folder.extension() == Some("dSYM".as_ref())
}
