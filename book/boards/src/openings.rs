//! The map of winning moves, which the solver fills in as the reader watches.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use nimm::game::Game;
use nimm::hex::solver::{Solver, Unknown};
use nimm::hex::{Cell, Position};
use nimm::{Lang, phrase};

use crate::controls::{self, button, number, size_menu};
use crate::drawing::{Cells, cell_list, color_name, with_chain};
use crate::view::{View, strong};
use crate::{Board, clock};

const SIZES: RangeInclusive<usize> = 2..=6;
const SOLVER_MEMORY: usize = 64 << 20;

pub struct OpeningsBoard {
    position: Position,
    earlier: Vec<Position>,
    /// For each move that the solver has finished with: does it win? `None` if it gave up.
    verdicts: BTreeMap<Cell, Option<bool>>,
    solver: Solver,
}

impl OpeningsBoard {
    pub fn new() -> Option<OpeningsBoard> {
        Some(OpeningsBoard {
            position: Position::start(4)?,
            earlier: Vec::new(),
            verdicts: BTreeMap::new(),
            solver: Solver::new(SOLVER_MEMORY),
        })
    }

    /// The moves that the solver has yet to finish with.
    fn waiting(&self) -> Vec<Cell> {
        let mut moves = self.position.moves();
        moves.retain(|cell| !self.verdicts.contains_key(cell));
        moves
    }

    fn wins(&self, cell: Cell) -> Option<bool> {
        *self.verdicts.get(&cell)?
    }

    /// Solves for one slice of time. The solver keeps its work for the next.
    fn think(&mut self) -> Option<()> {
        let has_time = clock::slice();
        for cell in self.waiting() {
            let next = self.position.after(cell).ok()?;
            let verdict = match self.solver.solve(&next, |_| has_time()) {
                Ok(solution) => Some(solution.winner == self.position.to_move()),
                Err(Unknown::Stopped) => break,
                Err(_) => None,
            };
            self.verdicts.insert(cell, verdict);
        }
        Some(())
    }

    fn status(&self, lang: Lang) -> String {
        if let Some(winner) = self.position.board().winner() {
            let winner = color_name(winner, lang);
            return strong(&phrase!(lang, tr: "{winner} kazandı.", en: "{winner} has won."));
        }
        if !self.waiting().is_empty() {
            return phrase!(lang, tr: "Çözülüyor…", en: "Solving…");
        }
        if self.verdicts.values().any(Option::is_none) {
            return phrase!(lang,
                tr: "Soru işaretli hamleler için bellek yetmedi. Bir taş daha koyun.",
                en: "The moves marked ? need more memory than there is. Play another stone.");
        }
        let mut winning = self.position.moves();
        winning.retain(|&cell| self.wins(cell) == Some(true));
        let (mover, list) = (
            color_name(self.position.to_move(), lang),
            cell_list(&winning),
        );
        let (count, all) = (winning.len(), self.verdicts.len());
        match count {
            0 => phrase!(lang,
                tr: "{mover} oynuyor, ama her hamlesi kaybettirir.",
                en: "{mover} is to move, and every move loses."),
            _ => phrase!(lang,
                tr: "{mover} oynuyor. Kazandıran hamleler ({count}/{all}): {list}.",
                en: "{mover} is to move, and wins with {count} of {all}: {list}."),
        }
    }
}

impl Board for OpeningsBoard {
    fn handle(&mut self, name: &str, value: &str) -> Option<()> {
        match name {
            "tick" => return self.think(),
            "cell" => {
                let next = self.position.after(value.parse().ok()?).ok()?;
                self.earlier.push(self.position.clone());
                self.position = next;
            }
            "undo" => self.position = self.earlier.pop()?,
            "clear" => self.position = self.earlier.drain(..).next()?,
            "size" => {
                self.position = Position::start(number(value, SIZES)?)?;
                self.earlier.clear();
            }
            _ => return None,
        }
        self.verdicts.clear();
        // A small board is solved at once, and should not flicker with question marks.
        self.think()
    }

    fn view(&self, lang: Lang) -> View {
        let (board, moves) = (self.position.board(), self.position.moves());
        let mut figure = with_chain(board);
        for &cell in &moves {
            figure = match self.wins(cell) {
                Some(true) => figure.ring(cell),
                Some(false) => figure,
                None => figure.label(cell, None, "?"),
            };
        }
        let remark = |wins| {
            if wins {
                lang.pick("kazandırır", "wins")
            } else {
                lang.pick("kaybettirir", "loses")
            }
        };
        let cells = Cells {
            board,
            message: "cell",
            label: lang.pick("Hex tahtası", "The Hex board"),
            next_stone: &|cell| moves.contains(&cell).then_some(self.position.to_move()),
            remark: &|cell| self.wins(cell).map(remark),
        };
        let has_stones = !self.earlier.is_empty();
        View {
            title: lang.pick("Kazandıran hamlelerin haritası", "The map of winning moves"),
            help: phrase!(lang,
                tr: "Kusursuz oyunda halkalı hücreler kazandırır, ötekiler kaybettirir. Bir \
                     hücreye tıklayıp oynayın ve yanıtların haritasını görün. Değişim kuralı varsa \
                     halkalı bir açılıştan sonra takas yapılmalıdır.",
                en: "With perfect play, the ringed cells win and the others lose. Click one to \
                     play it, and see the map of the replies. Under the swap rule, the ringed \
                     openings are the ones to swap."),
            settings: vec![size_menu(lang, SIZES, board.size())],
            stage: cells.buttons(&figure, lang),
            status: self.status(lang),
            buttons: vec![
                controls::undo(lang, has_stones),
                button("clear", lang.pick("Temizle", "Clear"), has_stones),
            ],
            tick_after: (!self.waiting().is_empty()).then_some(0),
            ..View::default()
        }
    }
}
