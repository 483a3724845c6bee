//! `hex solve`: who wins a position with perfect play, and how.

use std::io::Write;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use nimm::console::hex::{Drawing, color_name};
use nimm::console::{Console, Stop};
use nimm::game::Game;
use nimm::hex::solver::{Progress, Solution, Solver, Unknown};
use nimm::hex::{Cell, Position};
use nimm::{Lang, phrase};

use crate::options::SolveOptions;
use crate::{json, load, messages};

const REDRAW_EVERY: Duration = Duration::from_millis(200);

/// Both fields are set when `--all` has found the winner, but not yet every winning move.
struct Answer {
    proved: Option<Solution>,
    limit_met: Option<Unknown>,
}

pub fn run(console: &Console, options: &SolveOptions) -> Result<(), Stop> {
    let lang = console.lang();
    let (position, last_move) = set_up(options, lang).map_err(Stop::Refused)?;
    let Answer { proved, limit_met } = solve(&position, options, lang);
    let limit_message = limit_met.map(|why| unknown(why, proved.is_some(), options, lang));

    if options.json {
        if let Some(text) = limit_message {
            warn(&text);
        }
        // A program could mistake a partial list for the full one, so it gets "unknown" instead.
        return console.say(json::report(
            proved.as_ref().filter(|_| limit_met.is_none()),
        ));
    }
    let marked = proved.iter().flat_map(|found| found.winning_moves.clone());
    let drawing = Drawing::new(position.board()).last_move(last_move);
    console.say(format!("{}\n", drawing.marked(marked)))?;
    if let Some(solution) = proved {
        let is_all = options.all && limit_met.is_none();
        console.say(verdict(&position, &solution, is_all, lang))?;
    }
    limit_message.map_or(Ok(()), |text| console.say(text))
}

/// Prints to stderr. A failure is ignored, so that the answer is still printed.
fn warn(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// The position to solve, and the move that led to it.
fn set_up(options: &SolveOptions, lang: Lang) -> Result<(Position, Option<Cell>), String> {
    let (mut position, mut last_move) = match &options.load {
        Some(path) => {
            let record = load::record(path, lang)?;
            if record.winner() != record.position().board().winner() {
                warn(lang.pick(
                    "Kayıtta bir oyuncu pes ediyor. Çözülen, pes etmeden önceki konumdur.",
                    "The record ends in a resignation. This solves the position before it.",
                ));
            }
            (record.position(), record.last_stone())
        }
        None => (
            options
                .start
                .clone()
                .expect("--size is required without --load"),
            None,
        ),
    };
    let size = position.board().size();
    let moves = options.moves.join(" ");
    let names = moves.split(|c: char| c.is_whitespace() || c == ',');
    for (number, name) in (1..).zip(names.filter(|name| !name.is_empty())) {
        let refuse = |why| phrase!(lang, tr: "--moves, {number}. hamle: {why}", en: "--moves, move {number}: {why}");
        let cell = name.parse().map_err(|_| {
            refuse(phrase!(lang,
                tr: "{name:?} bir hücre değil. Hamleleri \"a1 b2\" gibi yazın.",
                en: "{name:?} is not a cell. Write the moves like \"a1 b2\"."))
        })?;
        let next = position.after(cell);
        position = next.map_err(|why| refuse(messages::illegal(cell, why, size, lang)))?;
        last_move = Some(cell);
    }
    Ok((position, last_move))
}

/// Runs the solver within the limits. Progress shows only if stderr is a terminal.
fn solve(position: &Position, options: &SolveOptions, lang: Lang) -> Answer {
    let style = ProgressStyle::with_template("{spinner} {elapsed_precise}  {wide_msg}");
    let spinner = ProgressBar::new_spinner().with_style(style.expect("the template is valid"));
    let started = Instant::now();
    let mut next_redraw = REDRAW_EVERY;
    let mut keep_going = |progress| {
        let spent = started.elapsed();
        if spent >= next_redraw {
            next_redraw = spent + REDRAW_EVERY;
            spinner.set_message(progress_line(progress, lang));
            spinner.tick();
        }
        spent < options.seconds
    };

    let bytes = usize::try_from(u64::from(options.memory) << 20).unwrap_or(usize::MAX);
    let mut solver = Solver::new(bytes);
    // Find the winner first, so that we can report it even if `--all` then reaches a limit.
    let one = solver.solve(position, &mut keep_going);
    let wanted = match &one {
        Ok(found) if options.all && !found.winning_moves.is_empty() => {
            solver.solve_all(position, keep_going)
        }
        _ => one.clone(),
    };
    spinner.finish_and_clear();
    Answer {
        limit_met: wanted.as_ref().err().copied(),
        proved: wanted.or(one).ok(),
    }
}

fn progress_line(progress: Progress, lang: Lang) -> String {
    let (positions, settled, moves) = (progress.positions, progress.moves_settled, progress.moves);
    if moves == 0 {
        return phrase!(lang, tr: "{positions} konum", en: "{positions} positions");
    }
    phrase!(lang,
        tr: "{positions} konum; çözülen hamle: {settled}/{moves}",
        en: "{positions} positions; {settled} of {moves} moves settled")
}

fn verdict(position: &Position, solution: &Solution, all: bool, lang: Lang) -> String {
    let mover = messages::player(position.to_move(), lang);
    let winner = color_name(solution.winner, lang);
    let moves = messages::cell_list(&solution.winning_moves);
    if position.board().winner().is_some() {
        phrase!(lang,
            tr: "Oyun bitmiş: {winner} kazandı.",
            en: "The game is over: {winner} has won.")
    } else if moves.is_empty() {
        phrase!(lang,
            tr: "Sıra: {mover}. Kusursuz oyunda {winner} kazanır.\nKazandıran hamle yok.",
            en: "{mover} is to move. {winner} wins with perfect play.\nThere is no winning move.")
    } else if all {
        phrase!(lang,
            tr: "Sıra: {mover}. Kusursuz oyunda {winner} kazanır.\nKazandıran bütün hamleler (*): {moves}",
            en: "{mover} is to move. {winner} wins with perfect play.\nEvery winning move (*): {moves}")
    } else {
        phrase!(lang,
            tr: "Sıra: {mover}. Kusursuz oyunda {winner} kazanır.\nKazandıran bir hamle (*): {moves}",
            en: "{mover} is to move. {winner} wins with perfect play.\nA winning move (*): {moves}")
    }
}

fn unknown(why: Unknown, has_winner: bool, options: &SolveOptions, lang: Lang) -> String {
    let (seconds, megabytes) = (lang.decimal(options.seconds.as_secs_f64()), options.memory);
    let what = if has_winner {
        lang.pick(
            "Kazandıran başka hamle olup olmadığı",
            "Whether other moves win",
        )
    } else {
        lang.pick("Kazanan", "The winner")
    };
    match why {
        Unknown::OutOfMemory => phrase!(lang,
            tr: "{what} bilinmiyor: {megabytes} MB bellek sınırına ulaşıldı.\nSınırı --memory ile artırabilirsiniz.",
            en: "{what} is unknown: the memory limit of {megabytes} MB was reached.\nRaise it with --memory."),
        _ => phrase!(lang,
            tr: "{what} bilinmiyor: {seconds} saniyelik süre doldu.\nSüreyi --seconds ile artırabilirsiniz.",
            en: "{what} is unknown: the time limit of {seconds} s was reached.\nRaise it with --seconds."),
    }
}
