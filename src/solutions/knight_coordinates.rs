// Knight moves. Get a knight from one square of a chessboard to another.
// It reads two squares as `x y`, each number from 1 to 8, and prints the fewest moves.

use std::error::Error;
use std::io::{self, Read, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?;
    let words: Vec<&str> = input.split_ascii_whitespace().collect();
    for case in words.chunks_exact(4) {
        let start = 8 * coordinate(case[0])? + coordinate(case[1])?;
        let goal = 8 * coordinate(case[2])? + coordinate(case[3])?;
        writeln!(io::stdout(), "{}", distances_from(start)[goal])?;
    }
    Ok(())
}

include!("pieces/board.rs");

/// A file or a rank. The input counts them from 1, and the board counts them from 0.
fn coordinate(word: &str) -> Result<usize, String> {
    match word.parse::<usize>() {
        Ok(number @ 1..=8) => Ok(number - 1),
        _ => Err(format!("{:.24} is not a number from 1 to 8", word)),
    }
}

include!("pieces/input.rs");
