//! An answer file, and whether it says what `hops` says.

use crate::cases::{ask_hops, input_of, Case};
use crate::problems::Problem;
use crate::run::compare::{case_on_line, is_route, route_flaw};
use crate::run::report::shortened;

pub struct Answer {
    pub name: String,
    pub text: String,
}

impl Answer {
    /// The index of the first case on which the file and `hops` disagree, and what each says.
    /// The file is read word by word, so its blanks do not count.
    pub fn disagreement(&self, cases: &[Case], problem: Problem) -> Option<(usize, String)> {
        let mut words = self.text.split_whitespace();
        let mut line = 0;
        // The routes of all the cases together might not fit in the memory.
        for run in cases.chunks(problem.most_cases) {
            for ours in ask_hops(problem.option(), &input_of(run, problem)).lines() {
                let theirs: Vec<&str> = words.by_ref().take(ours.split(' ').count()).collect();
                let theirs = theirs.join(" ");
                let agree = theirs.eq_ignore_ascii_case(ours)
                    || (is_route(line, Some(problem)) && route_flaw(ours, &theirs).is_none());
                if !agree {
                    return Some((case_on_line(line, Some(problem)), contrast(&theirs, ours)));
                }
                line += 1;
            }
        }
        words.next().map(|spare| (cases.len() - 1, contrast(spare, "")))
    }
}

fn contrast(file: &str, hops: &str) -> String {
    let [file, hops] = [file, hops].map(|text| match text {
        "" => "nothing more".into(),
        _ => format!("\"{}\"", shortened(text)),
    });
    format!("It has {} where hops prints {}.", file, hops)
}
