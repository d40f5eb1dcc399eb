//! Makes sure that a program, and all that it has started, ends with its run.

use std::io;
#[allow(unused_imports)]
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// A shell leads the group. It waits for its stdin to close, and then kills every member.
/// That happens when this is dropped, and also when the judge itself dies, as it does on Ctrl-C.
pub struct ProcessGroup {
    leader: Child,
}

impl ProcessGroup {
    pub fn new() -> io::Result<ProcessGroup> {
        let mut shell = Command::new("sh");
        shell.args(["-c", "read line; kill -s KILL -- -$$"]);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(ProcessGroup { leader: spawn_in(0, &mut shell)? })
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        spawn_in(self.leader.id() as i32, command)
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // Waiting closes the leader's stdin.
        drop(self.leader.wait());
    }
}

/// Group 0 is a new one. Rust before 1.64 cannot set a group, so there the call finds the
/// stand-in, the leader kills nothing, and only the program itself is stopped.
#[allow(dead_code, unstable_name_collisions, clippy::incompatible_msrv)]
fn spawn_in(group: i32, command: &mut Command) -> io::Result<Child> {
    trait StandIn {
        fn process_group(&self, _: i32) {}
    }
    impl StandIn for &mut Command {}
    command.process_group(group);
    command.spawn()
}
