//! One game, between people, the computer, or one of each.

use nimm::console::hex::Drawing;
use nimm::console::{Console, Stop};
use nimm::hex::{Action, Color, Record};

use crate::command::Command;
use crate::computer::Computer;
use crate::options::{ComputerOptions, GameOptions, Side, Strength};
use crate::save::SaveFile;
use crate::{load, messages};

pub fn run(console: &Console, options: &GameOptions) -> Result<(), Stop> {
    let mut record = match &options.load {
        Some(path) => load::record(path, console.lang()).map_err(Stop::Refused)?,
        None => Record::new(options.start.clone()),
    };
    let save_file = match &options.save {
        Some(path) => Some(SaveFile::open(path, &record, console)?),
        None => None,
    };
    if options.swap {
        record.set_swap_rule(true);
    }
    let hint_options = ComputerOptions {
        level: Strength::Expert,
        ..options.computer_options
    };
    let mut session = Session {
        console,
        computer_side: options.computer,
        began_swapped: sides_swapped(&record),
        computer: Computer::new(options.computer_options),
        adviser: Computer::new(hint_options),
        save_file,
        record,
    };
    session.save()?;
    session.welcome()?;
    session.play()
}

/// One game and its players.
struct Session<'a> {
    console: &'a Console,
    record: Record,
    /// The computer's colour when the program began. A swap, or undoing one, changes it.
    computer_side: Option<Side>,
    began_swapped: bool,
    computer: Computer,
    /// Gives hints. It is always an expert, whatever the opponent's level.
    adviser: Computer,
    save_file: Option<SaveFile>,
}

/// How a turn ended.
#[derive(PartialEq)]
enum Turn {
    Played,
    Quit,
}

impl Session<'_> {
    fn play(&mut self) -> Result<(), Stop> {
        loop {
            if let Some(winner) = self.record.winner() {
                return self.announce(winner);
            }
            self.draw()?;
            let color = self.record.position().to_move();
            if self.is_computer(color, &self.record) {
                self.computer_turn(color)?;
            } else if self.person_turn(color)? == Turn::Quit {
                return Ok(());
            }
            // Saving now, not at the end, keeps the game however the program is stopped.
            self.save()?;
        }
    }

    fn computer_turn(&mut self, color: Color) -> Result<(), Stop> {
        let action = self.computer.choose(&self.record, color);
        self.record
            .play(color, action)
            .expect("the computer's moves are legal");
        let lang = self.console.lang();
        self.console
            .say(messages::computer_moved(color, action, lang))?;
        if action == Action::SwapSides {
            self.explain_swap()?;
        }
        Ok(())
    }

    /// Asks until the person changes the game or leaves it.
    fn person_turn(&mut self, color: Color) -> Result<Turn, Stop> {
        let lang = self.console.lang();
        let size = self.record.start().board().size();
        let swap_rule = self.record.swap_rule();
        let may_swap = swap_rule && self.record.stone_to_swap(color).is_some();
        loop {
            let line = self.console.ask(messages::prompt(color, may_swap, lang))?;
            let reply = match Command::parse(&line) {
                Some(Command::Place(cell)) => match self.record.play(color, Action::Place(cell)) {
                    Ok(()) => return Ok(Turn::Played),
                    Err(why) => messages::illegal(cell, why, size, lang),
                },
                Some(Command::Swap) => {
                    if may_swap && self.record.play(color, Action::SwapSides).is_ok() {
                        self.explain_swap()?;
                        return Ok(Turn::Played);
                    }
                    messages::no_swap(swap_rule, lang).to_string()
                }
                Some(Command::Undo) => match self.before_last_choice() {
                    Some(earlier) => {
                        self.record = earlier;
                        return Ok(Turn::Played);
                    }
                    None => messages::nothing_to_undo(lang).to_string(),
                },
                Some(Command::Resign) => {
                    self.record
                        .play(color, Action::Resign)
                        .expect("a player may always resign");
                    return Ok(Turn::Played);
                }
                Some(Command::Quit) => return Ok(Turn::Quit),
                Some(Command::Hint) => {
                    messages::hint(self.adviser.choose(&self.record, color), lang)
                }
                Some(Command::Help) => messages::help(size, lang),
                None => messages::not_understood(size, lang),
            };
            self.console.say(reply)?;
        }
    }

    /// The game as it stood before a person last moved. Taking back only the computer's move
    /// would just make it play again.
    fn before_last_choice(&self) -> Option<Record> {
        let mut earlier = self.record.clone();
        loop {
            let (color, _) = earlier.undo()?;
            if !self.is_computer(color, &earlier) {
                return Some(earlier);
            }
        }
    }

    /// Whether the computer has this colour at this point of the game.
    fn is_computer(&self, color: Color, record: &Record) -> bool {
        let exchanged = sides_swapped(record) != self.began_swapped;
        let color_at_first = if exchanged { color.other() } else { color };
        self.computer_side
            .is_some_and(|side| side.includes(color_at_first))
    }

    fn welcome(&self) -> Result<(), Stop> {
        let lang = self.console.lang();
        self.console.say(messages::goal(lang))?;
        if self.computer_side != Some(Side::Both) && self.record.winner().is_none() {
            self.console.say(messages::how_to_move(lang))?;
            self.tell_colors()?;
        }
        match &self.save_file {
            Some(file) => self.console.say(file.notice()),
            None => Ok(()),
        }
    }

    fn explain_swap(&self) -> Result<(), Stop> {
        self.console.say(messages::swapped(self.console.lang()))?;
        self.tell_colors()
    }

    /// Tells a person who plays against the computer which colour is whose.
    fn tell_colors(&self) -> Result<(), Stop> {
        let is_computer = |color| self.is_computer(color, &self.record);
        if is_computer(Color::Red) == is_computer(Color::Blue) {
            return Ok(());
        }
        let color = if is_computer(Color::Red) {
            Color::Red
        } else {
            Color::Blue
        };
        self.console
            .say(messages::computer_plays(color, self.console.lang()))
    }

    /// Draws the board, with the winning chain if there is one.
    fn draw(&self) -> Result<(), Stop> {
        let position = self.record.position();
        let board = position.board();
        let chain = board.winner().and_then(|winner| board.chain(winner));
        let drawing = Drawing::new(board)
            .last_move(self.record.last_stone())
            .marked(chain.unwrap_or_default());
        self.console.say(format!("\n{drawing}\n"))
    }

    fn announce(&self, winner: Color) -> Result<(), Stop> {
        self.draw()?;
        let chain = self.record.position().board().chain(winner);
        self.console.say(messages::result(
            winner,
            chain.as_deref(),
            self.console.lang(),
        ))
    }

    fn save(&self) -> Result<(), Stop> {
        match &self.save_file {
            Some(file) => file.write(&self.record),
            None => Ok(()),
        }
    }
}

fn sides_swapped(record: &Record) -> bool {
    matches!(record.moves(), [_, (_, Action::SwapSides), ..])
}
