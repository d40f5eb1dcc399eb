// Catch That Cow. Get from N to K on 0..=100000, by -1, +1 or x2 in each minute.
// It reads pairs `N K` until the input ends, and prints the fewest minutes for each.

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?;
    let words: Vec<&str> = input.split_ascii_whitespace().collect();
    let mut output = BufWriter::new(io::stdout());
    for case in words.chunks_exact(2) {
        let (n, k) = (position(case[0])?, position(case[1])?);
        writeln!(output, "{}", minutes(n, k))?;
    }
    Ok(output.flush()?)
}

include!("pieces/minutes.rs");

include!("pieces/position.rs");

include!("pieces/input.rs");
