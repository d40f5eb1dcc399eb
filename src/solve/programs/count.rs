//! Reads the number of cases for a short file.

/// The number of cases. An empty input has none.
pub fn count(word: Option<&str>) -> Result<usize, String> {
    let word = word.unwrap_or("0");
    word.parse().map_err(|_| format!("{:.24} is not a number of cases", word))
}
