//! From tokens to cases, checked against their count and their lines.

use super::fast::Cursor;
use super::fault::{Expected, Fault, FaultKind, Warn, LONE_SQUARES, STRAY_COUNT};
use super::lines::Lines;
use super::tokens::{Token, Tokens, Word};
use super::values::{Count, Value};

/// Reading many cases and then answering them keeps both loops tight.
const BATCH: usize = 256;

/// The cases of one input. A case is `N` values.
pub struct Cases<'a, V, const N: usize> {
    tokens: Tokens<'a>,
    is_counted: bool,
    warn: Warn<'a>,
    /// The number that the input begins with. It is the count, if the input has one.
    first_number: Option<u64>,
    values_read: u64,
    /// The line of the last word that was taken.
    line: u64,
    lines: Lines<N>,
    /// Whether the first lines were those of a knight on an n x n board.
    begins_like_boards: bool,
    last_case: [V; N],
    batch: [[V; N]; BATCH],
}

impl<'a, V: Value, const N: usize> Cases<'a, V, N> {
    pub fn new(mut tokens: Tokens<'a>, is_counted: bool, warn: Warn<'a>) -> Result<Self, Fault> {
        let (first_number, line) = match tokens.take()? {
            Token::Word(word) if is_counted => {
                let line = word.line;
                (Some(Count::read(word, 0)?.0), line)
            }
            Token::Word(word) => {
                let number = word.text.parse().ok();
                tokens.put_back(word);
                (number, 1)
            }
            Token::LineEnd | Token::End => (None, 1),
        };
        let blank_case = [V::default(); N];
        Ok(Cases {
            tokens,
            is_counted,
            warn,
            first_number,
            values_read: 0,
            line,
            lines: Lines::default(),
            begins_like_boards: false,
            last_case: blank_case,
            batch: [blank_case; BATCH],
        })
    }

    /// The next cases, or `None` once the input has ended where it should.
    pub fn next_batch(&mut self) -> Result<Option<&[[V; N]]>, Fault> {
        let left = self.count().map_or(u64::MAX, |count| count - self.cases_read());
        let taken = match self.read_fast(left.min(BATCH as u64) as usize) {
            0 if left > 0 && self.read_carefully()? => 1,
            0 => return self.check_count().map(|()| None),
            taken => taken,
        };
        self.last_case = self.batch[taken - 1];
        Ok(Some(&self.batch[..taken]))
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
            self.batch[0][index] = match self.next_word()? {
                Some(word) => V::read(word, index)?,
                None if self.is_list_of_boards() => return Err(self.fault(FaultKind::Boards)),
                None if index == 0 => return Ok(false),
                None => {
                    let kind = FaultKind::HalfCase {
                        missing: V::FIELDS[index],
                        hint: self.other_layout(),
                    };
                    return Err(self.fault(kind));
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
            let hint = self.other_layout();
            return Err(self.fault(FaultKind::TooFewCases { found, count, hint }));
        }
        match self.next_word()? {
            Some(word) => Err(word.refuse(|word| FaultKind::TooManyCases { count, word })),
            None => Ok(()),
        }
    }

    /// A knight on an n x n board has a count, and then a size and four coordinates for each case.
    fn is_list_of_boards(&self) -> bool {
        let values = self.first_number.and_then(|count| count.checked_mul(5));
        self.begins_like_boards && values == Some(self.values_read - 1)
    }

    /// When the input ends early, this hints at a layout in which it would not have.
    fn other_layout(&self) -> &'static str {
        let found = self.cases_read();
        if self.is_counted && V::EXPECTED == Expected::Square && self.lines.part == 1 && N == 2 {
            LONE_SQUARES
        } else if !self.is_counted && found > 0 && self.first_number == Some(found) {
            STRAY_COUNT
        } else {
            ""
        }
    }

    fn next_word(&mut self) -> Result<Option<Word>, Fault> {
        loop {
            match self.tokens.take()? {
                Token::Word(word) => {
                    self.line = word.line;
                    return Ok(Some(word));
                }
                Token::LineEnd => {
                    if let Some(values) = self.lines.end() {
                        self.check_uneven_line(values)?;
                    }
                }
                Token::End => return Ok(None),
            }
        }
    }

    /// Refuses the first uneven line if it shows that the input is no list of cases. Otherwise the
    /// cases are only split oddly, which gets a warning.
    fn check_uneven_line(&mut self, values: usize) -> Result<(), Fault> {
        // A value that is left over has been taken for the start of the next case. On a line of
        // several cases it is no answer, but only the place where an editor wrapped the list.
        if self.values_read % N as u64 == 1 && values <= N + 1 {
            if let Some(moves) = self.batch[0][0].as_answer_to(&self.last_case) {
                return Err(self.fault(FaultKind::Answer(moves)));
            }
        }
        // Answers and row numbers cannot pass for squares.
        let has_spare_number = values == N + 1 && V::EXPECTED != Expected::Square;
        if has_spare_number && self.tokens.peek_line(0, values + 1)?.len() == values {
            return Err(self.fault(FaultKind::Table { columns: values }));
        }
        // A list of boards gives the count and the first size a line each, and then two values.
        self.begins_like_boards = values == 2 && self.values_read == 4;
        let part = self.lines.part;
        (self.warn)(self.fault(FaultKind::UnevenLine { values, size: N, part }));
        Ok(())
    }

    fn count(&self) -> Option<u64> {
        self.first_number.filter(|_| self.is_counted)
    }

    fn cases_read(&self) -> u64 {
        self.values_read / N as u64
    }

    fn fault(&self, kind: FaultKind) -> Fault {
        Fault { line: self.line, kind }
    }
}
