//! Fewest moves by breadth-first search: Catch That Cow and knight moves.
//!
//! - `solve` holds the search and the two puzzles. It imports nothing but std, so that its files
//!   can go to a judge. Read it first.
//! - `read` turns bytes into cases. It never sees the output.
//! - `command` stands on both. It holds the arguments, the judges and the loop over cases.

#![forbid(unsafe_code)]

mod solve;
mod read;
mod command;

pub use self::command::run;
