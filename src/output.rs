//! Answers on their way out, gathered into blocks.

use std::io::{self, Write};

const BLOCK: usize = 1 << 16;

/// Unlike `BufWriter`, it lets a short line be built in place.
pub struct Output<'a> {
    sink: &'a mut dyn Write,
    block: Box<[u8]>,
    filled: usize,
}

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut dyn Write) -> Self {
        Output { sink, block: vec![0; BLOCK].into(), filled: 0 }
    }

    /// Appends `length` bytes for the caller to fill in. It may scribble on up to `room`.
    #[inline]
    pub fn append(&mut self, length: usize, room: usize) -> io::Result<&mut [u8]> {
        if self.filled + room > BLOCK {
            self.flush()?;
        }
        let start = self.filled;
        self.filled += length;
        Ok(&mut self.block[start..start + room])
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = bytes.len().min(BLOCK);
        self.append(length, length)?.copy_from_slice(&bytes[..length]);
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        let filled = std::mem::take(&mut self.filled);
        self.sink.write_all(&self.block[..filled])?;
        self.sink.flush()
    }
}
