//! Both puzzles solved straight from their statements, with nothing taken from `src/`.

use std::collections::VecDeque;
use std::iter;

pub const POSITIONS: usize = 100_001;

pub fn cow_moves(from: usize) -> impl Iterator<Item = usize> {
    [from.wrapping_sub(1), from + 1, from * 2].into_iter().filter(|&to| to < POSITIONS)
}

/// Squares are numbered a1 = 0, b1 = 1, ... h8 = 63.
pub fn knight_moves(from: usize) -> impl Iterator<Item = usize> {
    let split = |square: usize| ((square % 8) as i32, (square / 8) as i32);
    (0..64).filter(move |&to| {
        let ((x, y), (to_x, to_y)) = (split(from), split(to));
        (x - to_x).pow(2) + (y - to_y).pow(2) == 5
    })
}

pub fn square_name(square: usize) -> String {
    format!("{}{}", &"abcdefgh"[square % 8..][..1], square / 8 + 1)
}

pub fn cow_distances(start: usize) -> Vec<usize> {
    distances(POSITIONS, start, cow_moves)
}

/// For each position: its distance from `start`, and the number of shortest move sequences.
pub fn cow_distances_and_ways(start: usize) -> Vec<(usize, usize)> {
    search(POSITIONS, start, cow_moves)
}

pub fn cow_distances_to(goal: usize) -> Vec<usize> {
    distances(POSITIONS, goal, |to| {
        let sources = [to.wrapping_sub(1), to + 1, to / 2].into_iter();
        sources.filter(move |&from| from < POSITIONS && cow_moves(from).any(|next| next == to))
    })
}

pub fn knight_distances(start: usize) -> Vec<usize> {
    distances(64, start, knight_moves)
}

/// The route that always moves to the greatest place, by `name`, that is one move nearer.
pub fn greatest_route<M: Iterator<Item = usize>, N: Ord>(
    start: usize,
    to_goal: &[usize],
    moves: impl Fn(usize) -> M,
    name: impl Fn(usize) -> N,
) -> Vec<usize> {
    let next = |&from: &usize| {
        moves(from).filter(|&to| to_goal[to] < to_goal[from]).max_by_key(|&to| name(to))
    };
    iter::successors(Some(start), next).collect()
}

fn distances<M: Iterator<Item = usize>>(
    places: usize,
    start: usize,
    moves: impl Fn(usize) -> M,
) -> Vec<usize> {
    search(places, start, moves).into_iter().map(|(distance, _)| distance).collect()
}

/// The textbook search, with a queue and no pruning. It gives each place's distance and ways.
fn search<M: Iterator<Item = usize>>(
    places: usize,
    start: usize,
    moves: impl Fn(usize) -> M,
) -> Vec<(usize, usize)> {
    let mut found = vec![(usize::MAX, 0); places];
    found[start] = (0, 1);
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front() {
        let (distance, ways) = found[from];
        for to in moves(from) {
            if found[to].0 == usize::MAX {
                found[to].0 = distance + 1;
                queue.push_back(to);
            }
            if found[to].0 == distance + 1 {
                found[to].1 += ways;
            }
        }
    }
    found
}
