//! Seeded damage to good input. The SGF and GTP readers must answer all of it, and never panic.

use nimm::Lang;
use nimm::hex::sgf;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::replies;

const RECORDS: [&str; 4] = [
    "(;FF[4]GM[11]SZ[3]RU[Swap];B[a2];W[swap-pieces];B[b2](;W[c1];B[resign])(;W[a1]))",
    "(;SZ[13]RE[W]PB[Ayşe];W[mf];B[swap];W[kj];B[ie];W[resign])",
    "(;GM[11]SZ[5:5];AB[a1:b2][c3]AW[e5]PL[W]C[a \\] b];W[d4];AE[a1];B[pass])",
    "(;SZ[2];B[b1];W[SWAP];W[a1];B[a2];W[b2])",
];

const COMMANDS: &str = "boardsize 3 3,boardsize 1,boardsize 4,clear_board,play b a1,play w b2,\
    play black c1,play white A3,play w swap-pieces,play w swap-sides,play b pass,play w resign,\
    genmove b,genmove w,reg_genmove w,undo,showboard,final_score,all_legal_moves,known_command undo,\
    param_game allow_swap 1,time_left b 10 0,list_commands";

/// The sample with a few bytes changed, dropped or added, or with a piece of another spliced in.
fn damage(sample: &str, samples: &[&str], rng: &mut StdRng) -> Vec<u8> {
    let mut bytes = sample.as_bytes().to_vec();
    for _ in 0..rng.random_range(0..4) {
        let start = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(start + rng.random_range(0..4));
        let other = samples.choose(rng).unwrap().as_bytes();
        let piece = &other[rng.random_range(0..other.len())..];
        let new = match rng.random_range(0..5) {
            0 => vec![rng.random()],
            1 => vec![b'9'; rng.random_range(1..40)],
            2 => "İ".into(),
            _ => piece[..piece.len().min(rng.random_range(0..16))].to_vec(),
        };
        bytes.splice(start..end, new);
    }
    bytes
}

fn fuzz_sgf(rounds: usize) {
    let mut rng = StdRng::seed_from_u64(1);
    let mut loaded = 0;
    for _ in 0..rounds {
        let file = damage(RECORDS.choose(&mut rng).unwrap(), &RECORDS, &mut rng);
        let shown = file.escape_ascii();
        match sgf::read(&file) {
            Ok(record) => {
                loaded += 1;
                assert_eq!(
                    sgf::read(sgf::write(&record).as_bytes()),
                    Ok(record),
                    "{shown}"
                );
            }
            Err(error) => assert!(
                !error.message(Lang::Tr).contains(char::is_control),
                "{shown}"
            ),
        }
    }
    assert!(
        loaded > rounds / 10 && loaded < rounds,
        "both outcomes are tried"
    );
}

fn fuzz_gtp(rounds: usize) {
    let mut rng = StdRng::seed_from_u64(2);
    let commands: Vec<&str> = COMMANDS.split(',').collect();
    let mut input = Vec::new();
    for id in 0..rounds {
        let line = damage(commands.choose(&mut rng).unwrap(), &commands, &mut rng);
        input.extend(format!("{id} ").bytes());
        input.extend(line.into_iter().filter(|&byte| byte != b'\n'));
        input.push(b'\n');
    }
    let replies = replies(
        &[
            "--size",
            "3",
            "--playouts",
            "2",
            "--level",
            "easy",
            "--seed",
            "3",
        ],
        input,
    );
    assert_eq!(replies.len(), rounds);
    for (id, reply) in replies.iter().enumerate() {
        let answers = |mark| reply.starts_with(&format!("{mark}{id} "));
        assert!(answers('=') || answers('?'), "{reply}");
    }
}

#[test]
fn a_damaged_record_is_refused_or_saves_and_loads_unchanged() {
    fuzz_sgf(5_000);
}

#[test]
fn every_gtp_command_gets_exactly_one_reply() {
    fuzz_gtp(3_000);
}

#[test]
#[ignore = "the same with far more rounds"]
fn the_readers_survive_a_long_run() {
    fuzz_sgf(2_000_000);
    fuzz_gtp(300_000);
}
