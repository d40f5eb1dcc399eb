//! The time and the memory that a run may take.
//!
//! Just over a problem's limit, the real verdict depends on the machine and the language. So a run
//! fails only above a wider bound, for which docs/design.md gives the reasons.

use super::kind::Kind;
use crate::problems::{Problem, Stack};
use crate::settings::{Settings, RUNAWAY_MEGABYTES, RUNAWAY_SECONDS};

/// This keeps a huge `MEMORY_LIMIT` from asking for a heap that Java cannot reserve.
const LARGEST_HEAP: f64 = 1_048_576.0;
const SMALLEST_HEAP: f64 = 16.0;

#[derive(Clone, Copy)]
pub struct Limits {
    // A run above one of these two fails. It may end first, so that its report has the true figure.
    pub cpu_seconds: f64,
    pub megabytes: f64,
    // A run above one of these two is stopped.
    pub clock_seconds: f64,
    pub runaway_megabytes: f64,
    /// Left to itself, Java would size its heap to the machine and fill it with garbage.
    pub heap_megabytes: Option<u32>,
    pub has_large_stack: bool,
}

impl Limits {
    pub fn new(settings: &Settings, problem: Option<Problem>, kind: Kind) -> Limits {
        let time_bound = |limit: u32| match kind {
            Kind::Compiled | Kind::Sanitized => 2 * limit + 1,
            Kind::Other => 3 * limit + 2,
        };
        let memory_bound = |limit: u32| match kind {
            Kind::Compiled => limit + 16,
            Kind::Sanitized => limit + 64,
            Kind::Other => 2 * limit + 256,
        };
        let seconds = problem.and_then(|it| it.seconds).map(time_bound).map(f64::from);
        let megabytes = problem.and_then(|it| it.megabytes).map(memory_bound).map(f64::from);
        let megabytes = settings.megabytes.or(megabytes).unwrap_or(RUNAWAY_MEGABYTES);
        // The usual backstops must not cut off a run that is still within its bounds.
        let long_bound = seconds.filter(|&bound| bound >= RUNAWAY_SECONDS);
        // The sanitizers make a right program many times slower, so only the clock may fail it.
        let cpu_bound = seconds.filter(|_| !matches!(kind, Kind::Sanitized));
        Limits {
            cpu_seconds: settings.seconds.or(cpu_bound).unwrap_or(f64::INFINITY),
            megabytes,
            clock_seconds: settings.seconds.or(long_bound).map_or(RUNAWAY_SECONDS, |it| 2.0 * it),
            runaway_megabytes: settings.megabytes.unwrap_or(megabytes.max(RUNAWAY_MEGABYTES)),
            heap_megabytes: settings
                .megabytes
                .map(heap_within)
                .or_else(|| Some(2 * problem?.megabytes?)),
            has_large_stack: problem.map(|it| it.stack) == Some(Stack::Large),
        }
    }
}

/// Java takes about 45 MB beside a small heap, and more beside a large one.
fn heap_within(megabytes: f64) -> u32 {
    (megabytes * 7.0 / 8.0 - 40.0).clamp(SMALLEST_HEAP, LARGEST_HEAP) as u32
}
