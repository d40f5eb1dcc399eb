//! The answer to Kattis's Hiding Places.

use super::board::{square_at, SIDE};
use super::name::name;

/// A line with the greatest of `distances`, and then the squares that are so far away.
pub fn hiding_places(distances: &[u8]) -> Vec<u8> {
    let greatest = distances.iter().copied().fold(0, u8::max);
    let mut line = greatest.to_string().into_bytes();
    // The squares come in the order in which a diagram is read, from a8 across and down to h1.
    let along = |rank| (0..SIDE).filter_map(move |file| square_at(file, rank));
    let board = (0..SIDE).rev().flat_map(along);
    for square in board.filter(|&square| distances[square] == greatest) {
        line.push(b' ');
        line.extend(name(square));
    }
    line.push(b'\n');
    line
}
