//! Runs a program once, and judges what it did. Each module uses only those above it.

#[allow(unsafe_code)]
mod system;
mod processes;
mod streams;
mod stderr;
mod watch;
pub mod kind;
mod stack;
mod limits;
mod environment;
pub mod keeper;
mod execute;
pub mod compare;
pub mod trial;
pub mod report;
mod excerpt;
pub mod contestant;
pub mod costs;
pub mod clues;
