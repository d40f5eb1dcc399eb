//! The one loop over cases, and what each task does in it.

use super::arguments::Mode;
use super::layout::{Show, Task};
use super::output::Output;
use super::picture;
use crate::read::{
    detect, Cases, Coordinate, Fault, Framing, Position, Puzzle, Square, Tokens, Value, Warn,
};
use crate::solve::bfs::Search;
use crate::solve::cow::ways::Arrivals;
use crate::solve::knight::board::square_at;
use crate::solve::knight::distances::search_distances;
use crate::solve::knight::hiding_places::hiding_places;
use crate::solve::knight::name::name;
use crate::solve::knight::sentence::sentence;
use crate::solve::{cow, knight};
use std::cell::RefCell;
use std::io::Read;

// What messages call the values of a case.
const POSITIONS: [&str; 2] = ["N", "K"];
const SQUARES: [&str; 2] = ["the start", "the goal"];
const COORDINATES: [&str; 4] = ["the start's x", "the start's y", "the goal's x", "the goal's y"];

/// Answers every case of the input, up to its end or its first fault.
pub fn answer_all(
    input: &mut dyn Read,
    mode: Mode,
    output: &RefCell<Output>,
    warn: Warn,
) -> Result<(), Fault> {
    let mut tokens = Tokens::new(input);
    crate::read::skip_title(&mut tokens, warn)?;
    let (task, framing) = match mode {
        Mode::Judge(layout) => {
            (layout.task, Framing { is_counted: layout.is_counted, is_guess: false })
        }
        Mode::Detect(show) => match detect(&mut tokens)? {
            (Puzzle::Cow, framing) => (Task::Cow(show), framing),
            (Puzzle::Knight, framing) if show == Show::Distance && !framing.is_counted => {
                (Task::KnightSentence, framing)
            }
            (Puzzle::Knight, framing) => (Task::Knight(show), framing),
        },
    };
    let job = Job { tokens, framing, warn, output };
    match task {
        Task::Cow(show) => answer_cow(job, show),
        Task::Knight(show) => answer_knight(job, show),
        Task::KnightSentence => answer_in_sentences(job),
        Task::KnightCoordinates => answer_coordinates(job),
        Task::HidingPlaces => answer_hiding_places(job),
    }
}

/// The two ends of the loop: where the cases come from, and where their answers go.
struct Job<'a, 'sink> {
    tokens: Tokens<'a>,
    framing: Framing,
    warn: Warn<'a>,
    output: &'a RefCell<Output<'sink>>,
}

impl Job<'_, '_> {
    fn each_case<V: Value, const N: usize>(
        self,
        fields: [&'static str; N],
        mut answer: impl FnMut(&mut Output, [V; N]),
    ) -> Result<(), Fault> {
        let mut cases = Cases::new(self.tokens, self.framing, self.warn, fields)?;
        while let Some(batch) = cases.next_batch()? {
            let output = &mut *self.output.borrow_mut();
            for &case in batch {
                answer(output, case);
            }
            if output.has_failed() {
                break;
            }
        }
        Ok(())
    }
}

fn answer_cow(job: Job, show: Show) -> Result<(), Fault> {
    let search = &mut Search::new(cow::line::LAST + 1);
    match show {
        Show::Distance => job.each_case(POSITIONS, |output, [Position(n), Position(k)]| {
            output.number(cow::minutes::minutes(search, n, k), b'\n');
        }),
        Show::Ways => {
            let arrivals = &mut vec![Arrivals::default(); cow::line::LAST + 1];
            job.each_case(POSITIONS, |output, [Position(n), Position(k)]| {
                let (minutes, ways) = cow::ways::ways(search, arrivals, n, k);
                output.number(minutes, b'\n');
                output.number(ways as usize, b'\n');
            })
        }
        Show::Route => job.each_case(POSITIONS, |output, [Position(n), Position(k)]| {
            let route = cow::route::route(search, n, k);
            let minutes = route.len() - 1;
            output.number(minutes, b'\n');
            for &position in &route[..minutes] {
                output.number(position, b' ');
            }
            output.number(k, b'\n');
        }),
        Show::Layers => job.each_case(POSITIONS, |output, [Position(n), Position(k)]| {
            output.bytes(picture::layers(search, n, k).as_bytes());
        }),
    }
}

fn answer_knight(job: Job, show: Show) -> Result<(), Fault> {
    let distances = &search_distances();
    match show {
        Show::Distance => job.each_case(SQUARES, |output, [Square(start), Square(goal)]| {
            output.number(distances[start][goal].into(), b'\n');
        }),
        Show::Ways => job.each_case(SQUARES, |output, [Square(start), Square(goal)]| {
            output.number(distances[start][goal].into(), b'\n');
            output.number(knight::routes::ways(distances, start, goal), b'\n');
        }),
        Show::Route => job.each_case(SQUARES, |output, [Square(start), Square(goal)]| {
            output.number(distances[start][goal].into(), b'\n');
            for square in knight::routes::route(distances, start, goal) {
                output.bytes(&name(square));
                output.bytes(if square == goal { b"\n" } else { b" " });
            }
        }),
        Show::Layers => job.each_case(SQUARES, |output, [Square(start), Square(goal)]| {
            output.bytes(picture::board(&distances[start], start, goal).as_bytes());
        }),
    }
}

fn answer_in_sentences(job: Job) -> Result<(), Fault> {
    let distances = search_distances();
    job.each_case(SQUARES, |output, [Square(start), Square(goal)]| {
        output.bytes(&sentence(start, goal, distances[start][goal]));
    })
}

fn answer_coordinates(job: Job) -> Result<(), Fault> {
    let distances = search_distances();
    let square = |Coordinate(x), Coordinate(y)| square_at(x, y).expect("both are in range");
    job.each_case(COORDINATES, |output, [x, y, to_x, to_y]| {
        output.number(distances[square(x, y)][square(to_x, to_y)].into(), b'\n');
    })
}

fn answer_hiding_places(job: Job) -> Result<(), Fault> {
    let distances = search_distances();
    job.each_case(["the start"], |output, [Square(start)]| {
        output.bytes(&hiding_places(&distances[start]));
    })
}
