// Knight moves. Get a knight from one square of a chessboard to another.
// It reads two squares such as `a1 h8`, and prints the fewest moves.

use std::error::Error;
use std::io::{self, Read, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?.to_lowercase();
    let words: Vec<&str> = input.split_ascii_whitespace().collect();
    for case in words.chunks_exact(2) {
        let (start, goal) = (square(case[0])?, square(case[1])?);
        writeln!(io::stdout(), "{}", distances_from(start)[goal])?;
    }
    Ok(())
}

include!("pieces/board.rs");

include!("pieces/square.rs");

include!("pieces/input.rs");
