//! Catch That Cow: from N to K on a line, by -1, +1 or x2.
//!
//! The minutes, the ways and the route all come from a search that runs backward from K.
//! docs/design.md proves the three rules that prune it.

pub mod line;
pub mod forward;
pub mod backward;
pub mod minutes;
pub mod ways;
pub mod route;
