//! From characters to tokens: the words between blanks, and the ends of the lines that hold words.
//! A comment runs from `#` or `//` to the end of its line, and counts as a blank.

use super::fault::{Fault, FaultKind, LONGEST_WORD};
use super::spelling::narrowed;
use super::text::{Text, CTRL_Z, UNDECODABLE};
use std::collections::VecDeque;
use std::io::{self, Read};

pub const BYTE_ORDER_MARK: char = '\u{feff}';

pub enum Token {
    Word(Word),
    LineEnd,
    End,
}

pub struct Word {
    pub text: String,
    pub line: u64,
    follows_ctrl_z: bool,
}

impl Word {
    /// The fault of a word that is not what was expected. If the word is not even text, that is
    /// said in place of `kind`.
    pub fn refuse(self, kind: impl FnOnce(String) -> FaultKind) -> Fault {
        let kind = if self.text.contains(|next: char| next.is_control() || next == UNDECODABLE) {
            FaultKind::Binary(self.text)
        } else if self.text.len() > LONGEST_WORD {
            FaultKind::TooLong(self.text)
        } else if self.follows_ctrl_z {
            FaultKind::AfterCtrlZ(self.text)
        } else {
            kind(self.text)
        };
        Fault { line: self.line, kind }
    }

    pub fn may_be_value(&self) -> bool {
        self.text.len() <= LONGEST_WORD && !self.follows_ctrl_z
    }

    /// Prose may be of any length, and in an encoding that is not understood.
    pub fn may_be_prose(&self) -> bool {
        !self.text.contains(|next: char| next.is_ascii_control()) && !self.follows_ctrl_z
    }
}

pub struct Tokens<'a> {
    text: Text<'a>,
    peeked: VecDeque<Token>,
    /// The line of the last word that was scanned.
    line: u64,
    /// Whether the end of that line is still to come.
    is_mid_line: bool,
    /// The line of the first comment that had no word touching it.
    pub first_comment: Option<u64>,
}

impl<'a> Tokens<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        Tokens {
            text: Text::new(input),
            peeked: VecDeque::new(),
            line: 1,
            is_mid_line: false,
            first_comment: None,
        }
    }

    pub fn take(&mut self) -> Result<Token, Fault> {
        self.peeked.pop_front().map_or_else(|| self.scan(), Ok)
    }

    pub fn put_back(&mut self, word: Word) {
        self.peeked.push_front(Token::Word(word));
    }

    /// The words from after `skipped` tokens to the end of their line, but no more than `most`.
    pub fn peek_line(&mut self, skipped: usize, most: usize) -> Result<Vec<String>, Fault> {
        let mut words = Vec::new();
        for index in skipped..skipped + most {
            while self.peeked.len() <= index {
                let token = self.scan()?;
                self.peeked.push_back(token);
            }
            match &self.peeked[index] {
                Token::Word(word) => words.push(word.text.clone()),
                Token::LineEnd | Token::End => break,
            }
        }
        Ok(words)
    }

    /// The bytes after the word that was just taken, for the fast reader. There may be none.
    pub fn raw(&self) -> &[u8] {
        if self.is_mid_line && self.peeked.is_empty() {
            self.text.raw()
        } else {
            &[]
        }
    }

    /// Passes over `length` raw bytes, which end with a word that stands `lines` further down.
    pub fn skip_raw(&mut self, length: usize, lines: u64) {
        self.text.skip_raw(length);
        self.line += lines;
    }

    fn scan(&mut self) -> Result<Token, Fault> {
        let scanned = self.scan_line_end_or_word();
        scanned.map_err(|error| Fault { line: self.line, kind: FaultKind::Unreadable(error) })
    }

    fn scan_line_end_or_word(&mut self) -> io::Result<Token> {
        let (mut line, mut previous, mut follows_ctrl_z) = (self.line, ' ', false);
        loop {
            let next = self.text.peek()?.map(|(next, _)| next);
            if self.is_mid_line && matches!(next, None | Some('\n' | '\r' | CTRL_Z)) {
                self.is_mid_line = false;
                return Ok(Token::LineEnd);
            }
            let next = match next {
                Some(next) => next,
                None => return Ok(Token::End),
            };
            if self.text.next_if(is_blank)?.is_some() {
                line += u64::from(next == '\r' || (next == '\n' && previous != '\r'));
                follows_ctrl_z |= next == CTRL_Z;
            } else {
                let text = self.scan_word()?;
                if !text.is_empty() {
                    self.line = line;
                    self.is_mid_line = true;
                    return Ok(Token::Word(Word { text, line, follows_ctrl_z }));
                }
                self.first_comment.get_or_insert(line);
            }
            previous = next;
        }
    }

    /// Takes a word and any comment that touches it, so a comment alone gives an empty word.
    /// A word that is too long is cut short, so that endless text cannot fill the memory.
    fn scan_word(&mut self) -> io::Result<String> {
        let mut word = String::new();
        while word.len() <= LONGEST_WORD {
            let next = match self.text.next_if(|next| !next.is_whitespace() && next != CTRL_Z)? {
                Some(next) => narrowed(next),
                None => break,
            };
            let is_slash = |next| narrowed(next) == '/';
            if next == '#' || (next == '/' && self.text.next_if(is_slash)?.is_some()) {
                while self.text.next_if(|next| next != '\n' && next != '\r')?.is_some() {}
                break;
            }
            word.push(next);
        }
        Ok(word)
    }
}

/// Joining files leaves byte order marks between words, as well as at the start.
fn is_blank(next: char) -> bool {
    next.is_whitespace() || next == BYTE_ORDER_MARK || next == CTRL_Z
}
