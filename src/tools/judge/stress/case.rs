//! One case of either puzzle, the text that stands for it, and its route.

use crate::problems::Problem;
use crate::run::reference::ask_hops;
use hops::internal::{knight, Task};

/// Two positions, or the numbers of two squares. Hiding Places leaves the goal at 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Case {
    pub start: usize,
    pub goal: usize,
}

impl Case {
    pub fn text(self, task: Task, separator: char) -> String {
        let [start, goal] = [self.start, self.goal].map(|place| match task {
            Task::Cow(_) => place.to_string(),
            Task::KnightCoordinates => coordinates(&square_name(place)),
            _ => square_name(place),
        });
        match task {
            Task::HidingPlaces => start,
            _ => format!("{}{}{}", start, separator, goal),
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
        let output = ask_hops(Some("--route".into()), ends.as_bytes()).output;
        let stops = output.split_whitespace().skip(1);
        match task {
            Task::KnightCoordinates => stops.map(coordinates).collect::<Vec<_>>().join(", "),
            _ => stops.collect::<Vec<_>>().join(" "),
        }
    }
}

fn square_name(square: usize) -> String {
    String::from_utf8_lossy(&knight::name(square)).into()
}

fn coordinates(name: &str) -> String {
    format!("{} {}", name.as_bytes()[0] - b'a' + 1, &name[1..])
}

/// A whole input: the count, if the layout has one, and the cases.
pub fn input_of(cases: &[Case], problem: Problem) -> String {
    let layout = problem.layout;
    let separator = problem.separator();
    let count = if layout.is_counted { format!("{}\n", cases.len()) } else { String::new() };
    cases.iter().fold(count, |input, case| input + &case.text(layout.task, separator) + "\n")
}
