//! One run of the command: what it does, what it says on stderr, and its exit status.

use super::arguments::{self, Request, HELP, VERSION};
use super::error::{Error, Result};
use super::layout::{self, Extent, Task};
use super::output::Output;
use super::text::Text;
use super::tokens::Tokens;
use super::{cases, judges};
use std::io::{ErrorKind, Read, Write};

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
    let mut tokens = Tokens::new(Text::new(input, Output::new(output)));
    let outcome = arguments::parse(arguments).and_then(|request| {
        serve(request, &mut tokens, |what| {
            if at_terminal {
                say(&format!("type {}; end with Ctrl-D (Windows: Ctrl-Z, Enter)", what));
            }
        })
    });
    // The answers before a fault go out ahead of its message.
    let flushed = tokens.text.output.flush().map_err(Error::Output);
    let (message, status) = match flushed.and(outcome) {
        Ok(()) => return 0,
        Err(Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe => return 0,
        Err(Error::Output(error)) => (format!("cannot write the output: {}", error), 1),
        Err(Error::Input(message) | Error::HalfCase(message)) => (message, 1),
        Err(Error::Surplus(message)) => (format!("warning: {}", message), 0),
        Err(Error::Usage(message)) => (message, 2),
    };
    say(&message);
    status
}

fn serve(request: Request, tokens: &mut Tokens, prompt: impl FnOnce(&str)) -> Result<()> {
    match request {
        Request::Help => Ok(writeln!(tokens.text.output, "{}", HELP)?),
        Request::Version => Ok(writeln!(tokens.text.output, "{}", VERSION)?),
        Request::ListJudges => Ok(judges::list(&mut tokens.text.output)?),
        Request::Judge(layout) => {
            prompt("this judge's input");
            cases::solve(tokens, layout)
        }
        Request::Detect(work) => {
            prompt("cases such as 5 17 or a1 e4");
            let layout = layout::detect(tokens, work)?;
            let is_cow = matches!(layout.task, Task::Cow | Task::CowWith(_));
            // Where the layout is a guess, values left over may mean that the guess was wrong.
            cases::solve(tokens, layout).map_err(|error| match error {
                Error::Surplus(message) => Error::Input(message),
                Error::HalfCase(message) if is_cow && layout.extent == Extent::UntilEnd => {
                    Error::Input(message + "; a count goes on its own line, then a case")
                }
                error => error,
            })
        }
    }
}
