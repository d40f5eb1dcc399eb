//! Builds the programs under test, and measures paired runs of them.

use crate::common::project_path;
use crate::common::tools::{make, project_copy};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Rig {
    folder: PathBuf,
}

/// A program, and the file that it reads.
pub type Run<'a> = (&'a Path, &'a Path);

pub struct Cost {
    pub seconds: f64,
    pub peak_mib: f64,
}

fn output_of(command: &mut Command) -> Vec<u8> {
    let done = command.output().unwrap_or_else(|error| panic!("{:?}: {}", command, error));
    assert!(done.status.success(), "{:?}: {}", command, String::from_utf8_lossy(&done.stderr));
    done.stdout
}

pub fn output((program, input): Run) -> Vec<u8> {
    output_of(Command::new(program).stdin(File::open(input).unwrap()))
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(|a, b| a.partial_cmp(b).unwrap());
    values[values.len() / 2]
}

impl Rig {
    pub fn new() -> Rig {
        let rig = Rig { folder: project_copy("bench") };
        rig.compile_c("measure");
        rig
    }

    pub fn compile_c(&self, name: &str) -> PathBuf {
        let source = project_path(&format!("tests/bench/{}.c", name));
        let program = self.folder.join(source.file_stem().unwrap());
        output_of(Command::new("cc").arg("-O2").arg(source).arg("-o").arg(&program));
        program
    }

    pub fn compile_submission(&self, judge: &str, flags: &[&str]) -> PathBuf {
        assert_eq!(make(&self.folder, &["submission", &format!("JUDGE={}", judge)]).status, 0);
        let source = self.folder.join("target/submission.rs");
        let program = self.folder.join(format!("submission-{}{}", judge, flags.concat()));
        output_of(Command::new("rustc").args(flags).arg(source).arg("-o").arg(&program));
        program
    }

    pub fn input(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.join(name).with_extension("in");
        fs::write(&path, text).unwrap();
        path
    }

    pub fn cost(&self, (program, input): Run) -> Cost {
        let mut measure = Command::new(self.folder.join("measure"));
        let report = output_of(measure.arg(program).stdin(File::open(input).unwrap()));
        let report = String::from_utf8(report).unwrap();
        let figures: Vec<f64> = report.split_whitespace().map(|x| x.parse().unwrap()).collect();
        Cost { seconds: figures[0], peak_mib: figures[1] / 1024.0 }
    }

    /// The median time and the highest peak of several runs.
    pub fn typical_cost(&self, run: Run) -> Cost {
        let costs: Vec<Cost> = (0..5).map(|_| self.cost(run)).collect();
        let peak_mib = costs.iter().map(|cost| cost.peak_mib).fold(0.0, f64::max);
        Cost { seconds: median(costs.iter().map(|cost| cost.seconds).collect()), peak_mib }
    }

    /// The median of `first`'s time over `second`'s. They take turns, so drift hits both.
    /// Short runs are noisier, so they get more pairs.
    pub fn ratio(&self, first: Run, second: Run) -> f64 {
        let (mut ratios, mut spent) = (Vec::new(), 0.0);
        while ratios.len() < 9 || spent < 4.0 {
            let (first, second) = (self.cost(first).seconds, self.cost(second).seconds);
            ratios.push(first / second);
            spent += first + second;
        }
        median(ratios)
    }
}

impl Drop for Rig {
    /// The inputs take hundreds of megabytes.
    fn drop(&mut self) {
        drop(fs::remove_dir_all(&self.folder));
    }
}
