//! Keeps a failing input and its right output, as a pair that `make check` can run.

use crate::messages::{cannot, spelled, Result};
use crate::problems::Problem;
use crate::saved_name;
use crate::text::plain_text;
use std::collections::HashSet;
use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};

/// Without DIR, only the latest counterexample is kept, under this name.
const LATEST: &str = "target/counterexample";

/// The `texts` are the input and the output.
pub fn save(texts: [&str; 2], problem: Problem, folder: Option<&Path>) -> Result<()> {
    let paths = match folder {
        Some(folder) => pair_at(&name_in(folder, problem, texts)?),
        None => {
            fs::create_dir_all("target").map_err(cannot("write", "target".as_ref()))?;
            // Another `make stress` may have saved one while this one ran.
            forget_latest();
            pair_at(LATEST.as_ref())
        }
    };
    if holds(&paths, texts) {
        say!("This counterexample was found before.\n");
    } else {
        write_both_or_neither(&paths, texts)?;
    }
    say!("Saved as {} and {}\n", spelled(&paths[0]), spelled(&paths[1]));
    Ok(())
}

pub fn forget_latest() {
    remove(&pair_at(LATEST.as_ref()));
}

/// The name of this problem's pair that holds these texts already. If there is none, it is a name
/// that no file in the folder has, with any ending or in any letter case.
fn name_in(folder: &Path, problem: Problem, texts: [&str; 2]) -> Result<PathBuf> {
    let prefix = saved_name::prefix(problem);
    let mut taken = HashSet::new();
    for entry in fs::read_dir(folder).map_err(cannot("read", folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.starts_with(&prefix) && holds(&pair_at(&entry.path()), texts) {
            return Ok(entry.path());
        }
        taken.extend(name.split('.').next().map(String::from));
    }
    let mut names = (1..).map(|number| format!("{}{}", prefix, number));
    Ok(folder.join(names.find(|name| !taken.contains(name)).expect("the numbers never end")))
}

fn holds(paths: &[PathBuf; 2], texts: [&str; 2]) -> bool {
    paths.iter().zip(texts).all(|(path, text)| {
        path.is_file() && fs::read(path).map_or(false, |bytes| plain_text(&bytes) == text)
    })
}

/// A later `make check` would trust a file that was cut short. A file that exists is never touched.
fn write_both_or_neither(paths: &[PathBuf; 2], texts: [&str; 2]) -> Result<()> {
    let mut created = 0;
    for (path, text) in paths.iter().zip(texts) {
        let file = OpenOptions::new().write(true).create_new(true).open(path);
        created += usize::from(file.is_ok());
        if let Err(error) = file.and_then(|mut file| file.write_all(text.as_bytes())) {
            remove(&paths[..created]);
            return Err(cannot("write", path)(error).into());
        }
    }
    Ok(())
}

fn remove(paths: &[PathBuf]) {
    paths.iter().for_each(|path| drop(fs::remove_file(path)));
}

fn pair_at(name: &Path) -> [PathBuf; 2] {
    ["in", "out"].map(|ending| name.with_extension(ending))
}
