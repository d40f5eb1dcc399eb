//! From tokens to cases, checked against their count and their lines.

use super::fast::Cursor;
use super::fault::{Expected, Fault, FaultKind, Hint, Warn};
use super::lines::Lines;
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

/// The cases of one input. A case is `N` values.
pub struct Cases<'a, V, const N: usize> {
    tokens: Tokens<'a>,
    framing: Framing,
    warn: Warn<'a>,
    /// What messages call the values of a case.
    fields: [&'static str; N],
    /// The number that the input begins with. It is the count, if the input has one.
    first_number: Option<u64>,
    values_read: u64,
    /// The line of the last word that was taken.
    line: u64,
    lines: Lines<N>,
    batch: [[V; N]; BATCH],
}

impl<'a, V: Value, const N: usize> Cases<'a, V, N> {
    pub fn new(
        mut tokens: Tokens<'a>,
        framing: Framing,
        warn: Warn<'a>,
        fields: [&'static str; N],
    ) -> Result<Self, Fault> {
        let (first_number, line) = match tokens.take()? {
            Token::Word(word) if framing.is_counted => {
                let line = word.line;
                (Some(Count::read(word, "the count")?.0), line)
            }
            Token::Word(word) => {
                let number = word.text.parse().ok();
                tokens.put_back(word);
                (number, 1)
            }
            Token::LineEnd | Token::End => (None, 1),
        };
        let lines = Lines::default();
        let batch = [[V::default(); N]; BATCH];
        Ok(Cases {
            tokens,
            framing,
            warn,
            fields,
            first_number,
            values_read: 0,
            line,
            lines,
            batch,
        })
    }

    /// The next cases, or `None` once the input has ended where it should.
    pub fn next_batch(&mut self) -> Result<Option<&[[V; N]]>, Fault> {
        let left = self.count().map_or(u64::MAX, |count| count - self.cases_read());
        match self.read_fast(left.min(BATCH as u64) as usize) {
            0 if left > 0 && self.read_carefully()? => Ok(Some(&self.batch[..1])),
            0 => self.check_count().map(|()| None),
            taken => Ok(Some(&self.batch[..taken])),
        }
    }

    /// Reads up to `most` cases into the batch, and tells how many it read.
    fn read_fast(&mut self, most: usize) -> usize {
        let bytes = self.tokens.raw();
        let mut cursor = Cursor { rest: bytes, lines_passed: 0, lines: self.lines };
        let taken = cursor.read_cases(&mut self.batch[..most]);
        let Cursor { rest, lines_passed, lines } = cursor;
        let length = bytes.len() - rest.len();
        self.tokens.skip_raw(length, lines_passed);
        self.values_read += (taken * N) as u64;
        self.line += lines_passed;
        self.lines = lines;
        taken
    }

    /// Reads one case into the batch, and tells whether there was one.
    fn read_carefully(&mut self) -> Result<bool, Fault> {
        for index in 0..N {
            let field = self.fields[index];
            self.batch[0][index] = match self.next_word()? {
                Some(word) => V::read(word, field)?,
                None if index == 0 => return Ok(false),
                None => {
                    return Err(self
                        .fault(FaultKind::HalfCase { missing: field, hint: self.other_layout() }))
                }
            };
            self.values_read += 1;
            self.lines.values_on_line += 1;
        }
        Ok(true)
    }

    fn check_count(&mut self) -> Result<(), Fault> {
        let found = self.cases_read();
        let count = self.count().unwrap_or(found);
        if found < count {
            return Err(self.fault(FaultKind::TooFewCases {
                found,
                count,
                hint: self.other_layout(),
            }));
        }
        let surplus = match self.next_word() {
            Ok(None) => return Ok(()),
            Ok(Some(word)) => word.refuse(|word| FaultKind::TooManyCases { count, word }),
            Err(fault) => fault,
        };
        // A judge accepts solutions that stop reading here, but a guess may have been wrong.
        if self.framing.is_guess {
            return Err(surplus);
        }
        // An uneven line explains a surplus, and has had its own warning.
        if !self.lines.is_uneven {
            (self.warn)(surplus);
        }
        Ok(())
    }

    /// When the input ends early, this looks for a layout in which it would not have.
    fn other_layout(&self) -> Option<Hint> {
        if self.framing.is_counted {
            let has_lone_squares =
                V::EXPECTED == Expected::Square && self.lines.part == 1 && N == 2;
            return has_lone_squares.then(|| Hint::HidingPlaces);
        }
        let begins_with_count =
            self.cases_read() > 0 && self.first_number == Some(self.cases_read());
        (begins_with_count && self.framing.is_guess).then(|| Hint::MisplacedCount)
    }

    fn next_word(&mut self) -> Result<Option<Word>, Fault> {
        loop {
            match self.tokens.take()? {
                Token::Word(word) => {
                    self.line = word.line;
                    return Ok(Some(word));
                }
                Token::LineEnd => {
                    let numbers =
                        if V::EXPECTED == Expected::Square { 0 } else { self.values_read };
                    if let Some(kind) = self.lines.end(numbers, self.framing.is_counted) {
                        (self.warn)(self.fault(kind));
                    }
                }
                Token::End => return Ok(None),
            }
        }
    }

    fn count(&self) -> Option<u64> {
        self.first_number.filter(|_| self.framing.is_counted)
    }

    fn cases_read(&self) -> u64 {
        self.values_read / N as u64
    }

    fn fault(&self, kind: FaultKind) -> Fault {
        Fault { line: self.line, kind }
    }
}
