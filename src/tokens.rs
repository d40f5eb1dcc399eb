//! Characters to whitespace-separated tokens, with their line numbers.

use super::error::{at_line, echo, Error};
use super::text::{Text, CTRL_Z, UNDECODABLE};
use std::collections::VecDeque;
use std::convert::TryInto;

const LONGEST_TOKEN: usize = 64;
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Default)]
pub struct Token {
    pub text: String,
    pub line: u64,
    pub starts_line: bool,
}

/// Rests just after a token, so that nothing waits for a line that is not yet typed.
pub struct Tokens<'a> {
    pub text: Text<'a>,
    /// Reused, so that a token costs no allocation.
    latest: Token,
    peeked: VecDeque<Token>,
    /// The line of the last token scanned.
    pub line: u64,
}

impl<'a> Tokens<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Tokens { text, latest: Token::default(), peeked: VecDeque::new(), line: 1 }
    }

    pub fn take(&mut self) -> Result<Option<&Token>, Error> {
        match self.peeked.pop_front() {
            Some(token) => {
                self.latest = token;
                Ok(Some(&self.latest))
            }
            None => self.scan(),
        }
    }

    /// The fast way in: fills `cases` for as long as they are plain, and tells how many were.
    /// It reports no fault; whatever it stops at is left for `take`.
    pub fn take_plain<V: Copy, const N: usize>(
        &mut self,
        cases: &mut [[V; N]],
        glance: impl Fn([u8; 8]) -> Option<(V, usize)>,
    ) -> usize {
        let bytes = if self.peeked.is_empty() { self.text.raw() } else { &[] };
        let (mut used, mut line, mut taken) = (0, self.line, 0);
        for case in cases {
            match bytes
                .get(used..used + N * 10 + 1)
                .and_then(|bytes| plain_case(bytes, case, &glance))
            {
                Some((length, line_ends)) => {
                    used += length;
                    line += line_ends;
                    taken += 1;
                }
                None => break,
            }
        }
        self.text.skip_raw(used);
        self.line = line;
        taken
    }

    /// Looks one token further ahead on each call; `take` still gives them all.
    pub fn peek_further(&mut self) -> Result<Option<Token>, Error> {
        let token = self.scan()?.cloned();
        self.peeked.extend(token.clone());
        Ok(token)
    }

    /// Whether another token follows on the line of the last one scanned.
    pub fn line_goes_on(&mut self) -> Result<bool, Error> {
        while self.text.next_if(|next| is_blank(next) && !ends_line(next))?.is_some() {}
        Ok(matches!(self.text.peek()?, Some((next, _)) if !ends_line(next)))
    }

    fn scan(&mut self) -> Result<Option<&Token>, Error> {
        let (mut line, mut previous, mut closed) = (self.line, ' ', false);
        while let Some(blank) = self.text.next_if(is_blank)? {
            line += u64::from(blank == '\r' || (blank == '\n' && previous != '\r'));
            closed |= blank == CTRL_Z;
            previous = blank;
        }
        let token = &mut self.latest;
        token.starts_line = line > self.line || token.text.is_empty();
        token.text.clear();
        while let Some(next) = self.text.next_if(|next| !next.is_whitespace() && next != CTRL_Z)? {
            token.text.push(next);
            let (found, expected) = if next.is_control() || next == UNDECODABLE {
                ("binary data", "text: UTF-8, or UTF-16 with a BOM".to_string())
            } else if token.text.len() > LONGEST_TOKEN {
                ("too long a token", format!("at most {} bytes", LONGEST_TOKEN))
            } else if closed {
                ("text after Ctrl-Z", "the end of the input".to_string())
            } else {
                continue;
            };
            let shown = echo(&token.text);
            let problem = format!("found {}, \"{}\", but expected {}", found, shown, expected);
            return Err(Error::Input(at_line(line, &problem)));
        }
        if token.text.is_empty() {
            return Ok(None);
        }
        self.line = line;
        token.line = line;
        Ok(Some(token))
    }
}

/// In a plain case, each value follows one blank or CRLF, and `glance` can read it.
/// Gives the case's length and the line ends in it.
fn plain_case<V, const N: usize>(
    bytes: &[u8],
    case: &mut [V; N],
    glance: impl Fn([u8; 8]) -> Option<(V, usize)>,
) -> Option<(usize, u64)> {
    let (mut used, mut line_ends) = (0, 0);
    for value in case {
        if bytes[used] == b'\n' {
            line_ends += 1;
        } else if bytes[used..].starts_with(b"\r\n") {
            line_ends += 1;
            used += 1;
        } else if bytes[used] != b' ' && bytes[used] != b'\t' {
            return None;
        }
        let (found, length) = glance(bytes[used + 1..used + 9].try_into().ok()?)?;
        *value = found;
        used += 1 + length;
    }
    bytes[used].is_ascii_whitespace().then(|| (used, line_ends))
}

/// Joining files leaves byte order marks between tokens, as well as at the start.
fn is_blank(next: char) -> bool {
    next.is_whitespace() || next == BYTE_ORDER_MARK || next == CTRL_Z
}

fn ends_line(next: char) -> bool {
    matches!(next, '\n' | '\r' | CTRL_Z)
}
