//! The ladder: a program that speaks GTP plays our levels of Hex, the weakest first.
//!
//! Our side reads no clock and has fixed seeds, so a repeatable program always gets the same games.

mod game;

use anyhow::Result;
use nimm::hex::opponent::Level;
use nimm::hex::{Cell, Color};
use nimm::{Lang, phrase};

use crate::referee::{Finding, Loss, ScenarioResult};
use crate::submission::Program;
use game::Pairing;

pub use game::LostGame;

const LEVELS: [(Level, &str); 4] = [
    (Level::Beginner, "beginner"),
    (Level::Easy, "easy"),
    (Level::Medium, "medium"),
    (Level::Expert, "expert"),
];
/// Red's first move is given, because a free one is too great a help. Each is played from both sides.
const OPENINGS: [Cell; 5] = [
    Cell::new(0, 2),
    Cell::new(2, 1),
    Cell::new(5, 1),
    Cell::new(1, 2),
    Cell::new(3, 5),
];
/// More than half of the games.
const WINS_NEEDED: usize = OPENINGS.len() + 1;

/// Is told of a match as it begins, and again after each game.
pub type Spectator = fn(&Match);

/// The games against one level, for as long as the result was open.
#[derive(Clone, Debug)]
pub struct Match {
    pub level: &'static str,
    /// For each game, whether the program won it.
    pub results: Vec<bool>,
}

/// How far a program got. The first level that it does not beat is the last that it plays.
#[derive(Clone, Debug, Default)]
pub struct Climb {
    pub matches: Vec<Match>,
    /// The first game that was lost by a fault, or else the last that was lost at all.
    pub lost: Option<LostGame>,
}

pub fn climb(program: &Program, spectator: Option<Spectator>) -> Result<Climb> {
    let mut climb = Climb::default();
    let show = |current: &Match| spectator.inspect(|show| show(current));
    for (level, name) in LEVELS {
        let mut current = Match {
            level: name,
            results: Vec::new(),
        };
        show(&current);
        while !current.is_over() {
            let number = current.results.len();
            let pairing = Pairing {
                level,
                level_name: name,
                opening: OPENINGS[number / 2],
                color: [Color::Red, Color::Blue][number % 2],
                seed: number as u64,
            };
            let lost = pairing.play(program)?;
            current.results.push(lost.is_none());
            climb.lost = climb
                .lost
                .take_if(|it| it.is_by_a_fault())
                .or(lost)
                .or(climb.lost);
            show(&current);
        }
        let is_won = current.is_won();
        climb.matches.push(current);
        if !is_won {
            break;
        }
    }
    Ok(climb)
}

impl Match {
    pub fn won(&self) -> usize {
        self.results.iter().filter(|&&is_won| is_won).count()
    }

    pub fn lost(&self) -> usize {
        self.results.len() - self.won()
    }

    pub fn is_won(&self) -> bool {
        self.won() >= WINS_NEEDED
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || 2 * OPENINGS.len() - self.lost() < WINS_NEEDED
    }
}

impl Climb {
    pub fn strongest(&self) -> Option<&'static str> {
        Some(self.matches.iter().rfind(|it| it.is_won())?.level)
    }

    /// The step passes when the weakest level is beaten.
    pub fn result(&self, lang: Lang) -> ScenarioResult {
        let lost = self.lost.as_ref().filter(|_| self.strongest().is_none());
        let (finding, game) = lost
            .map(|it| (it.reason.clone(), it.describe(lang)))
            .unzip();
        ScenarioResult::of_match(self.matches[0].level, finding, &game.unwrap_or_default())
    }

    /// The strongest level that was beaten, and the score against each.
    pub fn describe(&self, lang: Lang) -> String {
        let score = |it: &Match| format!("{} {}–{}", it.level, it.won(), it.lost());
        let scores = Vec::from_iter(self.matches.iter().map(score)).join(", ");
        match self.strongest() {
            Some(level) => phrase!(lang,
                tr: "Yendiği en güçlü düzey: {level} ({scores}).",
                en: "The strongest level that it beats: {level} ({scores})."),
            None => phrase!(lang,
                tr: "Henüz hiçbir düzeyi yenmiyor ({scores}). {WINS_NEEDED} galibiyet gerekli.",
                en: "It beats no level yet ({scores}). It needs {WINS_NEEDED} wins."),
        }
    }
}

impl LostGame {
    fn is_by_a_fault(&self) -> bool {
        !matches!(self.reason, Finding::Lost(Loss::Outplayed | Loss::Resigned))
    }
}
