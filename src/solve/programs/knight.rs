//! Knight moves. Get a knight from one square of a chessboard to another.
//! It reads two squares such as `a1 h8`, and prints the fewest moves.

use super::input::read_input;
use super::square::square;
use crate::solve::knight::distances::search_distances;
use std::error::Error;
use std::io::{self, BufWriter, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?;
    let words: Vec<&str> = input.split_ascii_whitespace().collect();
    let mut output = BufWriter::new(io::stdout());
    let distances = search_distances();
    for case in words.chunks_exact(2) {
        let (start, goal) = (square(case[0])?, square(case[1])?);
        writeln!(output, "{}", distances[start][goal])?;
    }
    Ok(output.flush()?)
}
