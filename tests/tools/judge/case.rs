//! One case of either puzzle, the text that stands for it, and what `hops` says to it.

use hops::internal::{Layout, Show, Task};
use std::io;

pub const LAST_POSITION: u32 = 100_000;

/// Two positions, or two squares numbered 8 * file + rank. Hiding Places leaves the goal at 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Case {
    pub start: u32,
    pub goal: u32,
}

impl Case {
    /// The lines that a judge would send for this case.
    pub fn text(self, layout: Layout) -> String {
        let [start, goal] = [self.start, self.goal].map(|place| match layout.task {
            Task::Cow(_) => place.to_string(),
            Task::KnightCoordinates => coordinates(&square_name(place)),
            _ => square_name(place),
        });
        match layout.task {
            Task::HidingPlaces => format!("{}\n", start),
            Task::KnightCoordinates => format!("{}\n{}\n", start, goal),
            Task::Knight(_) if !layout.is_counted => format!("{}\n{}\n", start, goal),
            _ => format!("{} {}\n", start, goal),
        }
    }

    /// A shortest route. For Hiding Places, it leads to the last of the places in the `answer`.
    pub fn route(self, task: Task, answer: &str) -> String {
        let (start, goal) = (square_name(self.start % 64), square_name(self.goal % 64));
        let ends = match task {
            Task::Cow(_) => format!("{} {}", self.start, self.goal),
            Task::HidingPlaces => format!("{} {}", start, &answer[answer.len() - 2..]),
            _ => format!("{} {}", start, goal),
        };
        // The first word is the distance.
        let output = ask_hops("--route", &ends);
        let stops = output.split_whitespace().skip(1);
        match task {
            Task::KnightCoordinates => stops.map(coordinates).collect::<Vec<_>>().join(", "),
            _ => stops.collect::<Vec<_>>().join(" "),
        }
    }
}

fn square_name(square: u32) -> String {
    format!("{}{}", char::from(b'a' + square as u8 / 8), square % 8 + 1)
}

fn coordinates(name: &str) -> String {
    format!("{} {}", name.as_bytes()[0] - b'a' + 1, &name[1..])
}

/// A whole input: the count, if the layout has one, and the cases.
pub fn input_of(cases: &[Case], layout: Layout) -> String {
    let count = if layout.is_counted { format!("{}\n", cases.len()) } else { String::new() };
    cases.iter().fold(count, |input, case| input + &case.text(layout))
}

pub fn ask_hops(option: &str, input: &str) -> String {
    let (arguments, mut output) = ([option.into()], Vec::new());
    let status = hops::run(&arguments, &mut input.as_bytes(), &mut output, &mut io::sink(), false);
    assert_eq!(status, 0, "the plan holds only legal input");
    String::from_utf8(output).expect("hops writes ASCII")
}

/// The case, counted from 0, whose answer is on this line of the output.
pub fn case_on_line(line: usize, task: Option<Task>) -> usize {
    match task {
        Some(Task::Cow(Show::Ways | Show::Route)) => line / 2,
        _ => line,
    }
}

/// The values of one case in a solver's own input, which may have a title and comments.
pub fn nth_case_in(input: &str, index: usize, layout: Option<Layout>) -> Option<String> {
    let code = input.lines().flat_map(|line| line.split(&['#', '＃', '/'][..]).next());
    let words = code.flat_map(str::split_whitespace);
    let values: Vec<&str> = words.skip_while(|word| !word.contains(char::is_numeric)).collect();
    let size = match layout.map(|layout| layout.task) {
        Some(Task::HidingPlaces) => 1,
        Some(Task::KnightCoordinates) => 4,
        _ => 2,
    };
    let seems_counted = values.len() % 2 == 1 && values[0].parse() == Ok(values.len() / 2);
    let count = usize::from(layout.map_or(seems_counted, |layout| layout.is_counted));
    Some(values.get(count..)?.chunks(size).nth(index)?.join(" "))
}
