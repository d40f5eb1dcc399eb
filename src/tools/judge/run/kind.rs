//! Tells what kind of program a command runs, because the bounds and the advice go by that.

use crate::settings::with_home;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// How programs begin on Linux, macOS and Windows, and how a static library begins.
const MAGIC_NUMBERS: [&[u8]; 5] =
    [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ", b"!<arch>"];
/// A program that was compiled with AddressSanitizer calls this function.
const SANITIZER: &[u8] = b"__asan_init";
/// Ways to spell a path or a redirection, each with a plainer one that will do here.
const SPELLINGS: [(&str, &str); 9] = [
    ("\"", ""),
    ("'", ""),
    ("\\", ""),
    ("$PWD", "."),
    ("${PWD}", "."),
    ("$(pwd)", "."),
    ("$HOME", "~"),
    (" 1>", ">"),
    (" 2>", ">"),
];

#[derive(Clone, Copy)]
pub enum Kind {
    Compiled,
    Sanitized,
    /// This may be a runtime such as Java's or Python's, or a command that is not understood.
    Other,
}

impl Kind {
    /// The kind of a shell command that runs in `folder`.
    pub fn of_command(command: &str, folder: &Path) -> Kind {
        let program = lone_path(command).and_then(|path| compiled_program(&path, folder));
        program.map_or(Kind::Other, |program| Kind::of_compiled(&program))
    }

    pub fn of_compiled(program: &Path) -> Kind {
        let bytes = fs::read(program).unwrap_or_default();
        if bytes.windows(SANITIZER.len()).any(|name| name == SANITIZER) {
            Kind::Sanitized
        } else {
            Kind::Compiled
        }
    }
}

/// All that comes before any pipe or redirection. With an argument in it, it is no file's path.
fn lone_path(command: &str) -> Option<PathBuf> {
    let before_pipe = command.split('|').next()?.to_string();
    let plain =
        SPELLINGS.iter().fold(before_pipe, |text, (typed, plain)| text.replace(typed, plain));
    let mut parts = plain.split(&['<', '>'][..]);
    let path = with_home(parts.next()?.trim().as_ref());
    // A redirection names one file, so a second word is an argument or another command.
    parts.all(|file| file.split_whitespace().count() <= 1).then(|| path)
}

/// A shell looks for a name with no `/` on the PATH, and not in the folder.
pub fn compiled_program(path: &Path, folder: &Path) -> Option<PathBuf> {
    let program = folder.join(path);
    (path.to_string_lossy().contains('/') && is_compiled(&program)).then(|| program)
}

pub fn is_compiled(path: &Path) -> bool {
    let mut start = [0; 8];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read(&mut start)).is_ok()
        && MAGIC_NUMBERS.iter().any(|magic| start.starts_with(magic))
}
