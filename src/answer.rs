//! How an answer is worded.

use super::knight::{Knight, Square, SIDE};
use super::layout::Work;
use super::picture::Picture;
use super::text::Output;
use super::trace::Trace;
use std::io::{self, Write};

pub fn number(output: &mut Output, value: u32) -> io::Result<()> {
    writeln!(output, "{}", value)
}

pub fn sentence(output: &mut Output, start: Square, goal: Square, moves: u32) -> io::Result<()> {
    let mut line = *b"To get from __ to __ takes _ knight moves.\n";
    line[12..14].copy_from_slice(&start.name());
    line[18..20].copy_from_slice(&goal.name());
    line[27] = b'0' + moves as u8;
    output.write_all(&line)
}

/// The depth of the last layer, then its squares as a board is read: a8, b8, ... h1.
pub fn hiding_places(output: &mut Output, knight: &mut Knight, start: Square) -> io::Result<()> {
    let board = || (0..SIDE).rev().flat_map(Square::along);
    let depth = board().fold(0, |most, square| most.max(knight.moves(start, square)));
    write!(output, "{}", depth)?;
    for square in board().filter(|&square| knight.moves(start, square) == depth) {
        write!(output, " {}", square)?;
    }
    writeln!(output)
}

pub fn with_work<P: Picture>(
    output: &mut Output,
    work: Work,
    trace: &mut Trace<P>,
    [start, goal]: [P; 2],
) -> io::Result<()> {
    trace.run(start, goal);
    let found = trace.note(goal);
    match work {
        Work::Ways => writeln!(output, "{}\n{}", found.depth, found.ways),
        Work::Route => {
            write!(output, "{}\n{}", found.depth, start)?;
            for stop in &trace.route(goal)[1..] {
                write!(output, " {}", stop)?;
            }
            writeln!(output)
        }
        Work::Layers => {
            writeln!(output, "From ({}) to [{}] takes {}:", start, goal, found.depth)?;
            P::draw(output, trace, goal)?;
            writeln!(output)
        }
    }
}
