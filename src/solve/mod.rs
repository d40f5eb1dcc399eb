//! The search and the two puzzles, over plain indices.

mod bfs;
pub mod cow;
pub mod cow_routes;
pub mod knight;
