//! The name of a counterexample in the solver's folder, such as `counterexample-boj-1697-1.in`.
//!
//! One folder may serve several problems, so the name says which problem the file is for.

use crate::problems::Problem;
use hops::internal::JUDGES;
use std::path::Path;

/// A name is this prefix, a number and an ending.
pub fn prefix(problem: Problem) -> String {
    format!("counterexample-{}-", problem.name)
}

/// The problem for which `make stress` saved this input. Any other spelling is the solver's own.
pub fn saved_for(input: &Path) -> Option<Problem> {
    let stem = input.file_name()?.to_str()?.strip_suffix(".in")?;
    let is_number = |text: &str| text.parse::<u64>().is_ok();
    let mut problems = JUDGES.iter().map(Problem::of);
    problems.find(|&problem| stem.strip_prefix(&prefix(problem)).map_or(false, is_number))
}
