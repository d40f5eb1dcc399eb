//! All of hops in one file: the library with each module inlined, and then `main.rs`.
//!
//! The strictest judge takes 50,000 bytes. To fit, the file has no comments, and no blanks that
//! the compiler does not need.

use crate::{read, Result};
use std::path::Path;

/// A line ends at the first blank after this many bytes.
const LINE_LENGTH: usize = 200;

pub fn assemble(judge: Option<&str>) -> Result<String> {
    let mut main = inline(Path::new("src/main.rs"))?.replace("hops::", "crate::");
    if let Some(judge) = judge {
        let built_in = |arguments: &str| format!("const BUILT_IN: &[&str] = &[{}];", arguments);
        main = main.replace(&built_in(""), &built_in(&format!("\"--judge={}\"", judge)));
    }
    let code = squeeze(&(inline(Path::new("src/lib.rs"))? + &main));
    Ok(format!("// All of hops, squeezed to fit a judge's limit on size.\n{}\n", code))
}

/// The file's code, with each `mod x;` replaced by that module's code.
fn inline(file: &Path) -> Result<String> {
    let mut code = String::new();
    for line in read(file)?.lines().filter(|line| !line.trim_start().starts_with("//")) {
        if let Some(name) = declared_module(line) {
            let folder = file.with_file_name(name);
            let module =
                if folder.is_dir() { folder.join("mod.rs") } else { folder.with_extension("rs") };
            code += &format!("{} {{\n{}}}\n", line.trim_end_matches(';'), inline(&module)?);
        } else {
            code += &format!("{}\n", line);
        }
    }
    Ok(code)
}

fn declared_module(line: &str) -> Option<&str> {
    line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')
}

/// Keeps a blank only inside a literal, between two words, or to end a long line.
fn squeeze(code: &str) -> String {
    let is_word = |next: char| next.is_alphanumeric() || "_'\"".contains(next);
    let mut rest = code.trim();
    let mut squeezed = String::new();
    let mut line_start = 0;
    while !rest.is_empty() {
        let (piece, after) = rest.split_at(piece_length(rest.as_bytes()));
        squeezed += piece;
        rest = after.trim_start();
        let was_blank = rest.len() < after.len();
        if was_blank && squeezed.len() - line_start > LINE_LENGTH {
            squeezed += "\n";
            line_start = squeezed.len();
        } else if was_blank && piece.ends_with(is_word) && rest.starts_with(is_word) {
            squeezed += " ";
        }
    }
    squeezed
}

/// A piece is a string, a character in quotes, or else a single byte. The source is ASCII.
fn piece_length(code: &[u8]) -> usize {
    match *code {
        [b'\'', b'\\', ..] | [b'\'', _, b'\'', ..] | [b'"', ..] => {
            let mut end = 1;
            while code[end] != code[0] {
                end += if code[end] == b'\\' { 2 } else { 1 };
            }
            end + 1
        }
        _ => 1,
    }
}
