//! Catch That Cow. Get from N to K on 0..=100000, by -1, +1 or x2 in each minute.
//! It reads `N K`, and prints the fewest minutes and then the positions of one fastest route.

use super::input::read_input;
use super::position::position;
use crate::solve::bfs::Search;
use crate::solve::cow::route::route;
use std::error::Error;
use std::io::{self, BufWriter, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?;
    let words: Vec<&str> = input.split_ascii_whitespace().collect();
    let mut output = BufWriter::new(io::stdout());
    let mut search = Search::new();
    for case in words.chunks_exact(2) {
        let (n, k) = (position(case[0])?, position(case[1])?);
        let stops: Vec<String> = route(&mut search, n, k).iter().map(usize::to_string).collect();
        writeln!(output, "{}\n{}", stops.len() - 1, stops.join(" "))?;
    }
    Ok(output.flush()?)
}
