//! The search and the two puzzles, over plain indices.
//!
//! `make solution` joins a program with the files that it imports, and drops each file's opening
//! comment. A file is taken whole, so it holds only items that are needed together.

pub mod bfs;
pub mod cow;
pub mod knight;

// `hops` never calls the programs. They are modules so that rustc and clippy check them.
#[cfg(test)]
#[allow(dead_code)]
mod programs;
