// Hiding Places. Find the squares that a knight needs the most moves to reach.
// It reads a count and then that many squares, and prints the moves and those places for each.

use std::error::Error;
use std::io::{self, Read, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?.to_lowercase();
    let mut words = input.split_ascii_whitespace();
    let count = words.next().unwrap_or("0").parse();
    let count = count.map_err(|_| "the number of cases must come first")?;
    for word in words.take(count) {
        let distances = distances_from(square(word)?);
        let greatest = distances.iter().copied().fold(0, u8::max);
        let mut line = greatest.to_string();
        // The places come in the order in which a diagram is read, from a8 across and down to h1.
        for rank in (0..8).rev() {
            for (file, letter) in ('a'..='h').enumerate() {
                if distances[8 * file + rank] == greatest {
                    line += &format!(" {}{}", letter, rank + 1);
                }
            }
        }
        writeln!(io::stdout(), "{}", line)?;
    }
    Ok(())
}

include!("pieces/board.rs");

include!("pieces/square.rs");

include!("pieces/input.rs");
