use crate::board::Color;
use crate::cell::Cell;
use crate::heaps::{Heaps, Take};
use crate::moves::largest_take;
use crate::pile::Pile;
use crate::player::Player;
use crate::position::Position;
use crate::stones::cells_with;
use crate::winner::winner;

/// A position in a game for two, with no luck, no secrets and no draws.
pub trait Game {
    /// One thing that a player can do on a turn.
    type Move: Copy;

    /// The player who makes the next move.
    fn mover(&self) -> Player;
    /// Every legal move. There is none once the game is over.
    fn legal_moves(&self) -> Vec<Self::Move>;
    /// The position that a legal move leads to.
    fn child(&self, chosen: Self::Move) -> Self;
    /// The winner, once the game is over.
    fn outcome(&self) -> Option<Player>;
}

impl Game for Heaps {
    type Move = Take;

    fn mover(&self) -> Player {
        self.turn
    }

    fn legal_moves(&self) -> Vec<Take> {
        self.moves()
    }

    fn child(&self, chosen: Take) -> Heaps {
        self.after(chosen)
    }

    fn outcome(&self) -> Option<Player> {
        self.winner()
    }
}

/// Red moves first, so Red is Player 1.
pub fn player_of(color: Color) -> Player {
    match color {
        Color::Red => Player::One,
        Color::Blue => Player::Two,
    }
}

impl Game for Pile {
    type Move = i64;

    fn mover(&self) -> Player {
        self.turn
    }

    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut takes = Vec::new();
        let mut take = largest_take(self.stones, 2);
        while take > 0 {
            takes.push(take);
            take -= 1;
        }
        takes
    }

    fn child(&self, chosen: Self::Move) -> Self {
        Pile {
            stones: self.stones - chosen,
            turn: self.turn.other(),
        }
    }

    fn outcome(&self) -> Option<Player> {
        self.winner()
    }
}

impl Game for Position {
    type Move = Cell;

    fn mover(&self) -> Player {
        player_of(self.turn)
    }

    /// The last empty cell comes first.
    fn legal_moves(&self) -> Vec<Cell> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let mut empty: Vec<Cell> = cells_with(&self.board, None).collect();
        let mut moves = Vec::new();
        while let Some(cell) = empty.pop() {
            moves.push(cell);
        }
        moves
    }

    fn child(&self, chosen: Cell) -> Position {
        self.after(chosen).expect("The move must be legal")
    }

    fn outcome(&self) -> Option<Player> {
        Some(player_of(winner(&self.board)?))
    }
}
