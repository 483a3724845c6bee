//! How long `nimm watch` takes from a save to its verdict at each step, beside Cargo alone.

#[path = "../shared/course.rs"]
mod course;

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use course::{NIMM, Project, Step};

const SAVES: u64 = 7;

fn main() {
    println!("Our solution is saved {SAVES} times. The medians, in seconds:");
    println!(
        "{:<12} {:>10} {:>6} {:>6}",
        "", "nimm watch", "cargo", "ratio"
    );
    let (mut times, mut ratios) = (Vec::new(), Vec::new());
    // The ladder plays for many seconds, and Cargo has nothing to compare with it.
    for step in course::steps().into_iter().filter(|it| it.name != "ladder") {
        let (ours, peer) = measure(&step);
        println!(
            "{:<12} {ours:>10.2} {peer:>6.2} {:>6.2}",
            step.name,
            ours / peer
        );
        times.push(ours);
        ratios.push(ours / peer);
    }
    let slowest = times.iter().copied().fold(0.0, f64::max);
    let (time, ratio) = (median(times), median(ratios));
    println!(
        "The median step: {time:.2} s. The slowest: {slowest:.2} s. Median ratio: {ratio:.2}."
    );
}

/// A step's tests, or for a game, only the build.
fn peer_command<'a>(step: &'a Step, project: &Project) -> Vec<&'a str> {
    let stem = step.file.trim_end_matches(".rs").rsplit('/').next();
    match stem.expect("a file has a name") {
        "main" => vec!["build"],
        name if step.file.starts_with("src/bin/") => vec!["build", "--bin", name],
        _ if project.path(&format!("tests/{}.rs", step.name)).exists() => {
            vec!["test", "--test", &step.name]
        }
        name => vec!["test", "--test", name],
    }
}

fn measure(step: &Step) -> (f64, f64) {
    let project = Project::at(step);
    let record = project.path("nimm-progress.json");
    let at_this_step = fs::read(&record).expect("it is there");
    let mut watch = project.command(NIMM);
    watch.arg("watch").stdout(Stdio::piped());
    // A pass would add the next step's files. Among the four stages it adds none, and looks ahead.
    if !["1", "2", "3"].contains(&step.name.as_str()) {
        watch.args(["--stage", &step.name]);
    }
    let mut watch = watch.spawn().expect("nimm starts");
    let output = BufReader::new(watch.stdout.take().expect("it is piped"));
    let mut lines = output.lines().map_while(Result::ok);
    let mut page = || -> String {
        let page = lines.by_ref();
        page.take_while(|line| !line.starts_with("Watching"))
            .collect()
    };
    page();

    let (mut ours, mut peers) = (Vec::new(), Vec::new());
    for save in 0..SAVES {
        fs::write(&record, &at_this_step).expect("it is saved");
        // A save may fall anywhere between two of the watch's looks.
        thread::sleep(Duration::from_millis(save * 7));
        ours.push(time(|| {
            let code = format!("{}// {save}\n", project.solution);
            fs::write(&project.file, code).expect("it is saved");
            let page = page();
            assert!(page.contains("Passed"), "{page}");
        }));
        peers.push(time(|| {
            drop(project.run("cargo", &peer_command(step, &project)))
        }));
    }
    watch
        .kill()
        .and_then(|()| watch.wait())
        .expect("the watch ends");
    (median(ours), median(peers))
}

fn time(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
