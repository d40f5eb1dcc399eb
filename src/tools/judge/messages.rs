//! How the judge prints, and how it words an error or a name.

use std::error::Error;
use std::ffi::OsStr;
use std::io;
use std::path::Path;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Like `eprint!` or `print!`, but a reader such as `head` may close the pipe without a panic.
macro_rules! say {
    (stderr, $($text:tt)*) => {
        drop(std::io::Write::write_fmt(&mut std::io::stderr(), format_args!($($text)*)))
    };
    ($($text:tt)*) => {
        drop(std::io::Write::write_fmt(&mut std::io::stdout(), format_args!($($text)*)))
    };
}

/// Words the system's error with the path that it concerns.
pub fn cannot<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> String + 'a {
    move |error| format!("cannot {} {}: {}", verb, spelled(path), error)
}

/// A path or a command, with each control character spelled out so that no terminal obeys it.
pub fn spelled(name: impl AsRef<OsStr>) -> String {
    let spell = |next: char| {
        if next.is_control() {
            next.escape_debug().collect()
        } else {
            String::from(next)
        }
    };
    name.as_ref().to_string_lossy().chars().map(spell).collect()
}
