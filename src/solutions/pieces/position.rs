const LAST: usize = 100_000;

fn position(word: &str) -> Result<usize, String> {
    match word.parse() {
        Ok(position) if position <= LAST => Ok(position),
        _ => Err(format!("{:.24} is not a position from 0 to {}", word, LAST)),
    }
}
