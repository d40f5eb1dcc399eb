//! How an answer is worded.

use super::knight::{Knight, Square, SIDE};
use super::layout::Work;
use super::output::Output;
use super::picture::Picture;
use super::trace::Trace;
use std::io::{self, Write};

/// Up to six digits, made all at once so that no branch depends on how many there are.
#[inline]
pub fn number(output: &mut Output, value: u32) -> io::Result<()> {
    let value = u64::from(value);
    let pairs = (value / 10_000) | (value / 100 % 100) << 16 | (value % 100) << 32;
    // Below 100, x * 103 >> 10 is x / 10.
    let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f;
    let digits = tens | (pairs - 10 * tens) << 8;
    let leading_zeros = (digits | 1 << 40).trailing_zeros() as usize / 8;
    let line = (digits + u64::from_le_bytes(*b"000000\n\0")) >> (8 * leading_zeros);
    output.append(7 - leading_zeros, 8)?.copy_from_slice(&line.to_le_bytes());
    Ok(())
}

#[inline]
pub fn sentence(output: &mut Output, start: Square, goal: Square, moves: u32) -> io::Result<()> {
    const FORM: &[u8] = b"To get from __ to __ takes _ knight moves.\n";
    let line = output.append(FORM.len(), FORM.len())?;
    line.copy_from_slice(FORM);
    line[12..14].copy_from_slice(&start.name());
    line[18..20].copy_from_slice(&goal.name());
    line[27] = b'0' + moves as u8;
    Ok(())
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
            for stop in trace.route(goal).skip(1) {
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
