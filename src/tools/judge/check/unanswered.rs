//! An input with no answer, or a blank one, is judged by `hops` alone if the judge could send it.
//!
//! Nobody has said that such a file is a test, so a right program must never fail on it.

use super::opinion::Opinion;
use super::trial::Pair;
use crate::messages::{cannot, spelled};
use crate::problems::Problem;
use crate::run::compare::word_lines;
use crate::run::reference::decoded;
use std::fs;
use std::path::Path;

/// In bytes. No test of any judge is half as long, so a longer file is not even read.
const LONGEST_INPUT: u64 = 1 << 22;

/// Lets a blank answer give way to that of `hops`, or notes why it cannot.
pub fn fill_in(pair: Pair, path: &Path, stand_in: Option<Problem>) -> Pair {
    if !pair.answers[0].is_blank() {
        return pair;
    }
    pair_with_hops(path, stand_in).unwrap_or_else(|remedy| Pair { remedy: Some(remedy), ..pair })
}

/// The error says what would let the input run. It ends a sentence such as "Add an answer, or".
pub fn pair_with_hops(path: &Path, stand_in: Option<Problem>) -> Result<Pair, String> {
    let problem = stand_in.ok_or("give JUDGE, CMD and DIR, so that hops can supply the answer.")?;
    as_sent(path, problem)
        .map_err(|obstacle| format!("make the input one that the judge could send. {}", obstacle))
}

/// The program gets the cases with the judge's own blanks and line ends, however they were typed.
fn as_sent(path: &Path, problem: Problem) -> Result<Pair, String> {
    if path.metadata().map_err(cannot("read", path))?.len() > LONGEST_INPUT {
        return Err("It is longer than any test.".into());
    }
    let saved = fs::read(path).map_err(cannot("read", path))?;
    let Opinion { refusal, oddity, right_outputs, .. } = Opinion::of(&saved, Some(problem));
    if let Some(obstacle) = refusal.or(oddity) {
        return Err(obstacle);
    }
    let input = word_lines(&decoded(&saved));
    let output = &right_outputs[0];
    let cases = output.lines().count() / problem.lines_per_case();
    let is_too_low = |word: &str| word.parse().map_or(false, |it: usize| it < problem.lowest);
    if cases == 0 {
        Err("It holds no case.".into())
    } else if cases > problem.most_cases {
        Err(format!("It holds {} cases, and a run may hold {}.", cases, problem.most_cases))
    } else if input.split_whitespace().any(is_too_low) {
        Err(format!("It has a position below {}.", problem.lowest))
    } else if !has_lines_like_sample(&input, problem) {
        Err(format!("Its lines must be laid out as in {:?}.", problem.sample()[0]))
    } else {
        Ok(Pair::known(spelled(path), &input, "what hops prints", output, problem))
    }
}

/// A right program may read by lines. The sample's last line stands for all the later ones.
fn has_lines_like_sample(input: &str, problem: Problem) -> bool {
    let width = |line: &str| line.split(' ').count();
    let widths: Vec<usize> = problem.sample()[0].lines().map(width).collect();
    let right_width = |index: usize| widths[index.min(widths.len() - 1)];
    input.lines().enumerate().all(|(index, line)| width(line) == right_width(index))
}
