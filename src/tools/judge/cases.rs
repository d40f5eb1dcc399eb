//! A case of either puzzle, the text that a judge sends for it, and the answer of `hops`.

use crate::problems::Problem;
use hops::internal::{knight, Task};
use std::io;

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
            Task::Knight(_) | Task::KnightSentence | Task::HidingPlaces => square_name(place),
        });
        match task {
            Task::HidingPlaces => start,
            Task::Cow(_) | Task::Knight(_) | Task::KnightSentence | Task::KnightCoordinates => {
                format!("{}{}{}", start, separator, goal)
            }
        }
    }

    /// Whether the problem's own tests may hold this case.
    pub fn suits(self, problem: Problem) -> bool {
        self.start.min(self.goal) >= problem.lowest
    }
}

fn square_name(square: usize) -> String {
    String::from_utf8_lossy(&knight::name(square)).into()
}

/// The `x y` of a square that has this name.
pub fn coordinates(name: &str) -> String {
    format!("{} {}", name.as_bytes()[0] - b'a' + 1, &name[1..])
}

/// A whole input as the judge sends it: the count, if the layout has one, and the cases.
pub fn input_of(cases: &[Case], problem: Problem) -> String {
    let layout = problem.layout;
    let separator = problem.separator();
    let count = if layout.is_counted { format!("{}\n", cases.len()) } else { String::new() };
    cases.iter().fold(count, |input, case| input + &case.text(layout.task, separator) + "\n")
}

/// What `hops` prints for an input that the local judge has written itself, and so is legal.
pub fn ask_hops(option: String, input: &str) -> String {
    let mut output = Vec::new();
    let status = hops::run(&[option], &mut input.as_bytes(), &mut output, &mut io::sink(), false);
    assert_eq!(status, 0, "hops refuses an input that the local judge wrote");
    String::from_utf8(output).expect("hops writes UTF-8")
}
