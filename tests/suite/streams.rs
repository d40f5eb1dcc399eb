//! Terminals, pipes and failing streams.

use crate::common::tools::{compile_c, minor_version, rustc};
use crate::common::{execute, hops_reading, Outcome, A1_TO_E4, HOPS};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

fn spawn_hops() -> Child {
    let mut hops = Command::new(HOPS);
    hops.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn only_a_terminal_gets_the_prompt() {
    let mut at_terminal = Command::new(compile_c("common/terminal.c", &[]));
    let typed = execute(at_terminal.args(["5 17\n\x04", HOPS]), "");
    assert_eq!((typed.status, typed.output.as_str()), (0, "4\n"));
    if minor_version(&mut rustc()) >= 70 {
        assert!(typed.messages.contains("5 17") && typed.messages.contains("Ctrl-D"));
        assert_eq!(typed.messages.lines().count(), 1);
    } else {
        assert_eq!(typed.messages, "");
    }
    assert_eq!(execute(at_terminal.args(["6", "3"]), ""), Outcome::success("3\n"));
    assert_eq!(execute(&mut Command::new(HOPS), "5 17\n"), Outcome::success("4\n"));
}

#[test]
fn the_prompt_says_what_to_type() {
    for (option, what) in
        [("--ways", "cases such as 5 17 or a1 e4"), ("--judge=439", "this judge's input")]
    {
        let mut prompt = Vec::new();
        hops::run(&[option.into()], &mut io::empty(), &mut io::sink(), &mut prompt, true);
        let expected = format!("hops: type {}; end with Ctrl-D (Windows: Ctrl-Z, Enter)\n", what);
        assert_eq!(String::from_utf8(prompt).unwrap(), expected);
    }
}

#[test]
fn each_answer_comes_before_the_next_line_is_typed() {
    for dialogue in [
        [("5 17\n", "4"), ("6 3\n", "3")],
        [("5\n17\n", "4"), ("6 3\r", "3")],
        [("2\n5 17\n", "4"), ("6 3\r\n", "3")],
        [("a1 e4\n", A1_TO_E4.trim_end()), ("A1 E4\n", A1_TO_E4.trim_end())],
    ] {
        let mut hops = spawn_hops();
        let mut lines = BufReader::new(hops.stdout.take().unwrap()).lines();
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
        for (typed, expected) in dialogue {
            hops.stdin.as_ref().unwrap().write_all(typed.as_bytes()).unwrap();
            // The limit only turns a deadlock into a failure.
            assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap(), expected);
        }
        assert!(hops.wait().unwrap().success());
    }
}

#[test]
fn an_uneven_line_is_warned_of_before_the_next_is_typed() {
    let mut hops = spawn_hops();
    let mut lines = BufReader::new(hops.stderr.take().unwrap()).lines();
    let (sender, warnings) = mpsc::channel();
    thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
    hops.stdin.as_ref().unwrap().write_all(b"5 17\n6\n").unwrap();
    assert!(warnings.recv_timeout(Duration::from_secs(60)).unwrap().contains("warning: line 2"));
    hops.stdin.as_ref().unwrap().write_all(b"3\n").unwrap();
    assert!(hops.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_endless_input_quietly() {
    let mut hops = spawn_hops();
    drop(hops.stdout.take());
    while hops.stdin.as_ref().unwrap().write_all(b"5 17\n").is_ok() {}
    let done = hops.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), vec![]));
}

#[test]
fn a_failed_write_is_status_1() {
    for input in ["5 17".to_string(), "a1 e4\n".repeat(20_000)] {
        let (mut full, mut messages) = (&mut [0u8; 1][..], Vec::new());
        assert_eq!(hops::run(&[], &mut input.as_bytes(), &mut full, &mut messages, false), 1);
        assert!(messages.starts_with(b"hops: cannot write the output: "));
    }
}

struct FailsOnce(Option<ErrorKind>);

impl Read for FailsOnce {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
    }
}

#[test]
fn a_failed_read_is_status_1_and_an_interrupted_one_is_retried() {
    let failing = |kind| b"5 17\n".chain(FailsOnce(Some(kind))).chain(&b"6 3\n"[..]);
    assert_eq!(hops_reading(&[], failing(ErrorKind::Interrupted)), Outcome::success("4\n3\n"));
    let failed = hops_reading(&[], failing(ErrorKind::PermissionDenied));
    assert_eq!((failed.status, failed.output.as_str()), (1, "4\n"));
    assert!(failed.messages.starts_with("hops: cannot read the input: "));
}
