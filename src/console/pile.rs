//! The lines that every game of Nimm shares. Where they fit, they are stage 4's.
//!
//! ```
//! use nimm::Lang;
//! use nimm::console::pile::{question, retry};
//! use nimm::pile::{Pile, Rules};
//!
//! let pile = Pile::new(Rules::HANDOUT, 20);
//! assert_eq!(question(Lang::En, pile), "Player 1 would you like to remove 1 or 2 stones? ");
//! assert_eq!(retry(Lang::Tr, pile.most()), "Lütfen 1 ya da 2 girin: ");
//! ```

use super::{Console, Stop};
use crate::game::{Game, Player};
use crate::pile::{Illegal, Pile};
use crate::{Lang, phrase};

// ANCHOR: show
/// Says how many stones are left.
pub fn show(console: &Console, pile: Pile) -> Result<(), Stop> {
    let stones = pile.stones();
    console.say(phrase!(console.lang(),
        tr: "Ortada {stones} taş kaldı",
        en: "There are {stones} stones left"))
}
// ANCHOR_END: show

/// Names the winner.
pub fn announce(console: &Console, winner: Player) -> Result<(), Stop> {
    console.say(phrase!(console.lang(),
        tr: "Oyuncu {winner}, kazandı!",
        en: "Player {winner} wins!"))
}

/// The prompt that asks the player to move.
pub fn question(lang: Lang, pile: Pile) -> String {
    let player = pile.turn();
    match pile.rules().max_take {
        0 | 1 => phrase!(lang,
            tr: "Oyuncu {player}, taş almak için 1 girin: ",
            en: "Player {player} enter 1 to remove a stone: "),
        2 => phrase!(lang,
            tr: "Oyuncu {player}, ortadan 1 mi 2 taş mı almak istersiniz? ",
            en: "Player {player} would you like to remove 1 or 2 stones? "),
        3 => phrase!(lang,
            tr: "Oyuncu {player}, ortadan 1 mi 2 mi 3 taş mı almak istersiniz? ",
            en: "Player {player} would you like to remove 1, 2 or 3 stones? "),
        most => phrase!(lang,
            tr: "Oyuncu {player}, ortadan kaç taş almak istersiniz (en çok {most})? ",
            en: "Player {player} how many stones would you like to remove (up to {most})? "),
    }
}

/// The prompt that asks again, for a number from 1 to `most`.
pub fn retry(lang: Lang, most: u32) -> String {
    match most {
        0 | 1 => phrase!(lang, tr: "Lütfen 1 girin: ", en: "Please enter 1: "),
        2 => phrase!(lang, tr: "Lütfen 1 ya da 2 girin: ", en: "Please enter 1 or 2: "),
        3 => phrase!(lang, tr: "Lütfen 1, 2 ya da 3 girin: ", en: "Please enter 1, 2 or 3: "),
        _ => phrase!(lang,
            tr: "Lütfen 1 ile {most} arasında bir sayı girin: ",
            en: "Please enter a number from 1 to {most}: "),
    }
}

/// The whole number in an answer. A negative one counts as 0, which no question accepts.
pub fn number(answer: &str) -> Option<u32> {
    let number: i32 = answer.parse().ok()?;
    Some(u32::try_from(number).unwrap_or(0))
}

/// Repeats the prompt until the answer is a [`number`], as the stages' `read_number` does.
pub fn ask_number(console: &Console, prompt: &str) -> Result<u32, Stop> {
    console.ask_until(prompt, |answer| {
        number(answer).ok_or_else(|| prompt.to_string())
    })
}

/// Asks the player to move until the answer is legal, and returns the pile that it leaves.
pub fn ask_move(console: &Console, pile: Pile) -> Result<Pile, Stop> {
    let mut prompt = question(console.lang(), pile);
    loop {
        match pile.after(ask_number(console, &prompt)?) {
            Ok(next) => return Ok(next),
            Err(Illegal { most }) => prompt = retry(console.lang(), most),
        }
    }
}

/// Says what the computer takes, and returns the pile that it leaves.
/// An illegal move is [`Stop::Refused`].
pub fn computer_takes(console: &Console, pile: Pile, taken: u32) -> Result<Pile, Stop> {
    let (player, stones) = (pile.turn(), pile.stones());
    let Ok(next) = pile.after(taken) else {
        return Err(Stop::Refused(phrase!(console.lang(),
            tr: "Bilgisayar kural dışı bir hamle seçti: {stones} taştan {taken} tanesi alınamaz.",
            en: "The computer chose an illegal move: it cannot take {taken} from {stones}.")));
    };
    let noun = if taken == 1 { "stone" } else { "stones" };
    console.say(phrase!(console.lang(),
        tr: "Oyuncu {player} (bilgisayar) {taken} taş aldı",
        en: "Player {player} (the computer) takes {taken} {noun}"))?;
    Ok(next)
}
