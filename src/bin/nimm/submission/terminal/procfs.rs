//! Asks Linux whether a program is waiting for its keyboard, so that we never have to guess by
//! the clock. The files that it reads are described in `man 5 proc`.

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::Path;
use std::time::Duration;

use super::{Activity, Observation};

/// The unit of the CPU times in `/proc`, on every common processor.
const TICK: Duration = Duration::from_millis(10);
/// A wait with a shorter limit than this may be a timer in the program.
const LONG_WAIT_MS: i32 = 5000;

pub fn observe(root: u32, terminal: &File) -> Option<Observation> {
    let device = terminal.metadata().ok()?.rdev();
    let mut seen = Observation {
        activity: Activity::Asleep,
        cpu_time: Duration::ZERO,
        memory_bytes: 0,
        threads: 0,
    };
    let mut processes = vec![root];
    while let Some(process) = processes.pop() {
        if add_process(process, device, &mut seen, &mut processes).is_none() {
            if process == root {
                return None;
            }
            // It ended while we looked, so its parent is about to wake.
            seen.activity = Activity::Working;
        }
    }
    Some(seen)
}

fn add_process(id: u32, device: u64, seen: &mut Observation, rest: &mut Vec<u32>) -> Option<()> {
    let folder = Path::new("/proc").join(id.to_string());
    let stat = stat(&folder)?;
    let fields: Vec<&str> = stat.split(' ').collect();
    let number = |field: usize| fields.get(field - 3)?.parse::<u32>().ok();
    seen.cpu_time += TICK * (14..=17).filter_map(number).sum::<u32>();
    seen.memory_bytes += u64::from(number(24)?) * rustix::param::page_size() as u64;

    let mut add_thread = |thread: &Path, stat: Option<String>| {
        seen.threads += 1;
        let activity = stat.and_then(|stat| activity(thread, &stat, device));
        seen.activity = seen.activity.max(activity.unwrap_or(Activity::Working));
        match read(&thread.join("children")) {
            Some(children) => rest.extend(children.split(' ').flat_map(str::parse::<u32>)),
            None => seen.activity = seen.activity.max(Activity::Unsure),
        }
    };
    // We look several times a turn, and most programs have one thread, whose state we now know.
    if number(20)? == 1 {
        add_thread(&folder.join(format!("task/{id}")), Some(stat));
    } else {
        for thread in fs::read_dir(folder.join("task")).ok()?.flatten() {
            add_thread(&thread.path(), self::stat(&thread.path()));
        }
    }
    Some(())
}

/// One of the short files in `/proc`. We read thousands, and `read_to_string` takes five calls for each.
fn read(path: &Path) -> Option<String> {
    let mut bytes = [0; 4096];
    let length = File::open(path).ok()?.read(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes[..length]).into())
}

/// The file `stat` from its third field on. The second is a name that may hold anything.
fn stat(folder: &Path) -> Option<String> {
    Some(read(&folder.join("stat"))?.rsplit_once(") ")?.1.to_string())
}

fn activity(thread: &Path, stat: &str, device: u64) -> Option<Activity> {
    match stat.chars().next()? {
        'S' => {}
        'Z' | 'T' => return Some(Activity::Asleep),
        _ => return Some(Activity::Working),
    }
    // Some systems forbid a look at another program's system calls.
    let Some(call) = read(&thread.join("syscall")) else {
        return Some(Activity::Unsure);
    };
    let mut words = call.split_whitespace();
    let number = words.next()?.parse().ok()?;
    let hex = |word: &str| u64::from_str_radix(word.trim_start_matches("0x"), 16).ok();
    let arguments: Vec<u64> = words.map_while(hex).collect();
    let thread = Thread { thread, device };
    Some(thread.blocked_in(number, arguments.first_chunk()?))
}

struct Thread<'a> {
    thread: &'a Path,
    device: u64,
}

impl Thread<'_> {
    fn blocked_in(&self, call: libc::c_long, arguments: &[u64; 6]) -> Activity {
        let is_long = |milliseconds: u64| !(0..LONG_WAIT_MS).contains(&(milliseconds as i32));
        let &[first, second, third, fourth, fifth, _] = arguments;
        let (on_keyboard, for_long) = match call {
            libc::SYS_read | libc::SYS_readv => (self.is_keyboard(first), true),
            libc::SYS_pselect6 => (first == 1 && self.is_keyboard(0), fifth == 0),
            libc::SYS_ppoll => (self.polls_keyboard(first, second), third == 0),
            libc::SYS_epoll_pwait => (self.epolls_keyboard(first), is_long(fourth)),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_select => (first == 1 && self.is_keyboard(0), fifth == 0),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_poll => (self.polls_keyboard(first, second), is_long(third)),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_epoll_wait => (self.epolls_keyboard(first), is_long(fourth)),
            _ => (false, false),
        };
        match (on_keyboard, for_long) {
            (true, true) => Activity::Reading,
            (true, false) => Activity::Unsure,
            (false, _) => Activity::Asleep,
        }
    }

    fn is_keyboard(&self, descriptor: u64) -> bool {
        let dev_tty = rustix::fs::makedev(5, 0);
        fs::metadata(self.thread.join(format!("fd/{descriptor}")))
            .is_ok_and(|file| [self.device, dev_tty].contains(&file.rdev()))
    }

    /// `poll` is given an array of 8-byte entries, each of which starts with a descriptor.
    fn polls_keyboard(&self, address: u64, count: u64) -> bool {
        let mut entries = vec![0; 8 * count.min(16) as usize];
        let memory = File::open(self.thread.join("mem"));
        let descriptor = |entry: &[u8; 8]| [entry[0], entry[1], entry[2], entry[3]];
        memory.is_ok_and(|memory| memory.read_exact_at(&mut entries, address).is_ok())
            && (entries.as_chunks().0.iter().map(descriptor))
                .any(|bytes| self.is_keyboard(u32::from_ne_bytes(bytes).into()))
    }

    fn epolls_keyboard(&self, descriptor: u64) -> bool {
        let info = fs::read_to_string(self.thread.join(format!("fdinfo/{descriptor}")));
        let info = info.unwrap_or_default();
        info.lines()
            .filter_map(|line| line.strip_prefix("tfd:")?.split_whitespace().next())
            .filter_map(|watched| watched.parse().ok())
            .any(|watched| self.is_keyboard(watched))
    }
}
