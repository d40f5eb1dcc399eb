//! One run of the command: what it does, what it says on stderr, and its exit status.

mod layout;
mod judges;
mod names;
mod arguments;
mod output;
mod picture;
mod answer;

use self::arguments::{Request, HELP, VERSION};
use self::output::{FlushFirst, Output};
use std::cell::RefCell;
use std::fmt::Display;
use std::io::{ErrorKind, Read, Write};

const SUCCESS: i32 = 0;
const FAILURE: i32 = 1;
const MISUSE: i32 = 2;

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
    let console =
        Console { output: RefCell::new(Output::new(output)), messages: RefCell::new(messages) };
    let status = match arguments::parse(arguments) {
        Ok(Request::Solve(mode)) => {
            if at_terminal {
                console.say(mode.prompt());
            }
            let mut input = FlushFirst { input, output: &console.output };
            let warn = |fault| console.say(format_args!("warning: {}", fault));
            match answer::answer_all(&mut input, mode, &console.output, &warn) {
                Ok(()) => SUCCESS,
                Err(fault) => console.fail(fault, FAILURE),
            }
        }
        Ok(Request::ListJudges) => console.print(&judges::list()),
        Ok(Request::Help) => console.print(HELP),
        Ok(Request::Version) => console.print(VERSION),
        Err(misuse) => console.fail(misuse, MISUSE),
    };
    console.finish(status)
}

/// The answers and the messages, kept in the order in which they arose.
struct Console<'a> {
    output: RefCell<Output<'a>>,
    messages: RefCell<&'a mut dyn Write>,
}

impl Console<'_> {
    fn print(&self, text: &str) -> i32 {
        self.output.borrow_mut().bytes(text.as_bytes());
        SUCCESS
    }

    fn fail(&self, message: impl Display, status: i32) -> i32 {
        self.say(message);
        status
    }

    /// Once the output has failed, that is all that is worth saying, and `finish` says it.
    fn say(&self, message: impl Display) {
        if self.output.borrow_mut().flush() {
            tell(*self.messages.borrow_mut(), message);
        }
    }

    fn finish(self, status: i32) -> i32 {
        match self.output.into_inner().finish() {
            Ok(()) => status,
            Err(error) if error.kind() == ErrorKind::BrokenPipe => SUCCESS,
            Err(error) => {
                tell(
                    self.messages.into_inner(),
                    format_args!("cannot write the output: {}", error),
                );
                FAILURE
            }
        }
    }
}

/// A message that cannot be written has nowhere else to go, so its error is dropped.
fn tell(messages: &mut dyn Write, message: impl Display) {
    drop(messages.write_all(format!("hops: {}\n", message).as_bytes()));
}
