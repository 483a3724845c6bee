//! Referees a game against a student's computer player, whose moves no snapshot can know.
//!
//! The computer's moves are read from the piles that it leaves.

use std::collections::BTreeMap;
use std::slice;

use nimm::game::{Game, Player};
use nimm::pile::{Pile, Solver};

use super::reply::{Dialogue, Reply};
use super::ruling::Ruling;
use super::{Finding, crash};
use crate::course::{Opponent, ScenarioRun, Spec};
use crate::reading::places::{self, Place};
use crate::reading::tokens::{self, Line, Token};
use crate::reading::{self, Reader, vocabulary as words};

/// How far below the starting pile a place's first number may be, and still be the pile.
const FIRST_ROUNDS: i64 = 8;

/// What the referee knows at the end of the transcript so far.
pub struct GameState {
    pub pile: Pile,
    /// What the computer took, move by move.
    pub takes: Vec<u32>,
    /// How many answers have been refused on this turn.
    pub refused: usize,
    pub ruling: Ruling,
}

impl GameState {
    /// Whether all is well so far, and the person is to move.
    pub fn goes_on(&self) -> bool {
        self.ruling.finding == Some(Finding::Unfinished)
    }
}

pub fn follow(played: &ScenarioRun) -> GameState {
    let spec = played.spec();
    let pile = Pile::new(spec.pile, spec.stones);
    if let Some((step, finding)) = crash::at_the_start(played) {
        let (takes, ruling) = (Vec::new(), Ruling::new(step, Some(finding)));
        return GameState {
            pile,
            takes,
            refused: 0,
            ruling,
        };
    }
    let dialogue = Dialogue::new(played, &Reader::learn(&[]));
    let mut referee = Referee {
        spec,
        opponent: played.scenario.setup.opponent,
        reply: dialogue.reply(played.opening),
        pile_places: pile_places(&dialogue, played),
        seats: Seats::new(dialogue.reply(played.opening).prompt()),
        refused: Vec::new(),
        pile,
        takes: Vec::new(),
    };
    let mut finding = referee.follow(&dialogue, played).err();
    if referee.takes.is_empty()
        && referee.stated_takes().is_empty()
        && matches!(finding, Some(Finding::ComputerIllegal { taken: 0, .. }))
    {
        // After a menu of the student's own, our answers may have chosen a game between two people.
        finding = Some(match played.opening {
            0 => Finding::NoComputer,
            _ => Finding::OtherMenu,
        });
    }
    GameState {
        pile: referee.pile,
        ruling: Ruling::new(referee.reply.step, finding),
        refused: referee.refused.len(),
        takes: referee.takes,
    }
}

/// The places whose first number is a pile of the first rounds. A turn counter starts low.
fn pile_places(dialogue: &Dialogue, played: &ScenarioRun) -> Vec<Place> {
    let mut firsts = BTreeMap::new();
    for step in played.opening..=dialogue.game.last_step() {
        for (place, value) in places::numbers(dialogue.reply(step).lines) {
            firsts.entry(place).or_insert(value);
        }
    }
    let start = i64::from(played.spec().stones);
    firsts.retain(|_, first| (start - FIRST_ROUNDS..=start).contains(first));
    firsts.into_keys().collect()
}

/// Who moves first, and what the program calls each side.
#[derive(Clone, Copy)]
struct Seats {
    person: Player,
    /// The computer may start and still be called Player 2, so we go by the name in the prompt.
    person_is_called: Player,
}

impl Seats {
    fn new(prompt: &[Token]) -> Seats {
        let called = prompt.iter().rev().find_map(reading::seat);
        Seats {
            person: Player::One,
            person_is_called: called.unwrap_or(Player::One),
        }
    }

    fn who(self, token: &Token) -> Option<Player> {
        match reading::seat(token) {
            Some(seat) if seat == self.person_is_called => Some(self.person),
            Some(_) => Some(self.person.other()),
            None if token.is(words::COMPUTER) => Some(self.person.other()),
            None => token.is(words::PERSON).then_some(self.person),
        }
    }
}

struct Referee<'a> {
    spec: Spec,
    opponent: Opponent,
    reply: Reply<'a>,
    pile_places: Vec<Place>,
    seats: Seats,
    refused: Vec<&'a str>,
    pile: Pile,
    takes: Vec<u32>,
}

impl<'a> Referee<'a> {
    fn follow(&mut self, dialogue: &'a Dialogue, played: &ScenarioRun) -> Result<(), Finding> {
        let game = dialogue.game;
        crash::hidden_prompt(game, played.opening).map_or(Ok(()), Err)?;
        if !reading::asks_for_a_move(&game.printed[played.opening]) {
            return Err(crash::question(game, played.opening));
        }
        let (setup, has_started) = (played.scenario.setup, !self.smaller_piles().is_empty());
        if setup.computer_starts == Some(!has_started)
            && game.typed[..played.opening] == *setup.opening
        {
            let flags = setup.flags.join(" ");
            return Err(match played.opening {
                0 => Finding::IgnoresFlags { flags },
                _ => Finding::OtherMenu,
            });
        }
        if has_started {
            self.seats.person = Player::Two;
            self.computer_moves()?;
        }

        for typed in &game.typed[played.opening..] {
            self.reply = dialogue.reply(self.reply.step + 1);
            self.reply.is_sound()?;
            if let Some(crash) = self.reply.crash_report() {
                return Err(crash);
            }
            let taken = typed.trim().parse().ok();
            let Some(next) = taken.and_then(|taken| self.pile.after(taken).ok()) else {
                self.refusal(typed)?;
                continue;
            };
            self.pile = next;
            self.refused.clear();
            if self.ends()? {
                return Ok(());
            }
        }
        Err(Finding::Unfinished)
    }

    fn refusal(&mut self, typed: &'a str) -> Result<(), Finding> {
        self.refused.push(typed);
        let (took, stones) = (typed.parse().unwrap_or(0), self.stones());
        let is_unchanged = self.smaller_piles().iter().all(|&shown| shown == took);
        if is_unchanged && !self.reply.ends_the_game(&|token| self.seats.who(token)) {
            return Ok(());
        }
        let typed = self.refused.join(", ");
        Err(if (1..=self.spec.max_take()).contains(&took) {
            Finding::AcceptsOverdraw {
                taken: took,
                stones,
            }
        } else if is_unchanged && took < stones {
            Finding::QuitsOnInvalid { typed }
        } else if self.refused.len() == 2 {
            Finding::AsksOnlyOnce { typed, took }
        } else {
            Finding::AcceptsInvalid { typed, took }
        })
    }

    /// Plays the computer's part of this reply, and says whether the game has rightly ended.
    fn ends(&mut self) -> Result<bool, Finding> {
        let seats = self.seats;
        let who = |token: &Token| seats.who(token);
        let has_ended = self.reply.ends_the_game(&who);
        self.computer_moves()?;
        let stones = self.stones();
        if stones > 0 && self.pile.turn() != seats.person {
            self.computer_moves_unseen(has_ended)?;
        }
        if has_ended {
            // The last stone need not be asked for.
            let finished = self.pile.after(1).unwrap_or(self.pile);
            let winner = finished.winner().ok_or(Finding::EndsEarly { stones })?;
            self.reply.names(winner, self.spec, &who).map(|()| true)
        } else if self.stones() == 0 {
            Err(Finding::PlaysOn)
        } else {
            Ok(false)
        }
    }

    fn computer_moves(&mut self) -> Result<(), Finding> {
        let stated = self.stated_takes();
        for shown in self.smaller_piles() {
            let (stones, is_persons_turn) = (self.stones(), self.pile.turn() == self.seats.person);
            if stones == 0 || stones == 1 && shown == 0 && is_persons_turn {
                break;
            }
            let expected = match stated[..] {
                _ if is_persons_turn => stones,
                [said] if !self.spec.pile.go_again => stones.saturating_sub(said),
                _ => shown,
            };
            if shown != expected {
                return Err(Finding::WrongPile { expected, shown });
            }
            self.computer_takes(stones.saturating_sub(shown))?;
        }
        Ok(())
    }

    /// An empty pile need not be shown, and a last stone may be shown in words.
    fn computer_moves_unseen(&mut self, has_ended: bool) -> Result<(), Finding> {
        let stones = self.stones();
        let may_leave_one = (2..=self.spec.max_take() + 1).contains(&stones);
        let stated = self.stated_takes().pop();
        if has_ended {
            self.computer_takes(stated.unwrap_or(stones))
        } else if may_leave_one && !self.reply.new_lines().is_empty() {
            self.computer_takes(stones - 1)
        } else if self.piles().is_empty() {
            Err(Finding::NoPile)
        } else if let Some(said @ 1..) = stated {
            let (expected, shown) = (stones - said, stones);
            Err(Finding::WrongPile { expected, shown })
        } else {
            Err(Finding::ComputerIllegal { taken: 0, stones })
        }
    }

    fn computer_takes(&mut self, taken: i64) -> Result<(), Finding> {
        let stones = self.stones();
        let legal = u32::try_from(taken)
            .ok()
            .and_then(|n| Some((n, self.pile.after(n).ok()?)));
        let (take, next) = legal.ok_or(Finding::ComputerIllegal { taken, stones })?;
        let wins = Solver::default().winning_moves(&self.pile);
        if let Some(&best) = wins.last()
            && self.opponent == Opponent::Perfect
            && !wins.contains(&take)
        {
            let best = best.into();
            return Err(Finding::ComputerMissesWin {
                taken,
                stones,
                best,
            });
        }
        self.takes.push(take);
        self.pile = next;
        Ok(())
    }

    /// What the computer says that it took: the first number after its name, if that is no pile.
    fn stated_takes(&self) -> Vec<i64> {
        let is_computer = |token: &Token| self.seats.who(token) == Some(self.seats.person.other());
        let stated = |line: &Line| {
            let rest = line[line.iter().position(is_computer)?..].to_vec();
            let (place, number) = places::numbers(slice::from_ref(&rest)).into_iter().next()?;
            (tokens::has(&rest, words::TOOK) && !self.pile_places.contains(&place))
                .then_some(number)
        };
        // The prompt is the person's.
        let said = self
            .reply
            .lines
            .len()
            .saturating_sub(self.reply.waits().into());
        self.reply.lines[..said].iter().filter_map(stated).collect()
    }

    fn stones(&self) -> i64 {
        self.pile.stones().into()
    }

    fn piles(&self) -> Vec<i64> {
        places::values_at(&self.pile_places, places::numbers(self.reply.lines))
    }

    /// The piles in this reply that are smaller than the last one, largest first.
    fn smaller_piles(&self) -> Vec<i64> {
        let mut piles = self.piles();
        piles.retain(|&shown| shown < self.stones());
        piles.sort_by(|a, b| b.cmp(a));
        piles.dedup();
        piles
    }
}
