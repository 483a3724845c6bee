//! The slips that beginners make, as changes to the model of the game.

use nimm::game::Player;

use crate::course::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    StartsAt(i64),
    /// Takes this wrong answer, or every one, as a move.
    Accepts(Option<i64>),
    /// Takes the second answer whatever it is: after this wrong answer, or after every one.
    AsksOnce(Option<i64>),
    /// Passes the turn after this wrong answer, or after every one.
    Passes(Option<i64>),
    Quits,
    GoesOnBelowZero,
    NoWinnerBelowZero,
}

/// A slip in the code of one player, or of both.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub slip: Slip,
    pub player: Option<Player>,
}

/// What a program does with an answer, if it does not ask again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Takes(i64),
    Passes,
    Quits,
}

impl Fault {
    /// Every fault that is worth trying, those that claim the least first.
    pub fn candidates(wrong_numbers: &[i64], max_take: i64, starts: &[i64]) -> Vec<Fault> {
        use Slip::*;
        let mut slips = Vec::new();
        for &number in wrong_numbers {
            slips.push(Accepts(Some(number)));
            // Taking more than is left has a finding of its own, and passing after 0 is taking 0.
            slips.extend((number < 1 || number > max_take).then_some(AsksOnce(Some(number))));
            slips.extend((number != 0).then_some(Passes(Some(number))));
        }
        slips.sort_by_key(|slip| !matches!(slip, Accepts(_)));
        slips.extend([Accepts(None), AsksOnce(None), Passes(None), Quits]);
        slips.extend([GoesOnBelowZero, NoWinnerBelowZero]);

        let mut faults = Vec::new();
        for slip in starts.iter().copied().map(StartsAt).chain(slips) {
            // A turn that one player loses after one number is too easily something else.
            let is_shared = matches!(slip, StartsAt(_) | Passes(Some(_)));
            let players = [Some(Player::One), Some(Player::Two), None].into_iter();
            let players = players.filter(|player| player.is_none() || !is_shared);
            faults.extend(players.map(|player| Fault { slip, player }));
        }
        faults
    }

    /// The slip, if this player's code has it.
    pub fn of(self, player: Player) -> Option<Slip> {
        self.player
            .is_none_or(|only| only == player)
            .then_some(self.slip)
    }
}

impl Slip {
    /// The response to the last of a turn's wrong answers, where it is not the right one.
    ///
    /// `took` is what the program seems to have taken, if it took anything.
    pub fn response(self, kind: Move, wrong: &[String], took: i64) -> Option<Response> {
        let number = |typed: Option<&String>| typed?.trim().parse::<i64>().ok();
        let (first, last) = (number(wrong.first()), number(wrong.last()));
        let is = |only: Option<i64>, typed| only.is_none() || only == typed;
        match self {
            Slip::Passes(only @ Some(_)) if is(only, last) => Some(Response::Passes),
            // Other code usually deals with taking more than is left.
            _ if kind != Move::Illegal => None,
            Slip::Accepts(only) if is(only, last) => {
                Some(Response::Takes(if took == 0 { last? } else { took }))
            }
            Slip::AsksOnce(only) if wrong.len() == 2 && is(only, first) => {
                Some(Response::Takes(took))
            }
            Slip::Passes(None) => Some(Response::Passes),
            Slip::Quits => Some(Response::Quits),
            _ => None,
        }
    }
}
