//! Knight moves: between two squares of a chessboard.

use super::bfs::{Place, Search};
use std::fmt;

pub const SIDE: u8 = 8;
const JUMPS: [(i8, i8); 8] =
    [(2, 1), (2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2), (-2, 1), (-2, -1)];

/// Always on the board, as `Square::at` guards the edge.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Square {
    file: u8,
    rank: u8,
}

impl Square {
    /// File and rank count from 0.
    pub fn at(file: u8, rank: u8) -> Option<Square> {
        (file < SIDE && rank < SIDE).then(|| Square { file, rank })
    }

    /// The square with a name such as `e4` or `E4`.
    pub fn named([letter, digit]: [u8; 2]) -> Option<Square> {
        let lower_case = letter | 0x20;
        Square::at(lower_case.wrapping_sub(b'a'), digit.wrapping_sub(b'1'))
    }

    pub fn name(self) -> [u8; 2] {
        [b'a' + self.file, b'1' + self.rank]
    }

    /// The squares of a rank, from file a to file h.
    pub fn along(rank: u8) -> impl Iterator<Item = Square> {
        (0..SIDE).filter_map(move |file| Square::at(file, rank))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [letter, digit] = self.name();
        write!(formatter, "{}{}", letter as char, digit as char)
    }
}

impl Place for Square {
    const COUNT: usize = (SIDE * SIDE) as usize;

    fn index(self) -> usize {
        (self.file * SIDE + self.rank).into()
    }

    fn for_each_move(self, mut visit: impl FnMut(Self)) {
        let (file, rank) = (self.file as i8, self.rank as i8);
        for (right, up) in JUMPS {
            // A negative sum wraps to a large one, which is off the board as well.
            if let Some(square) = Square::at((file + right) as u8, (rank + up) as u8) {
                visit(square);
            }
        }
    }
}

/// Searches from a start when it is first asked for, and keeps that row of distances.
pub struct Knight {
    search: Search<Square>,
    rows: [[u8; Square::COUNT]; Square::COUNT],
}

impl Knight {
    const UNKNOWN: u8 = u8::MAX;

    pub fn new() -> Self {
        Knight { search: Search::new(), rows: [[Self::UNKNOWN; Square::COUNT]; Square::COUNT] }
    }

    #[inline]
    pub fn moves(&mut self, start: Square, goal: Square) -> u32 {
        if self.rows[start.index()][goal.index()] == Self::UNKNOWN {
            self.fill_row(start);
        }
        self.rows[start.index()][goal.index()].into()
    }

    #[cold]
    fn fill_row(&mut self, start: Square) {
        let row = &mut self.rows[start.index()];
        self.search.run(start, |square, depth, next| {
            row[square.index()] = depth as u8;
            square.for_each_move(|target| {
                next.add(target);
            });
        });
    }
}
