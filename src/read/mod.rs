//! From bytes to cases: characters, then tokens, then values.
//!
//! The reader never looks further ahead than it must, so a typed line is answered at once.

mod spelling;
mod fault;
mod text;
mod tokens;
mod values;
mod detect;
mod plain;
mod cases;

pub use self::cases::{Cases, Framing, Warn};
pub use self::detect::{detect, Puzzle};
pub use self::fault::Fault;
pub use self::tokens::Tokens;
pub use self::values::{Coordinate, Position, Square, Value};
