//! Reads a program's stderr while it runs, so that the pipe never fills, and keeps both ends.

use std::io::Read;
use std::process::ChildStderr;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// How long to wait for the end of stderr, which a process outside the session may hold open.
const GRACE: Duration = Duration::from_millis(500);
/// This many bytes are kept from each end.
const KEPT: usize = 4096;

pub struct Gatherer {
    bytes: Arc<Mutex<Vec<u8>>>,
    end: Receiver<()>,
}

impl Gatherer {
    pub fn of(mut pipe: ChildStderr) -> Gatherer {
        let (sender, end) = mpsc::channel();
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        thread::spawn(move || {
            let mut block = [0; 1 << 14];
            while let Ok(length @ 1..) = pipe.read(&mut block) {
                keep_both_ends(&mut shared.lock().expect("no holder panics"), &block[..length]);
            }
            sender.send(())
        });
        Gatherer { bytes, end }
    }

    pub fn finish(self) -> String {
        self.end.recv_timeout(GRACE).unwrap_or_default();
        let bytes = self.bytes.lock().expect("no holder panics");
        String::from_utf8_lossy(&bytes).into()
    }
}

fn keep_both_ends(bytes: &mut Vec<u8>, more: &[u8]) {
    bytes.extend(more);
    if bytes.len() > 2 * KEPT {
        bytes.splice(KEPT..bytes.len() - KEPT, *b"\n...\n");
    }
}
