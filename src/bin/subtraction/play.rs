//! One game, from the choice of who starts to the winner.

use nimm::console::{Console, Stop};
use nimm::game::{Game, Player};
use nimm::subtraction::Position;
use nimm::{Lang, phrase};

use crate::answer::{self, Answer};
use crate::flags::{self, Flags, PlayerKind};
use crate::view::View;

/// Two computer players refuse a game that must last longer than this.
const MOST_MOVES: u128 = 1_000_000;

pub fn game(console: &Console, view: View, flags: &Flags, start: Position) -> Result<(), Stop> {
    let mut people = vec![Player::One, Player::Two];
    people.retain(|&player| flags.kind_of(player) == PlayerKind::Person);
    check_playable(view.lang, &start, people.is_empty()).map_err(Stop::Refused)?;

    console.say(view.rules(&start))?;
    if !people.is_empty() {
        console.say(answer::how_to_answer(view, &start))?;
    }
    console.say(format!("\n{}", view.table(&start)))?;
    let first = match (flags.first, &people[..]) {
        (None, &[person]) => ask_who_starts(console, person)?,
        (first, _) => Some(first.unwrap_or(Player::One)),
    };
    let ending = match first {
        Some(first) => take_turns(console, view, flags, start.with_turn(first))?,
        None => None,
    };
    let unfinished = view
        .lang
        .pick("Oyun yarıda kaldı.", "The game is left unfinished.");
    console.say(ending.as_deref().unwrap_or(unfinished))
}

/// Plays on, and returns the words that end the game, or `None` if a person quits.
fn take_turns(
    console: &Console,
    view: View,
    flags: &Flags,
    mut position: Position,
) -> Result<Option<String>, Stop> {
    let mut rng = flags.seed.rng();
    // Only the positions in which a person moved, so that undo skips the computer's reply.
    let mut history = Vec::new();
    loop {
        if let Some(winner) = position.winner() {
            return Ok(Some(view.ending(&position, winner)));
        }
        let computer_move = match flags.kind_of(position.turn()) {
            PlayerKind::Person => None,
            PlayerKind::Random => position.random_move(&mut rng),
            PlayerKind::Perfect => position.perfect_move(&mut rng),
        };
        position = if let Some(chosen) = computer_move {
            console.say(view.describe_move(position.turn(), chosen))?;
            position.after(chosen).expect("the computer plays legally")
        } else if let Some(next) = ask_person(console, view, &position, &mut history)? {
            next
        } else {
            return Ok(None);
        };
        console.say(format!("\n{}", view.table(&position)))?;
    }
}

/// The position after the person's move or undo, or `None` if they quit.
fn ask_person(
    console: &Console,
    view: View,
    position: &Position,
    history: &mut Vec<Position>,
) -> Result<Option<Position>, Stop> {
    loop {
        let line = console.ask(view.prompt(position))?;
        let reply = match answer::understand(view, position, &line) {
            Ok(Answer::Moved(next)) => {
                history.push(position.clone());
                return Ok(Some(next));
            }
            Ok(Answer::Undo) if history.is_empty() => phrase!(view.lang,
                tr: "Geri alınacak bir hamleniz yok.",
                en: "You have no move to undo."),
            Ok(Answer::Undo) => return Ok(history.pop()),
            Ok(Answer::Hint) => hint(view, position),
            Ok(Answer::Quit) => return Ok(None),
            Err(reason) => reason,
        };
        console.say(reply)?;
    }
}

fn hint(view: View, position: &Position) -> String {
    match position.analyze().winning_moves.first() {
        Some(&winning) => {
            let advice = view.advice(winning);
            phrase!(view.lang, tr: "Kazanmak için {advice}.", en: "To win, {advice}.")
        }
        None => phrase!(view.lang,
            tr: "Kusursuz bir rakibe karşı buradan kazandıran hamle yok.",
            en: "No move wins from here against perfect play."),
    }
}

/// The player who starts, or `None` if the person quits.
fn ask_who_starts(console: &Console, person: Player) -> Result<Option<Player>, Stop> {
    let computer = person.other();
    let question = phrase!(console.lang(),
        tr: "Kim başlasın ({person}: siz, {computer}: bilgisayar)? ",
        en: "Who starts: {person} (you) or {computer} (the computer)? ");
    let again = console
        .lang()
        .pick("Lütfen 1 ya da 2 girin: ", "Please enter 1 or 2: ");
    console.ask_until(question, |line| match answer::command(line) {
        Some(Answer::Quit) => Ok(None),
        _ => flags::player(line).map(Some).map_err(|_| again.to_string()),
    })
}

fn check_playable(lang: Lang, start: &Position, computers_only: bool) -> Result<(), String> {
    if start.winner().is_some() {
        return Err(phrase!(lang,
            tr: "Oynanacak hamle yok: her yığın, alınabilecek en küçük sayıdan küçük. \
                 --heaps ile daha büyük bir yığın verin.",
            en: "There is no move to make: every heap is smaller than the smallest take. \
                 Give a larger heap with --heaps."));
    }
    let largest_take = start.takes().largest().unwrap_or(u64::MAX);
    let fewest_moves = |size: &u64| u128::from(size / largest_take);
    if computers_only && start.heaps().iter().map(fewest_moves).sum::<u128>() > MOST_MOVES {
        return Err(phrase!(lang,
            tr: "Bu oyun {MOST_MOVES} hamleden uzun sürer. Yığınları küçültün ya da kimin \
                 kazanacağını oyuncular yerine --analyze ile öğrenin.",
            en: "This game would last more than {MOST_MOVES} moves. Give smaller heaps, or \
                 use --analyze in place of the players to learn who wins."));
    }
    Ok(())
}
