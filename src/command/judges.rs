//! The one table of judges, which the tools behind the make targets read too.

use super::layout::{Layout, Show, Task};

pub struct Judge {
    /// The site, a hyphen, and the problem's id on that site.
    pub name: &'static str,
    pub layout: Layout,
    /// An input and its output, with `/` for a line end.
    pub example: &'static str,
}

const COW: Task = Task::Cow(Show::Distance);
const KNIGHT: Task = Task::Knight(Show::Distance);
const MINUTES: &str = "5 17 -> 4";
const SENTENCE: &str = "b1 c3 -> To get from b1 to c3 takes 1 knight moves.";

#[rustfmt::skip]
pub const JUDGES: &[Judge] = &[
    until_end("poj-3278",          COW,                     MINUTES),
    until_end("hdu-2717",          COW,                     MINUTES),
    until_end("boj-1697",          COW,                     MINUTES),
    until_end("acwing-1100",       COW,                     MINUTES),
    until_end("openjudge-4001",    COW,                     MINUTES),
    until_end("openjudge-2971",    COW,                     MINUTES),
    until_end("bzoj-1646",         COW,                     MINUTES),
    counted("luogu-p1588",         COW,                     "1 / 5 17 -> 4"),
    until_end("boj-12851",         Task::Cow(Show::Ways),   "5 17 -> 4 / 2"),
    until_end("boj-13913",         Task::Cow(Show::Route),  "5 17 -> 4 / 5 10 9 18 17"),
    until_end("uva-439",           Task::KnightSentence,    SENTENCE),
    until_end("poj-2243",          Task::KnightSentence,    SENTENCE),
    until_end("hdu-1372",          Task::KnightSentence,    SENTENCE),
    until_end("spoj-knightmv",     Task::KnightSentence,    SENTENCE),
    until_end("eolymp-2820",       Task::KnightSentence,    SENTENCE),
    until_end("boj-6601",          Task::KnightSentence,    SENTENCE),
    until_end("beecrowd-1100",     Task::KnightSentence,    SENTENCE),
    counted("spoj-nakanj",         KNIGHT,                  "1 / a1 h8 -> 6"),
    counted("spoj-nakanjc",        KNIGHT,                  "1 / a1 h8 -> 6"),
    until_end("boj-15242",         KNIGHT,                  "h1 / a8 -> 6"),
    until_end("dmoj-ccc10j5",      Task::KnightCoordinates, "2 1 / 3 3 -> 1"),
    until_end("boj-6798",          Task::KnightCoordinates, "2 1 / 3 3 -> 1"),
    counted("kattis-hidingplaces", Task::HidingPlaces,      "1 / d5 -> 4 b7 f7 b3 f3 h1"),
];

const fn until_end(name: &'static str, task: Task, example: &'static str) -> Judge {
    Judge { name, layout: Layout { is_counted: false, task }, example }
}

const fn counted(name: &'static str, task: Task, example: &'static str) -> Judge {
    Judge { name, layout: Layout { is_counted: true, task }, example }
}

/// The text of `--list-judges`.
pub fn list() -> String {
    JUDGES.iter().map(|judge| format!("{:20} {}\n", judge.name, judge.example)).collect()
}
