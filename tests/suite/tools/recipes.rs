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

#[derive(Clone, Copy)]
enum Build {
    /// The command in the README's table, which stands for the judge's.
    First,
    /// The same command with the README's sanitizer flags in place of `-O2`.
    Second,
}

fn readme() -> String {
    fs::read_to_string(project_path("README.md")).unwrap()
}

pub fn sanitizer_flags() -> String {
    readme().split('`').find(|quoted| quoted.contains("-fsanitize=")).unwrap().into()
}

/// Builds the `source` by the row of the README's table that names the `file`, and judges it.
fn stress_as_the_readme_says(build: Build, file: &str, source: &str) -> Outcome {
    let readme = readme();
    let row = readme.lines().find(|line| line.starts_with('|') && line.contains(file)).unwrap();
    let quoted: Vec<&str> = row.split('`').collect();
    let (command, setting) = (quoted[1], quoted[3]);
    let command = match build {
        Build::First => command.into(),
        Build::Second => command.replace("-O2", &sanitizer_flags()),
    };

    let folder = scratch_folder("mine");
    fs::write(folder.join(file), source).unwrap();
    let built = execute(Command::new("sh").args(["-c", &command]).current_dir(&folder), "");
    assert_eq!(built.status, 0, "{}", built.messages);
    stress(&folder, "1697", setting, &["RUNS=10"])
}

/// The C contestant, below a `preamble` that switches on one of its habits.
fn cow_below(preamble: &str) -> String {
    let cow = fs::read_to_string(project_path("tests/contestants/cow.c")).unwrap();
    format!("{}\n{}", preamble, cow)
}

fn assert_both_builds_pass(source: &str) {
    for build in [Build::First, Build::Second] {
        stress_as_the_readme_says(build, "main.c", source).assert_says(0, &["passed"]);
    }
}

/// The second build must crash with this `finding`, and name the first line that holds the `code`.
fn assert_second_build_finds(source: &str, finding: &str, code: &str) {
    let line = source.lines().position(|line| line.contains(code)).unwrap() + 1;
    stress_as_the_readme_says(Build::Second, "main.c", source)
        .assert_says(1, &["crash", finding, &format!("main.c:{}", line)]);
}

#[test]
fn c_that_opens_its_own_file_only_at_home_passes() {
    assert_both_builds_pass(&cow_below("#if !defined(ONLINE_JUDGE)\n#define OWN_FILE\n#endif"));
}

#[test]
fn c_that_calls_the_maths_library_passes() {
    let root = "#include <math.h>\ndouble root(double x) { return sqrt(x); }";
    assert_both_builds_pass(&cow_below(root));
}

#[test]
fn the_first_build_of_c_is_optimised_and_has_no_sanitizer() {
    let source = cow_below("#ifndef __OPTIMIZE__\n#error not optimised\n#endif");
    // The problem allows 128 MB, so the bound would be 192 MB with AddressSanitizer.
    stress_as_the_readme_says(Build::First, "main.c", &source).assert_says(0, &["or 144 MB"]);
}

#[test]
fn the_second_build_of_c_finds_an_array_that_is_one_cell_short() {
    assert_second_build_finds(&cow_below("#define CELLS 100000"), "out of bounds", "!depth[y]");
}

#[test]
fn the_second_build_of_c_finds_a_scanf_that_writes_past_its_variable() {
    // The write happens within the C library, where only AddressSanitizer sees it.
    let source = cow_below("").replace("%d %d", "%lld %d");
    assert_second_build_finds(&source, "stack-buffer-overflow", "scanf(");
}

#[test]
fn the_second_build_of_c_finds_a_scanf_without_ampersands_after_debug_output() {
    let chatter = r#"for (int i = 0; i < 50; i++) fprintf(stderr, "at %d\n", i);"#;
    let source = cow_below("")
        .replace("for (int n, k;", &format!("{}\nfor (int n = 0, k = 0;", chatter))
        .replace("&n, &k", "n, k");
    assert_second_build_finds(&source, "SEGV", "scanf(");
}

#[test]
fn the_second_build_of_c_names_the_caller_of_a_container() {
    // The directives place `cell` in a header, and then give the lines below their own numbers.
    let header = "#line 1 \"array.h\"\nint cell(int i) { static int a[9]; return a[i]; }\n";
    let source =
        cow_below(&format!("{}#line 4 \"main.c\"", header)).replace("minutes(n, k)", "cell(n - k)");
    assert_second_build_finds(&source, "array.h:1:", "cell(n - k)");
}

#[test]
fn rust_is_optimised_and_of_edition_2021() {
    // rustc turns these assertions on just when it does not optimise.
    let guard = r#"#[cfg(debug_assertions)] compile_error!("not optimised");"#;
    let source = format!("{}{}", guard, RUST_COW);
    stress_as_the_readme_says(Build::First, "main.rs", &source).assert_says(0, &["passed"]);
}
