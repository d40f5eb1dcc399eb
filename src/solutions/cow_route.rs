// Catch That Cow. Get from N to K on 0..=100000, by -1, +1 or x2 in each minute.
// It reads `N K`, and prints the fewest minutes and then the positions of one fastest route.

use std::error::Error;
use std::io::{self, Read, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = read_input()?;
    let words: Vec<&str> = input.split_ascii_whitespace().collect();
    for case in words.chunks_exact(2) {
        let route = search(position(case[0])?, position(case[1])?);
        let stops: Vec<String> = route.iter().map(usize::to_string).collect();
        writeln!(io::stdout(), "{}\n{}", stops.len() - 1, stops.join(" "))?;
    }
    Ok(())
}

/// A fastest route, by a breadth-first search from N. Where moves tie, it takes the greatest.
fn search(n: usize, k: usize) -> Vec<usize> {
    let mut visited = [0u64; LAST / 64 + 1]; // It has one bit for each position.
    visited[n / 64] |= 1 << (n % 64);
    let mut previous = vec![None; LAST + 1];
    let (mut frontier, mut next) = (vec![n], Vec::new());
    while visited[k / 64] & (1 << (k % 64)) == 0 {
        for from in frontier.drain(..) {
            // The first move to reach a position keeps it, so the greatest move is tried first.
            // A step back from 0 stays at 0, which is visited, so it does no harm.
            for &to in &[from * 2, from + 1, from.saturating_sub(1)] {
                if to <= LAST && visited[to / 64] & (1 << (to % 64)) == 0 {
                    visited[to / 64] |= 1 << (to % 64);
                    previous[to] = Some(from);
                    next.push(to);
                }
            }
        }
        std::mem::swap(&mut frontier, &mut next);
    }
    // The trail leads from K back to N, which has no previous position.
    let trail = std::iter::successors(Some(k), |&at| previous[at]);
    let mut route: Vec<usize> = trail.collect();
    route.reverse();
    route
}

include!("pieces/position.rs");

include!("pieces/input.rs");
