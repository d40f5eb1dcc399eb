//! The fast reader. It takes plainly spelled cases straight from the bytes, and stops before
//! anything else. It reports no faults: the careful reader takes over wherever it stops.

use super::values::Value;
use std::convert::TryInto;

/// A place in the bytes, just after a value.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a [u8],
    pub lines_passed: u64,
}

impl Cursor<'_> {
    /// Fills as many of `cases` as it can, and tells how many that was.
    pub fn read_cases<V: Value, const N: usize>(&mut self, cases: &mut [[V; N]]) -> usize {
        let mut ahead = *self;
        for (taken, case) in cases.iter_mut().enumerate() {
            match ahead.read_case(case) {
                Some(()) => *self = ahead,
                None => return taken,
            }
        }
        cases.len()
    }

    #[inline]
    fn read_case<V: Value>(&mut self, case: &mut [V]) -> Option<()> {
        for value in case {
            // One blank is usual, so more are looked for only when no value follows it.
            let (found, length) = loop {
                self.skip_blank()?;
                if let Some(glanced) = V::glance(self.rest.get(..8)?.try_into().ok()?) {
                    break glanced;
                }
            };
            *value = found;
            self.rest = &self.rest[length..];
        }
        self.rest.first()?.is_ascii_whitespace().then(|| ())
    }

    #[inline]
    fn skip_blank(&mut self) -> Option<()> {
        match self.rest {
            [b'\n', ..] => self.lines_passed += 1,
            [b' ' | b'\t', ..] | [b'\r', b'\n', ..] => {}
            _ => return None,
        }
        self.rest = &self.rest[1..];
        Some(())
    }
}
