//! `hex-proofs determinacy`: a labelled game tree, and its strategy put to the test.

use nimm::console::hex::Drawing;
use nimm::console::{Console, Stop};
use nimm::game::Game;
use nimm::hex::Position;
use nimm::hex::proofs::determinacy::{MAX_TREE_SIZE, Tree, against_every_reply};
use nimm::phrase;

use crate::size::bad_size;

#[derive(clap::Args)]
pub struct Arguments {
    /// The side of the board, from 1 to 3
    #[arg(long, value_name = "N", default_value_t = 3)]
    size: usize,
}

pub fn run(console: &Console, Arguments { size }: Arguments) -> Result<(), Stop> {
    let lang = console.lang();
    let refusal = || bad_size(lang, 1..=MAX_TREE_SIZE);
    let start = Position::start(size).ok_or_else(refusal)?;
    let tree = Tree::of(&start).ok_or_else(refusal)?;

    console.say(phrase!(lang,
        tr: "{size}×{size} Hex'te ulaşılabilen bütün konumlar, Kırmızı'nın gözünden:\n\n   Taş Güvenli   Kayıp",
        en: "Every reachable position of {size}×{size} Hex, as Red sees it:\n\nStones    Safe    Lost"))?;
    for stones in 0..=size * size {
        let level = tree
            .labels()
            .filter(|(position, _)| position.board().empty_cells().count() + stones == size * size);
        let (safe, lost): (Vec<_>, Vec<_>) = level.partition(|&(_, is_safe)| is_safe);
        console.say(format!("{stones:>6}{:>8}{:>8}", safe.len(), lost.len()))?;
    }

    let mut openings = start.moves();
    openings.retain(|&cell| {
        let next = start.after(cell);
        next.is_ok_and(|next| tree.is_safe(&next) == Some(true))
    });
    console.say(lang.pick("\nGüvenli açılışlar (*):\n", "\nThe safe openings (*):\n"))?;
    console.say(Drawing::new(start.board()).marked(openings))?;

    let tally = against_every_reply(&start, &|position| tree.safe_move(position));
    let (red, blue) = (tally.red, tally.blue);
    console.say(phrase!(lang,
        tr: "\nKırmızı hep ilk güvenli hamleyi yapıyor, Mavi her yanıtı deniyor.\n\
             Kazanılan oyunlar: Kırmızı {red}, Mavi {blue}.",
        en: "\nRed always makes the first safe move, and Blue tries every reply.\n\
             Games won: Red {red}, Blue {blue}."))
}
