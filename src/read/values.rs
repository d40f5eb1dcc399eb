//! From words to the values that make up a case. Each type holds only legal values.

use super::fault::{Expected, Fault, FaultKind};
use super::tokens::Word;
use crate::solve::cow::{minutes, LineSearch, LAST};
use crate::solve::knight::{search_distances, square_at, square_named, SIDE};

pub trait Value: Copy + Default {
    const EXPECTED: Expected;
    /// What messages call the values of a case.
    const FIELDS: &'static [&'static str];

    fn parse(word: &str) -> Option<Self>;

    /// For the fast reader: the plainly spelled value that `bytes` begin with, and its length.
    fn glance(_bytes: [u8; 8]) -> Option<(Self, usize)> {
        None
    }

    /// This value as a number, if that is the fewest moves of the `case`.
    fn as_answer_to(self, _case: &[Self]) -> Option<usize> {
        None
    }

    /// Parses the word that stands at `index` in a case, or says what is wrong with it.
    fn read(word: Word, index: usize) -> Result<Self, Fault> {
        match Self::parse(&word.text) {
            Some(value) if word.may_be_value() => Ok(value),
            _ => Err(word.refuse(|word| FaultKind::BadValue {
                field: Self::FIELDS[index],
                word,
                expected: Self::EXPECTED,
            })),
        }
    }
}

/// A place on the cow's line.
#[derive(Clone, Copy, Default)]
pub struct Position(pub usize);

impl Value for Position {
    const EXPECTED: Expected = Expected::Number(0, LAST as i64);
    const FIELDS: &'static [&'static str] = &["N", "K"];

    fn parse(word: &str) -> Option<Self> {
        number(word, Self::EXPECTED).map(|position| Position(position as usize))
    }

    fn glance(bytes: [u8; 8]) -> Option<(Self, usize)> {
        let (mut value, mut length) = (0, 0);
        while length < bytes.len() && bytes[length].is_ascii_digit() {
            value = value * 10 + usize::from(bytes[length] - b'0');
            length += 1;
        }
        (length > 0 && value <= LAST).then(|| (Position(value), length))
    }

    fn as_answer_to(self, case: &[Self]) -> Option<usize> {
        (self.0 == minutes(&mut LineSearch::new(), case[0].0, case[1].0)).then(|| self.0)
    }
}

/// The number of a square, read from a name such as `e4`.
#[derive(Clone, Copy, Default)]
pub struct Square(pub usize);

impl Value for Square {
    const EXPECTED: Expected = Expected::Square;
    const FIELDS: &'static [&'static str] = &["the start", "the goal"];

    fn parse(word: &str) -> Option<Self> {
        square_named(word.as_bytes()).map(Square)
    }

    fn glance(bytes: [u8; 8]) -> Option<(Self, usize)> {
        Some((Square(square_named(&bytes[..2])?), 2))
    }
}

/// A file or a rank. The input counts it from 1, and this counts it from 0.
#[derive(Clone, Copy, Default)]
pub struct Coordinate(pub usize);

impl Value for Coordinate {
    const EXPECTED: Expected = Expected::Number(1, SIDE as i64);
    const FIELDS: &'static [&'static str] =
        &["the start's x", "the start's y", "the goal's x", "the goal's y"];

    fn parse(word: &str) -> Option<Self> {
        number(word, Self::EXPECTED).map(|coordinate| Coordinate(coordinate as usize - 1))
    }

    fn as_answer_to(self, case: &[Self]) -> Option<usize> {
        let [start, goal] = Coordinate::squares(case);
        let moves = search_distances()[start][goal].into();
        (self.0 + 1 == moves).then(|| moves)
    }
}

impl Coordinate {
    /// The start and the goal that the four coordinates of a case stand for.
    pub fn squares(case: &[Coordinate]) -> [usize; 2] {
        [0, 2].map(|x| square_at(case[x].0, case[x + 1].0).expect("1 to 8"))
    }
}

/// The number of cases.
#[derive(Clone, Copy, Default)]
pub struct Count(pub u64);

impl Value for Count {
    const EXPECTED: Expected = Expected::Number(0, i64::MAX);
    const FIELDS: &'static [&'static str] = &["the count"];

    fn parse(word: &str) -> Option<Self> {
        number(word, Self::EXPECTED).map(Count)
    }
}

fn number(word: &str, expected: Expected) -> Option<u64> {
    match (word.parse::<i64>(), expected) {
        (Ok(value), Expected::Number(least, most)) if (least..=most).contains(&value) => {
            Some(value as u64)
        }
        _ => None,
    }
}
