//! Knight moves: between two squares of a chessboard.
//!
//! Every answer is read from the table of distances, which the search fills at the start.

pub mod board;
pub mod distances;
pub mod parse;
pub mod name;
pub mod sentence;
pub mod hiding_places;
pub mod routes;
