//! From bytes to characters, one block at a time: UTF-8, or UTF-16 after its byte order mark.

use std::io::{self, ErrorKind, Read};
use std::{char, str};

const BLOCK: usize = 1 << 16;
pub const CTRL_Z: char = '\x1a';
/// Stands for bytes that are not text.
pub const UNDECODABLE: char = char::REPLACEMENT_CHARACTER;

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Text<'a> {
    source: &'a mut dyn Read,
    encoding: Encoding,
    block: Box<[u8]>,
    used: usize,
    filled: usize,
    ended: bool,
}

impl<'a> Text<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        let block = vec![0; BLOCK].into();
        Text { source, encoding: Encoding::Unknown, block, used: 0, filled: 0, ended: false }
    }

    /// Takes the next character, unless the input has ended or the character is not `wanted`.
    #[inline]
    pub fn next_if(&mut self, wanted: impl Fn(char) -> bool) -> io::Result<Option<char>> {
        let next = self.peek()?.filter(|&(next, _)| wanted(next));
        self.used += next.map_or(0, |(_, width)| width);
        Ok(next.map(|(next, _)| next))
    }

    /// The next character, and its width in bytes.
    #[inline]
    pub fn peek(&mut self) -> io::Result<Option<(char, usize)>> {
        loop {
            match self.decode() {
                None if !self.ended => self.refill()?,
                None if self.used < self.filled => return Ok(Some((UNDECODABLE, 1))),
                next => return Ok(next),
            }
        }
    }

    /// The bytes that are read but not yet used, if ASCII stands for itself in them.
    pub fn raw(&self) -> &[u8] {
        match self.encoding {
            Encoding::Utf8 => &self.block[self.used..self.filled],
            _ => &[],
        }
    }

    pub fn skip_raw(&mut self, length: usize) {
        self.used += length;
    }

    /// Gives nothing if the block ends before the next character does.
    #[inline]
    fn decode(&mut self) -> Option<(char, usize)> {
        let bytes = &self.block[self.used..self.filled];
        if let Encoding::Unknown = self.encoding {
            self.encoding = match bytes {
                [] | [0xff] | [0xfe] => return None,
                [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
                _ => Encoding::Utf8,
            };
        }
        match self.encoding {
            // DOS tools append Ctrl-Z as one byte, whatever the encoding.
            _ if self.ended && bytes == [CTRL_Z as u8] => Some((CTRL_Z, 1)),
            Encoding::Utf16(unit) => decode_utf16(bytes, unit),
            _ => decode_utf8(bytes),
        }
    }

    fn refill(&mut self) -> io::Result<()> {
        self.block.copy_within(self.used..self.filled, 0);
        self.filled -= self.used;
        self.used = 0;
        match self.source.read(&mut self.block[self.filled..]) {
            Ok(0) => self.ended = true,
            Ok(length) => self.filled += length,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

#[inline]
fn decode_utf8(bytes: &[u8]) -> Option<(char, usize)> {
    // A lone 0xa0 is the no-break space of a file saved as "ANSI".
    if let byte @ (0..=0x7f | 0xa0) = *bytes.first()? {
        return Some((byte.into(), 1));
    }
    (1..=bytes.len()).find_map(|width| match str::from_utf8(&bytes[..width]) {
        Ok(text) => Some((text.chars().next()?, width)),
        Err(error) => Some((UNDECODABLE, error.error_len()?)),
    })
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<(char, usize)> {
    let mut units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).peekable();
    let is_first_of_two = (0xd800..=0xdbff).contains(units.peek()?);
    match char::decode_utf16(units).next()? {
        Ok(decoded) => Some((decoded, 2 * decoded.len_utf16())),
        Err(_) if is_first_of_two && bytes.len() < 4 => None,
        Err(_) => Some((UNDECODABLE, 2)),
    }
}
