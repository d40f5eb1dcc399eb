//! Reads stdin for a short file.

use std::io::{self, Read};

/// All of stdin, without the byte order mark or the Ctrl-Z that some editors add.
pub fn read_input() -> io::Result<String> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').replace('\x1a', " "))
}
