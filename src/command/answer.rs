//! The one loop over cases, and what each task does in it.

use super::arguments::Mode;
use super::layout::{Show, Task};
use super::output::{Numeral, Output};
use super::picture;
use crate::read::{self, Cases, Coordinate, Fault, Position, Puzzle, Square, Tokens, Value, Warn};
use crate::solve::cow::{self, LineSearch, POSITIONS};
use crate::solve::cow_routes;
use crate::solve::knight::{self, search_distances, SIDE};
use std::cell::RefCell;
use std::io::Read;

/// Answers every case of the input, up to its end or its first fault.
pub fn answer_all(
    input: &mut dyn Read,
    mode: Mode,
    output: &RefCell<Output>,
    warn: Warn,
) -> Result<(), Fault> {
    let mut tokens = Tokens::new(input);
    read::skip_title(&mut tokens, warn)?;
    let (task, is_counted) = match mode {
        Mode::Judge(layout) => (layout.task, layout.is_counted),
        Mode::Detect(show) => match read::detect(&mut tokens)? {
            (Puzzle::Cow, is_counted) => (Task::Cow(show), is_counted),
            (Puzzle::Knight, false) if show == Show::Distance => (Task::KnightSentence, false),
            (Puzzle::Knight, is_counted) => (Task::Knight(show), is_counted),
        },
    };
    let job = Job { tokens, is_counted, warn, output };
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
    is_counted: bool,
    warn: Warn<'a>,
    output: &'a RefCell<Output<'sink>>,
}

impl Job<'_, '_> {
    /// In a function of its own, the loop has the registers to itself.
    #[inline(never)]
    fn each_case<V: Value, const N: usize>(
        self,
        mut answer: impl FnMut(&mut Output, [V; N]),
    ) -> Result<(), Fault> {
        let mut cases = Cases::new(self.tokens, self.is_counted, self.warn)?;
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
    let search = &mut LineSearch::new();
    match show {
        Show::Distance => job.each_case(|output, [Position(n), Position(k)]| {
            output.number(cow::minutes(search, n, k), b'\n');
        }),
        Show::Ways => {
            let arrivals = &mut vec![Default::default(); POSITIONS];
            job.each_case(|output, [Position(n), Position(k)]| {
                let (minutes, ways) = cow_routes::ways(search, arrivals, n, k);
                output.number(minutes, b'\n');
                output.number(ways as usize, b'\n');
            })
        }
        Show::Route => {
            // Printing is most of a route's cost, so each position is spelled only once.
            let numerals: Vec<_> = (0..POSITIONS).map(|at| Numeral::of(at, b' ')).collect();
            job.each_case(|output, [Position(n), Position(k)]| {
                let route = cow_routes::route(search, n, k);
                let minutes = route.len() - 1;
                output.number(minutes, b'\n');
                for &position in &route[..minutes] {
                    output.numeral(numerals[position]);
                }
                output.number(k, b'\n');
            })
        }
        Show::Layers => job.each_case(|output, [Position(n), Position(k)]| {
            output.bytes(picture::layers(search, n, k).as_bytes());
        }),
    }
}

fn answer_knight(job: Job, show: Show) -> Result<(), Fault> {
    let distances = &search_distances();
    job.each_case(|output, [Square(start), Square(goal)]| {
        if show != Show::Layers {
            // No distance on the board has two digits.
            output.bytes(&[b'0' + distances[start][goal], b'\n']);
        }
        match show {
            Show::Distance => {}
            Show::Ways => output.number(knight::ways(distances, start, goal), b'\n'),
            Show::Route => {
                for square in knight::route(distances, start, goal) {
                    output.bytes(&knight::name(square));
                    output.bytes(if square == goal { b"\n" } else { b" " });
                }
            }
            Show::Layers => {
                output.bytes(picture::board(&distances[start], start, goal).as_bytes());
            }
        }
    })
}

fn answer_in_sentences(job: Job) -> Result<(), Fault> {
    let distances = search_distances();
    job.each_case(move |output, [Square(start), Square(goal)]| {
        // The statement says "moves" even for 1.
        let line = output.bytes(b"To get from __ to __ takes _ knight moves.\n");
        line[12..14].copy_from_slice(&knight::name(start));
        line[18..20].copy_from_slice(&knight::name(goal));
        line[27] = b'0' + distances[start][goal];
    })
}

fn answer_coordinates(job: Job) -> Result<(), Fault> {
    let distances = search_distances();
    job.each_case(|output, case: [Coordinate; 4]| {
        let [start, goal] = Coordinate::squares(&case);
        output.number(distances[start][goal].into(), b'\n');
    })
}

fn answer_hiding_places(job: Job) -> Result<(), Fault> {
    let distances = search_distances();
    job.each_case(|output, [Square(start)]| {
        let greatest = distances[start].iter().copied().fold(0, u8::max);
        output.bytes(&[b'0' + greatest]);
        // The squares come in the order in which a diagram is read, from a8 across and down to h1.
        for square in (0..SIDE).rev().flat_map(knight::squares_on_rank) {
            if distances[start][square] == greatest {
                output.bytes(b" ");
                output.bytes(&knight::name(square));
            }
        }
        output.bytes(b"\n");
    })
}
