//! Pictures for `--layers`. They show the plain forward search, which is what a learner expects.

use crate::solve::cow::{moves, LineSearch};
use crate::solve::knight::{name, squares_on_rank, SIDE};
use std::fmt::Display;

/// What an 80-column line has left for a layer's positions.
const WIDTH: usize = 62;
/// This many layers are shown at each end of a longer search.
const END_LAYERS: usize = 16;

/// The board, with its distance on each square that is no further away than the goal.
pub fn board(distances: &[u8], start: usize, goal: usize) -> String {
    let spelled = |square| name(square).map(char::from).iter().collect::<String>();
    let mut picture = heading(spelled(start), spelled(goal), distances[goal].into());
    for rank in (0..SIDE).rev() {
        let mut line = format!("{} ", rank + 1);
        for square in squares_on_rank(rank) {
            line += &match distances[square] {
                depth if square == goal => format!("[{}]", depth),
                depth if square == start => format!("({})", depth),
                depth if depth <= distances[goal] => format!(" {} ", depth),
                _ => " . ".to_string(),
            };
        }
        picture += line.trim_end();
        picture += "\n";
    }
    picture + "   a  b  c  d  e  f  g  h\n\n"
}

/// A line for each layer of the cow's search, up to the one that holds K.
pub fn layers(search: &mut LineSearch, n: usize, k: usize) -> String {
    let (mut met, mut minutes) = (Vec::new(), usize::MAX);
    search.run(n, |position, depth, next| {
        if position == k {
            minutes = depth;
        }
        if depth <= minutes {
            met.push((depth, position));
            for target in moves(position) {
                next.add(target);
            }
        }
    });

    let mut picture = heading(n, k, minutes) + " depth   size  positions\n";
    let hidden = END_LAYERS..(minutes + 1).saturating_sub(END_LAYERS);
    let nearer_than = |limit| met.partition_point(|&(depth, _)| depth < limit);
    for depth in 0..=minutes {
        if hidden.len() < 2 || !hidden.contains(&depth) {
            let layer = &met[nearer_than(depth)..nearer_than(depth + 1)];
            let mut layer: Vec<usize> = layer.iter().map(|&(_, position)| position).collect();
            layer.sort_unstable();
            picture += &format!("{:6} {:6} {}\n", depth, layer.len(), positions(&layer, n, k));
        } else if depth == hidden.start {
            picture += &format!("   ... {} more layers\n", hidden.len());
        }
    }
    picture + "\n"
}

fn heading(start: impl Display, goal: impl Display, moves: usize) -> String {
    format!("From ({}) to [{}] takes {}:\n", start, goal, moves)
}

/// Of a layer that is too wide, only both ends and K are shown.
fn positions(layer: &[usize], n: usize, k: usize) -> String {
    let room = WIDTH / layer.last().map_or(1, |last| last.to_string().len() + 1);
    let end = if layer.len() <= room { room } else { (room - 3) / 2 };
    let mut line = String::new();
    for (index, &position) in layer.iter().enumerate() {
        if position == k {
            line += &format!(" [{}]", position);
        } else if position == n {
            line += &format!(" ({})", position);
        } else if index < end || index + end >= layer.len() {
            line += &format!(" {}", position);
        } else if index == end || layer[index - 1] == k {
            line += " ...";
        }
    }
    line
}
