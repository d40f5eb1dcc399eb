//! The time and memory that the passed runs took, beside the limits of the real judge.

use super::kind::Kind;
use super::limits::Limits;
use super::report::labelled;
use super::trial::Trial;
use crate::problems::Problem;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Costs {
    /// The most CPU seconds, and the input that took them.
    slowest: Option<(f64, String)>,
    megabytes: f64,
    /// The runs have several different bounds only among the samples of several judges.
    bounds: BTreeSet<String>,
    time_excess: Option<Excess>,
    memory_excess: Option<Excess>,
}

/// The greatest figure that was over its problem's limit.
#[derive(Clone, Copy)]
struct Excess {
    figure: f64,
    limit: u32,
}

impl Costs {
    pub fn add(&mut self, Trial { run, problem, limits, .. }: &Trial, input: &str) {
        if self.slowest.as_ref().map_or(true, |(seconds, _)| run.cpu_seconds > *seconds) {
            self.slowest = Some((run.cpu_seconds, input.into()));
        }
        self.megabytes = self.megabytes.max(run.megabytes);
        self.bounds.insert(bounds(limits));
        let (seconds, megabytes) = problem.map_or((None, None), |it| (it.seconds, it.megabytes));
        note(&mut self.time_excess, run.cpu_seconds, seconds);
        note(&mut self.memory_excess, run.megabytes, megabytes);
    }

    pub fn report(&self, problem: Option<Problem>, kind: Kind) -> String {
        let mut text = match &self.slowest {
            Some((seconds, input)) => {
                labelled("Slowest", &format!("{} of CPU time, on {}", time(*seconds), input), 0)
            }
            None => return String::new(),
        };
        text += &labelled("Memory", &(memory(self.megabytes) + " at the peak"), 0);
        if let Some(Problem { seconds, megabytes, .. }) = problem {
            let seconds = seconds.map_or("unknown time".into(), |it| format!("{} s", it));
            let megabytes = megabytes.map_or("unknown memory".into(), |it| format!("{} MB", it));
            text += &labelled("Limits", &format!("{}, {}", seconds, megabytes), 0);
        }
        if self.bounds.len() == 1 {
            text.extend(self.bounds.iter().map(|bounds| labelled("Bounds", bounds, 0)));
        }
        text.extend(self.time_excess.map(|excess| warning(excess, time, "s")));
        text.extend(self.memory_excess.map(|excess| warning(excess, memory, "MB")));
        if self.time_excess.is_some() || self.memory_excess.is_some() {
            text += overhead(kind);
        }
        text
    }
}

/// The line that goes with a figure over a limit. It names a cost that no real judge would count.
pub fn overhead(kind: Kind) -> &'static str {
    match kind {
        Kind::Compiled => "",
        Kind::Sanitized => {
            "The sanitizers add time and memory, so judge both on a build without them.\n"
        }
        Kind::Other => "Any compiling in CMD counts too, so do that beforehand.\n",
    }
}

/// A figure is rounded up, so that one over a limit never looks equal to it.
pub fn time(seconds: f64) -> String {
    format!("{:.2} s", (seconds * 100.0).ceil() / 100.0)
}

pub fn memory(megabytes: f64) -> String {
    format!("{} MB", megabytes.ceil())
}

fn bounds(limits: &Limits) -> String {
    let time = if limits.cpu_seconds.is_finite() {
        format!("{} s of CPU time", limits.cpu_seconds)
    } else {
        format!("{} s on the clock", limits.clock_seconds)
    };
    format!("a run fails here above {} or {} MB", time, limits.megabytes)
}

fn note(excess: &mut Option<Excess>, figure: f64, limit: Option<u32>) {
    let is_greatest = excess.map_or(true, |greatest| figure > greatest.figure);
    if let Some(limit) = limit.filter(|&limit| is_greatest && figure > limit.into()) {
        *excess = Some(Excess { figure, limit });
    }
}

fn warning(Excess { figure, limit }: Excess, worded: fn(f64) -> String, unit: &str) -> String {
    format!("warning: {} is over this problem's {} {}\n", worded(figure), limit, unit)
}
