//! Finds which of the four stages a failed extension still passes.
//!
//! Their own games would be unfair to it, because an extension changes the rules on purpose.

use anyhow::Result;
use nimm::Lang;
use nimm::pile::Rules;

use super::live::LiveProgram;
use super::scenarios;
use crate::course::{Model, Opponent, Requirement, Setup, Step};
use crate::reading::{prompts, tokens};
use crate::referee::{self, Finding, Level, PassCriteria, Referee, ScenarioResult};
use crate::transcript::Ending;

/// The highest stage that the program shows within the extension's rules.
///
/// `own` are the extension's games. Pasted output has no `live` program to play more.
pub fn highest(
    extension: &Step,
    setups: &[Setup],
    own: &[ScenarioResult],
    live: Option<&mut LiveProgram>,
) -> Result<Option<&'static Step>> {
    let usual = extension.setups.iter().position(is_the_handouts);
    let setup = setups[usual.unwrap_or(0)];
    if usual.is_some() && setup.opening.is_empty() {
        // Started in the usual way, it plays the usual game, so the stages' own games are fair.
        return Ok(None);
    }
    let plain = match live {
        Some(live) => plain_games(setup, setups, live)?,
        None => Vec::new(),
    };
    Ok(match setup.opponent {
        Opponent::Person if plain.iter().any(reached_its_end) => shown_by(&plain),
        Opponent::Person => shown_by(own),
        // We cannot choose a computer's moves, so every game counts.
        _ => shown_by(&[own, &plain].concat()),
    })
}

fn is_the_handouts(setup: &Setup) -> bool {
    setup.opponent == Opponent::Person && setup.spec.pile == Rules::HANDOUT
}

/// The games that touch no new rule: nobody takes more than 2, or earns another move.
fn plain_games(
    mut setup: Setup,
    setups: &[Setup],
    live: &mut LiveProgram,
) -> Result<Vec<ScenarioResult>> {
    setup.spec.requirement = Requirement::Winner;
    let is_plain =
        |model: Model, taken| taken <= 2 && setup.spec.after(model, taken).mover != model.mover;
    // No script can know a computer's moves.
    let games = if setup.opponent == Opponent::Person {
        scenarios::generated(setup, is_plain)
    } else {
        Vec::new()
    };
    let criteria = PassCriteria {
        known: &[],
        required: Level::Rules,
        lang: Lang::En,
        referee: &Referee::default(),
    };
    Ok(referee::judge(
        &live.play_scripts(games, setups)?,
        &criteria,
    ))
}

/// The stages before the first that has a mistake. A game is judged only as far as its first
/// mistake, so at least one game must have reached its end.
fn shown_by(games: &[ScenarioResult]) -> Option<&'static Step> {
    let first_failed = games.iter().filter_map(stage_of_mistake).min();
    let stages = Step::numbered();
    let passed = &stages[..first_failed.map_or(stages.len(), |number| number - 1)];
    passed.last().filter(|_| games.iter().any(reached_its_end))
}

fn reached_its_end(game: &ScenarioResult) -> bool {
    use Finding::*;
    matches!(
        game.finding,
        None | Some(Wording | ComputerNotRandom | OnlyLoser | UnreadEnding)
            | Some(WrongWinner { .. } | NoSuchWinner { .. } | NoWinner | OverdrawNoWinner { .. })
    )
}

/// The number of the stage that teaches what went wrong, unless only an extension does.
fn stage_of_mistake(game: &ScenarioResult) -> Option<usize> {
    use Finding::*;
    let last_words = &game.actual.printed[game.actual.last_step()];
    let plays_on = game.actual.ending == Ending::Waiting
        && prompts::speaks_of_taking(prompts::prompt(&tokens::lines(last_words)));
    match game.finding.as_ref()? {
        Wording | NoMenu | IgnoresFlags { .. } | NoExtraTurn { .. } => None,
        NoComputer | ComputerIllegal { .. } | ComputerNotRandom | ComputerMissesWin { .. } => None,
        RefusesLegal { taken: 3.., .. } => None,
        AcceptsOverdraw { .. } if !plays_on => None,
        WrongWinner { last_stone_wins } => (!last_stone_wins).then_some(4),
        NoWinner | EarlyWinner { .. } | OverdrawNoWinner { .. } => Some(4),
        NoSuchWinner { .. } | OnlyLoser | UnreadEnding => Some(4),
        NoValidation { .. } | AcceptsInvalid { .. } | AsksOnlyOnce { .. } => Some(3),
        QuitsOnInvalid { .. } => Some(3),
        InvalidLosesTurn { .. } => Some(2),
        NoPlayer | TurnDoesNotChange { .. } | WrongPlayer { .. } => Some(2),
        // Stage 2 is the first whose games take 2 from 1.
        AcceptsOverdraw { .. } | OverdrawNeverEnds { .. } => Some(2),
        doubt if doubt.is_doubt() => None,
        // The pile, the loop, and running at all.
        _ => Some(1),
    }
}
