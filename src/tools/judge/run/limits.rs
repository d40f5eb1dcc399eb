//! The time and the memory that a run may take.

#[derive(Clone, Copy)]
pub struct Limits {
    pub clock_seconds: f64,
    pub megabytes: f64,
}
