//! Every case, from the games that its program once played.
//!
//! After a change to a case or to the generated games, store them again:
//! `NIMM_STORE=1 cargo test --bin nimm -- --ignored stored::`

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::{env, fs, thread};

use anyhow::Result;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use flate2::{Compression, Crc};
use nimm::Lang;
use serde::{Deserialize, Serialize};

use super::case::Case;
use super::{check, judgement, settings};
use crate::submission::{Plan, Playable, Program};
use crate::transcript::{Ending, Transcript};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/referee/games.json.gz");
const STALE: &str = "the stored games are out of date; see the top of stored.rs";
const ENDINGS: [Ending; 6] = [
    Ending::Finished,
    Ending::Failed,
    Ending::Waiting,
    Ending::OutOfTime,
    Ending::OutOfOutput,
    Ending::OutOfMemory,
];

/// One case's games, in the order in which they were played.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Stored {
    reads_the_clock: bool,
    /// Each reply once.
    replies: Vec<String>,
    /// The indexes of a game's replies, its typed lines, and the index of its ending.
    games: Vec<(Vec<usize>, String, usize)>,
}

struct Replay(Stored, Mutex<usize>);

impl Playable for Replay {
    fn play(
        &self,
        _: &[&str],
        typist: &mut dyn FnMut(&Transcript) -> Option<String>,
    ) -> Result<Transcript> {
        let mut played = self.1.lock().unwrap();
        let (replies, typed, ending) = self.0.games.get(*played).expect(STALE);
        *played += 1;
        let mut game = Transcript {
            printed: Vec::new(),
            typed: Vec::new(),
            ending: Ending::Waiting,
        };
        let mut typed = typed.split_terminator('\n').map(String::from);
        for &reply in replies {
            game.printed.push(self.0.replies[reply].clone());
            let line = typed.next();
            if line.is_none() {
                game.ending = ENDINGS[*ending];
            }
            if game.ending == Ending::Waiting {
                assert_eq!(typist(&game), line, "{STALE}");
            }
            game.typed.extend(line);
        }
        Ok(game)
    }

    fn may_read_the_clock(&self) -> bool {
        self.0.reads_the_clock
    }
}

struct Storing(Program, Arc<Mutex<Stored>>);

impl Playable for Storing {
    fn play(
        &self,
        flags: &[&str],
        typist: &mut dyn FnMut(&Transcript) -> Option<String>,
    ) -> Result<Transcript> {
        let game = self.0.play(flags, typist)?;
        let mut stored = self.1.lock().unwrap();
        let mut replies = Vec::new();
        for printed in game.printed.iter().map(|it| without_system_paths(it)) {
            let known = stored.replies.iter().position(|reply| *reply == printed);
            replies.push(known.unwrap_or(stored.replies.len()));
            stored.replies.extend(known.is_none().then_some(printed));
        }
        let typed = game.typed.iter().flat_map(|line| [line, "\n"]).collect();
        let ending = ENDINGS.iter().position(|it| *it == game.ending).unwrap();
        stored.games.push((replies, typed, ending));
        stored.reads_the_clock = self.may_read_the_clock();
        Ok(game)
    }

    fn may_read_the_clock(&self) -> bool {
        self.0.may_read_the_clock()
    }
}

/// A traceback may say where Python is installed.
fn without_system_paths(printed: &str) -> String {
    printed
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("  File \"/"))
        .collect()
}

fn key(case: &Case) -> String {
    let mut checksum = Crc::new();
    checksum.update(&Vec::from_iter(
        case.source().into_iter().filter(|&byte| byte != b'\r'),
    ));
    format!("{} {:08x}", case.command, checksum.sum())
}

fn assert_judged_as_labelled(judge: impl Fn(&Case) -> String + Sync) {
    let complaint = |case: &Case| {
        let judged = judge(case);
        (judged != case.label).then(|| format!("\n{case:?}\n    was judged {judged}"))
    };
    let cases = Case::all();
    let half = |start| {
        cases
            .iter()
            .skip(start)
            .step_by(2)
            .filter_map(complaint)
            .collect::<String>()
    };
    let complaints = thread::scope(|scope| {
        let other = scope.spawn(|| half(1));
        half(0) + &other.join().unwrap()
    });
    assert!(complaints.is_empty(), "{complaints}");
}

#[test]
fn each_case_is_judged_as_labelled() {
    let mut json = String::new();
    GzDecoder::new(fs::File::open(FILE).unwrap())
        .read_to_string(&mut json)
        .unwrap();
    let all: BTreeMap<String, Stored> = serde_json::from_str(&json).unwrap();
    assert_judged_as_labelled(|case| {
        let stored = all.get(&key(case)).expect(STALE).clone();
        judgement(&check(
            Replay(stored, Mutex::new(0)),
            &settings(&case.flags()),
        ))
    });
}

#[test]
#[ignore = "runs hundreds of programs, and needs Python and a C compiler"]
fn the_programs_themselves_are_judged_as_labelled() {
    let all = Mutex::new(BTreeMap::new());
    let judge = |case: &Case| {
        let (folder, settings) = (tempfile::tempdir().unwrap(), settings(&case.flags()));
        let path = folder.path().join(case.file());
        fs::write(&path, case.source()).unwrap();
        let program = Program::build(&path, &Plan::default(), &settings.run, Lang::En);
        let stored = Arc::<Mutex<Stored>>::default();
        let outcome = check(
            Storing(program.unwrap().unwrap(), stored.clone()),
            &settings,
        );
        all.lock()
            .unwrap()
            .insert(key(case), stored.lock().unwrap().clone());
        judgement(&outcome)
    };
    let judged = std::panic::catch_unwind(|| assert_judged_as_labelled(judge));
    if env::var_os("NIMM_STORE").is_some() {
        let mut file = GzEncoder::new(fs::File::create(FILE).unwrap(), Compression::best());
        file.write_all(&serde_json::to_vec(&all).unwrap()).unwrap();
        file.finish().unwrap();
    }
    judged.unwrap();
}
