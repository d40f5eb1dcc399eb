//! The time and the memory that a run may take.
//!
//! Just over a problem's limit, the real verdict depends on the machine and the language. So a run
//! fails only above a wider bound, for which docs/design.md gives the reasons.

use crate::problems::Problem;
use crate::settings::{Settings, RUNAWAY_MEGABYTES, RUNAWAY_SECONDS};

#[derive(Clone, Copy)]
pub struct Limits {
    // A run above one of these two fails. It may end first, so that its report has the true figure.
    pub cpu_seconds: f64,
    pub megabytes: f64,
    // A run above one of these two is stopped.
    pub clock_seconds: f64,
    pub runaway_megabytes: f64,
}

impl Limits {
    pub fn new(settings: &Settings, problem: Option<Problem>, is_compiled: bool) -> Limits {
        let time_bound = |limit: u32| f64::from(2 * limit + 1);
        let memory_bound = |limit: u32| {
            let bound = if is_compiled { limit + 64 } else { 2 * limit + 256 };
            f64::from(bound).min(RUNAWAY_MEGABYTES)
        };
        let seconds = problem.and_then(|problem| problem.seconds).map(time_bound);
        let megabytes = problem.and_then(|problem| problem.megabytes).map(memory_bound);
        Limits {
            cpu_seconds: settings.seconds.or(seconds).unwrap_or(f64::INFINITY),
            megabytes: settings.megabytes.or(megabytes).unwrap_or(RUNAWAY_MEGABYTES),
            clock_seconds: settings.seconds.unwrap_or(RUNAWAY_SECONDS),
            runaway_megabytes: settings.megabytes.unwrap_or(RUNAWAY_MEGABYTES),
        }
    }
}
