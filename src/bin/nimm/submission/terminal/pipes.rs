//! Plain pipes, which every system has.

use std::io::{self, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::Terminal;

struct Pipes {
    keyboard: Option<ChildStdin>,
    screen: Receiver<Vec<u8>>,
}

pub fn spawn(mut command: Command) -> io::Result<(Child, Box<dyn Terminal>)> {
    let (mut reader, writer) = io::pipe()?;
    command.stdin(Stdio::piped());
    command.stdout(writer.try_clone()?).stderr(writer);
    let mut child = command.spawn()?;

    // A pipe cannot be read with a time limit, but a channel can. It is short, so that endless
    // output cannot fill our memory.
    let (sender, screen) = mpsc::sync_channel(4);
    thread::spawn(move || {
        let mut chunk = [0; 4096];
        while let Ok(count @ 1..) = reader.read(&mut chunk) {
            if sender.send(chunk[..count].to_vec()).is_err() {
                break;
            }
        }
    });
    let keyboard = child.stdin.take();
    Ok((child, Box::new(Pipes { keyboard, screen })))
}

impl Terminal for Pipes {
    fn read(&mut self, timeout: Duration, output: &mut Vec<u8>) -> io::Result<bool> {
        match self.screen.recv_timeout(timeout) {
            Ok(chunk) => {
                output.extend(chunk);
                return Ok(true);
            }
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(timeout.min(Duration::from_millis(1)))
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
        Ok(false)
    }

    /// The wait ends early, when the reading thread has met the end of the pipe.
    fn lag(&self) -> Duration {
        Duration::from_secs(1)
    }

    fn type_line(&mut self, line: &str) -> io::Result<bool> {
        if let Some(keyboard) = &mut self.keyboard {
            // If the program has just exited, the next read finds that out.
            let _ = keyboard.write_all(format!("{line}\n").as_bytes());
        }
        Ok(false)
    }
}
