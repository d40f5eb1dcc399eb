//! The judges' problems. A new judge is one row.

use super::layout::Extent::{self, Counted, UntilEnd};
use super::layout::Task::{self, *};
use super::layout::{Layout, Work};
use std::io::{self, Write};

const MINUTES: &str = "5 17 -> 4";
const SENTENCE: &str = "b1 c3 -> To get from b1 to c3 takes 1 knight moves.";

/// The last column is an example, with `/` for a line end.
#[rustfmt::skip]
const JUDGES: &[(&str, Extent, Task, &str)] = &[
    ("poj-3278",            UntilEnd, Cow,                  MINUTES),
    ("hdu-2717",            UntilEnd, Cow,                  MINUTES),
    ("boj-1697",            UntilEnd, Cow,                  MINUTES),
    ("acwing-1100",         UntilEnd, Cow,                  MINUTES),
    ("openjudge-4001",      UntilEnd, Cow,                  MINUTES),
    ("luogu-p1588",         Counted,  Cow,                  "1 / 5 17 -> 4"),
    ("boj-12851",           UntilEnd, CowWith(Work::Ways),  "5 17 -> 4 / 2"),
    ("boj-13913",           UntilEnd, CowWith(Work::Route), "5 17 -> 4 / 5 10 9 18 17"),
    ("uva-439",             UntilEnd, KnightSentence,       SENTENCE),
    ("poj-2243",            UntilEnd, KnightSentence,       SENTENCE),
    ("hdu-1372",            UntilEnd, KnightSentence,       SENTENCE),
    ("spoj-knightmv",       UntilEnd, KnightSentence,       SENTENCE),
    ("eolymp-2820",         UntilEnd, KnightSentence,       SENTENCE),
    ("boj-6601",            UntilEnd, KnightSentence,       SENTENCE),
    ("spoj-nakanj",         Counted,  Knight,               "1 / a1 h8 -> 6"),
    ("spoj-nakanjc",        Counted,  Knight,               "1 / a1 h8 -> 6"),
    ("boj-15242",           UntilEnd, Knight,               "h1 / a8 -> 6"),
    ("dmoj-ccc10j5",        UntilEnd, KnightCoordinates,    "2 1 / 3 3 -> 1"),
    ("boj-6798",            UntilEnd, KnightCoordinates,    "2 1 / 3 3 -> 1"),
    ("kattis-hidingplaces", Counted,  HidingPlaces,         "1 / d5 -> 4 b7 f7 b3 f3 h1"),
];

pub fn find(name: &str) -> Option<Layout> {
    let &(_, extent, task, _) = JUDGES.iter().find(|judge| judge.0 == name)?;
    Some(Layout { extent, task })
}

pub fn list(output: &mut impl Write) -> io::Result<()> {
    JUDGES.iter().try_for_each(|(name, _, _, example)| writeln!(output, "{:21}{}", name, example))
}
