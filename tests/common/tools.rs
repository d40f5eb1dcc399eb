//! Runs the tools and the compilers for the tests, in folders under `target/`.

use super::{execute, project_path, Outcome};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;
use std::{env, fs, thread};

/// An empty folder that belongs to the running test, so that tests can run side by side.
pub fn scratch_folder(name: &str) -> PathBuf {
    let test = thread::current().name().unwrap().replace("::", "/");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test).join(name);
    drop(fs::remove_dir_all(&folder));
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The program behind a make target: `assemble` or `judge`. It runs in `folder`.
pub fn tool(name: &str, folder: &Path) -> Command {
    static BUILT: Once = Once::new();
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    // A plain `cargo test` has built the tools already, but `cargo test --test suite` has not.
    BUILT.call_once(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--profile=test", "--bins", "--examples", "--target-dir"]).arg(target);
        let built = execute(cargo.env_remove("CARGO_BUILD_TARGET"), "");
        assert_eq!(built.status, 0, "{}", built.messages);
    });
    let mut tool = Command::new(target.join("debug/examples").join(name));
    tool.current_dir(folder);
    tool
}

/// Writes the file of `make solution` or `make submission` under a scratch folder.
/// It returns the file's path and what the assembler printed.
pub fn assemble(target: &str, judge: &str) -> (PathBuf, String) {
    let folder = scratch_folder(&format!("{}-{}", target, judge));
    std::os::unix::fs::symlink(project_path("src"), folder.join("src")).unwrap();
    let made = execute(tool("assemble", &folder).args([target, judge]), "");
    assert_eq!((made.status, made.messages.as_str()), (0, ""));
    (folder.join("target").join(target).with_extension("rs"), made.output)
}

/// Runs the local judge in `folder`, which stands for the project's root.
pub fn local_judge(folder: &Path, arguments: &[&str]) -> Outcome {
    let mut judge = tool("judge", folder);
    for options in ["ASAN_OPTIONS", "UBSAN_OPTIONS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"] {
        judge.env_remove(options);
    }
    execute(judge.args(arguments), "")
}

/// The setting that runs a C program from `tests/contestants`. It has no quotes if it needs none.
pub fn contestant(name: &str, flags: &[&str]) -> String {
    let path = compile_c(&format!("contestants/{}.c", name), flags).display().to_string();
    let quote = if path.contains(' ') { "'" } else { "" };
    format!("CMD={0}{1}{0}", quote, path)
}

/// The cow contestant with one `habit`, under AddressSanitizer. Without `-no-pie`, some kernels may
/// load the program where that sanitizer keeps its heap.
pub fn sanitized_cow(habit: &str) -> String {
    contestant("cow", &[habit, "-fsanitize=address", "-no-pie"])
}

/// Builds a C file under `tests/`, and returns the program's path.
pub fn compile_c(source: &str, flags: &[&str]) -> PathBuf {
    let source = project_path("tests").join(source);
    let name = source.file_stem().unwrap().to_str().unwrap();
    let program = scratch_folder(&format!("{}{}", name, flags.concat())).join(name);
    let built =
        execute(Command::new("cc").arg("-O2").args(flags).arg(&source).arg("-o").arg(&program), "");
    assert_eq!(built.status, 0, "{}", built.messages);
    program
}

/// The compiler that stands for a judge's: `OLD_RUSTC` if that is set, or else the usual one.
pub fn rustc() -> Command {
    let mut rustc = Command::new(env::var_os("OLD_RUSTC").unwrap_or_else(|| "rustc".into()));
    // Copying the debug information of std would take much of the time of a small build.
    rustc.args(["-C", "linker=cc", "-C", "link-arg=-Wl,-S"]);
    rustc
}

/// The 56 of Rust 1.56.1.
pub fn minor_version(rustc: &mut Command) -> u32 {
    execute(rustc.arg("--version"), "").output.split('.').nth(1).unwrap().parse().unwrap()
}

pub fn editions() -> &'static [&'static str] {
    let known = match minor_version(&mut rustc()) {
        0..=55 => 2,
        56..=84 => 3,
        _ => 4,
    };
    &["2015", "2018", "2021", "2024"][..known]
}

/// Builds one Rust file, which must compile without a warning, and returns the program's path.
pub fn compile_rust(source: &Path, flags: &[&str]) -> PathBuf {
    let program = source.with_extension("");
    let built = execute(rustc().args(flags).arg(source).arg("-o").arg(&program), "");
    assert_eq!(built, Outcome::success(""), "{:?}", flags);
    program
}

/// Builds the file of `make solution` or `make submission`, and returns the program's path.
pub fn compile_for_judge(target: &str, judge: &str, flags: &[&str]) -> PathBuf {
    compile_rust(&assemble(target, judge).0, flags)
}
