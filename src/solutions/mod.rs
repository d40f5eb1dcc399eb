//! The short files: one plain program for each layout, which imports nothing of `hops`.
//!
//! Each program compiles as it stands, on Rust 1.48 and later. `make solution` replaces its
//! `include!` lines with the pieces that they name. This list lets clippy and rustfmt see them all.

// Nothing calls the `main` of a module.
#![allow(dead_code)]

mod cow;
mod cow_counted;
mod cow_ways;
mod cow_route;
mod knight;
mod knight_counted;
mod knight_sentence;
mod knight_coordinates;
mod knight_hiding_places;

// rustfmt does not follow `include!`, but it follows modules, even those that are never compiled.
#[cfg(any())]
mod pieces {
    mod minutes;
    mod board;
    mod position;
    mod square;
    mod input;
}
