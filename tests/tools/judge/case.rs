//! One case of either puzzle, and the text that stands for it in each layout.

use crate::layout::{Layout, Show, Task};
use crate::read::{self, Cases, Coordinate, Framing, Position, Puzzle, Square, Tokens, Value};
use crate::solve::bfs::Search;
use crate::solve::knight::board::{square_at, SIDE, SQUARES};
use crate::solve::knight::distances::search_distances;
use crate::solve::{cow, knight};

/// Two positions, or the numbers of two squares. Hiding Places ignores the goal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Case {
    pub start: usize,
    pub goal: usize,
}

impl Case {
    /// The lines that a judge would send for this case.
    pub fn text(self, layout: Layout) -> String {
        let [start, goal] = [self.start, self.goal].map(|place| spell(place, layout.task));
        match layout.task {
            Task::HidingPlaces => format!("{}\n", start),
            Task::KnightCoordinates => format!("{}\n{}\n", start, goal),
            Task::Knight(_) if !layout.is_counted => format!("{}\n{}\n", start, goal),
            _ => format!("{} {}\n", start, goal),
        }
    }

    /// A shortest route. For Hiding Places, it leads to one of the farthest squares.
    pub fn route(self, task: Task) -> String {
        let (Case { start, goal }, distances) = (self, search_distances());
        let route = match task {
            Task::Cow(_) => cow::route::route(&mut Search::new(), start, goal),
            Task::HidingPlaces => {
                let farthest = (0..SQUARES).max_by_key(|&square| distances[start][square]);
                knight::routes::route(&distances, start, farthest.unwrap_or(start))
            }
            _ => knight::routes::route(&distances, start, goal),
        };
        let stops: Vec<String> = route.into_iter().map(|place| spell(place, task)).collect();
        stops.join(if task == Task::KnightCoordinates { ", " } else { " " })
    }
}

fn spell(place: usize, task: Task) -> String {
    match task {
        Task::Cow(_) => place.to_string(),
        Task::KnightCoordinates => format!("{} {}", place / SIDE + 1, place % SIDE + 1),
        _ => String::from_utf8_lossy(&knight::name::name(place)).into(),
    }
}

/// A whole input: the count, if the layout has one, and the cases.
pub fn input_of(cases: &[Case], layout: Layout) -> String {
    let count = if layout.is_counted { format!("{}\n", cases.len()) } else { String::new() };
    cases.iter().fold(count, |input, case| input + &case.text(layout))
}

/// The case, counted from 0, whose answer is on this line of the output.
pub fn case_on_line(line: usize, task: Task) -> usize {
    match task {
        Task::Cow(Show::Ways | Show::Route) => line / 2,
        _ => line,
    }
}

/// The cases that `hops` finds in an input before any fault, and the layout that it reads them in.
pub fn cases_in(mut input: &[u8], named: Option<Layout>) -> Option<(Vec<Case>, Layout)> {
    let mut tokens = Tokens::new(&mut input);
    read::skip_title(&mut tokens, &drop).ok()?;
    let layout = named.or_else(|| {
        let (puzzle, Framing { is_counted, .. }) = read::detect(&mut tokens).ok()?;
        let task =
            if puzzle == Puzzle::Cow { Task::Cow(Show::Distance) } else { Task::KnightSentence };
        Some(Layout { is_counted, task })
    })?;
    let square = |Coordinate(x), Coordinate(y)| square_at(x, y).expect("1 to 8");
    let cases = match layout.task {
        Task::Cow(_) => read_all(tokens, layout, |[Position(n), Position(k)]: [_; 2]| (n, k)),
        Task::HidingPlaces => read_all(tokens, layout, |[Square(start)]: [_; 1]| (start, start)),
        Task::KnightCoordinates => read_all(tokens, layout, |[x, y, to_x, to_y]: [_; 4]| {
            (square(x, y), square(to_x, to_y))
        }),
        _ => read_all(tokens, layout, |[Square(start), Square(goal)]: [_; 2]| (start, goal)),
    };
    Some((cases?, layout))
}

fn read_all<V: Value, const N: usize>(
    tokens: Tokens,
    layout: Layout,
    places: impl Fn([V; N]) -> (usize, usize),
) -> Option<Vec<Case>> {
    let framing = Framing { is_counted: layout.is_counted, is_guess: false };
    let mut reader = Cases::new(tokens, framing, &drop, [""; N]).ok()?;
    let mut cases = Vec::new();
    while let Ok(Some(batch)) = reader.next_batch() {
        cases.extend(
            batch.iter().map(|&values| places(values)).map(|(start, goal)| Case { start, goal }),
        );
    }
    Some(cases)
}
