//! Runs make and the compilers for the tests, in folders under `target/`.

use super::{execute, project_path, Outcome};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};

/// An empty folder.
pub fn scratch_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    drop(fs::remove_dir_all(&folder));
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// A copy of the project to run make in, so that a user's own files stay as they are.
pub fn project_copy(name: &str) -> PathBuf {
    let folder = scratch_folder(name);
    let parts =
        [".rustfmt.toml", "Cargo.toml", "Makefile", "samples", "src", "tests"].map(project_path);
    assert!(Command::new("cp").arg("-R").args(parts).arg(&folder).status().unwrap().success());
    folder
}

/// One copy that the tests of a file use in turn, so that cargo builds in it only once.
pub struct SharedProject {
    name: &'static str,
    folder: Mutex<Option<PathBuf>>,
}

pub struct Turn<'a>(MutexGuard<'a, Option<PathBuf>>);

impl SharedProject {
    pub const fn new(name: &'static str) -> Self {
        SharedProject { name, folder: Mutex::new(None) }
    }

    pub fn lock(&self) -> Turn<'_> {
        let mut folder = self.folder.lock().unwrap_or_else(PoisonError::into_inner);
        folder.get_or_insert_with(|| project_copy(self.name));
        Turn(folder)
    }
}

impl Deref for Turn<'_> {
    type Target = Path;

    fn deref(&self) -> &Path {
        self.0.as_ref().unwrap()
    }
}

pub fn make(folder: &Path, arguments: &[&str]) -> Outcome {
    let mut make = Command::new("make");
    for inherited in
        ["MAKEFLAGS", "MAKELEVEL", "CARGO_TARGET_DIR", "JUDGE", "CMD", "SEED", "TIME_LIMIT"]
    {
        make.env_remove(inherited);
    }
    execute(make.current_dir(folder).args(arguments), "")
}

/// Builds a C file under `tests/`, and returns the program's path.
pub fn compile_c(source: &str, flags: &[&str]) -> PathBuf {
    let source = project_path("tests").join(source);
    let name = source.file_stem().unwrap().to_str().unwrap();
    let folder = format!("c/{}/{}{}", env!("CARGO_CRATE_NAME"), name, flags.concat());
    let program = scratch_folder(&folder).join(name);
    let built =
        execute(Command::new("cc").arg("-O2").args(flags).arg(&source).arg("-o").arg(&program), "");
    assert_eq!(built.status, 0, "{}", built.messages);
    program
}

/// The compiler that stands for a judge's: `OLD_RUSTC` if that is set, or else the usual one.
pub fn rustc() -> Command {
    let mut rustc = Command::new(env::var_os("OLD_RUSTC").unwrap_or_else(|| "rustc".into()));
    rustc.args(["-C", "linker=cc"]);
    rustc
}

/// The 56 of Rust 1.56.1.
pub fn minor_version(rustc: &mut Command) -> u32 {
    execute(rustc.arg("--version"), "").output.split('.').nth(1).unwrap().parse().unwrap()
}

pub fn editions() -> &'static [&'static str] {
    let known = if minor_version(&mut rustc()) >= 85 { 4 } else { 3 };
    &["2015", "2018", "2021", "2024"][..known]
}

/// Builds one Rust file, which must compile without a warning, and returns the program's path.
pub fn compile_rust(source: &Path, flags: &[&str]) -> PathBuf {
    let program = source.with_extension("");
    let built = execute(rustc().args(flags).arg(source).arg("-o").arg(&program), "");
    assert_eq!(built, Outcome::success(""), "{:?}", flags);
    program
}
