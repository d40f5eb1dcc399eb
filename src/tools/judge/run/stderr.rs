//! Reads a program's stderr while it runs, so that the pipe never fills, and keeps both ends.

use std::io::Read;
use std::process::ChildStderr;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// How long to wait for the end of stderr, which a process outside the session may hold open.
const GRACE: Duration = Duration::from_millis(500);
const START_BYTES: usize = 4 << 10;
/// The end must reach back to Java's exception, which up to 1,024 frames follow.
const END_BYTES: usize = 256 << 10;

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
                let mut bytes = shared.lock().expect("no holder panics");
                bytes.extend(&block[..length]);
                // A cut moves all of the end, so a cut after every block would slow a flood.
                if bytes.len() > 4 * END_BYTES {
                    cut_middle(&mut bytes);
                }
            }
            sender.send(())
        });
        Gatherer { bytes, end }
    }

    pub fn finish(self) -> String {
        self.end.recv_timeout(GRACE).unwrap_or_default();
        let mut bytes = self.bytes.lock().expect("no holder panics");
        // After this last cut, what is kept does not depend on when the earlier ones fell.
        cut_middle(&mut bytes);
        String::from_utf8_lossy(&bytes).into()
    }
}

/// The mark has no line end, which would make a report show the cut as the end of a long line.
fn cut_middle(bytes: &mut Vec<u8>) {
    if bytes.len() > START_BYTES + END_BYTES {
        bytes.splice(START_BYTES..bytes.len() - END_BYTES, *b" ... ");
    }
}
