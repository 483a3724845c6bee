//! Strategy stealing: the real game beside the one that the thief imagines.

use std::ops::RangeInclusive;

use nimm::hex::figures::Figure;
use nimm::hex::proofs::stealing::{Step, Theft, Victim};
use nimm::hex::{Cell, Color};
use nimm::{Lang, phrase};

use crate::Board;
use crate::controls::{self, button, menu, number, size_menu};
use crate::drawing::{Cells, captioned, with_chain};
use crate::view::{MOVE_DELAY, View, strong};

const SIZES: RangeInclusive<usize> = 2..=7;

#[derive(Clone)]
struct Game {
    theft: Theft,
    steps: Vec<Step>,
    /// Whether the reader has played a real move that the strategy would not have.
    has_deviated: bool,
}

impl Game {
    /// A game in which the thief has put down the first spare, which needs no advice.
    fn start(size: usize) -> Option<Game> {
        let mut theft = Theft::start(size)?;
        let steps = vec![theft.step(|real| Victim::First.choose(real)).ok()?];
        Some(Game {
            theft,
            steps,
            has_deviated: false,
        })
    }

    /// Who moves next in the real game, unless it is over.
    fn mover(&self) -> Option<Color> {
        let real = self.theft.real();
        real.board().winner().is_none().then_some(real.to_move())
    }
}

pub struct StealBoard {
    game: Game,
    /// The game as it was before each of the reader's moves.
    earlier: Vec<Game>,
    /// With no victim, the reader is the strategy, and answers on both boards.
    victim: Option<Victim>,
}

impl StealBoard {
    pub fn new() -> Option<StealBoard> {
        Some(StealBoard {
            game: Game::start(4)?,
            earlier: Vec::new(),
            victim: Some(Victim::Greedy),
        })
    }

    fn size(&self) -> usize {
        self.game.theft.real().board().size()
    }

    fn restart(&mut self, size: usize) -> Option<()> {
        self.game = Game::start(size)?;
        self.earlier.clear();
        Some(())
    }

    /// The board on which the reader may put a blue stone now, by the name of its message.
    fn open_board(&self) -> Option<&'static str> {
        match self.game.mover()? {
            Color::Blue => Some("real"),
            Color::Red => self.victim.is_none().then_some("imagined"),
        }
    }

    fn reader_plays(&mut self, cell: Cell) -> Option<()> {
        let before = self.game.clone();
        let advice = self.victim.map(|victim| victim.choose(before.theft.real()));
        self.game.steps.push(self.game.theft.step(|_| cell).ok()?);
        self.game.has_deviated |= advice.is_some_and(|advice| advice != cell);
        self.earlier.push(before);
        Some(())
    }

    /// Both boards, with each stone numbered by its move of the real game.
    fn figures(&self) -> [Figure; 2] {
        let theft = &self.game.theft;
        let mut real = with_chain(theft.real().board());
        let mut imagined = with_chain(theft.imagined().board());
        for (number, step) in (1..).zip(&self.game.steps) {
            let number = format!("{number}");
            real = real.label(step.real, Some(step.color), &number);
            if let Some(cell) = step.imagined {
                imagined = imagined.label(cell, Some(step.color.other()), &number);
            }
        }
        if let Some(spare) = theft.spare() {
            real = real.ring(spare);
        }
        [real, imagined]
    }

    fn stage(&self, lang: Lang) -> String {
        let theft = &self.game.theft;
        let games = [
            (
                "real",
                theft.real(),
                theft.spare(),
                lang.pick("Gerçek oyun", "The real game"),
            ),
            (
                "imagined",
                theft.imagined(),
                None,
                lang.pick("Hayalî oyun", "The imagined game"),
            ),
        ];
        let mut html = String::new();
        for ((message, position, spare, label), figure) in games.into_iter().zip(self.figures()) {
            let (board, is_open) = (position.board(), self.open_board() == Some(message));
            let spare_words = lang.pick("yedek taş", "the spare");
            let cells = Cells {
                board,
                message,
                label,
                next_stone: &|cell| (is_open && board.stone(cell).is_none()).then_some(Color::Blue),
                remark: &|cell| (Some(cell) == spare).then_some(spare_words),
            };
            html += &captioned(label, &cells.buttons(&figure, lang));
        }
        html
    }

    /// What the reader is to do now, or the result of the game.
    fn instruction(&self, lang: Lang) -> String {
        match (self.game.theft.real().board().winner(), self.open_board()) {
            (Some(Color::Blue), _) => strong(lang.pick(
                "Mavi gerçek oyunu kazandı, ama strateji aynı zincirle hayalî oyunu kaybetti.",
                "Blue wins the real game, and by that very chain the strategy loses the imagined one.",
            )),
            (Some(Color::Red), _) if self.game.has_deviated => strong(lang.pick(
                "Hırsız, çaldığı stratejiyle sizi yendi.",
                "The thief has beaten you with the stolen strategy.",
            )),
            (Some(Color::Red), _) => strong(lang.pick(
                "Hırsız kazandı: strateji gerçek oyunu kaybetti.",
                "The thief wins: the strategy has lost the real game.",
            )),
            (None, Some("real")) => phrase!(lang,
                tr: "Gerçek oyunda Mavi'yi oynayın.",
                en: "Play Blue in the real game."),
            (None, Some(_)) => phrase!(lang,
                tr: "Hayalî oyunda Mavi'yi oynayın.",
                en: "Play Blue in the imagined game."),
            (None, None) => String::new(),
        }
    }

    fn strategy_menu(&self, lang: Lang) -> String {
        let words = |victim: Victim| match victim {
            Victim::First => lang.pick("İlk boş hücre", "First empty cell"),
            Victim::Mirror => lang.pick("Ayna", "Mirror"),
            Victim::Greedy => lang.pick("Açgözlü", "Greedy"),
            _ => victim.name(),
        };
        let victims = Victim::ALL
            .iter()
            .map(|&victim| (victim.name(), words(victim)));
        let options = victims.chain([("reader", lang.pick("Sizinki", "Your own"))]);
        let chosen = self.victim.map_or("reader", Victim::name);
        menu(
            "strategy",
            lang.pick("Çalınan strateji", "Stolen strategy"),
            options,
            chosen,
        )
    }
}

impl Board for StealBoard {
    fn handle(&mut self, name: &str, value: &str) -> Option<()> {
        if self.open_board() == Some(name) {
            return self.reader_plays(value.parse().ok()?);
        }
        match name {
            "follow" if self.open_board() == Some("real") => {
                self.reader_plays(self.victim?.choose(self.game.theft.real()))?;
            }
            "tick" if self.game.mover() == Some(Color::Red) => {
                let victim = self.victim?;
                let step = self.game.theft.step(|imagined| victim.choose(imagined));
                self.game.steps.push(step.ok()?);
            }
            "undo" => self.game = self.earlier.pop()?,
            "new" => self.restart(self.size())?,
            "size" => self.restart(number(value, SIZES)?)?,
            "strategy" => {
                self.victim = match value {
                    "reader" => None,
                    _ => Some(*Victim::ALL.iter().find(|victim| victim.name() == value)?),
                };
                self.restart(self.size())?;
            }
            _ => return None,
        }
        Some(())
    }

    fn view(&self, lang: Lang) -> View {
        let may_undo = !self.earlier.is_empty();
        let mut buttons = vec![controls::undo(lang, may_undo), controls::new_game(lang)];
        let mut help = phrase!(lang,
            tr: "Hırsız Kırmızı'dır; halkalı taş onun yedeğidir. ",
            en: "The thief is Red, and the ringed stone is the spare. ");
        if self.victim.is_some() {
            let follow = lang.pick("Strateji oynasın", "Let the strategy move");
            buttons.insert(0, button("follow", follow, self.open_board().is_some()));
            help += lang.pick(
                "Mavi için gerçek tahtada bir hücreye tıklayın ya da hamleyi stratejiye bırakın.",
                "Click a cell of the real board for Blue, or let the strategy choose.",
            );
        } else {
            help += lang.pick(
                "İki tahtada da Mavi sizsiniz. İkisini birden kazanabilir misiniz?",
                "You are Blue on both boards. Can you win them both?",
            );
        }
        let last_event = self.game.steps.last().map(|&step| describe(step, lang));
        let is_thiefs_turn = self.game.mover().is_some() && self.open_board().is_none();
        View {
            title: lang.pick("Hırsızı iş başında izleyin", "Watch the thief at work"),
            help,
            settings: vec![
                size_menu(lang, SIZES, self.size()),
                self.strategy_menu(lang),
            ],
            stage: self.stage(lang),
            status: format!(
                "{} {}",
                last_event.unwrap_or_default(),
                self.instruction(lang)
            ),
            buttons,
            tick_after: is_thiefs_turn.then_some(2 * MOVE_DELAY),
            ..View::default()
        }
    }
}

fn describe(step: Step, lang: Lang) -> String {
    let real = step.real;
    match (step.color, step.imagined) {
        (_, None) => phrase!(lang,
            tr: "Hırsız {real} hücresine bir yedek taş koyar.",
            en: "The thief puts a spare stone on {real}."),
        (Color::Blue, Some(image)) => phrase!(lang,
            tr: "Mavi {real} oynar. Hırsız bunu {image} hücresinde kırmızı bir taş olarak düşünür.",
            en: "Blue plays {real}. The thief imagines a red stone on {image}."),
        (Color::Red, Some(advice)) if step.is_spare => phrase!(lang,
            tr: "Strateji {advice} der. Görüntüsünde zaten yedek var: yeni yedek {real}.",
            en: "The strategy says {advice}. The spare is on its image already, so {real} is the new spare."),
        (Color::Red, Some(advice)) => phrase!(lang,
            tr: "Strateji {advice} der; hırsız da onun görüntüsünü oynar: {real}.",
            en: "The strategy says {advice}, so the thief plays its image, {real}."),
    }
}
