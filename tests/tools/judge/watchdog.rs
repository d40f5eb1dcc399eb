//! Makes sure that a program, and all that it has started, ends with its run.

use std::io::{self, Read, Write};
#[allow(unused_imports)]
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// For each run, the shell reads a process group, waits for another line, and kills the group.
/// The wait also ends if the judge itself dies, as it does on Ctrl-C.
const SCRIPT: &str = "while read group; do read line; kill -s KILL -- -$group; echo; done";

pub struct Watchdog {
    shell: Child,
}

impl Watchdog {
    pub fn new() -> io::Result<Watchdog> {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", SCRIPT])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        Ok(Watchdog { shell: spawn_in_new_group(&mut shell)? })
    }

    /// Starts a program. Each call must be followed by one call of `kill_group`.
    pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
        let child = spawn_in_new_group(command)?;
        self.tell(&format!("{}\n", child.id()))?;
        Ok(child)
    }

    /// Returns once the shell has sent the signal.
    pub fn kill_group(&mut self) -> io::Result<()> {
        self.tell("\n")?;
        self.shell.stdout.as_mut().expect("it is piped").read_exact(&mut [0])
    }

    fn tell(&mut self, line: &str) -> io::Result<()> {
        self.shell.stdin.as_mut().expect("it is piped").write_all(line.as_bytes())
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // Waiting closes the shell's stdin, which ends its loop.
        drop(self.shell.wait());
    }
}

/// Rust before 1.64 cannot set a process group. There the call finds the stand-in, the shell finds
/// no group to kill, and only the process that was spawned here is stopped.
#[allow(dead_code, unstable_name_collisions, clippy::incompatible_msrv)]
fn spawn_in_new_group(command: &mut Command) -> io::Result<Child> {
    trait StandIn {
        fn process_group(&self, _: i32) {}
    }
    impl StandIn for &mut Command {}
    command.process_group(0);
    command.spawn()
}
