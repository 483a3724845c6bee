//! Follows one whole game, from the questions before it to its first mismatch.

use nimm::game::Player;
use nimm::pile::Solver;

use super::{Follower, failure, question, silent_crash};
use crate::course::ScenarioRun;
use crate::reading::{Next, Observation, crash_signs};
use crate::referee::Finding::{self, *};
use crate::referee::fault::Fault;
use crate::transcript::Ending;

/// How far a model could follow a game.
pub struct Followed {
    /// The step that did not fit, or else the one at which the game ended.
    pub step: usize,
    pub mismatch: Option<Finding>,
    /// Whether only legal moves were typed up to there.
    pub is_plain: bool,
    /// What a faulty model calls its fault, if that made a difference in this game.
    pub cause: Option<Finding>,
    /// The computer's moves, each with the pile that it faced.
    pub replies: Vec<(i64, i64)>,
    /// Who wins if the game ends here.
    pub winner: Player,
}

pub fn follow(run: &ScenarioRun, seen: &[Observation], fault: Option<Fault>) -> Followed {
    let (game, setup) = (&run.transcript, run.scenario.setup);
    let (mut follower, mut solver) = (Follower::new(setup, fault), Solver::default());
    let (mut step, mut replies) = (run.opening.min(game.last_step()), Vec::new());
    let mut followed = start(run, &seen[step], &mut follower);
    loop {
        replies.extend(&follower.replies);
        followed = followed.and_then(|()| follower.plays_well(&mut solver));
        if followed.is_err() || follower.is_over {
            break;
        } else if let Some(typed) = game.typed.get(step) {
            step += 1;
            followed = follower.answer(typed, &seen[step]);
        } else {
            followed = Err(Unfinished);
            break;
        }
    }

    // Opening answers that were taken for something else make nonsense of all that follows.
    let early_move = seen
        .iter()
        .take(run.opening)
        .position(|it| it.next == Next::AsksForAMove);
    let (step, mismatch) = match (followed.err(), early_move) {
        (Some(_), Some(0)) if run.opening_answers().iter().eq(setup.opening) => (0, Some(NoMenu)),
        (Some(_), Some(step)) => (step, Some(OtherMenu)),
        (Some(NoComputer), _) if run.opening > 0 && replies.is_empty() => (step, Some(OtherMenu)),
        (mismatch, _) => (step, mismatch),
    };
    let model = follower.model;
    Followed {
        step,
        mismatch,
        is_plain: follower.is_plain,
        cause: follower.cause,
        replies,
        winner: setup.spec.winner(if model.is_over() {
            model.mover.other()
        } else {
            model.mover
        }),
    }
}

/// Follows the reply that must ask for the first move.
fn start(run: &ScenarioRun, seen: &Observation, follower: &mut Follower) -> Result<(), Finding> {
    let (setup, is_first_reply) = (run.scenario.setup, run.transcript.typed.is_empty());
    match (failure(seen), seen.next) {
        (Some(Crash { message }), _) if is_first_reply => return Err(failure_to_start(message)),
        (Some(failure), _) => return Err(failure),
        (_, Next::AsksForAMove) => {}
        (_, Next::Stops(Ending::Unknown)) => return Err(NothingTyped),
        (_, Next::Stops(Ending::Failed)) => return Err(silent_crash()),
        (_, Next::Stops(_)) if is_first_reply => return Err(NeverReads),
        (_, Next::Stops(_)) => return Err(OtherMenu),
        _ => return Err(question(seen)),
    }
    let started = follower.start(seen);
    let is_other_side = setup.computer_starts == Some(follower.replies.is_empty())
        && run.opening_answers().iter().eq(setup.opening);
    let flags = setup.flags.join(" ");
    match started {
        Err(WrongStart { .. }) if !flags.is_empty() => Err(IgnoresFlags { flags }),
        Ok(()) if is_other_side && run.opening == 0 => Err(IgnoresFlags { flags }),
        Ok(()) if is_other_side => Err(OtherMenu),
        started => started,
    }
}

/// Python and Node find a syntax error or a missing library only when they are run.
fn failure_to_start(message: String) -> Finding {
    if crash_signs::is_syntax_error(&message) {
        DoesNotCompile { message }
    } else {
        Finding::missing_part(&message).unwrap_or(Crash { message })
    }
}
