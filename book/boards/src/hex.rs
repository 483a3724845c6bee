//! Hex, against the computer or a friend.

use std::ops::RangeInclusive;

use nimm::game::Player;
use nimm::hex::opponent::{Level, Search, fair_opening, should_swap};
use nimm::hex::{Action, Cell, Color, Position, Record};
use nimm::{Lang, phrase};
use rand::Rng;
use rand::rngs::StdRng;

use crate::controls::{self, button, checkbox, menu, number, size_menu};
use crate::drawing::{Cells, color_name, with_chain};
use crate::view::{MOVE_DELAY, View, strong};
use crate::{Board, clock, duel};

const SIZES: RangeInclusive<usize> = 2..=13;
/// The most slices of time that a move may take: about two seconds.
const MOST_SLICES: u32 = 25;

/// Each opponent: its name in a marker, its level, and what it is called in Turkish and English.
const OPPONENTS: [(&str, Option<Level>, &str, &str); 5] = [
    ("beginner", Some(Level::Beginner), "Acemi", "Beginner"),
    ("easy", Some(Level::Easy), "Kolay", "Easy"),
    ("medium", Some(Level::Medium), "Orta", "Medium"),
    ("expert", Some(Level::Expert), "Uzman", "Expert"),
    ("friend", None, "Bir arkadaş", "A friend"),
];

pub struct HexBoard {
    record: Record,
    /// The record as it was before each of the reader's moves.
    earlier: Vec<Record>,
    reader: Player,
    /// With no level, two people share the board.
    level: Option<Level>,
    /// The computer's search for its next move, and the slices that it has had.
    search: Option<(Search, u32)>,
    rng: StdRng,
}

impl HexBoard {
    pub fn new(rng: StdRng) -> Option<HexBoard> {
        Some(HexBoard {
            record: Record::new(Position::start(7)?),
            earlier: Vec::new(),
            reader: Player::One,
            level: Some(Level::Medium),
            search: None,
            rng,
        })
    }

    fn size(&self) -> usize {
        self.record.start().board().size()
    }

    fn restart(&mut self, size: usize, swap_rule: bool) -> Option<()> {
        self.record = Record::new(Position::start(size)?);
        self.record.set_swap_rule(swap_rule);
        self.earlier.clear();
        Some(())
    }

    fn to_move(&self) -> Color {
        self.record.position().to_move()
    }

    fn readers_color(&self) -> Color {
        let mut actions = self.record.moves().iter().map(|&(_, action)| action);
        if actions.any(|action| action == Action::SwapSides) {
            self.reader.other().into()
        } else {
            self.reader.into()
        }
    }

    fn is_readers_turn(&self) -> bool {
        let is_theirs = self.level.is_none() || self.to_move() == self.readers_color();
        is_theirs && self.record.winner().is_none()
    }

    fn is_computers_turn(&self) -> bool {
        !self.is_readers_turn() && self.record.winner().is_none()
    }

    fn stone_to_swap(&self) -> Option<Cell> {
        let stone = self.record.stone_to_swap(self.to_move());
        stone.filter(|_| self.record.swap_rule())
    }

    fn reader_plays(&mut self, action: Action) -> Option<()> {
        let before = self.is_readers_turn().then(|| self.record.clone())?;
        self.record.play(self.to_move(), action).ok()?;
        self.earlier.push(before);
        Some(())
    }

    /// Thinks for one slice of time, and gives the computer's move if that settled it.
    fn think(&mut self) -> Option<Action> {
        let (level, size) = (self.level?, self.size());
        if self.record.swap_rule() && self.record.moves().is_empty() {
            return Some(Action::Place(fair_opening(size, &mut self.rng)));
        }
        if self
            .stone_to_swap()
            .is_some_and(|first| should_swap(size, first))
        {
            return Some(Action::SwapSides);
        }
        let begin = || {
            (
                Search::new(&self.record.position(), level, self.rng.next_u64()),
                0,
            )
        };
        let (search, slices) = self.search.get_or_insert_with(begin);
        let has_time = clock::slice();
        while has_time() && !search.is_finished() {
            search.run(4);
        }
        *slices += 1;
        let is_settled = search.is_finished() || *slices >= MOST_SLICES;
        is_settled.then(|| search.best_move().map(Action::Place))?
    }

    fn settings(&self, lang: Lang) -> Vec<String> {
        let opponents = OPPONENTS.map(|(name, _, tr, en)| (name, lang.pick(tr, en)));
        let chosen = OPPONENTS.iter().find(|entry| entry.1 == self.level);
        let chosen = chosen.map_or("", |entry| entry.0);
        let swap = lang.pick("Değişim kuralı", "Swap rule");
        let mut settings = vec![
            size_menu(lang, SIZES, self.size()),
            menu("level", lang.pick("Rakip", "Opponent"), opponents, chosen),
            checkbox("swap-rule", swap, self.record.swap_rule()),
        ];
        settings.extend(self.level.map(|_| duel::first_menu(lang, self.reader)));
        settings
    }

    fn status(&self, lang: Lang) -> String {
        let last_event = match self.record.moves().last() {
            Some(&(color, Action::Place(cell))) => {
                let color = color_name(color, lang);
                phrase!(lang, tr: "{color} {cell} oynadı. ", en: "{color} played {cell}. ")
            }
            Some(_) => phrase!(lang,
                tr: "Takas: oyuncular renklerini değişti. ",
                en: "A swap: the players have exchanged colours. "),
            None => String::new(),
        };
        if self.is_computers_turn() {
            return last_event + duel::turn(lang, false);
        }
        let mover = color_name(self.to_move(), lang);
        last_event
            + &match (self.record.winner(), self.level) {
                (Some(winner), Some(_)) => duel::result(lang, winner == self.readers_color()),
                (Some(winner), None) => {
                    let winner = color_name(winner, lang);
                    strong(&phrase!(lang, tr: "{winner} kazandı!", en: "{winner} wins!"))
                }
                (None, level) => {
                    let goal = match self.to_move() {
                        Color::Red => lang.pick("üstü alta bağlayın", "join top to bottom"),
                        Color::Blue => lang.pick("solu sağa bağlayın", "join left to right"),
                    };
                    let offer = self
                        .stone_to_swap()
                        .map(|_| lang.pick(" ya da takas yapın", ", or swap"));
                    let offer = offer.unwrap_or_default();
                    match level {
                        Some(_) => phrase!(lang,
                        tr: "Sıra sizde ({mover}): {goal}{offer}.",
                        en: "Your turn, as {mover}: {goal}{offer}."),
                        None => phrase!(lang,
                        tr: "{mover} oynuyor: {goal}{offer}.",
                        en: "{mover} to move: {goal}{offer}."),
                    }
                }
            }
    }
}

impl Board for HexBoard {
    fn handle(&mut self, name: &str, value: &str) -> Option<()> {
        let (size, swap_rule) = (self.size(), self.record.swap_rule());
        match name {
            "cell" => self.reader_plays(Action::Place(value.parse().ok()?))?,
            "swap" if swap_rule => self.reader_plays(Action::SwapSides)?,
            "tick" if self.is_computers_turn() => {
                let action = self.think()?;
                self.record.play(self.to_move(), action).ok()?;
            }
            "undo" => self.record = self.earlier.pop()?,
            "new" => self.restart(size, swap_rule)?,
            "size" => self.restart(number(value, SIZES)?, swap_rule)?,
            "swap-rule" => self.restart(size, value.parse().ok()?)?,
            "level" => self.level = OPPONENTS.iter().find(|entry| entry.0 == value)?.1,
            "first" => {
                self.reader = duel::read_first(value)?;
                self.restart(size, swap_rule)?;
            }
            _ => return None,
        }
        // Something has changed, so what the computer was thinking is out of date.
        self.search = None;
        Some(())
    }

    fn view(&self, lang: Lang) -> View {
        let position = self.record.position();
        let board = position.board();
        let mut figure = with_chain(board);
        if let Some(cell) = self.record.last_stone() {
            figure = figure.ring(cell);
        }
        let mover = self.is_readers_turn().then_some(position.to_move());
        let cells = Cells {
            board,
            message: "cell",
            label: lang.pick("Hex tahtası", "The Hex board"),
            next_stone: &|cell| mover.filter(|_| board.stone(cell).is_none()),
            remark: &|_| None,
        };

        let may_undo = !self.earlier.is_empty();
        let mut buttons = vec![controls::undo(lang, may_undo), controls::new_game(lang)];
        if self.record.swap_rule() {
            let may_swap = mover.is_some() && self.stone_to_swap().is_some();
            buttons.push(button("swap", lang.pick("Takas yap", "Swap"), may_swap));
        }
        let wait = if self.search.is_some() {
            0
        } else {
            MOVE_DELAY / 2
        };
        View {
            title: lang.pick("Hex oynayın", "Play Hex"),
            help: phrase!(lang,
                tr: "Taş koymak için boş bir hücreye tıklayın. Son taş halkayla gösterilir.",
                en: "Click an empty cell to put a stone on it. The newest stone is ringed."),
            settings: self.settings(lang),
            stage: cells.buttons(&figure, lang),
            status: self.status(lang),
            buttons,
            tick_after: self.is_computers_turn().then_some(wait),
            ..View::default()
        }
    }
}
