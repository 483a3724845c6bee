//! A game as it was played, move by move.

use super::{Action, Cell, Color, IllegalMove, Position};

/// The moves of a game, and the position that they lead to.
///
/// A record accepts moves out of turn, and moves after the game is decided, because SGF files and
/// GTP programs make them.
///
/// ```
/// use nimm::hex::{Action, Cell, Color, Position, Record};
///
/// let mut record = Record::new(Position::start(5).unwrap());
/// record.play(Color::Red, Action::Place(Cell::new(2, 2))).unwrap();
/// record.play(Color::Blue, Action::Resign).unwrap();
/// assert_eq!(record.winner(), Some(Color::Red));
/// record.undo();
/// assert_eq!(record.winner(), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    start: Position,
    moves: Vec<(Color, Action)>,
    swap_rule: bool,
}

impl Record {
    /// A game that starts here, without the swap rule.
    pub fn new(start: Position) -> Record {
        Record {
            start,
            moves: Vec::new(),
            swap_rule: false,
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Each move so far, with the colour that made it.
    pub fn moves(&self) -> &[(Color, Action)] {
        &self.moves
    }

    /// Whether the players have agreed on the swap rule.
    pub fn swap_rule(&self) -> bool {
        self.swap_rule
    }

    /// Turns the swap rule on or off. Playing a swap turns it on, too.
    pub fn set_swap_rule(&mut self, agreed: bool) {
        self.swap_rule = agreed;
    }

    /// The position now, found by playing the moves again from the start.
    pub fn position(&self) -> Position {
        let mut board = self.start.board().clone();
        let mut to_move = self.start.to_move();
        for &(color, action) in &self.moves {
            match action {
                Action::Place(cell) => board.set(cell, Some(color)),
                Action::SwapPieces => board = board.mirrored(),
                // The same colour is still to move.
                Action::SwapSides | Action::Resign => continue,
                Action::Pass => {}
            }
            to_move = color.other();
        }
        Position::new(board, to_move)
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<(Color, Action)> {
        self.moves.pop()
    }

    /// The winner: by a chain, or because the last move was a resignation.
    pub fn winner(&self) -> Option<Color> {
        let by_resignation = match self.moves.last() {
            Some(&(color, Action::Resign)) => Some(color.other()),
            _ => None,
        };
        self.position().board().winner().or(by_resignation)
    }

    /// The cell of the newest stone.
    pub fn last_stone(&self) -> Option<Cell> {
        let mut last = None;
        for &(_, action) in &self.moves {
            match action {
                Action::Place(cell) => last = Some(cell),
                Action::SwapPieces => last = last.map(Cell::mirrored),
                _ => {}
            }
        }
        last
    }

    /// The stone that this colour could take by a swap: the game's only one, just played.
    pub fn stone_to_swap(&self, color: Color) -> Option<Cell> {
        let board = self.start.board();
        let began_empty = board.cells().all(|cell| board.stone(cell).is_none());
        match self.moves[..] {
            [(first, Action::Place(cell))] if first != color && began_empty => Some(cell),
            _ => None,
        }
    }

    /// Adds a move. A move that is refused changes nothing.
    ///
    /// Older programs say "swap pieces" when they mean "swap sides". If the colour that swapped
    /// moves again at once, it meant sides, so the record is corrected.
    pub fn play(&mut self, color: Color, action: Action) -> Result<(), IllegalMove> {
        let mut next = self.clone();
        if action != Action::Resign {
            next.settle_swap(color);
        }
        let position = next.position();
        match action {
            Action::Place(cell) if !position.board().contains(cell) => {
                return Err(IllegalMove::OffBoard);
            }
            Action::Place(cell) if position.board().stone(cell).is_some() => {
                return Err(IllegalMove::Taken);
            }
            Action::SwapSides | Action::SwapPieces => {
                self.stone_to_swap(color).ok_or(IllegalMove::NoSwap)?;
                next.swap_rule = true;
            }
            _ => {}
        }
        next.moves.push((color, action));
        *self = next;
        Ok(())
    }

    /// The position that this colour faces if it moves next, whether or not it is its turn.
    pub fn position_for(&self, color: Color) -> Position {
        let mut settled = self.clone();
        settled.settle_swap(color);
        Position::new(settled.position().board().clone(), color)
    }

    fn settle_swap(&mut self, next_to_move: Color) {
        if let Some(last) = self.moves.last_mut()
            && *last == (next_to_move, Action::SwapPieces)
        {
            *last = (next_to_move, Action::SwapSides);
        }
    }
}
