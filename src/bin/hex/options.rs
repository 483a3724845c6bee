//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::parser::ValueSource;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use nimm::console::{LangOption, SeedOption, flag_lang, read_flags, refuse_flags, whole_number};
use nimm::hex::opponent::Level;
use nimm::hex::{Color, MAX_SIZE, Position};
use nimm::phrase;

const MOST_THREADS: u16 = 256;
/// A year.
const MOST_SECONDS: f64 = 365.0 * 24.0 * 60.0 * 60.0;

/// Hex: Red joins the top row to the bottom row, Blue the left column to the right one.
///
/// With no flags, two people play on an 11×11 board.
#[derive(Parser)]
#[command(name = "hex", version)]
pub struct Options {
    #[command(subcommand)]
    pub tool: Option<Tool>,
    #[command(flatten)]
    pub lang: LangOption,
    #[command(flatten)]
    pub game: GameOptions,
}

impl Options {
    /// Like `read_flags`, but refuses the game's flags before a tool, which would ignore them.
    pub fn from_command_line() -> Options {
        // Parse once, ignoring errors, to learn which flags were typed and which are defaults.
        let mut command = Options::command().ignore_errors(true);
        let matches = command.try_get_matches_from_mut(std::env::args_os());
        let matches = matches.unwrap_or_default();
        let typed = |id: &str| matches.value_source(id) == Some(ValueSource::CommandLine);
        let mut flags = command.get_arguments().map(|flag| flag.get_id().as_str());
        if let Some(tool) = matches.subcommand_name()
            && flags.any(|id| id != "lang" && matches.ids().any(|seen| seen == id) && typed(id))
        {
            let advice = phrase!(flag_lang(),
                tr: "seçenekleri '{tool}' komutundan sonra yazın",
                en: "put the flags after '{tool}'");
            refuse_flags(Options::command(), advice);
        }
        read_flags(include_str!("help.tr.txt"))
    }
}

#[derive(Subcommand)]
pub enum Tool {
    /// Find who wins a position with perfect play, and a winning move
    Solve(SolveOptions),
    /// Be an engine for HexGui, or for any other program that speaks GTP
    Gtp(GtpOptions),
}

#[derive(Args)]
pub struct GameOptions {
    /// The number of cells along a side, from 1 to 19
    #[arg(long = "size", value_name = "N", default_value = "11", value_parser = empty_board)]
    pub start: Position,
    /// Let the second player answer the first stone by exchanging colours
    #[arg(long)]
    pub swap: bool,
    /// The colour that the computer plays [default: none]
    #[arg(long, value_name = "COLOUR", ignore_case = true)]
    pub computer: Option<Side>,
    /// Go on from the end of this SGF record
    #[arg(long, value_name = "FILE", conflicts_with = "start")]
    pub load: Option<PathBuf>,
    /// Write the game to this SGF file after every move
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub computer_options: ComputerOptions,
}

#[derive(Args)]
pub struct SolveOptions {
    /// The number of cells along a side, from 1 to 19
    #[arg(long = "size", value_name = "N", value_parser = empty_board, required_unless_present = "load")]
    pub start: Option<Position>,
    /// Start from the end of this SGF record instead
    #[arg(long, value_name = "FILE", conflicts_with = "start")]
    pub load: Option<PathBuf>,
    /// The moves so far, in turn from Red, such as "a1 b2"
    #[arg(long, value_name = "CELLS", num_args = 1..)]
    pub moves: Vec<String>,
    /// Find every winning move
    #[arg(long)]
    pub all: bool,
    /// Answer in one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Answer "unknown" after this many seconds
    #[arg(long, value_name = "S", default_value = "3600", value_parser = seconds)]
    pub seconds: Duration,
    /// Answer "unknown" rather than keep more megabytes of positions than this
    #[arg(long, value_name = "MB", default_value = "1024", value_parser = whole_number(1, u32::MAX))]
    pub memory: u32,
}

#[derive(Args)]
pub struct GtpOptions {
    /// The size of the board until `boardsize` changes it
    #[arg(long = "size", value_name = "N", default_value = "11", value_parser = empty_board)]
    pub start: Position,
    /// Play by the swap rule: open fairly, and swap a strong first stone
    #[arg(long)]
    pub swap: bool,
    #[command(flatten)]
    pub computer_options: ComputerOptions,
}

#[derive(Args, Clone, Copy)]
pub struct ComputerOptions {
    /// How well the computer plays
    #[arg(long, default_value = "expert", ignore_case = true)]
    pub level: Strength,
    /// The longest that the computer thinks about a move
    #[arg(long, value_name = "S", default_value = "1", value_parser = seconds)]
    pub seconds: Duration,
    /// Think for this many playouts instead, on one thread: with --seed, a game repeats exactly
    #[arg(long, value_name = "N", conflicts_with = "seconds", value_parser = whole_number(1, u64::MAX))]
    pub playouts: Option<u64>,
    /// The number of threads to think with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = whole_number(1, MOST_THREADS))]
    pub threads: Option<u16>,
    #[command(flatten)]
    pub seed: SeedOption,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Side {
    #[value(aliases = ["kırmızı", "kirmizi", "black"])]
    Red,
    #[value(aliases = ["mavi", "white"])]
    Blue,
    Both,
}

impl Side {
    pub fn includes(self, color: Color) -> bool {
        match self {
            Side::Red => color == Color::Red,
            Side::Blue => color == Color::Blue,
            Side::Both => true,
        }
    }
}

/// The levels as the command line names them.
#[derive(Clone, Copy, ValueEnum)]
pub enum Strength {
    Beginner,
    Easy,
    Medium,
    Expert,
}

impl From<Strength> for Level {
    fn from(strength: Strength) -> Level {
        match strength {
            Strength::Beginner => Level::Beginner,
            Strength::Easy => Level::Easy,
            Strength::Medium => Level::Medium,
            Strength::Expert => Level::Expert,
        }
    }
}

fn empty_board(size: &str) -> Result<Position, String> {
    let size = whole_number(1, MAX_SIZE)(size)?;
    Ok(Position::start(size).expect("the size is within the limits"))
}

fn seconds(text: &str) -> Result<Duration, String> {
    // Turkish writes a half as 0,5.
    match text.replace(',', ".").parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds <= MOST_SECONDS => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err(phrase!(flag_lang(),
            tr: "0'dan büyük, en çok {MOST_SECONDS} olan bir sayı verin; örneğin 0,5",
            en: "give a number above 0 and up to {MOST_SECONDS}, such as 0.5")),
    }
}
