//! Fewest moves by breadth-first search: Catch That Cow and knight moves.
//!
//! A case flows one way: bytes, characters, tokens, values, search, answer.
//! The modules stand in reading order, and each uses only those above it.

#![forbid(unsafe_code)]

// The search, and the two puzzles on it.
mod bfs;
mod cow;
mod knight;
mod trace;

// Bytes to characters, to tokens, to values.
mod error;
mod output;
mod text;
mod tokens;
mod values;

// The layouts that cases come in, the wording of answers, and the loop that joins them.
mod layout;
mod judges;
mod picture;
mod answer;
mod cases;

// The command line.
mod arguments;
mod cli;

pub use self::cli::run;
