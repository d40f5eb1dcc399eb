//! The search and the two puzzles, over plain indices.

pub mod bfs;
pub mod cow;
pub mod knight;
