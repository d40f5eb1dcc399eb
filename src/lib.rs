//! Fewest moves by breadth-first search: Catch That Cow and knight moves.
//!
//! - `solve` holds the search and the two puzzles. It imports nothing but std, so read it first.
//! - `read` turns bytes into cases. It never sees the output, but it uses `solve` for the range of
//!   the values, and to know an answer that is kept beside its case.
//! - `command` stands on both. It holds the arguments, the judges and the loop over cases.

#![forbid(unsafe_code)]

mod solve;
mod read;
mod command;

pub use self::command::run;

/// What the binary and the tools behind the make targets need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::command::judges::{Judge, JUDGES};
    pub use crate::command::layout::{Layout, Show, Task};
    pub use crate::command::names::find_judge;
    pub use crate::command::run_os;
    pub use crate::read::*;
    pub use crate::solve::{cow, knight};
}
