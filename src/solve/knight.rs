//! Knight moves: between two squares of a chessboard.
//!
//! Every answer is read from the table of distances, which the search fills at the start.

use super::bfs::Search;
use std::convert::TryInto;
use std::iter;

pub const SIDE: usize = 8;
const SQUARES: usize = SIDE * SIDE;

pub type Distances = [[u8; SQUARES]; SQUARES];

/// The fewest moves between any two squares, by one search from each.
pub fn search_distances() -> Distances {
    let mut search = Search::<SQUARES, 1>::new();
    let mut distances = [[0; SQUARES]; SQUARES];
    for (start, row) in distances.iter_mut().enumerate() {
        search.run(start, |square, depth, next| {
            row[square] = depth as u8;
            for target in jumps(square) {
                next.add(target);
            }
        });
    }
    distances
}

/// The squares of a shortest route. Where jumps tie, it takes the name that sorts last.
pub fn route(distances: &Distances, start: usize, goal: usize) -> Vec<usize> {
    iter::successors(Some(start), |&square| jumps_nearer(distances, square, goal).max()).collect()
}

/// How many sequences of jumps lead to the goal in the fewest moves.
pub fn ways(distances: &Distances, start: usize, goal: usize) -> usize {
    if start == goal {
        return 1;
    }
    jumps_nearer(distances, start, goal).map(|square| ways(distances, square, goal)).sum()
}

fn jumps_nearer(
    distances: &Distances,
    from: usize,
    goal: usize,
) -> impl Iterator<Item = usize> + '_ {
    jumps(from).filter(move |&to| distances[to][goal] < distances[from][goal])
}

/// The squares that are one jump away.
fn jumps(square: usize) -> impl Iterator<Item = usize> {
    const JUMPS: [(i32, i32); 8] =
        [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
    let (file, rank) = ((square / SIDE) as i32, (square % SIDE) as i32);
    // A negative sum wraps to a large one, which is off the board as well.
    JUMPS.iter().filter_map(move |(x, y)| square_at((file + x) as usize, (rank + y) as usize))
}

/// The number of a square, if it is on the board. Files and ranks count from 0.
pub fn square_at(file: usize, rank: usize) -> Option<usize> {
    (file < SIDE && rank < SIDE).then(|| file * SIDE + rank)
}

/// The squares of one rank, from file a to file h.
pub fn squares_on_rank(rank: usize) -> impl Iterator<Item = usize> {
    (rank..SQUARES).step_by(SIDE)
}

/// The square with a name such as `e4` or `E4`.
pub fn square_named(name: &[u8]) -> Option<usize> {
    let letter_and_digit = u16::from_le_bytes(name.try_into().ok()?);
    // Setting bit 0x20 makes a letter lower case.
    let lower_case = letter_and_digit | 0x20;
    // One subtraction leaves the file in the low byte and the rank in the high one.
    let past_a1 = usize::from(lower_case.wrapping_sub(u16::from_le_bytes(*b"a1")));
    // On the board, each of the two bytes is at most 7.
    let is_on_board = past_a1 & !0x0707 == 0;
    let (file, rank) = (past_a1 % 8, past_a1 / 256);
    is_on_board.then(|| file * SIDE + rank)
}

/// A square's letter and digit.
pub fn name(square: usize) -> [u8; 2] {
    [b'a' + (square / SIDE) as u8, b'1' + (square % SIDE) as u8]
}
