//! Tells from the first words of a file whether it may hold cases, legal or not.

use hops::internal::{is_spelled_like_values, skip_title, Token, Tokens};
use std::fs::File;
use std::io;
use std::path::Path;

/// A case is looked for among this many words, which is enough for a title of several lines.
const NEAR_START: usize = 100;

/// Whether the first two words after any title are numbers or squares.
pub fn begins_like_case(path: &Path) -> io::Result<bool> {
    Ok(has_case(&first_words(path, true, 2)?))
}

/// A file that is named as an input needs less, so that neither a mistyped case nor a title that
/// `hops` refuses makes it go unnoticed.
pub fn has_case_near_start(path: &Path) -> io::Result<bool> {
    let is_like_value =
        |word: &String| word.starts_with(char::is_numeric) || is_spelled_like_values(word);
    Ok(first_words(path, true, 1)?.iter().any(is_like_value)
        || has_case(&first_words(path, false, NEAR_START)?))
}

fn has_case(words: &[String]) -> bool {
    words.windows(2).any(|two| is_spelled_like_values(&two.join(" ")))
}

/// Up to `most` words, without comments. A comma counts as a blank here.
fn first_words(path: &Path, skips_title: bool, most: usize) -> io::Result<Vec<String>> {
    let mut file = File::open(path)?;
    let mut tokens = Tokens::new(&mut file);
    let mut words = Vec::new();
    if !skips_title || skip_title(&mut tokens, &drop).is_ok() {
        while words.len() < most {
            match tokens.take() {
                Ok(Token::Word(word)) => {
                    words.extend(word.text.split_terminator(',').map(String::from))
                }
                Ok(Token::LineEnd) => {}
                Ok(Token::End) | Err(_) => break,
            }
        }
    }
    words.truncate(most);
    Ok(words)
}
