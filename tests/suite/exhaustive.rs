//! The cow's cases, as text through whole programs, against the textbook search.
//! `make exhaustive` runs the ignored tests too.

use crate::common::judges::problems;
use crate::common::oracle::{
    cow_distances_and_ways, cow_distances_to, cow_moves, greatest_route, POSITIONS,
};
use crate::common::random::Random;
use crate::common::tools::compile_for_judge;
use crate::common::{answers, execute};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

const EDGES: [usize; 8] = [0, 1, 2, 49_999, 50_000, 50_001, 99_999, 100_000];

/// A program under test, which turns an input into an output.
type Solver = Box<dyn Fn(&str) -> String + Sync>;

fn hops(options: &'static [&str]) -> Solver {
    Box::new(move |input| answers(options, input))
}

fn short_file(judge: &str) -> Solver {
    let program = compile_for_judge("solution", judge, &["-O", "-Coverflow-checks"]);
    Box::new(move |input| {
        let outcome = execute(&mut Command::new(&program), input);
        assert_eq!((outcome.status, outcome.messages.as_str()), (0, ""));
        outcome.output
    })
}

/// Checks that `output` begins with `number` and then `end`, and passes over them.
fn expect(output: &mut &[u8], number: usize, end: u8, case: (usize, usize)) {
    let length = output.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let found = output[..length].iter().fold(0, |sum, digit| sum * 10 + usize::from(digit - b'0'));
    let is_plain = length == 1 || (length > 1 && output[0] != b'0');
    let is_right = found == number && is_plain && output.get(length) == Some(&end);
    assert!(is_right, "{:?}: expected {}, but found {}", case, number, found);
    *output = &output[length + 1..];
}

/// Checks each start with each goal, and gives the number of pairs.
/// Each solver comes with whether it prints the ways after the minutes.
fn check_minutes(solvers: &[(Solver, bool)], starts: &[usize], goals: &[usize]) -> usize {
    let line_ends: Vec<String> = goals.iter().map(|k| format!(" {}\n", k)).collect();
    on_every_core(starts, |n| {
        let (start, mut input) = (n.to_string(), String::new());
        line_ends.iter().for_each(|end| input.extend([&*start, end]));
        let oracle = cow_distances_and_ways(n);
        for (solver, prints_ways) in solvers {
            let output = solver(&input);
            let mut output = output.as_bytes();
            for &k in goals {
                expect(&mut output, oracle[k].0, b'\n', (n, k));
                if *prints_ways {
                    expect(&mut output, oracle[k].1, b'\n', (n, k));
                }
            }
            assert!(output.is_empty());
        }
        goals.len()
    })
}

/// Checks the route to each goal from each of its starts, and gives the number of pairs.
fn check_routes(
    solver: &Solver,
    starts: impl Fn(usize) -> Vec<usize> + Sync,
    goals: &[usize],
) -> usize {
    on_every_core(goals, |k| {
        let (starts, to_goal) = (starts(k), cow_distances_to(k));
        let output = solver(&starts.iter().map(|n| format!("{} {}\n", n, k)).collect::<String>());
        let mut output = output.as_bytes();
        for &n in &starts {
            expect(&mut output, to_goal[n], b'\n', (n, k));
            for stop in greatest_route(n, &to_goal, cow_moves, |position| position) {
                expect(&mut output, stop, if stop == k { b'\n' } else { b' ' }, (n, k));
            }
        }
        assert!(output.is_empty());
        starts.len()
    })
}

/// Shares out the rows among the cores, and gives the number of pairs that they checked.
fn on_every_core(rows: &[usize], check: impl Fn(usize) -> usize + Sync) -> usize {
    let (next_row, pairs, began) = (AtomicUsize::new(0), AtomicUsize::new(0), Instant::now());
    let work = || loop {
        let row = next_row.fetch_add(1, Relaxed);
        if row >= rows.len() {
            break;
        }
        pairs.fetch_add(check(rows[row]), Relaxed);
        if row > 0 && row % 5000 == 0 {
            let left = began.elapsed().mul_f64((rows.len() - row) as f64 / row as f64);
            eprintln!("{:6} of {} rows, about {} s left", row, rows.len(), left.as_secs());
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));
    eprintln!("{:?} pairs agree, in {} s on {} cores", pairs, began.elapsed().as_secs(), cores);
    pairs.into_inner()
}

fn up_to(last: usize) -> Vec<usize> {
    (0..=last).collect()
}

/// `count` different positions: the edges, and then seeded ones at every scale.
fn spread(seed: usize, count: usize) -> Vec<usize> {
    let (mut random, mut positions) = (Random(seed as u64), EDGES.to_vec());
    while positions.len() < count {
        let halvings = random.below(14);
        let position = random.below(POSITIONS >> halvings);
        if !positions.contains(&position) {
            positions.push(position);
        }
    }
    positions
}

#[test]
fn a_seeded_slice_of_hops() {
    let solvers = [(hops(&[]), false), (hops(&["--ways"]), true)];
    assert_eq!(check_minutes(&solvers, &spread(4, 22), &up_to(100_000)), 22 * POSITIONS);
    let routes = hops(&["--route"]);
    assert_eq!(check_routes(&routes, |_| up_to(39), &up_to(39)), 40 * 40);
    assert_eq!(check_routes(&routes, |k| spread(k, 22), &spread(5, 15)), 15 * 22);
}

#[test]
fn a_seeded_slice_of_the_short_files() {
    let places = [up_to(9), spread(7, 12)].concat();
    let solvers = [(short_file("poj-3278"), false), (short_file("boj-12851"), true)];
    assert_eq!(check_minutes(&solvers, &places, &places), 22 * 22);
    assert_eq!(check_routes(&short_file("boj-13913"), |_| places.clone(), &places), 22 * 22);
}

#[test]
#[ignore = "make exhaustive"]
fn hops_has_the_right_minutes_and_ways_for_every_pair() {
    let (solvers, line) = ([(hops(&[]), false), (hops(&["--ways"]), true)], up_to(100_000));
    assert_eq!(check_minutes(&solvers, &line, &line) as u64, 10_000_200_001);
}

#[test]
#[ignore = "make exhaustive"]
fn hops_has_the_right_route_for_every_small_pair_and_a_spread() {
    let (routes, mut random) = (hops(&["--route"]), Random(6));
    assert_eq!(check_routes(&routes, |_| up_to(1000), &up_to(1000)), 1_002_001);
    let large: Vec<usize> =
        (0..2000).map(|index| 1001 + random.below(99_000 >> (index % 4))).collect();
    assert_eq!(check_routes(&routes, |k| spread(k, 100), &large), 200_000);
}

#[test]
#[ignore = "make exhaustive"]
fn the_short_files_have_the_right_minutes_for_every_k_from_a_thousand_starts() {
    let counted = short_file("luogu-p1588");
    let with_count: Solver = Box::new(move |cases| counted(&format!("{}\n{}", POSITIONS, cases)));
    let solvers = [(short_file("poj-3278"), false), (with_count, false)];
    assert_eq!(check_minutes(&solvers, &spread(8, 1000), &up_to(100_000)), 1000 * POSITIONS);
}

#[test]
#[ignore = "make exhaustive"]
fn the_short_files_have_the_right_ways_and_route_for_every_small_pair_and_a_spread() {
    let (ways, routes) = ([(short_file("boj-12851"), true)], short_file("boj-13913"));
    for (places, pairs) in [(up_to(100), 10_201), (spread(9, 200), 40_000)] {
        assert_eq!(check_minutes(&ways, &places, &places), pairs);
        assert_eq!(check_routes(&routes, |_| places.clone(), &places), pairs);
    }
}

#[test]
#[ignore = "make exhaustive"]
fn the_short_files_are_right_for_every_knight_pair() {
    for problem in problems() {
        assert!(short_file(problem.judge)(&problem.input) == problem.output, "{}", problem.judge);
    }
}

#[test]
#[should_panic(expected = "(5, 17): expected 5, but found 4")]
fn a_mismatch_names_its_pair() {
    expect(&mut &b"4\n"[..], 5, b'\n', (5, 17));
}
