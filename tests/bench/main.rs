//! `make bench`: time against the baselines, growth with the input, and the judges' limits.
//! It prints Markdown tables, and fails only if outputs disagree.

#[path = "../common/mod.rs"]
mod common;
mod rig;

use common::oracle::{square_name, POSITIONS};
use common::random::Random;
use common::HOPS;
use rig::{output, Rig};
use std::path::Path;

const MILLION: usize = 1_000_000;
const LIMIT_MIB: f64 = 32e6 / (1 << 20) as f64;

type Case = fn(&mut Random) -> String;

fn random_cow(random: &mut Random) -> String {
    format!("{} {}\n", random.below(POSITIONS), random.below(POSITIONS))
}

fn far_cow(random: &mut Random) -> String {
    format!("{} {}\n", random.below(10), 50_000 + random.below(50_001))
}

fn random_knight(random: &mut Random) -> String {
    format!("{} {}\n", square_name(random.below(64)), square_name(random.below(64)))
}

fn cases(count: usize, case: Case) -> String {
    let mut random = Random(6);
    (0..count).map(|_| case(&mut random)).collect()
}

fn compare_with_baselines(rig: &Rig) {
    let builds = [HOPS.into(), rig.compile_submission("", &["-O"])];
    let workloads: [(&str, usize, Case, [&str; 2]); 4] = [
        ("cow, 2,000 random", 2_000, random_cow, ["cow_queue", "cow_floor"]),
        ("cow, 1M random", MILLION, random_cow, ["cow_halving", "cow_floor"]),
        ("cow, 300k with N < 10, K ≥ 50,000", 300_000, far_cow, ["cow_halving", "cow_floor"]),
        ("knight, 1M random", MILLION, random_knight, ["knight_table", "knight_floor"]),
    ];
    println!("| Cases | Baseline | Cargo release | `rustc -O` |\n|---|---|---|---|");
    for (name, count, case, baselines) in workloads {
        let input = rig.input("cases", &cases(count, case));
        for baseline in baselines {
            let peer = rig.compile_c(&format!("baselines/{}", baseline));
            print!("| {} | `{}` |", name, baseline);
            for hops in &builds {
                let (ours, theirs) = ((&**hops, &*input), (&*peer, &*input));
                assert!(output(ours) == output(theirs), "{} and hops disagree", baseline);
                match rig.ratio(ours, theirs) {
                    ratio if baseline.ends_with("floor") => print!(" {:.2}× its time |", ratio),
                    ratio => print!(" {:.1}× faster |", 1.0 / ratio),
                }
            }
            println!();
        }
    }
    let (few, none) = (rig.input("few", &cases(2_000, random_cow)), rig.input("none", ""));
    let ratio = rig.ratio((&builds[0], &few), (&builds[0], &none));
    println!("\n2,000 cow cases take {:.2}× the time of an empty input.", ratio);
}

fn show_growth(rig: &Rig) {
    println!("\n| Puzzle | 1M cases | 10M cases | Time ratio |\n|---|---|---|---|");
    for (name, case) in [("cow", random_cow as Case), ("knight", random_knight)] {
        let inputs = [1, 10].map(|n| rig.input(&n.to_string(), &cases(n * MILLION, case)));
        let [small, large] = [&inputs[0], &inputs[1]].map(|input| (Path::new(HOPS), &**input));
        print!("| {} |", name);
        for cost in [rig.typical_cost(small), rig.typical_cost(large)] {
            print!(" {:.0} ms, {:.1} MiB |", cost.seconds * 1e3, cost.peak_mib);
        }
        println!(" {:.1}× |", rig.ratio(large, small));
    }
}

fn show_unoptimised_submissions(rig: &Rig) {
    let counted = |count, cases: String| format!("{}\n{}", count, cases);
    let squares = (0..64).map(|square| square_name(square) + "\n").collect();
    let largest = [
        ("spoj-nakanjc", "200,001 cases", counted(200_001, cases(200_001, random_knight))),
        ("uva-439", "200,001 cases", cases(200_001, random_knight)),
        ("boj-15242", "`h1 / a8`", "h1\na8\n".into()),
        ("dmoj-ccc10j5", "`1 1 / 8 8`", "1 1\n8 8\n".into()),
        ("kattis-hidingplaces", "all 64 squares", counted(64, squares)),
        ("poj-3278", "10,000 far cases", cases(10_000, far_cow)),
        ("luogu-p1588", "10,000 far cases", counted(10_000, cases(10_000, far_cow))),
        ("boj-12851", "`100000 0`", "100000 0\n".into()),
        ("boj-13913", "`100000 0`", "100000 0\n".into()),
    ];
    println!("\n| Unoptimised | Input | Share of 1 s | Share of 32 MB |\n|---|---|---|---|");
    for (judge, name, text) in largest {
        let (program, input) = (rig.compile_submission(judge, &[]), rig.input("largest", &text));
        let expected = common::answers(&["--judge", judge], &text);
        assert!(output((&program, &input)) == expected.as_bytes(), "{} disagrees", judge);
        let cost = rig.typical_cost((&program, &input));
        let (time, memory) = (cost.seconds * 100.0, cost.peak_mib / LIMIT_MIB * 100.0);
        println!("| `{}` | {} | {:.1}% | {:.0}% |", judge, name, time, memory);
    }
}

fn main() {
    let rig = Rig::new();
    compare_with_baselines(&rig);
    show_growth(&rig);
    show_unoptimised_submissions(&rig);
}
