//! The runs of `make stress`: only what the judge's own tests may hold, likely failures first.

use super::random::Random;
use crate::cases::{input_of, Case};
use crate::problems::Problem;
use hops::internal::{cow, Show, Task};
use std::collections::HashSet;

const COW_EDGES: [usize; 8] = [0, 1, 2, 49_999, 50_000, 50_001, 99_999, 100_000];
const COW_GRID: usize = 12;
/// The only pairs of the grid that have several ways without the well-known tie from 1 to 2.
const COW_TIES: [(usize, usize); 8] =
    [(2, 7), (2, 11), (3, 5), (3, 10), (4, 6), (4, 12), (6, 9), (7, 10)];
const RANDOM_COW_CASES: usize = 500;
/// Each corner and its diagonal neighbour: a1 and b2, a8 and b7, h1 and g2, h8 and g7.
/// Formulas go wrong between the two, and only there does a board that is too large show.
const KNIGHT_EDGES: [usize; 8] = [0, 9, 7, 14, 56, 49, 63, 54];
/// The cases of a larger stage get runs of their own only where the judge allows nothing else.
const MOST_LONE_CASES: usize = 1000;

/// Each run is a list of cases.
pub fn plan(problem: Problem, seed: u64) -> Vec<Vec<Case>> {
    let most_cases = problem.most_cases;
    let mut stages = stages(problem, &mut Random(seed));
    let mut runs = Vec::new();
    let mut seen = HashSet::new();
    for stage in &mut stages {
        stage.retain(|case| case.suits(problem));
        if most_cases == 1 || stage.len() <= MOST_LONE_CASES {
            runs.extend(stage.iter().filter(|&&case| seen.insert(case)).map(|&case| vec![case]));
        }
        // Only cases that share a run can show state that one of them has left behind.
        // These runs come second, because an endless loop would otherwise take longer to report.
        if most_cases > 1 {
            runs.extend(stage.chunks(most_cases).map(<[Case]>::to_vec));
        }
    }
    // Where a test may be longer than any stage, the last run is that long.
    if let Some(last) = stages.last().filter(|last| last.len() < most_cases) {
        runs.push(last.iter().copied().cycle().take(most_cases).collect());
    }
    runs
}

fn stages(problem: Problem, random: &mut Random) -> Vec<Vec<Case>> {
    let below_64 = pairs(&(0..64).collect::<Vec<_>>());
    let [sample_input, _] = problem.sample();
    let sample = below_64.iter().find(|&&case| input_of(&[case], problem) == sample_input);
    let sample = vec![*sample.expect("a sample is one case with numbers below 64"); 2];
    match problem.layout.task {
        Task::Cow(show) => {
            let grid = pairs(&(0..=COW_GRID).collect::<Vec<_>>());
            let drawn = cow_cases(random);
            // A taste of the two long stages comes early, so that 100 runs hold some of everything.
            let taste = grid.iter().step_by(23).chain(drawn.iter().step_by(29)).copied().collect();
            let ties = COW_TIES.iter().filter(|_| show == Show::Ways);
            let ties = ties.map(|&(start, goal)| Case { start, goal }).collect();
            vec![sample, pairs(&COW_EDGES), ties, taste, grid, drawn]
        }
        Task::HidingPlaces => {
            vec![sample, shuffled((0..64).map(|start| Case { start, goal: 0 }).collect(), random)]
        }
        Task::Knight(_) | Task::KnightSentence | Task::KnightCoordinates => {
            vec![sample, pairs(&KNIGHT_EDGES), shuffled(below_64, random)]
        }
    }
}

fn pairs(places: &[usize]) -> Vec<Case> {
    places.iter().flat_map(|&start| places.iter().map(move |&goal| Case { start, goal })).collect()
}

/// Random cases in growing order, so that a counterexample is small if it can be.
fn cow_cases(random: &mut Random) -> Vec<Case> {
    // Every scale is as likely as the next, but the whole line gets a third of the draws.
    let mut position = || {
        let halvings = random.below(21).saturating_sub(6);
        random.below((cow::LAST >> halvings) + 1)
    };
    let mut cases: Vec<Case> =
        (0..RANDOM_COW_CASES).map(|_| Case { start: position(), goal: position() }).collect();
    cases.sort_by_key(|case| case.start.max(case.goal));
    cases
}

fn shuffled(mut cases: Vec<Case>, random: &mut Random) -> Vec<Case> {
    for last in 1..cases.len() {
        cases.swap(last, random.below(last + 1));
    }
    cases
}
