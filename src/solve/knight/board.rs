//! The board, and the knight's jumps on it.

pub const SIDE: usize = 8;
pub const SQUARES: usize = SIDE * SIDE;

/// The number of a square, if it is on the board. Files and ranks count from 0.
pub fn square_at(file: usize, rank: usize) -> Option<usize> {
    (file < SIDE && rank < SIDE).then(|| file * SIDE + rank)
}

/// The squares that are one jump away.
pub fn jumps(square: usize) -> impl Iterator<Item = usize> {
    const JUMPS: [(i32, i32); 8] =
        [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
    let (file, rank) = ((square / SIDE) as i32, (square % SIDE) as i32);
    // A negative sum wraps to a large one, which is off the board as well.
    JUMPS.iter().filter_map(move |(x, y)| square_at((file + x) as usize, (rank + y) as usize))
}
