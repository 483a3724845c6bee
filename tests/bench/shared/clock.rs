//! CPU time. Unlike wall time, it does not grow when other programs are running.

use anyhow::{Context, Result};

/// Linux reports CPU time in these units.
pub const TICKS_A_SECOND: f64 = 100.0;

/// The user and system time of all the threads of a process.
pub fn cpu_seconds(process: u32) -> Result<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))
        .context("this benchmark reads CPU time from /proc, so it needs Linux")?;
    // The process's name, in brackets, may hold spaces; the times are 11 and 12 fields after it.
    let (_, fields) = stat.rsplit_once(')').context("/proc has a new format")?;
    let ticks = fields.split_whitespace().skip(11).take(2);
    Ok(ticks.map(str::parse::<f64>).sum::<Result<f64, _>>()? / TICKS_A_SECOND)
}

/// What some work returns, and the CPU time that it takes.
pub fn timed<T>(work: impl FnOnce() -> T) -> Result<(T, f64)> {
    let before = cpu_seconds(std::process::id())?;
    let result = work();
    Ok((result, cpu_seconds(std::process::id())? - before))
}
