//! Lines to and from another program, which may hang or stop at any point.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

const LONGEST_REPLY: u64 = 1 << 16;
const TIME_TO_FINISH: Duration = Duration::from_secs(1);
const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// The program is ended when this is dropped.
pub struct Link {
    child: Child,
    /// `None` once the program's input is closed.
    outbox: Option<Sender<Outgoing>>,
    replies: Receiver<Vec<u8>>,
}

struct Outgoing {
    line: String,
    needs_reply: bool,
}

impl Link {
    pub fn open(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut child = Command::new(program)
            .args(arguments)
            .envs(std::env::current_exe().map(|own| ("WHODUNIT", own)))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (outbox, outgoing) = channel();
        let (received, replies) = channel();
        let link = Self { child, outbox: Some(outbox), replies };
        // Writing can block as well as reading, so both happen where they can be left behind.
        std::thread::Builder::new().spawn(move || {
            let (input, output) = pipes?;
            relay(&outgoing, input, output, &received)
        })?;
        Ok(link)
    }

    /// Sends a line, and waits for one in return.
    pub fn call(&self, line: String, patience: Duration) -> Result<Vec<u8>, RecvTimeoutError> {
        self.send(Outgoing { line, needs_reply: true });
        self.replies.recv_timeout(patience)
    }

    /// Sends a line that gets no reply.
    pub fn tell(&self, line: String) {
        self.send(Outgoing { line, needs_reply: false });
    }

    fn send(&self, outgoing: Outgoing) {
        if let Some(outbox) = &self.outbox {
            // If the program has stopped, the missing reply shows it.
            let _ = outbox.send(outgoing);
        }
    }
}

/// Runs until the link is dropped, or the program stops.
fn relay(
    outgoing: &Receiver<Outgoing>,
    mut input: ChildStdin,
    output: ChildStdout,
    received: &Sender<Vec<u8>>,
) -> Option<()> {
    let mut output = BufReader::new(output);
    for Outgoing { line, needs_reply } in outgoing {
        input.write_all((line + "\n").as_bytes()).ok()?;
        if needs_reply {
            let mut reply = Vec::new();
            (&mut output).take(LONGEST_REPLY).read_until(b'\n', &mut reply).ok()?;
            if reply.is_empty() {
                return None;
            }
            received.send(reply).ok()?;
        }
    }
    Some(())
}

impl Drop for Link {
    fn drop(&mut self) {
        // This ends the program's input, and it gets a moment to save whatever it keeps.
        self.outbox = None;
        let start = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && start.elapsed() < TIME_TO_FINISH {
            std::thread::sleep(POLL_INTERVAL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
