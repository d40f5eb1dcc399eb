//! All the tests. As one program they compile once, and they keep every core busy.

// Only `src/` has to build on Rust 1.56.
#![allow(clippy::incompatible_msrv)]

#[path = "../common/mod.rs"]
mod common;

// The answers.
mod distances;
mod shown_work;
mod exhaustive;

// The input and the command.
mod input_forms;
mod fast_reader;
mod habits;
mod bad_input;
mod fuzz;
mod arguments;
mod judges;
mod streams;

// The make targets.
mod tools;
