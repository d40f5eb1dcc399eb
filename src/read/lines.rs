//! Notices when the lines of a file do not match its cases.
//!
//! Line ends do not separate cases, so an answer that is kept beside a case shifts every later
//! case by one value. A file is regular when every line holds whole cases, or when every line
//! holds the same equal part of a case.

use super::fault::{FaultKind, Hint};

/// Follows the lines of an input whose cases are `N` values each.
#[derive(Clone, Copy, Default)]
pub struct Lines<const N: usize> {
    pub values_on_line: usize,
    /// How many values of a case go on one line. The first line sets it; until then it is 0.
    pub part: usize,
    /// Whether a line has broken the pattern. One warning is enough.
    pub is_uneven: bool,
}

impl<const N: usize> Lines<N> {
    /// Whether the line could end here with nothing to learn from it and nothing to warn of.
    #[inline]
    pub fn may_end(self) -> bool {
        let values = self.values_on_line;
        values == self.part || values == 0 || (self.part == N && values % N == 0) || self.is_uneven
    }

    /// Ends the line, and gives the kind of fault if it is the first to break the pattern.
    /// `numbers_read` is how many numbers the cases have held so far.
    pub fn end(&mut self, numbers_read: u64, is_counted: bool) -> Option<FaultKind> {
        let values = self.values_on_line;
        if self.part == 0 && (values % N == 0 || N % values == 0) {
            self.part = values.min(N);
        }
        let is_regular = self.may_end();
        self.values_on_line = 0;
        if is_regular {
            return None;
        }
        self.is_uneven = true;
        let hint = match (self.part, values) {
            // Answers, counts and sizes are all numbers, so none of them can pass for a square.
            _ if numbers_read == 0 => Hint::StrayValue,
            (1, 2) if numbers_read == 3 && !is_counted => Hint::StrayCount,
            (1, 2) => Hint::BoardSize,
            (_, 1) => Hint::AnswerLine,
            (part, _) if values == part + 1 || values == N + 1 => Hint::AnswerColumn,
            _ => Hint::StrayValue,
        };
        Some(FaultKind::UnevenLine { values, size: N, part: self.part, hint })
    }
}
