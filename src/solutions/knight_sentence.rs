// Knight moves. Get a knight from one square of a chessboard to another.
// It reads pairs such as `a1 h8` until the input ends, and prints the fewest moves in a sentence.

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?.to_lowercase();
    let words: Vec<&str> = input.split_ascii_whitespace().collect();
    // There may be many cases, so search once from each square and look the answers up.
    let distances: Vec<[u8; 64]> = (0..64).map(distances_from).collect();
    let mut output = BufWriter::new(io::stdout());
    for case in words.chunks_exact(2) {
        let moves = distances[square(case[0])?][square(case[1])?];
        write!(output, "To get from {} to {} ", case[0], case[1])?;
        // The statement says "moves" even for 1.
        writeln!(output, "takes {} knight moves.", moves)?;
    }
    Ok(output.flush()?)
}

include!("pieces/board.rs");

include!("pieces/square.rs");

include!("pieces/input.rs");
