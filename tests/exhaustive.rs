//! The cow's every legal case, as text through the whole program, against the textbook search.

#![allow(clippy::incompatible_msrv)] // Only `src/` and the tools have to build on Rust 1.56.

mod common;

use common::oracle::{
    cow_distances_and_ways, cow_distances_to, cow_moves, greatest_route, POSITIONS,
};
use common::random::Random;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;
use std::{io, thread};

/// A run of hops on many cases, and the output that is still to be checked.
struct Answers {
    output: Vec<u8>,
    checked: usize,
}

impl Answers {
    fn of(options: &[&str], input: &str) -> Answers {
        let options: Vec<String> = options.iter().map(|&option| option.into()).collect();
        let mut output = Vec::with_capacity(input.len());
        let status =
            hops::run(&options, &mut input.as_bytes(), &mut output, &mut io::stderr(), false);
        assert_eq!(status, 0);
        Answers { output, checked: 0 }
    }

    /// Checks that `number` and then `end` come next, in the answer to `case`.
    fn expect(&mut self, number: usize, end: u8, case: (usize, usize)) {
        let rest = &self.output[self.checked..];
        let length = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let found =
            rest[..length].iter().fold(0, |sum, digit| sum * 10 + usize::from(digit - b'0'));
        let is_plain = length == 1 || (length > 1 && rest[0] != b'0');
        let is_right = found == number && is_plain && rest.get(length) == Some(&end);
        assert!(is_right, "{:?}: expected {}, but hops says {}", case, number, found);
        self.checked += length + 1;
    }

    fn expect_end(self) {
        assert_eq!(self.checked, self.output.len());
    }
}

/// Checks the minutes and the ways from `n` to every K, and gives the number of pairs.
fn check_minutes_and_ways(n: usize, goals: &[String]) -> usize {
    let (start, mut input) = (n.to_string(), String::new());
    goals.iter().for_each(|goal| input.extend([&*start, goal]));
    let (mut plain, mut with_ways) = (Answers::of(&[], &input), Answers::of(&["--ways"], &input));
    for (k, (minutes, ways)) in cow_distances_and_ways(n).into_iter().enumerate() {
        plain.expect(minutes, b'\n', (n, k));
        with_ways.expect(minutes, b'\n', (n, k));
        with_ways.expect(ways, b'\n', (n, k));
    }
    plain.expect_end();
    with_ways.expect_end();
    goals.len()
}

/// Checks the route from each of `starts` to `k`, and gives the number of pairs.
fn check_routes(starts: &[usize], k: usize) -> usize {
    let input: String = starts.iter().map(|n| format!("{} {}\n", n, k)).collect();
    let (mut answers, to_goal) = (Answers::of(&["--route"], &input), cow_distances_to(k));
    for &n in starts {
        answers.expect(to_goal[n], b'\n', (n, k));
        for stop in greatest_route(n, &to_goal, cow_moves, |position| position) {
            answers.expect(stop, if stop == k { b'\n' } else { b' ' }, (n, k));
        }
    }
    answers.expect_end();
    starts.len()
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

fn check_starts(starts: &[usize]) -> usize {
    let goals: Vec<String> = (0..POSITIONS).map(|k| format!(" {}\n", k)).collect();
    on_every_core(starts, |n| check_minutes_and_ways(n, &goals))
}

/// Both ends of the line, and then `count` positions at every scale.
fn spread(seed: usize, count: usize) -> Vec<usize> {
    let mut random = Random(seed as u64);
    let scaled = (0..count).map(|index| random.below(POSITIONS >> (index % 14)));
    [0, 1, POSITIONS - 1].into_iter().chain(scaled).collect()
}

#[test]
fn a_seeded_slice_of_the_minutes_and_ways() {
    assert_eq!(check_starts(&spread(4, 14)), 17 * POSITIONS);
}

#[test]
fn a_seeded_slice_of_the_routes() {
    let small: Vec<usize> = (0..40).collect();
    assert_eq!(on_every_core(&small, |k| check_routes(&small, k)), 40 * 40);
    assert_eq!(on_every_core(&spread(5, 7), |k| check_routes(&spread(k, 14), k)), 10 * 17);
}

#[test]
#[ignore = "takes minutes: make exhaustive"]
fn every_cow_pair_has_the_right_minutes_and_ways() {
    let starts: Vec<usize> = (0..POSITIONS).collect();
    assert_eq!(check_starts(&starts) as u64, 10_000_200_001);
}

#[test]
#[ignore = "takes a while: make exhaustive"]
fn every_small_cow_pair_and_a_spread_of_large_ones_have_the_right_route() {
    let small: Vec<usize> = (0..=1000).collect();
    assert_eq!(on_every_core(&small, |k| check_routes(&small, k)), 1_002_001);
    let mut random = Random(6);
    let large: Vec<usize> =
        (0..2000).map(|index| 1001 + random.below(99_000 >> (index % 4))).collect();
    assert_eq!(on_every_core(&large, |k| check_routes(&spread(k, 97), k)), 200_000);
}

#[test]
#[should_panic(expected = "(5, 17): expected 5, but hops says 4")]
fn a_mismatch_names_its_pair() {
    Answers::of(&[], "5 17\n").expect(5, b'\n', (5, 17));
}
