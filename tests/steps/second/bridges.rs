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
    let place = |index: usize| {
        let (across, down) = RING[index % 6];
        (last.column as i64 + across, last.row as i64 + down)
    };
    let mine = Some(game.turn);
    // The last bridge that is found is the one that is saved.
    let mut found = None;
    for middle in 0..6 {
        let (column, row) = place(middle);
        if stone_at(game, (column, row)) == None
            && stone_at(game, place(middle + 5)) == mine
            && stone_at(game, place(middle + 1)) == mine
        {
            found = Some(Cell::new(column as usize, row as usize));
        }
    }
    found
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

impl Game for Careful {
    type Move = Cell;

    fn mover(&self) -> Player {
        self.game.mover()
    }

    fn legal_moves(&self) -> Vec<Cell> {
        match self.forced {
            Some(cell) => match self.outcome() {
                Some(_) => Vec::new(),
                None => vec![cell],
            },
            None => self.game.legal_moves(),
        }
    }

    fn child(&self, chosen: Cell) -> Careful {
        let mut next = Careful::new(self.game.child(chosen));
        next.forced = saving_move(&next.game, chosen);
        next
    }

    fn outcome(&self) -> Option<Player> {
        self.game.outcome()
    }
}
