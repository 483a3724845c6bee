//! The reader against the computer, in Nimm or the subtraction game.

use nimm::Lang;
use nimm::game::{Game, Player};
use nimm::pile::LastStone;

use crate::controls;
use crate::view::{MOVE_DELAY, strong};

pub struct Duel<G: Game> {
    start: G,
    reader: Player,
    /// Each move so far, with the position in which it was made.
    past: Vec<(G, G::Move)>,
    now: G,
}

impl<G: Game> Duel<G> {
    pub fn new(start: G) -> Duel<G> {
        Duel {
            now: start.clone(),
            start,
            reader: Player::One,
            past: Vec::new(),
        }
    }

    pub fn start(&self) -> &G {
        &self.start
    }

    pub fn now(&self) -> &G {
        &self.now
    }

    pub fn restart(&mut self, start: G) {
        *self = Duel {
            reader: self.reader,
            ..Duel::new(start)
        };
    }

    /// Handles the messages that do not depend on the game.
    pub fn handle(&mut self, name: &str, value: &str) -> Option<()> {
        match name {
            "undo" => {
                let index = self.readers_last_move()?;
                self.now = self.past.drain(index..).next()?.0;
            }
            "first" => {
                self.reader = read_first(value)?;
                self.restart(self.start.clone());
            }
            "new" => self.restart(self.start.clone()),
            _ => return None,
        }
        Some(())
    }

    pub fn is_readers_turn(&self) -> bool {
        self.now.turn() == self.reader
    }

    pub fn reader_plays(&mut self, chosen: G::Move) -> Option<()> {
        self.is_readers_turn().then(|| self.play(chosen))?
    }

    pub fn computer_plays(&mut self, choose: impl FnOnce(&G) -> Option<G::Move>) -> Option<()> {
        self.tick_after()?;
        self.play(choose(&self.now)?)
    }

    fn play(&mut self, chosen: G::Move) -> Option<()> {
        let next = self.now.after(chosen).ok()?;
        self.past.push((self.now.clone(), chosen));
        self.now = next;
        Some(())
    }

    fn readers_last_move(&self) -> Option<usize> {
        let is_readers = |(game, _): &(G, _)| game.turn() == self.reader;
        self.past.iter().rposition(is_readers)
    }

    pub fn last_move(&self) -> Option<G::Move> {
        self.past.last().map(|&(_, chosen)| chosen)
    }

    pub fn tick_after(&self) -> Option<u32> {
        (self.now.winner().is_none() && !self.is_readers_turn()).then_some(MOVE_DELAY)
    }

    pub fn first_menu(&self, lang: Lang) -> String {
        first_menu(lang, self.reader)
    }

    pub fn buttons(&self, lang: Lang) -> Vec<String> {
        let may_undo = self.readers_last_move().is_some();
        vec![controls::undo(lang, may_undo), controls::new_game(lang)]
    }

    /// The last move, and then the turn or the result. `what` names the things that a move took.
    pub fn status(&self, lang: Lang, what: impl Fn(G::Move) -> String) -> String {
        let last_event = self.past.last().map_or(String::new(), |(game, chosen)| {
            let what = what(*chosen);
            if game.turn() == self.reader {
                nimm::phrase!(lang, tr: "{what} aldınız. ", en: "You took {what}. ")
            } else {
                nimm::phrase!(lang, tr: "Bilgisayar {what} aldı. ", en: "The computer took {what}. ")
            }
        });
        last_event
            + &match self.now.winner() {
                Some(winner) => result(lang, winner == self.reader),
                None => turn(lang, self.is_readers_turn()).to_string(),
            }
    }
}

pub fn turn(lang: Lang, is_readers: bool) -> &'static str {
    if is_readers {
        lang.pick("Sıra sizde.", "Your turn.")
    } else {
        lang.pick("Bilgisayar düşünüyor…", "The computer is thinking…")
    }
}

pub fn result(lang: Lang, reader_won: bool) -> String {
    strong(if reader_won {
        lang.pick("Kazandınız!", "You win!")
    } else {
        lang.pick("Bilgisayar kazandı.", "The computer wins.")
    })
}

pub fn first_menu(lang: Lang, reader: Player) -> String {
    let options = [
        ("reader", lang.pick("Siz", "You")),
        ("computer", lang.pick("Bilgisayar", "The computer")),
    ];
    let chosen = match reader {
        Player::One => "reader",
        Player::Two => "computer",
    };
    controls::menu(
        "first",
        lang.pick("Başlayan", "Who starts"),
        options,
        chosen,
    )
}

/// Which player the reader is, given who starts.
pub fn read_first(value: &str) -> Option<Player> {
    match value {
        "reader" => Some(Player::One),
        "computer" => Some(Player::Two),
        _ => None,
    }
}

pub fn outcome(lang: Lang, last: LastStone) -> &'static str {
    match last {
        LastStone::Wins => lang.pick("kazanır", "wins"),
        LastStone::Loses => lang.pick("kaybeder", "loses"),
    }
}

pub fn last_menu(lang: Lang, label: &str, last: LastStone) -> String {
    let option = |last| (outcome(Lang::En, last), outcome(lang, last));
    let options = [LastStone::Wins, LastStone::Loses].map(option);
    controls::menu("last", label, options, outcome(Lang::En, last))
}

pub fn read_last(value: &str) -> Option<LastStone> {
    match value {
        "wins" => Some(LastStone::Wins),
        "loses" => Some(LastStone::Loses),
        _ => None,
    }
}
