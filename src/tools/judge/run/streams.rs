//! The files that a program gets as stdin and stdout, as it does on most judges.

use super::system::{forget_access, memory_file};
use crate::messages::{cannot, Result};
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, Write};
use std::os::unix::fs::MetadataExt;
use std::{env, process};

/// A file with no name, so that nothing is left behind however the judge ends.
pub fn nameless_file() -> Result<File> {
    if let Some(file) = memory_file() {
        return Ok(file);
    }
    let path = env::temp_dir().join(format!("hops-{}", process::id()));
    let file = OpenOptions::new().read(true).write(true).create_new(true).open(&path);
    let file = file.map_err(cannot("write", &path))?;
    fs::remove_file(&path).map_err(cannot("remove", &path))?;
    Ok(file)
}

/// The file's access time starts at 0, so that `was_read` can see it move.
pub fn input_file(contents: &[u8]) -> Result<File> {
    let mut file = nameless_file()?;
    file.write_all(contents)?;
    file.rewind()?;
    forget_access(&file)?;
    Ok(file)
}

/// Reading the file moves its access time, and so does mapping it or reading `/dev/stdin`.
/// Where nothing can be proved, the input counts as read.
pub fn was_read(mut input: &File) -> io::Result<bool> {
    let was_accessed = |file: &File| file.metadata().map(|about| about.atime() != 0);
    if was_accessed(input)? || input.stream_position()? > 0 {
        return Ok(true);
    }
    // Some disks keep no access times, so the 0 proves something only if our own read moves it.
    let is_empty = input.read(&mut [0])? == 0;
    Ok(is_empty || !was_accessed(input)?)
}

/// What the program has printed, up to `most` bytes.
pub fn take_output(mut output: File, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    output.rewind()?;
    output.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
