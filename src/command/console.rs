//! The answers and the messages of a run, kept in the order in which they arose.

use super::output::Output;
use std::cell::RefCell;
use std::fmt::Display;
use std::io::{ErrorKind, Write};

#[derive(Clone, Copy)]
pub enum Status {
    Success = 0,
    Failure = 1,
    Misuse = 2,
}

pub struct Console<'a> {
    pub output: RefCell<Output<'a>>,
    messages: RefCell<&'a mut dyn Write>,
}

impl<'a> Console<'a> {
    pub fn new(output: &'a mut dyn Write, messages: &'a mut dyn Write) -> Self {
        Console { output: RefCell::new(Output::new(output)), messages: RefCell::new(messages) }
    }

    pub fn print(&self, text: &str) -> Status {
        self.output.borrow_mut().bytes(text.as_bytes());
        Status::Success
    }

    pub fn fail(&self, message: impl Display, status: Status) -> Status {
        self.say(message);
        status
    }

    /// Once the output has failed, nothing else is worth saying, and `finish` says that.
    pub fn say(&self, message: impl Display) {
        if self.output.borrow_mut().flush() {
            tell(*self.messages.borrow_mut(), message);
        }
    }

    /// Gives the exit status, which is `status` unless the output has failed.
    pub fn finish(self, status: Status) -> Status {
        match self.output.into_inner().finish() {
            Ok(()) => status,
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Status::Success,
            Err(error) => {
                tell(self.messages.into_inner(), format!("cannot write the output: {}", error));
                Status::Failure
            }
        }
    }
}

/// A message that cannot be written has nowhere else to go, so its error is dropped.
fn tell(messages: &mut dyn Write, message: impl Display) {
    drop(messages.write_all(format!("hops: {}\n", message).as_bytes()));
}
