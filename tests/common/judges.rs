//! One judge for each layout, with cases from the statements and the oracles.

use super::answers;
use super::oracle::{knight_distances, square_name};

pub struct Problem {
    pub judge: &'static str,
    pub is_counted: bool,
    pub input: String,
    pub output: String,
}

pub fn problems() -> Vec<Problem> {
    problems_from(64)
}

/// The knight goes to every square, but only from the first `origins` of them.
pub fn problems_from(origins: usize) -> Vec<Problem> {
    let problem = |judge, count: Option<usize>, cases: &str, output: &str| Problem {
        judge,
        is_counted: count.is_some(),
        input: count.map_or(cases.into(), |count| format!("{}\n{}", count, cases)),
        output: output.into(),
    };
    let [mut squares, mut coordinates, mut numbers, mut sentences] = [""; 4].map(String::from);
    let [mut starts, mut hiding_places] = [""; 2].map(String::from);
    for start in 0..origins {
        let (from, distance) = (square_name(start), knight_distances(start));
        for (goal, moves) in distance.iter().enumerate() {
            let to = square_name(goal);
            let xy = |square| format!("{} {}\n", square % 8 + 1, square / 8 + 1);
            squares += &format!("{} {}\n", from, to);
            coordinates += &(xy(start) + &xy(goal));
            numbers += &format!("{}\n", moves);
            sentences += &format!("To get from {} to {} takes {} knight moves.\n", from, to, moves);
        }
        let last = *distance.iter().max().unwrap();
        let mut farthest: Vec<usize> = (0..64).filter(|&square| distance[square] == last).collect();
        farthest.sort_by_key(|square| 7 - square / 8);
        let names: Vec<String> = farthest.into_iter().map(square_name).collect();
        starts += &format!("{}\n", from);
        hiding_places += &format!("{} {}\n", last, names.join(" "));
    }
    vec![
        problem("poj-3278", None, "5 17\n0 100000\n100000 0\n", "4\n22\n100000\n"),
        problem("luogu-p1588", Some(2), "5 17\n6 3\n", "4\n3\n"),
        problem("boj-12851", None, "5 17\n1 4\n0 100000\n", "4\n2\n2\n2\n22\n8\n"),
        problem("boj-13913", None, "5 17\n6 4\n", "4\n5 10 9 18 17\n2\n6 5 4\n"),
        problem("uva-439", None, &squares, &sentences),
        problem("spoj-nakanj", Some(64 * origins), &squares, &numbers),
        problem("boj-15242", None, &squares.replace(' ', "\n"), &numbers),
        problem("dmoj-ccc10j5", None, &coordinates, &numbers),
        problem("kattis-hidingplaces", Some(origins), &starts, &hiding_places),
    ]
}

/// Each name in `--list-judges`, with its example.
pub fn listed_judges() -> Vec<(String, String)> {
    let list = answers(&["--list-judges"], "");
    let rows = list.lines().map(|row| row.split_once(' ').unwrap());
    rows.map(|(judge, example)| (judge.into(), example.trim().into())).collect()
}
