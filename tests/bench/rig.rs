//! Builds the programs under test, and measures paired runs of them.

use crate::common::tools::{compile_c, scratch_folder};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Rig {
    folder: PathBuf,
    measure: PathBuf,
}

#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub program: &'a Path,
    pub options: &'a [&'a str],
    pub input: &'a Path,
}

pub struct Cost {
    pub seconds: f64,
    pub peak_mib: f64,
}

impl<'a> Run<'a> {
    pub fn plain(program: &'a Path, input: &'a Path) -> Run<'a> {
        Run { program, options: &[], input }
    }

    pub fn output(self) -> Vec<u8> {
        self.output_of(&mut Command::new(self.program))
    }

    fn output_of(self, command: &mut Command) -> Vec<u8> {
        let done =
            command.args(self.options).stdin(File::open(self.input).unwrap()).output().unwrap();
        assert!(done.status.success(), "{:?}: {}", command, String::from_utf8_lossy(&done.stderr));
        done.stdout
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(|a, b| a.partial_cmp(b).unwrap());
    values[values.len() / 2]
}

impl Rig {
    pub fn new() -> Rig {
        Rig { folder: scratch_folder("bench"), measure: compile_c("bench/measure.c", &[]) }
    }

    pub fn input(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.join(name).with_extension("in");
        fs::write(&path, text).unwrap();
        path
    }

    fn cost(&self, run: Run) -> Cost {
        let report = run.output_of(Command::new(&self.measure).arg(run.program));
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
