//! What a word looks like, whether or not it is a legal value.

/// Digits after an optional sign.
pub fn looks_like_number(word: &str) -> bool {
    are_digits(word.strip_prefix(&['+', '-'][..]).unwrap_or(word))
}

/// Digits after a letter.
pub fn looks_like_square(word: &str) -> bool {
    word.strip_prefix(|file: char| file.is_ascii_alphabetic()).map_or(false, are_digits)
}

pub fn has_digit(word: &str) -> bool {
    word.contains(char::is_numeric)
}

fn are_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
