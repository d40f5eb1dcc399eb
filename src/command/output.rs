//! Answers on their way out, gathered into blocks.

use crate::solve::cow::LAST;
use std::cell::RefCell;
use std::io::{self, ErrorKind, Read, Write};
use std::mem;

const BLOCK: usize = 1 << 16;

/// Unlike `BufWriter`, it keeps a failure until the end, so that printing needs no checks.
pub struct Output<'a> {
    sink: &'a mut dyn Write,
    block: Box<[u8; BLOCK]>,
    filled: usize,
    failure: Option<io::Error>,
}

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut dyn Write) -> Self {
        Output { sink, block: Box::new([0; BLOCK]), filled: 0, failure: None }
    }

    /// Prints a text that is no longer than a block, and returns it so that it can be amended.
    #[inline]
    pub fn bytes(&mut self, text: &[u8]) -> &mut [u8] {
        let printed = self.append(text.len(), text.len());
        printed.copy_from_slice(text);
        printed
    }

    /// Prints a number, and then the byte `end`.
    #[inline]
    pub fn number(&mut self, value: usize, end: u8) {
        self.numeral(Numeral::of(value, end));
    }

    #[inline]
    pub fn numeral(&mut self, Numeral(word): Numeral) {
        self.append((word >> 56) as usize, 8).copy_from_slice(&word.to_le_bytes());
    }

    /// Appends `length` bytes for the caller to fill in. It may scribble on up to `room` bytes.
    #[inline]
    fn append(&mut self, length: usize, room: usize) -> &mut [u8] {
        let mut start = self.filled;
        if start > BLOCK - room {
            self.flush();
            start = 0;
        }
        self.filled = start + length;
        &mut self.block[start..start + room]
    }

    /// Tells whether every write so far has succeeded.
    #[cold]
    pub fn flush(&mut self) -> bool {
        let text = &self.block[..mem::take(&mut self.filled)];
        if self.failure.is_none() {
            self.failure = self.sink.write_all(text).and(self.sink.flush()).err();
        }
        !self.has_failed()
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.flush();
        self.failure.map_or(Ok(()), Err)
    }
}

/// A number as text. From its low end, it holds up to six digits and one byte after them.
/// Its top byte holds their length.
#[derive(Clone, Copy)]
pub struct Numeral(u64);

impl Numeral {
    /// Makes all six digits at once, so that no branch depends on how many of them are needed.
    #[inline]
    pub fn of(value: usize, end: u8) -> Numeral {
        debug_assert!(value.max(LAST) < 1_000_000);
        let digits = six_digits(value as u64);
        // The last digit always counts, so that 0 is printed too.
        let last_digit = 1 << 40;
        let leading_zeros = u64::from((digits | last_digit).trailing_zeros() / 8);
        let ascii = digits | u64::from_le_bytes(*b"000000\0\0");
        let padded = ascii | u64::from(end) << 48;
        let (text, length) = (padded >> (8 * leading_zeros), 7 - leading_zeros);
        Numeral(text | length << 56)
    }
}

/// The decimal digits, one in each byte, with the first digit in the lowest.
#[inline]
fn six_digits(value: u64) -> u64 {
    let (high, middle, low) = (value / 10_000, value / 100 % 100, value % 100);
    // Each pair of digits gets 16 bits, so that one multiplication serves all three.
    let pairs = high | middle << 16 | low << 32;
    // Below 100, x * 103 >> 10 is x / 10. The mask drops what a neighbour has shifted in.
    let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f;
    let ones = pairs - 10 * tens;
    tens | ones << 8
}

/// An input that flushes the output before each read, because a read may wait for a person who
/// is in turn waiting for the answers.
pub struct FlushFirst<'a, 'sink> {
    pub input: &'a mut dyn Read,
    pub output: &'a RefCell<Output<'sink>>,
}

impl Read for FlushFirst<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.output.borrow_mut().flush() {
            // This only stops the reader. `finish` reports the real cause.
            return Err(ErrorKind::Other.into());
        }
        self.input.read(buffer)
    }
}
