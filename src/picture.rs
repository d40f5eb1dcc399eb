//! Pictures of a search's layers, for `--layers`.

use super::bfs::Place;
use super::cow::Position;
use super::knight::{Square, SIDE};
use super::output::Output;
use super::trace::Trace;
use std::io::{self, Write};

/// What an 80-column line has left for a layer's positions.
const POSITIONS_WIDTH: usize = 62;
/// This many layers are shown at each end of a longer search.
const END_LAYERS: u32 = 16;

pub trait Picture: Place {
    fn draw(output: &mut Output, trace: &Trace<Self>, goal: Self) -> io::Result<()>;
}

/// The board, with its move number on each square reached.
impl Picture for Square {
    fn draw(output: &mut Output, trace: &Trace<Self>, goal: Self) -> io::Result<()> {
        for rank in (0..SIDE).rev() {
            let mut line = format!("{} ", rank + 1);
            for square in Square::along(rank) {
                let depth = trace.note(square).depth;
                line += &match trace.search.reached().contains(&square) {
                    false => " . ".to_string(),
                    true if square == goal => format!("[{}]", depth),
                    true if depth == 0 => format!("({})", depth),
                    true => format!(" {} ", depth),
                };
            }
            writeln!(output, "{}", line.trim_end())?;
        }
        writeln!(output, "   a  b  c  d  e  f  g  h")
    }
}

/// A line for each layer.
impl Picture for Position {
    fn draw(output: &mut Output, trace: &Trace<Self>, goal: Self) -> io::Result<()> {
        writeln!(output, " depth   size  positions")?;
        let reached = trace.search.reached();
        let layers = trace.note(goal).depth + 1;
        let hidden = END_LAYERS..layers.saturating_sub(END_LAYERS);
        let nearer_than = |depth| reached.partition_point(|&at| trace.note(at).depth < depth);
        for depth in 0..layers {
            if hidden.len() < 2 || !hidden.contains(&depth) {
                let mut layer = reached[nearer_than(depth)..nearer_than(depth + 1)].to_vec();
                layer.sort_unstable();
                write!(output, "{:6} {:6} ", depth, layer.len())?;
                draw_layer(output, &layer, [reached[0], goal])?;
            } else if depth == hidden.start {
                writeln!(output, "   ... {} more layers", hidden.len())?;
            }
        }
        Ok(())
    }
}

/// Of a layer that is too wide, only both ends and the goal are shown.
fn draw_layer(
    output: &mut Output,
    layer: &[Position],
    [start, goal]: [Position; 2],
) -> io::Result<()> {
    let room = POSITIONS_WIDTH / layer.last().map_or(1, |last| last.to_string().len() + 1);
    let end = if layer.len() <= room { room } else { (room - 3) / 2 };
    for (index, &position) in layer.iter().enumerate() {
        if position == goal {
            write!(output, " [{}]", position)?;
        } else if position == start {
            write!(output, " ({})", position)?;
        } else if index < end || index + end >= layer.len() {
            write!(output, " {}", position)?;
        } else if index == end || layer[index - 1] == goal {
            write!(output, " ...")?;
        }
    }
    writeln!(output)
}
