//! Arguments, messages and the exit status.

use super::cases;
use super::error::{echo, Error};
use super::text::{Output, Text, BLOCK};
use super::tokens::Tokens;
use std::io::{ErrorKind, Read, Write};

const VERSION: &str = "hops 0.1.0";
const PROMPT: &str =
    "type cases such as `5 17` or `a1 e4`; end with Ctrl-D (Windows: Ctrl-Z, Enter)";
const HELP: &str = "Usage: hops < INPUT, where INPUT holds cases such as `5 17` or `a1 e4`";

/// Runs the `hops` command and returns its exit status.
///
/// `arguments` leave out the program's name. If a person types the input `at_terminal`,
/// a line in `messages` says what to type.
pub fn run(
    arguments: &[String],
    input: &mut dyn Read,
    output: &mut dyn Write,
    messages: &mut dyn Write,
    at_terminal: bool,
) -> i32 {
    // A message that cannot be written has nowhere else to go.
    let mut say = |message: &str| drop(writeln!(messages, "hops: {}", message));
    let mut tokens = Tokens::new(Text::new(input, Output::with_capacity(BLOCK, output)));
    let outcome = match arguments.first().map(String::as_str) {
        Some("--help") => writeln!(tokens.text.output, "{}", HELP).map_err(Error::from),
        Some("--version") => writeln!(tokens.text.output, "{}", VERSION).map_err(Error::from),
        Some(unknown) => Err(Error::Usage(format!("unknown argument \"{}\"", echo(unknown)))),
        None => {
            if at_terminal {
                say(PROMPT);
            }
            cases::solve(&mut tokens)
        }
    };
    // The answers before a fault go out ahead of its message.
    let flushed = tokens.text.output.flush().map_err(Error::from);
    let (message, status) = match flushed.and(outcome) {
        Ok(()) => return 0,
        Err(Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe => return 0,
        Err(Error::Output(error)) => (format!("cannot write the output: {}", error), 1),
        Err(Error::Input(message)) => (message, 1),
        Err(Error::Usage(message)) => (message, 2),
    };
    say(&message);
    status
}
