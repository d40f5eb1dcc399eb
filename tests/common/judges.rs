//! One judge for each layout, with cases from the statements and the oracles.

use super::oracle::{knight_distances, square_name};
use super::{answers, project_path};
use std::fs;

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

/// A table of the manual, whose facts come from the judges and not from `src/`.
/// Each name gets a row of its own, and every judge of `hops` must have one.
pub fn documented_judges<const COLUMNS: usize>(heading: &str) -> Vec<[String; COLUMNS]> {
    let manual = fs::read_to_string(project_path("docs/judges.md")).unwrap();
    let section = manual.split("\n## ").find(|it| it.lines().next() == Some(heading)).unwrap();
    let mut rows: Vec<[String; COLUMNS]> = Vec::new();
    for row in section.lines().filter(|row| row.starts_with("| `")) {
        let cells: Vec<String> = row.split('|').map(|cell| cell.trim().replace('`', "")).collect();
        for name in cells[1].split(' ') {
            let row = [&[name.to_string()], &cells[2..=COLUMNS]].concat();
            rows.push(row.try_into().unwrap());
        }
    }
    let mut documented: Vec<String> = rows.iter().map(|row| row[0].clone()).collect();
    let mut listed: Vec<String> = listed_judges().into_iter().map(|(judge, _)| judge).collect();
    documented.sort();
    listed.sort();
    assert_eq!(documented, listed, "the table of {:?} in docs/judges.md", heading);
    rows
}
