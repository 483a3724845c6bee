use crate::bit_hex::BitHex;
use crate::bits::bit;
use crate::board::Color;
use crate::cell::Cell;
use crate::game::Game;
use crate::player::Player;

/// The steps to the six neighbours of a cell, in order round it.
pub const RING: [(i64, i64); 6] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)];

/// The stone at this column and row. A place beyond an edge has the colour of that edge.
pub fn stone_at(game: &BitHex, (column, row): (i64, i64)) -> Option<Color> {
    let inside = 0..game.size as i64;
    if !inside.contains(&row) {
        return Some(Color::Red);
    }
    if !inside.contains(&column) {
        return Some(Color::Blue);
    }
    let cell = bit(Cell::new(column as usize, row as usize));
    match (game.red & cell, game.blue & cell) {
        (0, 0) => None,
        (_, 0) => Some(Color::Red),
        _ => Some(Color::Blue),
    }
}

/// If the stone on `last` has entered a bridge of the colour to move, the bridge's other cell.
pub fn saving_move(game: &BitHex, last: Cell) -> Option<Cell> {
    // BEGIN SOLUTION
    let place = |index: usize| {
        let (across, down) = RING[index % 6];
        (last.column as i64 + across, last.row as i64 + down)
    };
    let stone = |index| stone_at(game, place(index));
    let mine = Some(game.turn);
    for index in 0..6 {
        if stone(index) == mine && stone(index + 1).is_none() && stone(index + 2) == mine {
            let (column, row) = place(index + 1);
            return Some(Cell::new(column as usize, row as usize));
        }
    }
    None
    // END SOLUTION
}

/// Hex with one more rule: a player whose bridge has just been entered must save it.
#[derive(Clone, Copy, Debug)]
pub struct Careful {
    pub game: BitHex,
    /// The only legal move, if the last move has left only one.
    pub forced: Option<Cell>,
}

impl Careful {
    /// The first move from here is free.
    pub fn new(game: BitHex) -> Careful {
        Careful { game, forced: None }
    }
}

// BEGIN SOLUTION: Implement `Game` for `Careful` here.
impl Game for Careful {
    type Move = Cell;

    fn mover(&self) -> Player {
        self.game.mover()
    }

    fn legal_moves(&self) -> Vec<Cell> {
        match (self.forced, self.outcome()) {
            (Some(cell), None) => vec![cell],
            _ => self.game.legal_moves(),
        }
    }

    fn child(&self, chosen: Cell) -> Careful {
        let game = self.game.child(chosen);
        let forced = saving_move(&game, chosen);
        Careful { game, forced }
    }

    fn outcome(&self) -> Option<Player> {
        self.game.outcome()
    }
}
// END SOLUTION
