//! Runs a program once, and judges what it did. Each module uses only those above it.

#[allow(unsafe_code)]
mod system;
mod processes;
mod streams;
pub mod keeper;
pub mod kind;
mod limits;
mod execute;
pub mod compare;
pub mod trial;
pub mod report;
pub mod contestant;
pub mod costs;
pub mod clues;
