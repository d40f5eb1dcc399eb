//! From tokens to cases, checked against their count.

use super::fault::{Fault, Hint, Problem};
use super::plain::Cursor;
use super::tokens::{Token, Tokens, Word};
use super::values::{Count, Value};

/// Reading many cases and then answering them keeps both loops tight.
const BATCH: usize = 256;

/// How the input shows where its cases end.
#[derive(Clone, Copy)]
pub struct Framing {
    pub is_counted: bool,
    /// Whether that was told from the input itself, rather than by a judge's name.
    pub is_guess: bool,
}

/// Receives the faults that do not stop a run.
pub type Warn<'a> = &'a dyn Fn(Fault);

/// The cases of one input. A case is `N` values.
pub struct Cases<'a, V, const N: usize> {
    tokens: Tokens<'a>,
    framing: Framing,
    warn: Warn<'a>,
    /// What messages call the values of a case.
    fields: [&'static str; N],
    count: Option<u64>,
    done: u64,
    /// The line of the last word that was taken.
    line: u64,
    batch: [[V; N]; BATCH],
}

impl<'a, V: Value, const N: usize> Cases<'a, V, N> {
    pub fn new(
        tokens: Tokens<'a>,
        framing: Framing,
        warn: Warn<'a>,
        fields: [&'static str; N],
    ) -> Result<Self, Fault> {
        let batch = [[V::default(); N]; BATCH];
        let mut cases =
            Cases { tokens, framing, warn, fields, count: None, done: 0, line: 1, batch };
        if framing.is_counted {
            if let Some(word) = cases.next_word()? {
                cases.count = Some(Count::read(word, "the count")?.0);
            }
        }
        Ok(cases)
    }

    /// The next cases, or `None` once the input has ended where it should.
    pub fn next_batch(&mut self) -> Result<Option<&[[V; N]]>, Fault> {
        let left = self.count.map_or(u64::MAX, |count| count - self.done);
        let mut taken = self.read_plainly(left.min(BATCH as u64) as usize);
        if taken == 0 {
            if left == 0 || !self.read_carefully()? {
                return self.check_count().map(|()| None);
            }
            taken = 1;
        }
        self.done += taken as u64;
        Ok(Some(&self.batch[..taken]))
    }

    /// Reads up to `most` cases into the batch, and tells how many it read.
    fn read_plainly(&mut self, most: usize) -> usize {
        let bytes = self.tokens.raw();
        let mut cursor = Cursor { rest: bytes, lines_passed: 0 };
        let taken = cursor.read_cases(&mut self.batch[..most]);
        let (length, lines) = (bytes.len() - cursor.rest.len(), cursor.lines_passed);
        self.tokens.skip_raw(length, lines);
        self.line += lines;
        taken
    }

    /// Reads one case into the batch, and tells whether there was one.
    fn read_carefully(&mut self) -> Result<bool, Fault> {
        for index in 0..N {
            let field = self.fields[index];
            match self.next_word()? {
                Some(word) => self.batch[0][index] = V::read(word, field)?,
                None if index == 0 => return Ok(false),
                None => {
                    let hint = (self.framing.is_guess && self.count.is_none())
                        .then(|| Hint::MisplacedCount);
                    return Err(self.fault(Problem::HalfCase { missing: field, hint }));
                }
            }
        }
        Ok(true)
    }

    fn check_count(&mut self) -> Result<(), Fault> {
        let (found, count) = (self.done, self.count.unwrap_or(self.done));
        if found < count {
            return Err(self.fault(Problem::TooFewCases { found, count }));
        }
        let surplus = match self.next_word() {
            Ok(None) => return Ok(()),
            Ok(Some(word)) => word.refuse(|word| Problem::TooManyCases { count, word }),
            Err(fault) => fault,
        };
        // A judge accepts solutions that stop reading here, but a guess may have been wrong.
        if self.framing.is_guess {
            return Err(surplus);
        }
        (self.warn)(surplus);
        Ok(())
    }

    fn next_word(&mut self) -> Result<Option<Word>, Fault> {
        loop {
            match self.tokens.take()? {
                Token::Word(word) => {
                    self.line = word.line;
                    return Ok(Some(word));
                }
                Token::LineEnd => {}
                Token::End => return Ok(None),
            }
        }
    }

    fn fault(&self, problem: Problem) -> Fault {
        Fault { line: self.line, problem }
    }
}
