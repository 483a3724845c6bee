//! Understanding what a person types on their turn.

use nimm::game::Game;
use nimm::subtraction::{Illegal, Move, Position};
use nimm::{fold_case, phrase};

use crate::view::{GOAL, View, allowed};

pub enum Answer {
    /// A legal move, given as the position that it leads to.
    Moved(Position),
    Hint,
    Undo,
    Quit,
}

/// A command in either language, with or without capitals and Turkish letters.
pub fn command(line: &str) -> Option<Answer> {
    match fold_case(line).replace('ç', "c").as_str() {
        "hint" | "ipucu" => Some(Answer::Hint),
        "undo" | "geri" => Some(Answer::Undo),
        "quit" | "cik" => Some(Answer::Quit),
        _ => None,
    }
}

/// What the line means, or why it cannot be played.
pub fn understand(view: View, position: &Position, line: &str) -> Result<Answer, String> {
    if let Some(command) = command(line) {
        return Ok(command);
    }
    let chosen = read_move(position, line).ok_or_else(|| how_to_answer(view, position))?;
    match position.after(chosen) {
        Ok(next) => Ok(Answer::Moved(next)),
        Err(illegal) => Err(why_illegal(view, position, illegal)),
    }
}

fn read_move(position: &Position, line: &str) -> Option<Move> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let (heap, take) = match words[..] {
        [take] if position.heaps().len() == 1 => ("1", take),
        [heap, take] => (heap, take),
        _ => return None,
    };
    // People count heaps from 1. Heap 0 wraps to a huge index, which is refused later.
    let heap = heap.parse::<usize>().ok()?.wrapping_sub(1);
    let take = take.parse().ok()?;
    Some(Move { heap, take })
}

pub fn how_to_answer(view: View, position: &Position) -> String {
    if position.heaps().len() == 1 {
        phrase!(view.lang,
            tr: "Bir sayı yazın. Komutlar: ipucu, geri, çık.",
            en: "Type a number, or hint, undo or quit.")
    } else {
        // The example is a move that can really be played.
        let take = position.takes().smallest();
        let last_to_fit = position.heaps().iter().rposition(|&size| size >= take);
        let heap = last_to_fit.unwrap_or(0) + 1;
        phrase!(view.lang,
            tr: "Yığını ve nesne sayısını yazın ({heap} {take} gibi). \
                 Komutlar: ipucu, geri, çık.",
            en: "Type the heap and then how many (such as {heap} {take}), or hint, undo or quit.")
    }
}

fn why_illegal(view: View, position: &Position, illegal: Illegal) -> String {
    let takes = allowed(view.lang, position.takes());
    let heaps = position.heaps().len();
    match illegal {
        Illegal::NoSuchHeap if heaps == 1 => how_to_answer(view, position),
        Illegal::NoSuchHeap => phrase!(view.lang,
            tr: "Böyle bir yığın yok: yığın numaraları 1 ile {heaps} arasında.",
            en: "There is no such heap: they are numbered 1 to {heaps}."),
        Illegal::HeapTooSmall { size } if view.race => phrase!(view.lang,
            tr: "Toplam {GOAL} sınırını aşamaz: en çok {size} ekleyebilirsiniz.",
            en: "That would pass {GOAL}: you can add at most {size}."),
        Illegal::HeapTooSmall { size: 0 } => phrase!(view.lang,
            tr: "O yığın boş.",
            en: "That heap is empty."),
        Illegal::HeapTooSmall { size } => phrase!(view.lang,
            tr: "O yığında yalnızca {size} nesne var.",
            en: "That heap has only {size}."),
        _ => {
            if view.race {
                phrase!(view.lang,
                    tr: "Bir hamlede {takes} bir sayı ekleyebilirsiniz.",
                    en: "A move adds {takes}.")
            } else {
                phrase!(view.lang,
                    tr: "Bir hamlede {takes} nesne alabilirsiniz.",
                    en: "A move takes {takes}.")
            }
        }
    }
}
