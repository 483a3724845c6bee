//! A pseudo-terminal, on which a program behaves as it does for a person.
//!
//! C shows its prompts only on a terminal, and Rust hides an unflushed one there.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, OptionalActions, OutputModes, Winsize};

use super::Terminal;

struct Pty {
    ours: File,
    /// The program's end, kept to see whether a typed line is still unread.
    theirs: File,
}

pub fn spawn(mut command: Command) -> io::Result<(Child, Box<dyn Terminal>)> {
    // macOS cannot open a terminal as close-on-exec, so no other student may start meanwhile.
    static STARTING: Mutex<()> = Mutex::new(());
    let _alone = STARTING.lock();

    let pty = open()?;
    command.stdin(pty.theirs.try_clone()?);
    command.stdout(pty.theirs.try_clone()?);
    command.stderr(pty.theirs.try_clone()?);
    // SAFETY: the closure makes one system call and allocates nothing.
    unsafe {
        command.pre_exec(|| {
            let stdin = std::os::fd::BorrowedFd::borrow_raw(0);
            Ok(rustix::process::ioctl_tiocsctty(stdin)?)
        });
    }
    Ok((command.spawn()?, Box::new(pty)))
}

fn open() -> io::Result<Pty> {
    let ours = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
    rustix::io::fcntl_setfd(&ours, rustix::io::FdFlags::CLOEXEC)?;
    pty::grantpt(&ours)?;
    pty::unlockpt(&ours)?;
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let theirs = rustix::fs::open(pty::ptsname(&ours, Vec::new())?, flags, Mode::empty())?;

    // We want the program's own bytes: no echo of ours, and no `\r` added to a line.
    let mut modes = termios::tcgetattr(&theirs)?;
    modes.local_modes.remove(LocalModes::ECHO);
    modes.output_modes.remove(OutputModes::OPOST);
    termios::tcsetattr(&theirs, OptionalActions::Now, &modes)?;
    let size = Winsize {
        ws_row: 50,
        ws_col: 200,
        ws_xpixel: 0,
        ws_ypixel: 0,
    };
    termios::tcsetwinsize(&theirs, size)?;
    Ok(Pty {
        ours: ours.into(),
        theirs: theirs.into(),
    })
}

fn is_readable(file: &File, timeout: Duration) -> io::Result<bool> {
    let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
    let mut files = [PollFd::new(file, PollFlags::IN)];
    rustix::io::retry_on_intr(|| poll(&mut files, Some(&timeout)))?;
    Ok(files[0].revents().contains(PollFlags::IN))
}

impl Terminal for Pty {
    fn read(&mut self, timeout: Duration, output: &mut Vec<u8>) -> io::Result<bool> {
        if !is_readable(&self.ours, timeout)? {
            return Ok(false);
        }
        // Some systems report the program's exit as an error here.
        let mut chunk = [0; 4096];
        let count = self.ours.read(&mut chunk).unwrap_or(0);
        output.extend(&chunk[..count]);
        Ok(count > 0)
    }

    fn type_line(&mut self, line: &str) -> io::Result<bool> {
        // A line editor, such as Node's, takes the keys one by one and shows them itself.
        let edits_lines = termios::tcgetattr(&self.theirs)
            .is_ok_and(|modes| !modes.local_modes.contains(LocalModes::ICANON));
        self.ours.write_all(format!("{line}\r").as_bytes())?;
        Ok(edits_lines)
    }

    #[cfg(target_os = "linux")]
    fn observe(&self, process: u32) -> Option<super::Observation> {
        use super::Activity;

        let unread = is_readable(&self.theirs, Duration::ZERO).ok()?;
        let mut seen = super::procfs::observe(process, &self.theirs)?;
        if unread && seen.activity > Activity::Asleep {
            seen.activity = Activity::Working;
        }
        Some(seen)
    }
}
