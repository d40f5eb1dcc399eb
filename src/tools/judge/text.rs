//! What a saved file says, whichever way it was typed and encoded.

use hops::internal::{narrowed, Text, BYTE_ORDER_MARK, CTRL_Z};
use std::iter;

/// Decodes the bytes as `hops` does, and gives them plain line ends, blanks and digits.
pub fn plain_text(mut bytes: &[u8]) -> String {
    let mut decoder = Text::new(&mut bytes);
    let decoded: String = iter::from_fn(|| decoder.next_if(|_| true).ok()?)
        .filter(|&next| next != BYTE_ORDER_MARK && next != CTRL_Z)
        .map(|next| if next.is_whitespace() && !next.is_ascii() { ' ' } else { next })
        .collect();
    let text = decoded.replace("\r\n", "\n").replace('\r', "\n");
    // Among other scripts, a full-width character is what the writer meant.
    let narrow: String = text.chars().map(narrowed).collect();
    if narrow.is_ascii() {
        narrow
    } else {
        text
    }
}
