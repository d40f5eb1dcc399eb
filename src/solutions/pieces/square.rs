/// The number of a square with a name such as `e4`.
fn square(word: &str) -> Result<usize, String> {
    match *word.as_bytes() {
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Ok((8 * (file - b'a') + (rank - b'1')).into()),
        _ => Err(format!("{:.24} is not a square, a1 to h8", word)),
    }
}
