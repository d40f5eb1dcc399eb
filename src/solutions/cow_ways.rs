// Catch That Cow. Get from N to K on 0..=100000, by -1, +1 or x2 in each minute.
// It reads `N K`, and prints the fewest minutes and then the number of ways to take that long.

use std::error::Error;
use std::io::{self, Read, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?;
    let words: Vec<&str> = input.split_ascii_whitespace().collect();
    for case in words.chunks_exact(2) {
        let (minutes, ways) = search(position(case[0])?, position(case[1])?);
        writeln!(io::stdout(), "{}\n{}", minutes, ways)?;
    }
    Ok(())
}

/// The fewest minutes and the number of fastest ways, by a breadth-first search from N.
fn search(n: usize, k: usize) -> (usize, u64) {
    let mut visited = [0u64; LAST / 64 + 1]; // It has one bit for each position.
    let mut ways = vec![0; LAST + 1]; // It counts the fastest ways to each position.
    ways[n] = 1;
    let (mut frontier, mut next) = (vec![n], Vec::new());
    let mut minutes = 0;
    while ways[k] == 0 {
        // A layer is marked only once it is whole, so that every move into it adds its ways.
        for at in &frontier {
            visited[at / 64] |= 1 << (at % 64);
        }
        for from in frontier.drain(..) {
            // A step back from 0 stays at 0, which is visited, so it adds nothing.
            for &to in &[from * 2, from + 1, from.saturating_sub(1)] {
                if to <= LAST && visited[to / 64] & (1 << (to % 64)) == 0 {
                    if ways[to] == 0 {
                        next.push(to);
                    }
                    ways[to] += ways[from];
                }
            }
        }
        std::mem::swap(&mut frontier, &mut next);
        minutes += 1;
    }
    (minutes, ways[k])
}

include!("pieces/position.rs");

include!("pieces/input.rs");
