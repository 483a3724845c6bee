//! Plants one slip in a right program, in one situation of the game. None may pass.

use anyhow::Result;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::{check, judgement, settings};
use crate::check::Verdict;
use crate::submission::Playable;
use crate::transcript::{Ending, Transcript};

/// The step, the stones, the largest take and whether the last stone wins.
const RULES: [(&str, i64, i64, bool); 5] = [
    ("4", 20, 2, false),
    ("4", 21, 3, true),
    ("4", 7, 2, true),
    ("last-stone", 15, 4, false),
    ("go-again", 20, 2, false),
];
const SLIPS_FOR_EACH: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Effect {
    Miscounts,
    /// Keeps the turn or passes it, whichever is wrong. On the last move, that swaps the winner.
    WrongTurn,
    Refuses,
    Accepts,
    LosesTheTurn,
    Quits,
}

#[derive(Clone, Copy, Debug)]
struct Slip {
    stones: i64,
    player: i64,
    typed: i64,
    /// It shows only after a wrong answer, or only without one.
    after_wrong: Option<bool>,
    effect: Effect,
}

#[derive(Clone, Copy, Debug)]
struct Nimm {
    rules: (&'static str, i64, i64, bool),
    refuses_overdraw: bool,
    slip: Option<Slip>,
}

impl Nimm {
    fn next_player(&self, player: i64, left: i64) -> i64 {
        let goes_again = self.rules.0 == "go-again" && left > 0 && left % 3 == 0;
        if goes_again { player } else { 3 - player }
    }

    fn flags(&self) -> String {
        let (step, stones, most, wins) = self.rules;
        format!(
            "--stage {step} --match rules --stones {stones} --max-take {most} --last {}",
            if wins { "wins" } else { "loses" }
        )
    }
}

impl Playable for Nimm {
    fn play(
        &self,
        _: &[&str],
        typist: &mut dyn FnMut(&Transcript) -> Option<String>,
    ) -> Result<Transcript> {
        let (_, mut stones, most, last_wins) = self.rules;
        let (mut player, mut after_wrong) = (1, false);
        let mut game = Transcript {
            printed: Vec::new(),
            typed: Vec::new(),
            ending: Ending::Waiting,
        };
        while stones > 0 {
            let turn = format!("There are {stones} stones left\nPlayer {player}, how many? ");
            game.printed.push(if after_wrong {
                "Try again: ".into()
            } else {
                turn
            });
            let Some(line) = typist(&game) else {
                return Ok(game);
            };
            let typed: i64 = line.parse()?;
            game.typed.push(line);
            let is_here = |slip: &Slip| {
                (slip.stones, slip.player, slip.typed) == (stones, player, typed)
                    && slip.after_wrong.is_none_or(|it| it == after_wrong)
            };
            let effect = self.slip.filter(is_here).map(|slip| slip.effect);
            let is_legal =
                (1..=most).contains(&typed) && (typed <= stones || !self.refuses_overdraw);
            after_wrong = !is_legal && effect.is_none() || effect == Some(Effect::Refuses);
            match effect {
                _ if after_wrong => continue,
                Some(Effect::Quits) => break,
                Some(Effect::LosesTheTurn) => {}
                Some(Effect::Miscounts) => stones -= typed - 1,
                _ => stones -= typed,
            }
            player = if effect == Some(Effect::LosesTheTurn) {
                3 - player
            } else {
                self.next_player(player, stones)
            };
            if effect == Some(Effect::WrongTurn) {
                player = 3 - player;
            }
        }
        let winner = if last_wins { 3 - player } else { player };
        game.printed.push(if stones > 0 {
            "Bye\n".into()
        } else {
            format!("Player {winner} wins!\n")
        });
        game.ending = Ending::Finished;
        Ok(game)
    }
}

/// A slip in a situation that a random game passes through.
fn plant(program: Nimm, rng: &mut StdRng) -> Slip {
    let (_, mut stones, most, _) = program.rules;
    let (mut player, last) = (1, rng.random_range(1..=stones));
    while stones > last {
        stones -= rng.random_range(1..=most.min(stones - last));
        player = program.next_player(player, stones);
    }
    let mut pick = |count: usize| rng.random_range(0..count);
    let (typed, after_wrong, effect) = if pick(2) == 0 {
        let effect = [Effect::Miscounts, Effect::WrongTurn, Effect::Refuses][pick(3)];
        (
            1 + pick(most.min(stones) as usize) as i64,
            [None, Some(false), Some(true)][pick(3)],
            effect,
        )
    } else {
        (
            [0, -1, most + 1][pick(3)],
            None,
            [Effect::Accepts, Effect::LosesTheTurn, Effect::Quits][pick(3)],
        )
    };
    Slip {
        stones,
        player,
        typed,
        after_wrong,
        effect,
    }
}

#[test]
fn a_right_program_passes_and_none_with_a_slip_does() {
    let mut rng = StdRng::seed_from_u64(15);
    for rules in RULES {
        for round in 0..SLIPS_FOR_EACH {
            let mut program = Nimm {
                rules,
                refuses_overdraw: rules.0 != "4" || round % 2 == 0,
                slip: None,
            };
            program.slip = (round >= 2).then(|| plant(program, &mut rng));
            let outcome = check(
                program,
                &settings(&Vec::from_iter(program.flags().split(' '))),
            );
            let right = if program.slip.is_some() {
                Verdict::Fail
            } else {
                Verdict::Pass
            };
            assert_eq!(
                outcome.verdict(),
                right,
                "{program:?}: {}",
                judgement(&outcome)
            );
        }
    }
}
