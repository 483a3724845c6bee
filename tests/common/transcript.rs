//! What a terminal would show of a game that is played through pipes.

use std::fs;
use std::io::Write;
use std::process::{ChildStdin, Stdio};
use std::thread;

use tempfile::NamedTempFile;
use wait_timeout::ChildExt;

use super::{TIME_LIMIT, std_program};

/// How far `io::stdin()` may read past the line that a program asked for.
const READ_AHEAD: usize = 8 << 10;

/// What a terminal shows when `command` runs and these lines are typed.
///
/// A pipe does not echo, so we must learn where each line belongs. Each is sent with more spaces
/// after it than the pipe can hold, which the programs trim. That write can only end once the
/// program is reading the line, and so all that it has printed by then comes before the line.
pub fn transcript(command: &[&str], typed: &[&str]) -> String {
    let [stdout, stderr] = [(); 2].map(|()| NamedTempFile::new().unwrap());
    let mut child = std_program(command[0])
        .args(&command[1..])
        .stdin(Stdio::piped())
        .stdout(stdout.reopen().unwrap())
        .stderr(stderr.reopen().unwrap())
        .spawn()
        .unwrap();
    let keyboard = child.stdin.take().unwrap();
    let (prompt_ends, status) = thread::scope(|scope| {
        let typist = scope.spawn(|| type_lines(keyboard, typed, &stdout));
        let status = child.wait_timeout(TIME_LIMIT).unwrap();
        if status.is_none() {
            child.kill().unwrap();
        }
        child.wait().unwrap();
        (typist.join().unwrap(), status)
    });
    let status = status.unwrap_or_else(|| panic!("{command:?} did not end"));

    let printed = fs::read(&stdout).unwrap();
    let mut screen = Vec::new();
    let mut shown = 0;
    for (line, prompt_end) in typed.iter().zip(prompt_ends) {
        screen.extend(&printed[shown..prompt_end]);
        screen.extend(format!("{line}\n").bytes());
        shown = prompt_end;
    }
    screen.extend(&printed[shown..]);
    screen.extend(fs::read(&stderr).unwrap());
    if !status.success() {
        let code = status.code().unwrap_or(-1);
        screen.extend(format!("[exit code {code}]\n").bytes());
    }
    String::from_utf8_lossy(&screen).into_owned()
}

/// Types the lines, and returns how many bytes had been printed before each was read.
fn type_lines(mut keyboard: ChildStdin, lines: &[&str], stdout: &NamedTempFile) -> Vec<usize> {
    let spaces = " ".repeat(pipe_capacity(&keyboard) + READ_AHEAD + 1);
    let mut prompt_ends = Vec::new();
    for line in lines {
        // A write fails if the program has ended. The line then comes after all of its output.
        let _ = keyboard.write_all(format!("{line}{spaces}").as_bytes());
        prompt_ends.push(stdout.as_file().metadata().unwrap().len() as usize);
        let _ = keyboard.write_all(b"\n");
    }
    prompt_ends
}

/// On Linux it depends on the size of a page. We ask for the least, to have few spaces to send.
#[cfg(target_os = "linux")]
fn pipe_capacity(pipe: &ChildStdin) -> usize {
    use std::os::fd::AsRawFd;

    // SAFETY: the descriptor is open, and this command takes a number, not a pointer.
    let capacity = unsafe { libc::fcntl(pipe.as_raw_fd(), libc::F_SETPIPE_SZ, 1) };
    usize::try_from(capacity).expect("the pipe could not be resized")
}

/// Twice the 64 KiB that a pipe holds on Windows and macOS.
#[cfg(not(target_os = "linux"))]
fn pipe_capacity(_: &ChildStdin) -> usize {
    128 << 10
}
