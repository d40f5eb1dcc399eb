//! The plain answers, against the statements and the oracles.

use crate::common::judges::problems;
use crate::common::oracle::{cow_distances, POSITIONS};
use crate::common::random::Random;
use crate::common::{answers, A1_TO_E4};
use std::thread;

#[test]
fn stated_examples() {
    assert_eq!(answers(&[], "5 17\n0 100000\n6 3\n0 0\n"), "4\n22\n3\n0\n");
    assert_eq!(answers(&[], "A1 E4\n"), A1_TO_E4);
}

#[test]
fn every_knight_pair() {
    let problems = problems();
    for judge in ["uva-439", "spoj-nakanj"] {
        let problem = problems.iter().find(|problem| problem.judge == judge).unwrap();
        assert!(answers(&[], &problem.input) == problem.output, "{}", judge);
        assert!(answers(&[], problem.input.to_uppercase()) == problem.output, "{}", judge);
    }
}

#[test]
fn cow_pairs_near_both_ends_and_at_random() {
    let mut random = Random(1);
    let edges: Vec<usize> = (0..40).chain(POSITIONS - 4..POSITIONS).collect();
    let mut starts = edges.clone();
    starts.extend((0..20).map(|scale| random.below(POSITIONS >> (scale / 2))));
    for n in starts {
        let distance = cow_distances(n);
        let anywhere = (0..500).map(|_| random.below(POSITIONS));
        let goals: Vec<usize> = anywhere.chain(40..300).chain(edges.clone()).collect();
        let input: String = goals.iter().map(|k| format!("{} {}\n", n, k)).collect();
        let output = answers(&[], input);
        assert_eq!(output.lines().count(), goals.len());
        for (&k, answer) in goals.iter().zip(output.lines()) {
            assert_eq!(answer, distance[k].to_string(), "{} {}", n, k);
        }
    }
}

#[test]
fn a_quarter_of_a_1_mib_stack_is_enough() {
    let solve = || answers(&[], "0 100000\n100000 0\n") + &answers(&[], "a1 e4\n");
    let solver = thread::Builder::new().stack_size(256 << 10).spawn(solve).unwrap();
    assert_eq!(solver.join().unwrap(), format!("22\n100000\n{}", A1_TO_E4));
}
