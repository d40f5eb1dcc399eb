//! The one table of judges, which `make solution`, `make check` and `make stress` read too.

// Some columns are only for those make targets.
#![allow(dead_code)]

use self::Caveat::*;
use super::layout::{Layout, Show, Task};

pub struct Judge {
    /// The site, a hyphen, and the problem's id on that site.
    pub name: &'static str,
    pub format: Format,
    pub tests: Tests,
    pub caveat: Option<Caveat>,
}

pub struct Format {
    pub layout: Layout,
    /// The file in `solve/programs` that holds the short file's `main`.
    pub program: &'static str,
    /// An input and its output, with `/` for a line end.
    pub example: &'static str,
}

/// What the judge's own tests may hold. A solution need not cope with more.
pub struct Tests {
    /// The most cases in one run, if the limit is known.
    pub most_cases: Option<usize>,
    pub least_position: usize,
}

/// What a contestant should know before submitting the short file.
#[derive(Clone, Copy)]
pub enum Caveat {
    NoRust,
    RustUnlisted,
    RustUnknown,
    ScoredByLength,
}

#[rustfmt::skip]
pub const JUDGES: &[Judge] = &[
    judge("poj-3278",            COW,            ONE,            Some(NoRust)),
    judge("hdu-2717",            COW,            MANY,           Some(NoRust)),
    judge("boj-1697",            COW,            ONE,            None),
    judge("acwing-1100",         COW,            ONE,            Some(RustUnknown)),
    judge("openjudge-4001",      COW,            ONE,            Some(RustUnknown)),
    judge("openjudge-2971",      COW,            ONE,            Some(RustUnknown)),
    judge("bzoj-1646",           COW,            ONE,            Some(RustUnknown)),
    judge("luogu-p1588",         COW_COUNTED,    TEN_ABOVE_ZERO, None),
    judge("boj-12851",           COW_WAYS,       ONE,            None),
    judge("boj-13913",           COW_ROUTE,      ONE,            None),
    judge("uva-439",             SENTENCE,       MANY,           Some(RustUnlisted)),
    judge("poj-2243",            SENTENCE,       MANY,           Some(NoRust)),
    judge("hdu-1372",            SENTENCE,       MANY,           Some(NoRust)),
    judge("spoj-knightmv",       SENTENCE,       MANY,           None),
    judge("eolymp-2820",         SENTENCE,       MANY,           None),
    judge("boj-6601",            SENTENCE,       MANY,           None),
    judge("beecrowd-1100",       SENTENCE,       MANY,           None),
    judge("spoj-nakanj",         KNIGHT_COUNTED, up_to(4096),    None),
    judge("spoj-nakanjc",        KNIGHT_COUNTED, up_to(200_001), Some(ScoredByLength)),
    judge("boj-15242",           KNIGHT,         ONE,            None),
    judge("dmoj-ccc10j5",        COORDINATES,    ONE,            None),
    judge("boj-6798",            COORDINATES,    ONE,            None),
    judge("kattis-hidingplaces", HIDING_PLACES,  up_to(64),      None),
];

const COW: Format = until_end(Task::Cow(Show::Distance), "cow", "5 17 -> 4");
const COW_COUNTED: Format = counted(Task::Cow(Show::Distance), "cow_counted", "1 / 5 17 -> 4");
const COW_WAYS: Format = until_end(Task::Cow(Show::Ways), "cow_ways", "5 17 -> 4 / 2");
const COW_ROUTE: Format =
    until_end(Task::Cow(Show::Route), "cow_route", "5 17 -> 4 / 5 10 9 18 17");
const KNIGHT: Format = until_end(Task::Knight(Show::Distance), "knight", "h1 / a8 -> 6");
const KNIGHT_COUNTED: Format =
    counted(Task::Knight(Show::Distance), "knight_counted", "1 / a1 h8 -> 6");
const SENTENCE: Format = until_end(
    Task::KnightSentence,
    "knight_sentence",
    "b1 c3 -> To get from b1 to c3 takes 1 knight moves.",
);
const COORDINATES: Format =
    until_end(Task::KnightCoordinates, "knight_coordinates", "2 1 / 3 3 -> 1");
const HIDING_PLACES: Format =
    counted(Task::HidingPlaces, "knight_hiding_places", "1 / d5 -> 4 b7 f7 b3 f3 h1");

const ONE: Tests = up_to(1);
const MANY: Tests = Tests { most_cases: None, least_position: 0 };
const TEN_ABOVE_ZERO: Tests = Tests { most_cases: Some(10), least_position: 1 };

const fn judge(name: &'static str, format: Format, tests: Tests, caveat: Option<Caveat>) -> Judge {
    Judge { name, format, tests, caveat }
}

const fn until_end(task: Task, program: &'static str, example: &'static str) -> Format {
    Format { layout: Layout { is_counted: false, task }, program, example }
}

const fn counted(task: Task, program: &'static str, example: &'static str) -> Format {
    Format { layout: Layout { is_counted: true, task }, program, example }
}

const fn up_to(cases: usize) -> Tests {
    Tests { most_cases: Some(cases), least_position: 0 }
}

/// The text of `--list-judges`.
pub fn list() -> String {
    JUDGES.iter().map(|judge| format!("{:21}{}\n", judge.name, judge.format.example)).collect()
}
