//! Every legal case, as text through the whole program, against the textbook search.

#![allow(clippy::incompatible_msrv)] // Only `src/` has to build on Rust 1.56.

mod common;

use common::oracle::{cow_distances, POSITIONS};
use common::random::Random;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;
use std::{io, thread};

/// Asks hops for `start` to each goal. Gives the number of pairs, or the first wrong one.
fn check_row(start: &str, goals: &[String], expected: &[&str]) -> Result<usize, String> {
    let mut input = format!("{}\n", goals.len());
    for goal in goals {
        input.extend([start, " ", goal]);
    }
    let mut output = Vec::new();
    let status = hops::run(&[], &mut input.as_bytes(), &mut output, &mut io::stderr(), false);
    let mut unchecked = &output[..];
    for (goal, expected) in goals.iter().zip(expected) {
        unchecked = unchecked.strip_prefix(expected.as_bytes()).ok_or_else(|| {
            let found = String::from_utf8_lossy(unchecked);
            let (goal, expected) = (goal.trim(), expected.trim());
            format!(
                "{} {} takes {}, but hops says {:?}",
                start,
                goal,
                expected,
                found.lines().next()
            )
        })?;
    }
    match (status, unchecked) {
        (0, []) => Ok(expected.len()),
        _ => Err(format!("from {}: status {}, {} stray bytes", start, status, unchecked.len())),
    }
}

/// Checks the row of each of `starts`, on every core, and gives the number of pairs.
fn check_rows(starts: &[usize], places: &[String], distances: fn(usize) -> Vec<usize>) -> usize {
    let goals: Vec<String> = places.iter().map(|place| format!("{}\n", place)).collect();
    let numerals: Vec<String> = (0..places.len()).map(|number| format!("{}\n", number)).collect();
    let (next_row, began) = (AtomicUsize::new(0), Instant::now());
    let work = || {
        let mut pairs = 0;
        loop {
            let row = next_row.fetch_add(1, Relaxed);
            if row >= starts.len() {
                return Ok(pairs);
            }
            let expected: Vec<&str> =
                distances(starts[row]).iter().map(|&moves| &*numerals[moves]).collect();
            match check_row(&places[starts[row]], &goals, &expected) {
                Ok(checked) => pairs += checked,
                Err(mismatch) => {
                    next_row.store(starts.len(), Relaxed);
                    return Err(mismatch);
                }
            }
            if row > 0 && row % 2000 == 0 {
                let left = began.elapsed().mul_f64((starts.len() - row) as f64 / row as f64);
                eprintln!("{:6} of {} starts, about {} s left", row, starts.len(), left.as_secs());
            }
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let pairs: Result<usize, String> = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().unwrap()).sum()
    });
    let pairs = pairs.unwrap_or_else(|mismatch| panic!("{}", mismatch));
    eprintln!("{} pairs agree, in {} s on {} cores", pairs, began.elapsed().as_secs(), cores);
    pairs
}

fn check_cow(starts: &[usize]) -> usize {
    let positions: Vec<String> = (0..POSITIONS).map(|position| position.to_string()).collect();
    check_rows(starts, &positions, cow_distances)
}

#[test]
fn a_seeded_slice_of_the_cow_pairs() {
    let mut random = Random(4);
    let mut starts = vec![0, 1, POSITIONS - 1];
    starts.extend((0..14).map(|scale| random.below(POSITIONS >> scale)));
    assert_eq!(check_cow(&starts), starts.len() * POSITIONS);
}

#[test]
#[ignore = "takes minutes: make exhaustive"]
fn every_cow_pair() {
    let starts: Vec<usize> = (0..POSITIONS).collect();
    assert_eq!(check_cow(&starts) as u64, 10_000_200_001);
}

#[test]
fn a_mismatch_names_its_pair() {
    let mismatch = check_row("5", &["6\n".into(), "17\n".into()], &["1\n", "5\n"]).unwrap_err();
    assert!(mismatch.starts_with("5 17 takes 5"), "{}", mismatch);
}
