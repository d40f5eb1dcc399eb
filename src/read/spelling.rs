//! What a word looks like, whether or not it is a legal value.

/// Digits after an optional sign.
pub fn looks_like_number(word: &str) -> bool {
    are_digits(word.strip_prefix(&['+', '-'][..]).unwrap_or(word))
}

/// Digits after a letter.
pub fn looks_like_square(word: &str) -> bool {
    word.strip_prefix(|file: char| file.is_ascii_alphabetic()).map_or(false, are_digits)
}

/// A letter and a digit, whatever follows them.
pub fn begins_like_square(word: &str) -> bool {
    matches!(word.as_bytes(), [file, b'0'..=b'9', ..] if file.is_ascii_alphabetic())
}

/// Whether `text` holds numbers and squares, and nothing else.
pub fn is_spelled_like_values(text: &str) -> bool {
    let text: String = text.chars().map(narrowed).collect();
    let is_value = |word| looks_like_number(word) || looks_like_square(word);
    has_digit(&text) && text.split_whitespace().all(is_value)
}

/// Chinese, Japanese and Korean keyboards type a full-width twin of each ASCII character.
pub fn narrowed(typed: char) -> char {
    match typed {
        '\u{ff01}'..='\u{ff5e}' => char::from((typed as u32 - 0xfee0) as u8),
        _ => typed,
    }
}

pub fn has_digit(word: &str) -> bool {
    word.contains(char::is_numeric)
}

fn are_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
