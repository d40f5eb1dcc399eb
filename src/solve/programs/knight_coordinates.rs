//! Knight moves. Get a knight from one square of a chessboard to another.
//! It reads two squares as `x y`, each number from 1 to 8, and prints the fewest moves.

use super::input::read_input;
use crate::solve::knight::board::square_at;
use crate::solve::knight::distances::search_distances;
use std::error::Error;
use std::io::{self, BufWriter, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?;
    let words: Vec<&str> = input.split_ascii_whitespace().collect();
    let mut output = BufWriter::new(io::stdout());
    let distances = search_distances();
    for case in words.chunks_exact(4) {
        let (start, goal) = (square(case[0], case[1])?, square(case[2], case[3])?);
        writeln!(output, "{}", distances[start][goal])?;
    }
    Ok(output.flush()?)
}

fn square(x: &str, y: &str) -> Result<usize, String> {
    let from_zero = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
    let square = from_zero(x).zip(from_zero(y)).and_then(|(file, rank)| square_at(file, rank));
    square.ok_or_else(|| format!("{:.24} {:.24} is not a square from 1 1 to 8 8", x, y))
}
