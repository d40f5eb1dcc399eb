//! The fast reader. It takes plainly spelled cases straight from the bytes, and stops before
//! anything else. It reports no faults: the careful reader takes over wherever it stops.

use super::lines::Lines;
use super::values::Value;
use std::convert::TryInto;

/// A place in the bytes, just after a value.
#[derive(Clone, Copy)]
pub struct Cursor<'a, const N: usize> {
    pub rest: &'a [u8],
    pub lines_passed: u64,
    pub lines: Lines<N>,
}

impl<const N: usize> Cursor<'_, N> {
    /// Fills as many of `cases` as it can, and tells how many that was.
    pub fn read_cases<V: Value>(&mut self, cases: &mut [[V; N]]) -> usize {
        let mut taken = self.read_lines(cases);
        let (mut done, mut ahead) = (*self, *self);
        while cases.get_mut(taken).and_then(|case| ahead.read_case(case)).is_some() {
            done = ahead;
            taken += 1;
        }
        *self = done;
        taken
    }

    /// Reads the commonest form, which needs no book-keeping: one case a line, with single spaces.
    fn read_lines<V: Value>(&mut self, cases: &mut [[V; N]]) -> usize {
        let (mut rest, mut taken) = (self.rest, 0);
        let (line_end, gap) = if rest.starts_with(b"\r") { (b'\r', 1) } else { (b'\n', 0) };
        let mut read_line = |case: &mut [V; N]| {
            // With a window of fixed size, the compiler drops most checks of the indices.
            let (window, mut at) = (rest.get(gap..gap + 32)?, 0);
            for (index, value) in case.iter_mut().enumerate() {
                let blank = if index == 0 { b'\n' } else { b' ' };
                let (found, length) = glance(&window[at + 1..]).filter(|_| window[at] == blank)?;
                *value = found;
                at += 1 + length;
            }
            (window[at] == line_end).then(|| rest = &rest[gap + at..])
        };
        if self.lines.values_on_line == N && self.lines.may_end() {
            while cases.get_mut(taken).and_then(&mut read_line).is_some() {
                taken += 1;
            }
        }
        self.rest = rest;
        self.lines_passed += taken as u64;
        taken
    }

    /// Reads a case with any run of plain blanks and comments before each value.
    #[inline]
    fn read_case<V: Value>(&mut self, case: &mut [V; N]) -> Option<()> {
        for value in case {
            let (found, length) = loop {
                self.skip_blank()?;
                if let Some(glanced) = glance(self.rest) {
                    break glanced;
                }
            };
            *value = found;
            self.rest = &self.rest[length..];
            self.lines.values_on_line += 1;
        }
        self.rest.first()?.is_ascii_whitespace().then(|| ())
    }

    /// Passes over one blank, or over a comment up to the end of its line.
    #[inline]
    fn skip_blank(&mut self) -> Option<()> {
        let (next, after) = (*self.rest.first()?, *self.rest.get(1)?);
        let mut length = 1;
        if next == b'\n' || (next == b'\r' && after != b'\n') {
            if !self.lines.may_end() {
                return None;
            }
            self.lines_passed += 1;
            self.lines.values_on_line = 0;
        } else if next > b' ' {
            if next != b'#' && [next, after] != *b"//" {
                return None;
            }
            length = self.rest.iter().position(|byte| b"\r\n".contains(byte))?;
        } else if !next.is_ascii_whitespace() {
            return None;
        }
        self.rest = &self.rest[length..];
        Some(())
    }
}

#[inline]
fn glance<V: Value>(bytes: &[u8]) -> Option<(V, usize)> {
    V::glance(bytes.get(..8)?.try_into().ok()?)
}
