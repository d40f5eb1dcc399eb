// Knight moves. Get a knight from one square of a chessboard to another.
// It reads a count and then that many pairs such as `a1 h8`, and prints the fewest moves for each.

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?.to_lowercase();
    let mut words = input.split_ascii_whitespace();
    let count = words.next().unwrap_or("0").parse();
    let count = count.map_err(|_| "the number of cases must come first")?;
    let words: Vec<&str> = words.collect();
    // There may be many cases, so search once from each square and look the answers up.
    let distances: Vec<[u8; 64]> = (0..64).map(distances_from).collect();
    let mut output = BufWriter::new(io::stdout());
    for case in words.chunks_exact(2).take(count) {
        let (start, goal) = (square(case[0])?, square(case[1])?);
        writeln!(output, "{}", distances[start][goal])?;
    }
    Ok(output.flush()?)
}

include!("pieces/board.rs");

include!("pieces/square.rs");

include!("pieces/input.rs");
