//! The README's build commands work as copied, on programs that need their flags.

use super::stress::stress;
use crate::common::tools::scratch_folder;
use crate::common::{execute, project_path, Outcome};
use std::fs;
use std::process::Command;

/// This needs edition 2021, where an array yields its values and `try_from` needs no import.
const RUST_COW: &str = r#"
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let case: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut minutes = vec![None; 100_001];
    minutes[case[0]] = Some(0);
    let mut queue = std::collections::VecDeque::from([case[0]]);
    while let Some(from) = queue.pop_front() {
        let x = i32::try_from(from).unwrap();
        for to in [x - 1, x + 1, 2 * x].into_iter().flat_map(usize::try_from) {
            if minutes.get(to) == Some(&None) {
                minutes[to] = minutes[from].map(|so_far| so_far + 1);
                queue.push_back(to);
            }
        }
    }
    println!("{}", minutes[case[1]].unwrap());
}
"#;

/// Builds the `source` by the row of the README's table that names the `file`, and judges it.
fn stress_as_the_readme_says(file: &str, source: &str) -> Outcome {
    let readme = fs::read_to_string(project_path("README.md")).unwrap();
    let row = readme.lines().find(|line| line.starts_with('|') && line.contains(file)).unwrap();
    let quoted: Vec<&str> = row.split('`').collect();
    let (build, setting) = (quoted[1], quoted[3]);

    let folder = scratch_folder("mine");
    fs::write(folder.join(file), source).unwrap();
    let built = execute(Command::new("sh").args(["-c", build]).current_dir(&folder), "");
    assert_eq!(built.status, 0, "{}", built.messages);
    stress(&folder, "1697", setting, &["RUNS=10"])
}

/// The C contestant, below a `preamble` that switches on one of its habits.
fn stress_c(preamble: &str) -> Outcome {
    let cow = fs::read_to_string(project_path("tests/contestants/cow.c")).unwrap();
    stress_as_the_readme_says("main.c", &format!("{}\n{}", preamble, cow))
}

#[test]
fn c_that_opens_its_own_file_only_at_home_passes() {
    stress_c("#if !defined(ONLINE_JUDGE)\n#define OWN_FILE\n#endif").assert_says(0, &["passed"]);
}

#[test]
fn c_that_calls_the_maths_library_passes() {
    stress_c("#include <math.h>\ndouble root(double x) { return sqrt(x); }")
        .assert_says(0, &["passed"]);
}

#[test]
fn c_with_an_array_that_is_one_cell_short_is_caught() {
    stress_c("#define CELLS 100000").assert_says(1, &["crash", "out of bounds"]);
}

#[test]
fn rust_of_edition_2021_passes() {
    stress_as_the_readme_says("main.rs", RUST_COW).assert_says(0, &["passed"]);
}
