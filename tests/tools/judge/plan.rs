//! The runs of `make stress`: only what the judge's own tests may hold, likely failures first.

use crate::case::{cases_in, Case};
use crate::judges::Judge;
use crate::layout::Task;
use crate::random::Random;
use crate::solve::cow::line::LAST;
use crate::solve::knight::board::SQUARES;
use std::collections::HashSet;

const COW_EDGES: [usize; 8] = [0, 1, 2, LAST / 2 - 1, LAST / 2, LAST / 2 + 1, LAST - 1, LAST];
const COW_GRID: usize = 12;
const RANDOM_COW_CASES: usize = 500;
/// a1, a8, b2, h1 and h8. The way from a corner to b2 is where formulas go wrong.
const KNIGHT_EDGES: [usize; 5] = [0, 7, 9, 56, 63];
/// The cases of a larger stage get runs of their own only where the judge allows nothing else.
const MOST_LONE_CASES: usize = 1000;

/// Each run is a list of cases.
pub fn plan(judge: &Judge, seed: u64) -> Vec<Vec<Case>> {
    let most_cases = most_cases_in_a_run(judge);
    let (mut runs, mut seen) = (Vec::new(), HashSet::new());
    for mut stage in stages(judge, &mut Random(seed)) {
        stage.retain(|&case| is_allowed(case, judge));
        if most_cases == 1 || stage.len() <= MOST_LONE_CASES {
            runs.extend(stage.iter().filter(|&&case| seen.insert(case)).map(|&case| vec![case]));
        }
        // Only cases that share a run can show state that one of them has left behind.
        if most_cases > 1 {
            runs.extend(stage.chunks(most_cases).map(<[Case]>::to_vec));
        }
    }
    runs
}

/// Where a judge sets no limit, or a huge one, this keeps a run short enough for Python.
fn most_cases_in_a_run(judge: &Judge) -> usize {
    match judge.layout.task {
        _ if judge.name == "hdu-2717" => 30,
        _ if judge.name == "luogu-p1588" => 10,
        Task::KnightSentence => 1024,
        Task::Knight(_) if judge.layout.is_counted => 4096,
        Task::HidingPlaces => 64,
        _ => 1,
    }
}

fn is_allowed(case: Case, judge: &Judge) -> bool {
    judge.name != "luogu-p1588" || case.start.min(case.goal) > 0
}

fn stages(judge: &Judge, random: &mut Random) -> Vec<Vec<Case>> {
    let example = judge.example.split(" -> ").next().unwrap_or_default().replace(" / ", "\n");
    let (sample, _) = cases_in(example.as_bytes(), Some(judge.layout)).expect("it is legal");
    let mut stages = vec![sample.repeat(2)];
    match judge.layout.task {
        Task::Cow(_) => {
            stages.push(pairs(&COW_EDGES));
            stages.push(pairs(&(0..=COW_GRID).collect::<Vec<_>>()));
            stages.push(random_cow_cases(random));
        }
        Task::HidingPlaces => {
            stages.push(shuffled(
                (0..SQUARES).map(|start| Case { start, goal: start }).collect(),
                random,
            ));
        }
        _ => {
            stages.push(pairs(&KNIGHT_EDGES));
            stages.push(shuffled(pairs(&(0..SQUARES).collect::<Vec<_>>()), random));
        }
    }
    stages
}

fn pairs(places: &[usize]) -> Vec<Case> {
    places.iter().flat_map(|&start| places.iter().map(move |&goal| Case { start, goal })).collect()
}

/// The cases grow, so that a counterexample is small if it can be.
fn random_cow_cases(random: &mut Random) -> Vec<Case> {
    // Every scale is as likely as the next, but the whole line gets a third of the draws.
    let mut position = || {
        let halvings = random.below(21).saturating_sub(6);
        random.below((LAST >> halvings) + 1)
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
