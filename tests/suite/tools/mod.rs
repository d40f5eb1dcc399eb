//! The tests of `src/tools` and the Makefile. They must pass whichever shell `sh` is.

// The files for a judge.
mod solution;
mod submission;

// The local judge.
mod stress;
mod limits;
mod reports;
mod check;
mod leftovers;
mod own_inputs;
mod blame;
mod passes;
mod own_file;

mod makefile;
