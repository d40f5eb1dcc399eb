//! One case of either puzzle, the text that stands for it, and its route.

use crate::run::reference::ask_hops;
use hops::internal::{knight, Layout, Task};

/// Two positions, or the numbers of two squares. Hiding Places leaves the goal at 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Case {
    pub start: usize,
    pub goal: usize,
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
pub fn input_of(cases: &[Case], layout: Layout) -> String {
    let count = if layout.is_counted { format!("{}\n", cases.len()) } else { String::new() };
    cases.iter().fold(count, |input, case| input + &case.text(layout))
}
