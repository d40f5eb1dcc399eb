//! The one loop over test cases, and the solver and wording that each task runs in it.

use super::bfs::Search;
use super::error::{at_line, echo, Error, Result};
use super::knight::{Knight, Square};
use super::layout::{Extent, Layout, Task, Work};
use super::output::Output;
use super::picture::Picture;
use super::tokens::Tokens;
use super::trace::Trace;
use super::values::{self, Coordinate, Value};
use super::{answer, cow};
use std::io;

/// Reading many cases and then answering them keeps both loops tight.
const BATCH: usize = 256;

const POSITIONS: [&str; 2] = ["N", "K"];
const SQUARES: [&str; 2] = ["the start", "the goal"];
const COORDINATES: [&str; 4] = ["the start's x", "the start's y", "the goal's x", "the goal's y"];

pub fn solve(tokens: &mut Tokens, layout: Layout) -> Result<()> {
    let count = match layout.extent {
        Extent::Counted => tokens.take()?.map(values::count).transpose()?,
        Extent::UntilEnd => None,
    };
    let cases = Cases { tokens, count };
    let mut knight = Knight::new();
    match layout.task {
        Task::Cow => {
            let mut search = Search::new();
            cases.each(POSITIONS, |output, [n, k]| {
                answer::number(output, cow::minutes(&mut search, n, k))
            })
        }
        Task::Knight => cases.each(SQUARES, |output, [start, goal]| {
            answer::number(output, knight.moves(start, goal))
        }),
        Task::KnightSentence => cases.each(SQUARES, |output, [start, goal]| {
            answer::sentence(output, start, goal, knight.moves(start, goal))
        }),
        Task::KnightCoordinates => cases.each(COORDINATES, |output, [x, y, to_x, to_y]| {
            let square = |x: Coordinate, y: Coordinate| Square::at(x - 1, y - 1).expect("1 to 8");
            answer::number(output, knight.moves(square(x, y), square(to_x, to_y)))
        }),
        Task::HidingPlaces => cases.each(["the start"], |output, [start]| {
            answer::hiding_places(output, &mut knight, start)
        }),
        Task::CowWith(work) => cases.each_with_work::<cow::Position>(POSITIONS, work),
        Task::KnightWith(work) => cases.each_with_work::<Square>(SQUARES, work),
    }
}

struct Cases<'t, 'io> {
    tokens: &'t mut Tokens<'io>,
    count: Option<u64>,
}

impl Cases<'_, '_> {
    /// Answers every case. A case is `N` values, which messages call by their `names`.
    fn each<V: Value, const N: usize>(
        mut self,
        names: [&str; N],
        mut answer: impl FnMut(&mut Output, [V; N]) -> io::Result<()>,
    ) -> Result<()> {
        let mut batch = [[V::default(); N]; BATCH];
        let mut done = 0;
        while Some(done) != self.count {
            let due = self.count.map_or(BATCH, |count| (count - done).min(BATCH as u64) as usize);
            let mut taken = self.tokens.take_plain(&mut batch[..due], V::glance);
            if taken == 0 {
                match self.read(names)? {
                    Some(case) => batch[0] = case,
                    None => break,
                }
                taken = 1;
            }
            for &case in &batch[..taken] {
                answer(&mut self.tokens.text.output, case)?;
            }
            done += taken as u64;
        }
        self.check_count(done)
    }

    fn each_with_work<P: Picture + Value>(self, names: [&str; 2], work: Work) -> Result<()> {
        let mut trace = Trace::<P>::new();
        self.each(names, |output, case| answer::with_work(output, work, &mut trace, case))
    }

    fn read<V: Value, const N: usize>(&mut self, names: [&str; N]) -> Result<Option<[V; N]>> {
        let mut case = [V::default(); N];
        for (index, name) in names.iter().enumerate() {
            case[index] = match self.tokens.take()? {
                Some(token) => V::parse(token, name)?,
                None if index == 0 => return Ok(None),
                None => {
                    let found = format!("{} is {}", names[index - 1], case[index - 1]);
                    let problem = format!("half a case: {}, but {} is missing", found, name);
                    return Err(Error::HalfCase(at_line(self.tokens.line, &problem)));
                }
            };
        }
        Ok(Some(case))
    }

    fn check_count(self, done: u64) -> Result<()> {
        if let Some(count) = self.count.filter(|&count| done < count) {
            let problem = format!("too few cases: found {}, but the count is {}", done, count);
            return Err(Error::Input(at_line(self.tokens.line, &problem)));
        }
        match self.tokens.take() {
            Ok(None) => Ok(()),
            Ok(Some(extra)) => {
                let found = echo(&extra.text);
                let problem = format!("more cases than the count of {}: found \"{}\"", done, found);
                Err(Error::Surplus(at_line(extra.line, &problem)))
            }
            Err(Error::Input(message)) => Err(Error::Surplus(message)),
            Err(error) => Err(error),
        }
    }
}
