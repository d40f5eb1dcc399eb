//! `--route`, `--ways` and `--layers`, against the statements and the oracles.

use crate::common::oracle::*;
use crate::common::random::Random;
use crate::common::{answers, project_path};
use std::collections::HashMap;
use std::fs;
use std::ops::Range;

/// Counts move sequences of growing length, with no notion of a visited place.
fn ways<M: Iterator<Item = usize>>(start: usize, goal: usize, moves: fn(usize) -> M) -> String {
    let (mut length, mut sequences) = (0, HashMap::from([(start, 1u128)]));
    while !sequences.contains_key(&goal) {
        let mut longer = HashMap::new();
        for (from, count) in sequences {
            moves(from).for_each(|to| *longer.entry(to).or_insert(0) += count);
        }
        sequences = longer;
        length += 1;
    }
    format!("{}\n{}\n", length, sequences[&goal])
}

#[test]
fn stated_examples() {
    assert_eq!(answers(&["--route"], "5 17\n5 5\n"), "4\n5 10 9 18 17\n0\n5\n");
    assert_eq!(answers(&["--route"], "1\nB1 C3\n"), "1\nb1 c3\n");
    assert_eq!(
        answers(&["--ways"], "5 17\n1 2\n1 4\n5 5\n0 100000\n"),
        "4\n2\n1\n2\n2\n2\n0\n1\n22\n8\n"
    );
    assert_eq!(answers(&["--ways"], "a1 h8\n"), "6\n108\n");
}

#[test]
fn every_knight_route_and_count_of_ways() {
    for goal in 0..64 {
        let to_goal = knight_distances(goal);
        let [mut input, mut routes, mut counts] = [""; 3].map(String::from);
        for start in 0..64 {
            input += &format!("{} {}\n", square_name(start), square_name(goal));
            let route = greatest_route(start, &to_goal, knight_moves, square_name);
            let names: Vec<String> = route.into_iter().map(square_name).collect();
            routes += &format!("{}\n{}\n", to_goal[start], names.join(" "));
            counts += &ways(start, goal, knight_moves);
        }
        assert_eq!(answers(&["--route"], &input), routes);
        assert_eq!(answers(&["--ways"], &input), counts);
    }
}

#[test]
fn cow_ways_match_a_count_of_every_sequence() {
    let mut random = Random(3);
    let mut cases: Vec<_> = (0..8).flat_map(|n| (0..50).map(move |k| (n, k))).collect();
    cases.extend((0..6).map(|_| (random.below(10), random.below(3000))));
    cases.extend([(50_001, 100_000), (50_001, 99_999), (25_001, 99_999), (100_000, 99_990)]);
    let input: String = cases.iter().map(|(n, k)| format!("{} {}\n", n, k)).collect();
    let counts: String = cases.iter().map(|&(n, k)| ways(n, k, cow_moves)).collect();
    assert_eq!(answers(&["--ways"], input), counts);
}

#[test]
fn the_board_numbers_every_square_up_to_the_goals_layer() {
    for (start, goal) in [(0, 28), (0, 63), (27, 27), (62, 45)] {
        let distance = knight_distances(start);
        // A wider search first, to show that it leaves nothing behind.
        let input = format!("h1 a8\n{} {}\n", square_name(start), square_name(goal));
        let output = answers(&["--layers"], input);
        let lines: Vec<&str> = output.split("\n\n").nth(1).unwrap().lines().collect();
        assert_eq!(lines[9], "   a  b  c  d  e  f  g  h");
        for (square, &depth) in distance.iter().enumerate() {
            let cells: Vec<&str> = lines[8 - square / 8].split_whitespace().collect();
            let expected = match square {
                _ if square == goal => format!("[{}]", depth),
                _ if square == start => "(0)".into(),
                _ if depth > distance[goal] => ".".into(),
                _ => depth.to_string(),
            };
            assert_eq!(cells[0], (square / 8 + 1).to_string());
            assert_eq!(cells[1 + square % 8], expected);
        }
    }
}

#[test]
fn cow_layers_are_true_and_fit_a_screen() {
    for (n, k) in [(5, 17), (3, 3), (0, 100_000), (100_000, 0), (50, 18), (50, 17), (7, 54_321)] {
        let distance = cow_distances(n);
        let picture = answers(&["--layers"], format!("{} {}", n, k));
        assert!(picture.lines().count() <= 40 && picture.lines().all(|line| line.len() <= 80));
        assert_eq!(picture.matches(&format!("[{}]", k)).count(), 2);
        let mut depth = 0;
        for line in picture.trim_end().lines().skip(2) {
            let words: Vec<_> =
                line.split([' ', '(', ')', '[', ']']).filter(|word| !word.is_empty()).collect();
            if words[0] == "..." {
                depth += words[1].parse::<usize>().unwrap();
                continue;
            }
            let layer: Vec<usize> = (0..POSITIONS).filter(|&at| distance[at] == depth).collect();
            let numbers: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
            assert_eq!(numbers[..2], [depth, layer.len()]);
            assert!(numbers[2..].iter().all(|position| layer.contains(position)));
            assert_eq!(numbers[2..] == layer, !line.contains("..."), "{}", line);
            depth += 1;
        }
        assert_eq!(depth, distance[k] + 1);
    }
}

#[test]
fn a_long_search_shows_sixteen_layers_at_each_end_and_a_wide_layer_its_ends() {
    // Going down, the only move is one step, so `N 0` has N + 1 layers.
    let depths = |input| -> Vec<String> {
        let picture = answers(&["--layers"], input);
        picture
            .lines()
            .skip(2)
            .filter_map(|line| line.get(..6))
            .map(|it| it.trim().into())
            .collect()
    };
    let spelled = |range: Range<usize>| range.map(|depth| depth.to_string()).collect::<Vec<_>>();
    assert_eq!(depths("32 0"), spelled(0..33));
    assert_eq!(depths("33 0"), [spelled(0..16), vec!["...".into()], spelled(18..34)].concat());
    assert!(answers(&["--layers"], "33 0").contains("\n   ... 2 more layers\n"));

    let distance = cow_distances(5);
    let layer: Vec<String> =
        (0..POSITIONS).filter(|&at| distance[at] == 5).map(|at| at.to_string()).collect();
    let (first, last) = (layer[..6].join(" "), layer[layer.len() - 6..].join(" "));
    let line = format!("     5 {:6}  {} ... [47] ... {}\n\n", layer.len(), first, last);
    assert!(answers(&["--layers"], "5 47").ends_with(&line), "{}", line);
}

#[test]
fn the_manual_shows_the_real_pictures() {
    for (page, case) in [("README.md", "a1 e4"), ("docs/usage.md", "5 17")] {
        let picture = answers(&["--layers"], case);
        let shown = format!("$ hops --layers {}\n{}```", case, picture.strip_suffix('\n').unwrap());
        assert!(fs::read_to_string(project_path(page)).unwrap().contains(&shown), "{}", picture);
    }
}
