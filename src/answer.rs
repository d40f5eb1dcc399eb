//! How an answer is worded.

use super::knight::Square;
use super::text::Output;
use std::io::{self, Write};

pub fn number(output: &mut Output, value: u32) -> io::Result<()> {
    writeln!(output, "{}", value)
}

pub fn sentence(output: &mut Output, start: Square, goal: Square, moves: u8) -> io::Result<()> {
    let mut line = *b"To get from __ to __ takes _ knight moves.\n";
    line[12..14].copy_from_slice(&start.name());
    line[18..20].copy_from_slice(&goal.name());
    line[27] = b'0' + moves;
    output.write_all(&line)
}
