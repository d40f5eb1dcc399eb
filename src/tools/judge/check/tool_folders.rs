//! Recognises the folders that other tools make among a solver's files.

use std::path::Path;

/// What marks an environment of Python or of conda, and the folders that are made beside the mark.
const ENVIRONMENTS: [(&str, &str); 2] = [
    ("pyvenv.cfg", "bin etc include lib lib64 share Include Lib Scripts"),
    (
        "conda-meta",
        "bin compiler_compat conda-meta condabin etc include lib lib64 libexec man pkgs sbin share \
         ssl aarch64-conda-linux-gnu x86_64-conda-linux-gnu DLLs Lib Library libs Scripts Tools",
    ),
];

/// Whether the folder holds a part of an environment, the packages of Node, or the debug symbols of
/// a Mac. Nothing in such a folder is the solver's.
pub fn is_made_by_tool(folder: &Path) -> bool {
    let is_part_of = |(mark, parts): &(&str, &str)| {
        parts.split(' ').any(|part| folder.ends_with(part)) && folder.with_file_name(mark).exists()
    };
    ENVIRONMENTS.iter().any(is_part_of)
        || folder.ends_with("node_modules")
        || folder.extension() == Some("dSYM".as_ref())
}

/// Some tools tag a whole virtual environment as a cache, but it may hold the solver's tests too.
pub fn is_cache(folder: &Path) -> bool {
    folder.join("CACHEDIR.TAG").exists() && !folder.join("pyvenv.cfg").exists()
}
