//! Knight moves. Get a knight from one square of a chessboard to another.
//! It reads pairs such as `a1 h8` until the input ends, and prints the fewest moves in a sentence.

use super::input::read_input;
use super::square::square;
use crate::solve::knight::distances::search_distances;
use crate::solve::knight::sentence::{fill_in, SENTENCE};
use std::error::Error;
use std::io::{self, BufWriter, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?;
    let words: Vec<&str> = input.split_ascii_whitespace().collect();
    let mut output = BufWriter::new(io::stdout());
    let distances = search_distances();
    for case in words.chunks_exact(2) {
        let (start, goal) = (square(case[0])?, square(case[1])?);
        let mut line = SENTENCE;
        fill_in(&mut line, start, goal, distances[start][goal]);
        output.write_all(&line)?;
    }
    Ok(output.flush()?)
}
