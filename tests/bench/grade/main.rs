//! How the time and the memory of `nimm grade` grow with the class. Linux only.
//!
//! `cargo bench --bench grade -- 300 3000`

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use rawzip::ZipArchiveWriter;

/// Linux counts CPU time in hundredths of a second.
const TICKS_PER_SECOND: f64 = 100.0;

/// Grades Canvas zips that repeat the Python programs of tests/class, right and wrong alike.
#[derive(Parser)]
struct Options {
    /// The sizes of class.
    #[arg(default_values_t = [300, 3000])]
    sizes: Vec<usize>,
    /// How many students to check at once.
    #[arg(long, default_value = "2")]
    jobs: String,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

struct Labelled {
    code: String,
    level: String,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let programs = python_programs()?;
    println!("students  wall s   CPU s  CPU ms each  peak MB");
    for &size in &options.sizes {
        let folder = tempfile::tempdir()?;
        let class: Vec<&Labelled> = programs.iter().cycle().take(size).collect();
        fs::write(folder.path().join("class.zip"), canvas_zip(&class)?)?;
        fs::write(folder.path().join("sheet.csv"), gradebook(size))?;
        fs::write(folder.path().join("mine.csv"), overrides(size))?;

        let (start, cpu_before) = (Instant::now(), children_cpu_seconds()?);
        let megabytes = grade(folder.path(), &options.jobs)?;
        let wall = start.elapsed().as_secs_f64();
        let cpu = children_cpu_seconds()? - cpu_before;
        let each = 1000.0 * cpu / size as f64;
        println!("{size:8} {wall:7.1} {cpu:7.1} {each:12.0} {megabytes:8.1}");

        let mut grades = csv::Reader::from_path(folder.path().join("grades.csv"))?;
        let rows: Vec<_> = grades.records().collect::<Result<_, _>>()?;
        ensure!(rows.len() == size, "{} rows", rows.len());
        for (row, program) in rows.iter().zip(class) {
            ensure!(row[3] == program.level, "not {}: {row:?}", program.level);
        }
    }
    Ok(())
}

fn python_programs() -> Result<Vec<Labelled>> {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let mut programs = Vec::new();
    for line in fs::read_to_string(tests.join("class.tsv"))?.lines() {
        if let [file, level, ..] = line.split('\t').collect::<Vec<_>>()[..]
            && file.ends_with(".py")
        {
            let code = fs::read_to_string(tests.join("class").join(file))?;
            let level = level.to_string();
            programs.push(Labelled { code, level });
        }
    }
    Ok(programs)
}

fn canvas_zip(class: &[&Labelled]) -> Result<Vec<u8>> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (id, program) in class.iter().enumerate() {
        let name = format!("student{id:06}_{id}_9{id}_nimm.py");
        let (mut entry, config) = zip.new_file(&name).start()?;
        let mut writer = config.wrap(&mut entry);
        writer.write_all(program.code.as_bytes())?;
        let (_, descriptor) = writer.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(zip.finish()?)
}

fn gradebook(size: usize) -> String {
    let row = |id| format!("student{id:06},{id},s{id},A,\n");
    let rows: String = (0..size).map(row).collect();
    format!("Student,ID,SIS Login ID,Section,Nimm (1)\n    Points Possible,,,,20.00\n{rows}")
}

/// A score by hand for every tenth student.
fn overrides(size: usize) -> String {
    let line = |id| format!("{id},10,Seen by hand\n");
    (0..size).step_by(10).map(line).collect()
}

/// Grades the class, and returns the most memory that the tool itself held, in MB.
fn grade(folder: &Path, jobs: &str) -> Result<f64> {
    let mut nimm = Command::new(env!("CARGO_BIN_EXE_nimm"))
        .args(["grade", "class.zip", "--stage", "4", "--jobs", jobs])
        .args(["--csv", "grades.csv", "--html", "report.html"])
        .args(["--feedback", "feedback", "--feedback-zip", "feedback.zip"])
        .args(["--gradebook", "sheet.csv", "--upload", "upload.csv"])
        .args(["--overrides", "mine.csv"])
        .current_dir(folder)
        .stdout(Stdio::null())
        .spawn()?;
    let mut peak = 0.0;
    while nimm.try_wait()?.is_none() {
        peak = peak_megabytes(nimm.id()).unwrap_or(peak);
        thread::sleep(Duration::from_millis(10));
    }
    ensure!(nimm.wait()?.success(), "nimm grade failed");
    Ok(peak)
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes = status.split("VmHWM:").nth(1)?.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? / 1024.0)
}

/// The time of every child that has ended, with that of its own children.
fn children_cpu_seconds() -> Result<f64> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let (_, after_name) = stat
        .rsplit_once(')')
        .context("no name in /proc/self/stat")?;
    let user_and_system = after_name.split_whitespace().skip(13).take(2);
    Ok(user_and_system.flat_map(str::parse::<f64>).sum::<f64>() / TICKS_PER_SECOND)
}
