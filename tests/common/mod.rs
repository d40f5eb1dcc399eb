//! What the tests share: ways to run hops, the oracles, and seeded randomness.

pub mod judges;
pub mod oracle;
pub mod random;
pub mod tools;

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::thread;

pub const HOPS: &str = env!("CARGO_BIN_EXE_hops");
pub const A1_TO_E4: &str = "To get from a1 to e4 takes 3 knight moves.\n";

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: i32,
    pub output: String,
    pub messages: String,
}

impl Outcome {
    pub fn success(output: &str) -> Outcome {
        Outcome { status: 0, output: output.into(), messages: String::new() }
    }

    /// Checks the status, and that stdout or stderr holds each of the `phrases`.
    #[track_caller]
    pub fn assert_says(&self, status: i32, phrases: &[&str]) -> &Outcome {
        let text = format!("{}{}", self.output, self.messages);
        assert_eq!(self.status, status, "{}", text);
        phrases
            .iter()
            .for_each(|phrase| assert!(text.contains(phrase), "{:?} in {}", phrase, text));
        self
    }

    #[track_caller]
    pub fn assert_omits(&self, phrase: &str) {
        assert!(!self.output.contains(phrase) && !self.messages.contains(phrase), "{:?}", self);
    }

    fn new(status: i32, output: Vec<u8>, messages: Vec<u8>) -> Outcome {
        let text = |bytes| String::from_utf8(bytes).expect("hops writes UTF-8");
        Outcome { status, output: text(output), messages: text(messages) }
    }
}

impl From<Output> for Outcome {
    fn from(done: Output) -> Outcome {
        Outcome::new(done.status.code().expect("no signal ends it"), done.stdout, done.stderr)
    }
}

/// Runs hops inside this process.
pub fn hops(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    hops_reading(arguments, input.as_ref())
}

pub fn hops_reading(arguments: &[&str], mut input: impl Read) -> Outcome {
    let arguments: Vec<String> = arguments.iter().map(|&argument| argument.into()).collect();
    let (mut output, mut messages) = (Vec::new(), Vec::new());
    let status = hops::run(&arguments, &mut input, &mut output, &mut messages, false);
    Outcome::new(status, output, messages)
}

/// The output of a run that must succeed without a message.
pub fn answers(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let outcome = hops(arguments, input);
    assert_eq!((outcome.status, outcome.messages.as_str()), (0, ""));
    outcome.output
}

/// Runs a real program to its end.
pub fn execute(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{:?}: {}", command, error));
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may rightly stop before it has read everything.
    let feeder = thread::spawn(move || drop(stdin.write_all(&input)));
    let done = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    Outcome::from(done)
}

/// Delivers `bytes` in reads no longer than `next_size` says.
pub struct Pieces<'a, F> {
    pub bytes: &'a [u8],
    pub next_size: F,
}

impl<F: FnMut() -> usize> Read for Pieces<'_, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = (self.next_size)().min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}

/// The outcome of `input`, checked to be the same however short the reads are.
pub fn hops_however_split(arguments: &[&str], bytes: &[u8]) -> Outcome {
    let whole = hops(arguments, bytes);
    for size in 1..bytes.len().min(40) {
        let split = hops_reading(arguments, Pieces { bytes, next_size: || size });
        assert_eq!(split, whole, "{:?} in reads of {}", String::from_utf8_lossy(bytes), size);
    }
    whole
}

pub fn utf16(text: &str, unit_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{}", text).encode_utf16().flat_map(unit_bytes).collect()
}

pub fn project_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}
