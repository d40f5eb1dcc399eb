//! Catch That Cow. Get from N to K on 0..=100000, by -1, +1 or x2 in each minute.
//! It reads a count and then that many pairs `N K`, and prints the fewest minutes for each.

use super::count::count;
use super::input::read_input;
use super::position::position;
use crate::solve::bfs::Search;
use crate::solve::cow::minutes::minutes;
use std::error::Error;
use std::io::{self, BufWriter, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?;
    let mut words = input.split_ascii_whitespace();
    let cases = count(words.next())?;
    let words: Vec<&str> = words.collect();
    let mut output = BufWriter::new(io::stdout());
    let mut search = Search::new();
    for case in words.chunks_exact(2).take(cases) {
        let (n, k) = (position(case[0])?, position(case[1])?);
        writeln!(output, "{}", minutes(&mut search, n, k))?;
    }
    Ok(output.flush()?)
}
