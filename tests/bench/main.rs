//! `make bench`: time against the baselines, growth with the input, and the judges' limits.
//! It prints Markdown tables, and fails only if outputs disagree.

// Only `src/` has to build on Rust 1.56.
#![allow(clippy::incompatible_msrv)]

#[allow(dead_code)]
#[path = "../common/mod.rs"]
mod common;
mod rig;

use common::oracle::{square_name, POSITIONS};
use common::random::Random;
use common::tools::{compile_c, compile_for_judge};
use common::HOPS;
use rig::{Rig, Run};
use std::path::Path;

const MILLION: usize = 1_000_000;
const LIMIT_SECONDS: f64 = 0.25;
const LIMIT_MIB: f64 = 32e6 / (1 << 20) as f64;

type Case = fn(&mut Random) -> String;
/// A name, the number and kind of cases, the options for hops, and the baselines.
type Workload<'a> = (&'a str, usize, Case, &'a [&'a str], &'a [&'a str]);

fn random_cow(random: &mut Random) -> String {
    format!("{} {}\n", random.below(POSITIONS), random.below(POSITIONS))
}

fn far_cow(random: &mut Random) -> String {
    format!("{} {}\n", random.below(10), 50_000 + random.below(50_001))
}

fn small_cow(random: &mut Random) -> String {
    format!("{} {}\n", random.below(21), random.below(21))
}

fn random_knight(random: &mut Random) -> String {
    format!("{} {}\n", square_name(random.below(64)), square_name(random.below(64)))
}

fn cases(count: usize, case: Case) -> String {
    let mut random = Random(6);
    (0..count).map(|_| case(&mut random)).collect()
}

fn compare_with_baselines(rig: &Rig) {
    let builds = [HOPS.into(), compile_for_judge("submission", "", &["-O"])];
    let workloads: [Workload; 6] = [
        ("cow, 2,000 random", 2_000, random_cow, &[], &["cow_queue", "cow_floor"]),
        ("cow, 1M random", MILLION, random_cow, &[], &["cow_halving", "cow_floor"]),
        ("cow, 300k far", 300_000, far_cow, &[], &["cow_halving", "cow_floor"]),
        ("knight, 1M random", MILLION, random_knight, &[], &["knight_table", "knight_floor"]),
        ("`--ways`, 10,000 random", 10_000, random_cow, &["--ways"], &["cow_work"]),
        ("`--route`, 500 random", 500, random_cow, &["--route"], &["cow_work -DROUTE"]),
    ];
    println!("| Cases | Baseline | Cargo release | `rustc -O` | Memory | The baseline's |");
    println!("|---|---|---|---|---|---|");
    for (name, count, case, options, baselines) in workloads {
        let input = &rig.input("cases", &cases(count, case));
        for baseline in baselines {
            let words: Vec<&str> = baseline.split(' ').collect();
            let peer = compile_c(&format!("bench/baselines/{}.c", words[0]), &words[1..]);
            let theirs = Run::plain(&peer, input);
            let ours = [&builds[0], &builds[1]].map(|program| Run { program, options, input });
            print!("| {} | `{}` |", name, baseline);
            for run in ours {
                assert!(run.output() == theirs.output(), "{} and hops disagree", baseline);
                match rig.ratio(run, theirs) {
                    ratio if baseline.ends_with("floor") => print!(" {:.2}× its time |", ratio),
                    ratio => print!(" {:.1}× faster |", 1.0 / ratio),
                }
            }
            let peaks = [ours[0], theirs].map(|run| rig.typical_cost(run).peak_mib);
            println!(" {:.1} MiB | {:.1} MiB |", peaks[0], peaks[1]);
        }
    }
}

fn compare_with_the_plain_answer(rig: &Rig) {
    println!(
        "\n| 1M cow cases | Option | Time over the plain answer's | Memory |\n|---|---|---|---|"
    );
    for (name, case, option) in [
        ("random", random_cow as Case, "--ways"),
        ("within 0 to 20", small_cow, "--ways"),
        ("within 0 to 20", small_cow, "--route"),
    ] {
        let input = rig.input("cases", &cases(MILLION, case));
        let plain = Run::plain(Path::new(HOPS), &input);
        let with_option = Run { options: &[option], ..plain };
        let (ratio, peak) = (rig.ratio(with_option, plain), rig.typical_cost(with_option).peak_mib);
        println!("| {} | `{}` | {:.1}× | {:.1} MiB |", name, option, ratio, peak);
    }
}

fn show_growth(rig: &Rig) {
    println!("\n| Puzzle | 1M cases | 10M cases | Time ratio |\n|---|---|---|---|");
    for (name, case) in [("cow", random_cow as Case), ("knight", random_knight)] {
        let inputs = [1, 10].map(|n| rig.input(&n.to_string(), &cases(n * MILLION, case)));
        let [small, large] =
            [&inputs[0], &inputs[1]].map(|input| Run::plain(Path::new(HOPS), input));
        print!("| {} |", name);
        for cost in [rig.typical_cost(small), rig.typical_cost(large)] {
            print!(" {:.0} ms, {:.1} MiB |", cost.seconds * 1e3, cost.peak_mib);
        }
        println!(" {:.1}× |", rig.ratio(large, small));
    }
}

fn show_unoptimised_files(rig: &Rig) {
    let counted = |count, cases: String| format!("{}\n{}", count, cases);
    let squares = (0..64).map(|square| square_name(square) + "\n").collect();
    let largest = [
        ("spoj-nakanjc", "200,001 cases", counted(200_001, cases(200_001, random_knight))),
        ("uva-439", "200,001 cases", cases(200_001, random_knight)),
        ("boj-15242", "`h1 / a8`", "h1\na8\n".into()),
        ("dmoj-ccc10j5", "`1 1 / 8 8`", "1 1\n8 8\n".into()),
        ("kattis-hidingplaces", "all 64 squares", counted(64, squares)),
        ("hdu-2717", "10,000 far cases", cases(10_000, far_cow)),
        ("luogu-p1588", "10 far cases", counted(10, cases(10, far_cow))),
        ("boj-12851", "`0 100000`", "0 100000\n".into()),
        ("boj-13913", "`100000 0`", "100000 0\n".into()),
    ];
    println!("\nUnoptimised, as shares of 0.25 s and of 32 MB:");
    println!("\n| Judge | Input | `make solution` | `make submission` |\n|---|---|---|---|");
    for (judge, name, text) in largest {
        let (input, expected) =
            (rig.input("largest", &text), common::answers(&["--judge", judge], &text));
        print!("| `{}` | {} |", judge, name);
        for target in ["solution", "submission"] {
            let program = compile_for_judge(target, judge, &[]);
            let run = Run::plain(&program, &input);
            assert!(run.output() == expected.as_bytes(), "{} disagrees", judge);
            let cost = rig.typical_cost(run);
            let (time, memory) = (cost.seconds / LIMIT_SECONDS, cost.peak_mib / LIMIT_MIB);
            print!(" {:.0}%, {:.0}% |", (time * 100.0).ceil(), (memory * 100.0).ceil());
        }
        println!();
    }
}

fn main() {
    let rig = Rig::new();
    compare_with_baselines(&rig);
    compare_with_the_plain_answer(&rig);
    show_growth(&rig);
    show_unoptimised_files(&rig);
}
