//! Each judge's layout, with cases from the statements and the oracles.

use super::oracle::{knight_distances, square_name};

pub struct Problem {
    pub judges: &'static [&'static str],
    pub input: String,
    pub output: String,
}

pub fn problems() -> Vec<Problem> {
    let problem = |judges, input: &str, output: &str| Problem {
        judges,
        input: input.into(),
        output: output.into(),
    };
    let [mut squares, mut coordinates, mut numbers, mut sentences] = [""; 4].map(String::from);
    let [mut starts, mut hiding_places] = [""; 2].map(String::from);
    for start in 0..64 {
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
        problem(
            &["poj-3278", "hdu-2717", "boj-1697", "acwing-1100", "openjudge-4001"],
            "5 17\n0 100000\n",
            "4\n22\n",
        ),
        problem(&["luogu-p1588"], "2\n5 17\n6 3\n", "4\n3\n"),
        problem(&["boj-12851"], "5 17\n", "4\n2\n"),
        problem(&["boj-13913"], "5 17\n", "4\n5 10 9 18 17\n"),
        problem(
            &["uva-439", "poj-2243", "hdu-1372", "spoj-knightmv", "eolymp-2820", "boj-6601"],
            &squares,
            &sentences,
        ),
        problem(&["spoj-nakanj", "spoj-nakanjc"], &format!("4096\n{}", squares), &numbers),
        problem(&["boj-15242"], &squares.replace(' ', "\n"), &numbers),
        problem(&["dmoj-ccc10j5", "boj-6798"], &coordinates, &numbers),
        problem(&["kattis-hidingplaces"], &format!("64\n{}", starts), &hiding_places),
    ]
}
