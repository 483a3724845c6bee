//! The players choose whether the last stone wins or loses.

use std::process::ExitCode;

use clap::Parser;
use nimm::console::pile::{announce, ask_move, ask_number, retry, show};
use nimm::console::{Console, LangOption, Stop, read_flags};
use nimm::game::Game;
use nimm::phrase;
use nimm::pile::{LastStone, Pile, Rules};

/// Nimm for two people, who choose whether the last stone wins or loses.
#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    lang: LangOption,
}

fn main() -> ExitCode {
    let flags: Flags =
        read_flags("İki kişilik Nimm. Son taşı alan kazanır mı, kaybeder mi, siz seçersiniz.");
    Console::run(flags.lang.choose(), play)
}

fn play(console: &Console) -> Result<(), Stop> {
    let rules = Rules {
        last_stone: ask_win_rule(console)?,
        ..Rules::HANDOUT
    };
    console.say("")?;

    let mut pile = Pile::new(rules, 20);
    loop {
        if let Some(winner) = pile.winner() {
            return announce(console, winner);
        }
        show(console, pile)?;
        pile = ask_move(console, pile)?;
        console.say("")?;
    }
}

/// Turns the typed number into a `LastStone`, so that the rest of the program needs no numbers.
fn ask_win_rule(console: &Console) -> Result<LastStone, Stop> {
    let mut prompt = phrase!(console.lang(),
        tr: "Son taşı alan kazansın mı (1), kaybetsin mi (2)? ",
        en: "Does taking the last stone win (1) or lose (2)? ");
    loop {
        match ask_number(console, &prompt)? {
            1 => return Ok(LastStone::Wins),
            2 => return Ok(LastStone::Loses),
            _ => prompt = retry(console.lang(), 2),
        }
    }
}
