//! One run of the command: what it does, what it says on stderr, and its exit status.

pub mod layout;
pub mod judges;
pub mod names;
mod source;
mod arguments;
mod output;
mod console;
mod picture;
mod answer;

use self::answer::answer_all;
use self::arguments::{Mode, Request, HELP, VERSION};
use self::console::{Console, Status};
use self::output::FlushFirst;
use self::source::{begins_with_count, Source};
use std::cell::Cell;
use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Write};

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
    let arguments: Vec<_> = arguments.iter().map(OsString::from).collect();
    run_os(&arguments, input, output, messages, at_terminal)
}

/// The same for arguments as the system gives them, since a file's name need not be UTF-8.
pub fn run_os(
    arguments: &[OsString],
    input: &mut dyn Read,
    output: &mut dyn Write,
    messages: &mut dyn Write,
    at_terminal: bool,
) -> i32 {
    let console = Console::new(output, messages);
    let status = match arguments::parse(arguments) {
        Ok((Request::Solve(mode), Source::Stdin)) => {
            if at_terminal {
                console.say(prompt(mode));
            }
            solve(input, mode, &console)
        }
        Ok((Request::Solve(mode), Source::File(name))) => match File::open(name) {
            Ok(mut file) => solve(&mut file, mode, &console),
            Err(error) => {
                console.fail(format!("cannot read {:?}: {}", name, error), Status::Failure)
            }
        },
        Ok((Request::Solve(mode), Source::Typed(cases))) => solve_typed(&cases, mode, &console),
        Ok((Request::ListJudges, _)) => console.print(&judges::list()),
        Ok((Request::Help, _)) => console.print(HELP),
        Ok((Request::Version, _)) => console.print(VERSION),
        Err(misuse) => console.fail(misuse, Status::Misuse),
    };
    console.finish(status) as i32
}

fn solve(input: &mut dyn Read, mode: Mode, console: &Console) -> Status {
    let mut input = FlushFirst { input, output: &console.output };
    let warn = |fault| console.say(format!("warning: {}", fault));
    match answer_all(&mut input, mode, &console.output, &warn) {
        Ok(()) => Status::Success,
        Err(fault) => console.fail(fault, Status::Failure),
    }
}

/// Cases on the command line need no count, and any fault in them is a bad argument.
fn solve_typed(cases: &str, mut mode: Mode, console: &Console) -> Status {
    if let Mode::Judge(layout) = &mut mode {
        layout.is_counted &= begins_with_count(cases);
    }
    let warning = Cell::new(None);
    let warn = |fault| warning.set(Some(fault));
    let error = answer_all(&mut cases.as_bytes(), mode, &console.output, &warn).err();
    match error.or(warning.into_inner()) {
        None => Status::Success,
        Some(fault) => console.fail(fault.kind, Status::Misuse),
    }
}

fn prompt(mode: Mode) -> String {
    let what = match mode {
        Mode::Detect(_) => "cases such as 5 17 or a1 e4",
        Mode::Judge(_) => "this judge's input",
    };
    format!("type {}; end with Ctrl-D (Windows: Ctrl-Z, Enter)", what)
}
