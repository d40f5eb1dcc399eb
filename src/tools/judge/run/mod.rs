//! Runs a program once, and judges what it printed. Each module uses only those above it.

#[allow(unsafe_code)]
mod system;
mod processes;
pub mod keeper;
mod execute;
pub mod reference;
pub mod compare;
pub mod verdict;
pub mod report;
pub mod costs;
pub mod contestant;
pub mod own_file;
