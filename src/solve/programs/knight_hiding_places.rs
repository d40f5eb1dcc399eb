//! Hiding Places. Find the squares that a knight needs the most moves to reach.
//! It reads a count and then that many squares, and prints the moves and those places for each.

use super::count::count;
use super::input::read_input;
use super::square::square;
use crate::solve::knight::distances::search_distances;
use crate::solve::knight::hiding_places::hiding_places;
use std::error::Error;
use std::io::{self, BufWriter, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?;
    let mut words = input.split_ascii_whitespace();
    let cases = count(words.next())?;
    let mut output = BufWriter::new(io::stdout());
    let distances = search_distances();
    for word in words.take(cases) {
        output.write_all(&hiding_places(&distances[square(word)?]))?;
    }
    Ok(output.flush()?)
}
