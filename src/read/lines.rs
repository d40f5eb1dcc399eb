//! Notices when the lines of a file do not match its cases.
//!
//! Line ends do not separate cases, so an answer that is kept beside a case shifts every later
//! case by one value. A file is regular when every line holds whole cases, or when every line
//! holds the same equal part of a case.

/// Follows the lines of an input whose cases are `N` values each.
#[derive(Clone, Copy, Default)]
pub struct Lines<const N: usize> {
    pub values_on_line: usize,
    /// How many values of a case go on one line. The first line sets it; until then it is 0.
    pub part: usize,
    /// Whether a line has broken the pattern. One warning is enough.
    is_uneven: bool,
}

impl<const N: usize> Lines<N> {
    /// Whether the line could end here with nothing to learn from it and nothing to warn of.
    #[inline]
    pub fn may_end(self) -> bool {
        let values = self.values_on_line;
        values == self.part || values == 0 || (self.part == N && values % N == 0) || self.is_uneven
    }

    /// Ends the line, and gives its number of values if it is the first to break the pattern.
    pub fn end(&mut self) -> Option<usize> {
        let values = self.values_on_line;
        if self.part == 0 && (values % N == 0 || N % values == 0) {
            self.part = values.min(N);
        }
        let breaks_pattern = !self.may_end();
        self.is_uneven |= breaks_pattern;
        self.values_on_line = 0;
        breaks_pattern.then(|| values)
    }
}
