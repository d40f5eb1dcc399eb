//! Catch That Cow. Get from N to K on 0..=100000, by -1, +1 or x2 in each minute.
//! It reads `N K`, and prints the fewest minutes and then the number of ways to take that long.

use super::input::read_input;
use super::position::position;
use crate::solve::bfs::Search;
use crate::solve::cow::line::POSITIONS;
use crate::solve::cow::ways::{ways, Arrivals};
use std::error::Error;
use std::io::{self, BufWriter, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?;
    let words: Vec<&str> = input.split_ascii_whitespace().collect();
    let mut output = BufWriter::new(io::stdout());
    let mut search = Search::new();
    let mut arrivals = vec![Arrivals::default(); POSITIONS];
    for case in words.chunks_exact(2) {
        let (n, k) = (position(case[0])?, position(case[1])?);
        let (minutes, ways) = ways(&mut search, &mut arrivals, n, k);
        writeln!(output, "{}\n{}", minutes, ways)?;
    }
    Ok(output.flush()?)
}
