//! One game of Hex between a program and one of our levels.

use anyhow::Result;
use nimm::console::hex::{Drawing, color_name, stone_symbol};
use nimm::hex::opponent::{Level, Search};
use nimm::hex::{Action, Cell, Color, Position, Record};
use nimm::{Lang, phrase};

use crate::referee::{Finding, Loss, loss};
use crate::submission::{Engine, Program};
use crate::text;

/// On 7×7, the course's player needs twice the time, and often fails to beat `easy`.
const SIZE: usize = 6;
/// For each move. Only the expert uses them all.
const PLAYOUTS: u64 = 1000;
const COLUMNS: usize = 76;

pub struct Pairing {
    pub level: Level,
    pub level_name: &'static str,
    pub opening: Cell,
    /// The program's colour.
    pub color: Color,
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub struct LostGame {
    pub level: &'static str,
    /// The program's colour.
    pub color: Color,
    /// A game that ended without a chain ends with the program's resignation.
    pub record: Record,
    pub reason: Finding,
}

/// Why a game cannot go on.
enum Stop {
    Lost(Finding),
    OurFault(anyhow::Error),
}

impl Pairing {
    /// `None` if the program wins. Each game starts the program anew, so a crash costs only one.
    pub fn play(&self, program: &Program) -> Result<Option<LostGame>> {
        let mut record = Record::new(Position::start(SIZE).expect("there is such a board"));
        let reason = match self.play_moves(&mut program.start_engine()?, &mut record) {
            Ok(()) if record.winner() == Some(self.color) => return Ok(None),
            Ok(()) => Finding::Lost(Loss::Outplayed),
            Err(Stop::Lost(reason)) => {
                record.play(self.color, Action::Resign)?;
                reason
            }
            Err(Stop::OurFault(error)) => return Err(error),
        };
        Ok(Some(LostGame {
            level: self.level_name,
            color: self.color,
            record,
            reason,
        }))
    }

    fn play_moves(&self, engine: &mut Engine, record: &mut Record) -> Result<(), Stop> {
        let mut ask = |command: &str| {
            let reply = engine.ask(command).map_err(Stop::OurFault)?;
            loss::answer(command, reply).map_err(Stop::Lost)
        };
        ask(&format!("boardsize {SIZE}"))?;
        ask("clear_board")?;
        while record.winner().is_none() {
            let position = record.position();
            let color = position.to_move();
            let name = if color == Color::Red {
                "black"
            } else {
                "white"
            };
            let is_asked = color == self.color && !record.moves().is_empty();
            let cell = if is_asked {
                let answer = ask(&format!("genmove {name}"))?;
                loss::chosen_cell(&answer, position.board()).map_err(Stop::Lost)?
            } else {
                self.our_move(&position, record.moves().len() as u64)
            };
            (record.play(color, Action::Place(cell))).expect("the cell is empty");
            if !is_asked && record.winner().is_none() {
                ask(&format!("play {name} {cell}"))?;
            }
        }
        Ok(())
    }

    fn our_move(&self, position: &Position, stones: u64) -> Cell {
        if stones == 0 {
            return self.opening;
        }
        let mut search = Search::new(position, self.level, 100 * self.seed + stones);
        search.run(PLAYOUTS);
        search.best_move().expect("the game is not over")
    }
}

impl LostGame {
    /// Who played, the last position, and the moves. Nothing, for a game that never began.
    pub fn describe(&self, lang: Lang) -> String {
        let stones = self.record.moves().iter().map(|(_, action)| action);
        let stones = stones.filter(|action| **action != Action::Resign);
        let moves = Vec::from_iter(stones.map(Action::to_string)).join(" ");
        if moves.is_empty() {
            return String::new();
        }
        let (level, color) = (self.level, color_name(self.color, lang));
        let (symbol, position) = (stone_symbol(self.color), self.record.position());
        let board = Drawing::new(position.board()).last_move(self.record.last_stone());
        let board = text::plain(&board.to_string());
        let (board, moves) = (board.trim_end(), text::wrap(&moves, COLUMNS));
        phrase!(lang,
            tr: "{level} düzeyine karşı, {color} ({symbol}) ile kaybedilen bir oyun:\n{board}\n{moves}",
            en: "A game that it lost as {color} ({symbol}) against {level}:\n{board}\n{moves}")
    }
}
