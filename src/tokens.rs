//! Characters to whitespace-separated tokens, with their line numbers.

use super::error::{at_line, echo, Error, Result};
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

    pub fn take(&mut self) -> Result<Option<&Token>> {
        self.latest = match self.peeked.pop_front() {
            Some(token) => token,
            None => return self.scan(),
        };
        Ok(Some(&self.latest))
    }

    /// The fast way in: fills `cases` straight from the block while `glance` can read
    /// them, and tells how many it filled. All else, and any fault, is left to `take`.
    pub fn take_plain<V, const N: usize>(
        &mut self,
        cases: &mut [[V; N]],
        glance: impl Fn([u8; 8]) -> Option<(V, usize)>,
    ) -> usize {
        let bytes = if self.peeked.is_empty() { self.text.raw() } else { &[] };
        let (mut rest, mut line) = (bytes, self.line);
        let mut read = |case: &mut [V; N]| {
            for value in case {
                // One blank is the rule; more are looked for only when the glance fails.
                rest = skip_plain_blank(rest, &mut line)?;
                let (found, length) = loop {
                    match glance(rest.get(..8)?.try_into().ok()?) {
                        Some(glanced) => break glanced,
                        None => rest = skip_plain_blank(rest, &mut line)?,
                    }
                };
                *value = found;
                rest = &rest[length..];
            }
            rest.first()?.is_ascii_whitespace().then(|| (bytes.len() - rest.len(), line))
        };
        let (mut taken, mut end) = (0, (0, self.line));
        while let Some(case_end) = cases.get_mut(taken).and_then(&mut read) {
            taken += 1;
            end = case_end;
        }
        self.text.skip_raw(end.0);
        self.line = end.1;
        taken
    }

    /// Looks one token further ahead on each call; `take` still gives them all.
    pub fn peek_further(&mut self) -> Result<Option<Token>> {
        let token = self.scan()?.cloned();
        self.peeked.extend(token.clone());
        Ok(token)
    }

    /// Whether another token follows on the line of the last one scanned.
    pub fn line_goes_on(&mut self) -> Result<bool> {
        while self.text.next_if(|next| is_blank(next) && !ends_line(next))?.is_some() {}
        Ok(matches!(self.text.peek()?, Some((next, _)) if !ends_line(next)))
    }

    fn scan(&mut self) -> Result<Option<&Token>> {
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

#[inline]
fn skip_plain_blank<'a>(bytes: &'a [u8], line: &mut u64) -> Option<&'a [u8]> {
    match bytes {
        [b'\n', ..] => *line += 1,
        [b' ' | b'\t', ..] | [b'\r', b'\n', ..] => {}
        _ => return None,
    }
    Some(&bytes[1..])
}

/// Joining files leaves byte order marks between tokens, as well as at the start.
fn is_blank(next: char) -> bool {
    next.is_whitespace() || next == BYTE_ORDER_MARK || next == CTRL_Z
}

fn ends_line(next: char) -> bool {
    matches!(next, '\n' | '\r' | CTRL_Z)
}
