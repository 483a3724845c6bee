//! Reads a program's output in any wording, by learning from the program's own games.

pub mod crash_signs;
pub mod meaning;
mod names;
pub mod places;
pub mod result;
pub mod tokens;
pub mod vocabulary;

use nimm::Lang;
use nimm::game::Player;

use crate::course::{Model, Move, ScenarioRun};
use names::Names;
use places::{Place, Sighting};
use tokens::{Line, Token};

/// A number this large is no take and no player, so it can only be a pile.
pub const SURELY_A_PILE: i64 = 6;

/// What has been learned of one program's way of speaking.
pub struct Reader {
    names: Names,
    pile_places: Vec<Place>,
    player_places: Vec<Place>,
    /// Whether the right player is always named as long as no wrong number is typed.
    pub turns_are_right: bool,
}

impl Reader {
    pub fn learn(games: &[ScenarioRun]) -> Reader {
        let mut steps: Vec<(Vec<Line>, Model)> = samples(games, false);
        if steps.len() < 6 {
            steps = samples(games, true);
        }
        let turns: Vec<_> = steps
            .iter()
            .map(|(lines, model)| (&lines[..], model.mover))
            .collect();
        let answers = games.first().map_or(&[][..], ScenarioRun::opening_answers);
        let names = Names::learn(&turns, answers);
        for line in steps.iter_mut().flat_map(|(lines, _)| lines) {
            *line = names.apply(line);
        }
        let movers = steps
            .iter()
            .map(|(lines, model)| (places::players(lines), number(model.mover)));
        let player_places = trusted(movers.clone());
        let turns_are_right = movers.into_iter().all(|(named, mover)| {
            let shown = places::values_at(&player_places, named);
            shown.is_empty() || shown.contains(&mover)
        });
        Reader {
            pile_places: pile_places(&steps),
            player_places,
            turns_are_right,
            names,
        }
    }

    pub fn lines(&self, printed: &str) -> Vec<Line> {
        let lines = tokens::lines(printed);
        lines.iter().map(|line| self.names.apply(line)).collect()
    }

    /// The pile that these lines show. If they show several, and one is `expected`, it is that one.
    pub fn pile(&self, lines: &[Line], expected: i64) -> Option<i64> {
        let all = [places::numbers(lines), places::drawings(lines)].concat();
        let shown = places::values_at(&self.pile_places, all);
        let in_new_words = expected >= SURELY_A_PILE
            && shown.is_empty()
            && lines
                .iter()
                .flatten()
                .any(|token| *token == Token::Number(expected));
        if shown.contains(&expected) || in_new_words {
            Some(expected)
        } else {
            shown.last().copied()
        }
    }

    /// The player that these lines name at a place where the program says whose turn it is.
    pub fn mover(&self, lines: &[Line], expected: Player) -> Option<i64> {
        let shown = places::values_at(&self.player_places, places::players(lines));
        let expected = number(expected);
        shown
            .contains(&expected)
            .then_some(expected)
            .or(shown.last().copied())
    }
}

/// The steps to learn from. After a wrong number a faulty program may print anything, so those steps
/// are used only when there is nothing else.
fn samples(games: &[ScenarioRun], past_wrong_numbers: bool) -> Vec<(Vec<Line>, Model)> {
    let mut samples = Vec::new();
    for played in games {
        let (spec, (printed, typed)) = (played.spec(), played.after_opening());
        let models = spec.follow(typed);
        for (step, &model) in models
            .iter()
            .enumerate()
            .filter(|(_, model)| !model.is_over())
        {
            let kind = step
                .checked_sub(1)
                .map(|last| spec.classify(models[last], &typed[last]));
            match kind {
                Some(Move::Open(_) | Move::Illegal) if !past_wrong_numbers => break,
                Some(Move::Illegal) => {}
                _ if !played.transcript.waits_after(played.opening + step) => {}
                _ => samples.push((tokens::lines(&printed[step]), model)),
            }
        }
    }
    samples
}

/// The places that always held the right value, and also the place that held it most often.
/// Where that one was wrong, the program has made a mistake.
fn trusted(steps: impl Iterator<Item = (Vec<Sighting>, i64)>) -> Vec<Place> {
    let scores = places::score(steps);
    let most = scores.values().map(|score| score.hits).max().unwrap_or(0);
    let trusted = scores.into_iter().filter(|(_, score)| {
        score.hits > 0 && (score.hits == most || score.hits > 1 && score.misses == 0)
    });
    trusted.map(|(place, _)| place).collect()
}

fn pile_places(steps: &[(Vec<Line>, Model)]) -> Vec<Place> {
    let large = || {
        steps
            .iter()
            .filter(|(_, model)| model.stones >= SURELY_A_PILE)
    };
    // A title such as `20 stones` is right only at the start, so we learn from the later steps.
    let start = steps.first().map_or(0, |(_, model)| model.stones);
    let later = || large().filter(|(_, model)| model.stones != start);
    for sight in [places::numbers, places::drawings] {
        let scores = places::score(later().map(|(lines, model)| (sight(lines), model.stones)));
        let following = scores
            .into_iter()
            .filter(|(_, score)| score.hits > score.misses);
        let following: Vec<Place> = following.map(|(place, _)| place).collect();
        if !following.is_empty() {
            return following;
        }
    }
    // No number follows the pile, so take the place that most often holds a large number.
    let any_large = |lines| {
        let sightings = places::numbers(lines).into_iter();
        sightings
            .map(|(place, value)| (place, value.min(SURELY_A_PILE)))
            .collect()
    };
    trusted(large().map(|(lines, _)| (any_large(lines), SURELY_A_PILE)))
}

pub fn number(player: Player) -> i64 {
    match player {
        Player::One => 1,
        Player::Two => 2,
    }
}

/// The player that a token names.
pub fn seat(token: &Token) -> Option<Player> {
    match token {
        Token::Player(1) => Some(Player::One),
        Token::Player(2) => Some(Player::Two),
        _ => None,
    }
}

/// Whether this output ends by asking for a move, as far as its words alone can tell.
pub fn asks_for_a_move(printed: &str) -> bool {
    let lines = tokens::lines(printed);
    let prompt = lines.last().map_or(&[][..], Vec::as_slice);
    let shows_a_pile = places::numbers(&lines)
        .iter()
        .any(|(_, n)| *n >= SURELY_A_PILE);
    let ends_in_a_menu = lines
        .iter()
        .rev()
        .take(4)
        .any(|line| meaning::sets_up(line));
    meaning::speaks_of_taking(prompt) || shows_a_pile && !ends_in_a_menu
}

pub fn names_a_winner(printed: &str) -> bool {
    let announced = result::announced(&tokens::lines(printed), &seat);
    matches!(announced, result::Announced::Winner(_))
}

/// The language that some output or source code speaks, if it shows one.
pub fn language(text: &str) -> Option<Lang> {
    meaning::language(&tokens::lines(text).concat())
}
