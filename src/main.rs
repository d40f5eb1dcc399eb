use hops::internal::run_os;
use std::{env, io, process};

/// `make submission` puts the judge here, since a judge passes no arguments.
const BUILT_IN: &[&str] = &[];

fn main() {
    let arguments: Vec<_> = BUILT_IN.iter().map(Into::into).chain(env::args_os().skip(1)).collect();
    let (mut input, mut output, mut messages) = (io::stdin(), io::stdout(), io::stderr());
    process::exit(run_os(&arguments, &mut input, &mut output, &mut messages, at_terminal()));
}

/// Tells whether a person types the input. Before Rust 1.70, the answer is always no.
///
/// A method call prefers `&self` to `&mut self`, but passes over an unstable method. So it picks
/// std's `is_terminal`, through the glob import, where that is stable, and the stand-in elsewhere.
#[allow(dead_code, unstable_name_collisions, clippy::incompatible_msrv)]
fn at_terminal() -> bool {
    use std::io::*;
    trait StandIn {
        fn is_terminal(&mut self) -> bool {
            false
        }
    }
    impl StandIn for Stdin {}
    stdin().is_terminal()
}
