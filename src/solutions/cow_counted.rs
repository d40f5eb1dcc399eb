// Catch That Cow. Get from N to K on 0..=100000, by -1, +1 or x2 in each minute.
// It reads a count and then that many pairs `N K`, and prints the fewest minutes for each.

use std::error::Error;
use std::io::{self, Read, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?;
    let mut words = input.split_ascii_whitespace();
    let count = words.next().unwrap_or("0").parse();
    let count = count.map_err(|_| "the number of cases must come first")?;
    let words: Vec<&str> = words.collect();
    for case in words.chunks_exact(2).take(count) {
        let (n, k) = (position(case[0])?, position(case[1])?);
        writeln!(io::stdout(), "{}", minutes(n, k))?;
    }
    Ok(())
}

include!("pieces/minutes.rs");

include!("pieces/position.rs");

include!("pieces/input.rs");
