//! The tests of `src/tools` and the Makefile. They must pass whichever shell `sh` is.

// The files for a judge.
mod solution;
mod submission;

// The local judge.
mod stress;
mod counterexamples;
mod limits;
mod costs;
mod stack;
mod comparing;
mod stopping;
mod suspension;
mod reports;
mod stderr;
mod check;
mod folders;
mod streams;
mod environment;
mod elsewhere;
mod recipes;

mod makefile;
