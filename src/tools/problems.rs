//! All that the tools know of each judge's problem, beyond the layout that `hops` knows.
//!
//! `docs/judges.md` says where the figures come from. An unknown limit is `None`.

// Each of the two tools reads only its own columns.
#![allow(dead_code)]

use self::{Caveat::*, Rule::*, Stack::*};
use hops::internal::{find_judge, Judge, Layout, JUDGES};

#[derive(Clone, Copy)]
pub struct Problem {
    pub name: &'static str,
    pub layout: Layout,
    example: &'static str,
    /// The most cases in one run. Where a judge sets no limit, this leaves time for Python.
    pub most_cases: usize,
    /// The lowest position or square that a test may hold. Problems of one layout share their
    /// counterexamples, so they must agree on it.
    pub lowest: usize,
    pub seconds: Option<u32>,
    pub megabytes: Option<u32>,
    pub stack: Stack,
    pub rule: Rule,
    pub caveat: Caveat,
}

/// The stack that a judge gives a program.
#[derive(Clone, Copy, PartialEq)]
pub enum Stack {
    /// A run gets the stack of the user's shell.
    Usual,
    /// At least 64 MB, as on Baekjoon.
    Large,
}

/// How a judge compares output. Luogu's rule is assumed where a judge's own is unknown.
#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// Line by line, without trailing blanks, as on Luogu.
    Lines,
    /// Line by line, but a trailing blank or a missing final newline is a presentation error.
    ExactLines,
    /// Line by line, but one blank and one line end may stand for each other, as on Baekjoon.
    Wrapped,
    /// Word by word within each line that is not blank.
    WordsInLines,
    /// Word by word, in any letter case.
    Words,
}

/// What a contestant should know before submitting Rust.
#[derive(Clone, Copy)]
pub enum Caveat {
    Nothing,
    NoRust,
    RustUnlisted,
    RustUnknown,
    OldRust,
    ScoredByLength,
}

type Row = (&'static str, usize, usize, Option<u32>, Option<u32>, Stack, Rule, Caveat);

/// The length makes sure that the tools do not compile until a new judge has its row.
#[rustfmt::skip]
const TABLE: [Row; JUDGES.len()] = [
    // name           most cases  lowest  seconds  megabytes   stack  rule          caveat
    ("poj-3278",               1, 0,      Some(2), Some(64),   Usual, Lines,        NoRust),
    ("hdu-2717",              30, 0,      Some(2), Some(32),   Usual, Lines,        NoRust),
    ("boj-1697",               1, 0,      Some(2), Some(128),  Large, Wrapped,      Nothing),
    ("acwing-1100",            1, 0,      Some(1), Some(64),   Usual, Lines,        RustUnknown),
    ("openjudge-4001",         1, 0,      Some(2), Some(64),   Usual, Lines,        RustUnknown),
    ("openjudge-2971",         1, 0,      Some(2), Some(64),   Usual, Lines,        RustUnknown),
    ("bzoj-1646",              1, 0,      Some(5), Some(64),   Usual, Lines,        RustUnknown),
    ("luogu-p1588",           10, 1,      None,    None,       Usual, Lines,        Nothing),
    ("boj-12851",              1, 0,      Some(2), Some(512),  Large, Wrapped,      Nothing),
    ("boj-13913",              1, 0,      Some(2), Some(512),  Large, Wrapped,      Nothing),
    ("uva-439",            1_024, 0,      None,    None,       Usual, ExactLines,   RustUnlisted),
    ("poj-2243",           1_024, 0,      Some(1), Some(64),   Usual, Lines,        NoRust),
    ("hdu-1372",           1_024, 0,      Some(1), Some(32),   Usual, Lines,        NoRust),
    ("spoj-knightmv",      1_024, 0,      None,    None,       Usual, Lines,        Nothing),
    ("eolymp-2820",        1_024, 0,      Some(1), Some(64),   Usual, Lines,        Nothing),
    ("boj-6601",           1_024, 0,      Some(1), Some(128),  Large, Wrapped,      Nothing),
    ("beecrowd-1100",      1_024, 0,      Some(1), None,       Usual, ExactLines,   OldRust),
    ("spoj-nakanj",        4_096, 0,      Some(1), Some(1536), Usual, Lines,        Nothing),
    ("spoj-nakanjc",     200_001, 0,      None,    None,       Usual, Lines,        ScoredByLength),
    ("boj-15242",              1, 0,      Some(2), Some(512),  Large, Wrapped,      Nothing),
    ("dmoj-ccc10j5",           1, 0,      Some(1), Some(64),   Usual, WordsInLines, Nothing),
    ("boj-6798",               1, 0,      Some(2), Some(512),  Large, Wrapped,      Nothing),
    ("kattis-hidingplaces",   64, 0,      Some(1), Some(1024), Usual, Words,        Nothing),
];

impl Problem {
    /// Takes a name in any form that `hops --judge` takes.
    pub fn named(written: &str) -> Result<Problem, String> {
        find_judge(written).map(Problem::of)
    }

    pub fn of(&Judge { name, layout, example }: &Judge) -> Problem {
        let row = TABLE.iter().find(|row| row.0 == name).expect("each judge has a row in TABLE");
        let &(_, most_cases, lowest, seconds, megabytes, stack, rule, caveat) = row;
        Problem {
            name,
            layout,
            example,
            most_cases,
            lowest,
            seconds,
            megabytes,
            stack,
            rule,
            caveat,
        }
    }

    pub fn has_name(&self, written: &str) -> bool {
        find_judge(written).map_or(false, |judge| judge.name == self.name)
    }

    /// The option that makes `hops` solve this problem.
    pub fn option(self) -> String {
        format!("--judge={}", self.name)
    }

    /// The statement's sample: its input and its output.
    pub fn sample(&self) -> [String; 2] {
        let (input, output) = self.example.split_once(" -> ").expect("an example has an arrow");
        [input, output].map(|text| text.replace(" / ", "\n") + "\n")
    }

    /// The ways and the route take a second line of output.
    pub fn lines_per_case(&self) -> usize {
        self.sample()[1].lines().count()
    }

    /// What this judge puts between a start and its goal, as the example shows it.
    pub fn separator(&self) -> char {
        let [input, _] = self.sample();
        if input.lines().count() > 1 + usize::from(self.layout.is_counted) {
            '\n'
        } else {
            ' '
        }
    }
}
