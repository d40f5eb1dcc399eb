//! Fewest moves by breadth-first search: Catch That Cow and knight moves.
//!
//! A case flows one way: bytes, characters, tokens, fields, search, answer.
//! The modules stand in reading order, and each uses only those above it.

#![forbid(unsafe_code)]

// The search, and the two puzzles on it.
mod bfs;
mod cow;
mod knight;

// What can go wrong.
mod error;

// Bytes to characters.
mod text;

// Characters to tokens, and tokens to values.
mod tokens;
mod values;

// The wording of answers, and the loop over cases.
mod answer;
mod cases;

// Arguments, messages and the exit status.
mod cli;

pub use self::cli::run;
