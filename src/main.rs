use std::{env, io, process};

/// `make submission` puts the judge here, since a judge passes no arguments.
const BUILT_IN: &[&str] = &[];

fn main() {
    let mut arguments: Vec<String> = BUILT_IN.iter().map(|&argument| argument.into()).collect();
    arguments.extend(env::args_os().skip(1).map(|argument| argument.to_string_lossy().into()));
    let (mut input, mut output, mut messages) = (io::stdin(), io::stdout(), io::stderr());
    process::exit(hops::run(&arguments, &mut input, &mut output, &mut messages, at_terminal()));
}

/// `IsTerminal` came in Rust 1.70. Where std has it, the glob import hides the stand-in.
#[allow(dead_code, clippy::incompatible_msrv)]
fn at_terminal() -> bool {
    trait IsTerminal {
        fn is_terminal(&self) -> bool {
            false
        }
    }
    impl IsTerminal for io::Stdin {}
    {
        use std::io::*;
        IsTerminal::is_terminal(&stdin())
    }
}
