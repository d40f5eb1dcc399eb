//! One run of the command: what it does, what it says on stderr, and its exit status.

mod layout;
mod judges;
mod names;
mod source;
mod arguments;
mod output;
mod picture;
mod answer;

use self::answer::answer_all;
use self::arguments::{Mode, Request, HELP, VERSION};
use self::output::{FlushFirst, Output};
use self::source::{begins_with_count, Source};
use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::fs::File;
use std::io::{ErrorKind, Read, Write};

const SUCCESS: i32 = 0;
const FAILURE: i32 = 1;
const MISUSE: i32 = 2;

/// Runs the `hops` command and returns its exit status.
///
/// `arguments` leave out the program's name. `input` is read unless they name a file or spell
/// cases. If a person types it `at_terminal`, a line in `messages` says what to type.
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
        Ok((Request::Solve(mode), Source::Stdin)) => {
            if at_terminal {
                console.prompt(mode);
            }
            console.solve(input, mode)
        }
        Ok((Request::Solve(mode), Source::File(name))) => match File::open(&name) {
            Ok(mut file) => console.solve(&mut file, mode),
            Err(error) => console.fail(format!("cannot read {:?}: {}", name, error), FAILURE),
        },
        Ok((Request::Solve(mode), Source::Typed(cases))) => console.solve_typed(&cases, mode),
        Ok((Request::ListJudges, _)) => console.print(&judges::list()),
        Ok((Request::Help, _)) => console.print(HELP),
        Ok((Request::Version, _)) => console.print(VERSION),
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
    fn solve(&self, input: &mut dyn Read, mode: Mode) -> i32 {
        let mut input = FlushFirst { input, output: &self.output };
        let warn = |fault| self.say(format!("warning: {}", fault));
        match answer_all(&mut input, mode, &self.output, &warn) {
            Ok(()) => SUCCESS,
            Err(fault) => self.fail(fault, FAILURE),
        }
    }

    /// Cases on the command line need no count, and any fault in them is a bad argument.
    fn solve_typed(&self, cases: &str, mut mode: Mode) -> i32 {
        if let Mode::Judge(layout) = &mut mode {
            layout.is_counted &= begins_with_count(cases);
        }
        let warning = Cell::new(None);
        let warn = |fault| warning.set(Some(fault));
        let error = answer_all(&mut cases.as_bytes(), mode, &self.output, &warn).err();
        error.or(warning.into_inner()).map_or(SUCCESS, |fault| self.fail(fault.problem, MISUSE))
    }

    fn prompt(&self, mode: Mode) {
        let what = match mode {
            Mode::Detect(_) => "cases such as 5 17 or a1 e4",
            Mode::Judge(_) => "this judge's input",
        };
        self.say(format!("type {}; end with Ctrl-D (Windows: Ctrl-Z, Enter)", what));
    }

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
