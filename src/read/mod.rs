//! From bytes to cases: characters, then tokens, then values.
//!
//! The reader never looks further ahead than it must, so a typed line is answered at once.

mod spelling;
mod fault;
mod text;
mod tokens;
mod title;
mod values;
mod detect;
mod lines;
mod fast;
mod cases;

pub use self::cases::Cases;
pub use self::detect::{detect, Puzzle};
pub use self::fault::{Fault, Warn};
pub use self::spelling::{is_spelled_like_values, narrowed};
pub use self::text::{Text, CTRL_Z};
pub use self::title::skip_title;
pub use self::tokens::{Token, Tokens, BYTE_ORDER_MARK};
pub use self::values::{Coordinate, Position, Square, Value};
