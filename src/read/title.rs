//! Skips a title such as "Sample Input:" above the cases, and refuses text that has no cases.

use super::fault::{Fault, FaultKind, Warn};
use super::spelling::has_digit;
use super::tokens::{Token, Tokens, Word};

/// In bytes. Without a limit, endless text would be skipped for ever.
const LONGEST_TITLE: usize = 1 << 20;

/// A title is the lines before the first value that hold no digit, so it cannot hide a case.
pub fn skip_title(tokens: &mut Tokens, warn: Warn) -> Result<(), Fault> {
    // The first word of the whole title, and of the line that is being skipped.
    let (mut title, mut opener): (Option<Word>, Option<Word>) = (None, None);
    let mut length = 0;
    loop {
        match tokens.take()? {
            Token::Word(word) if word.may_be_prose() && !has_digit(&word.text) => {
                length += word.text.len();
                if length > LONGEST_TITLE {
                    return Err(title.or(opener).unwrap_or(word).refuse(FaultKind::TitleAlone));
                }
                opener.get_or_insert(word);
            }
            Token::Word(word) => {
                if let Some(opener) = opener {
                    let culprit = if word.may_be_prose() { opener } else { word };
                    return Err(culprit.refuse(FaultKind::TitleWithDigit));
                }
                if let Some(title) = title {
                    warn(Fault { line: title.line, kind: FaultKind::TitleSkipped(title.text) });
                }
                tokens.put_back(word);
                return Ok(());
            }
            Token::LineEnd => title = title.or(opener.take()),
            Token::End => {
                return match (title, tokens.first_comment) {
                    (Some(word), _) => Err(word.refuse(FaultKind::TitleAlone)),
                    (None, Some(line)) => Err(Fault { line, kind: FaultKind::CommentAlone }),
                    (None, None) => Ok(()),
                }
            }
        }
    }
}
