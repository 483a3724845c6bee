//! `hex-proofs walk`: Gale's walk, step by step.

use std::path::PathBuf;

use nimm::console::hex::{Drawing, color_name};
use nimm::console::{Console, Stop};
use nimm::hex::figures::Figure;
use nimm::hex::proofs::Spot;
use nimm::hex::proofs::walk::Walk;
use nimm::hex::{Cell, Color};
use nimm::{Lang, phrase};

use crate::board::BoardOptions;
use crate::svg;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    board: BoardOptions,
    /// Also draw the walk in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn run(console: &Console, arguments: Arguments) -> Result<(), Stop> {
    let lang = console.lang();
    let board = arguments.board.full_board(lang)?;
    let walk = Walk::on(&board).expect("the board is full");

    console.say(Drawing::new(&board))?;
    console.say(lang.pick(
        "\nAdım  Solda kırmızı (X)  Sağda mavi (O)",
        "\nStep  Red (X) on left    Blue (O) on right",
    ))?;
    for (number, step) in (1..).zip(&walk.steps) {
        let [red, blue] = [step.red, step.blue].map(|spot| name(spot, board.size(), lang));
        console.say(format!("{number:>4}  {red:<17}  {blue}"))?;
    }

    let winner = color_name(walk.winner, lang);
    let (gate, mark) = match walk.winner {
        Color::Red => (lang.pick("sol alttan", "bottom left"), '#'),
        Color::Blue => (lang.pick("sağ üstten", "top right"), '@'),
    };
    let chain: Vec<String> = walk.chain.iter().map(Cell::to_string).collect();
    let chain = chain.join(" ");
    console.say(phrase!(lang,
        tr: "\nYürüyüş {gate} çıkıyor. {winner} kazanır; zinciri ({mark}): {chain}\n",
        en: "\nThe walk leaves at the {gate}. {winner} wins, by the chain ({mark}): {chain}\n"))?;
    console.say(Drawing::new(&board).marked(walk.chain.clone()))?;

    if let Some(path) = arguments.svg {
        let figure = Figure::framed(&board).walk(&walk.steps);
        svg::save(console, figure.chain(&walk.chain, walk.winner), &path)?;
    }
    Ok(())
}

/// A cell's name. The frame's hexagons have none, so they go by column and row.
fn name(spot: Spot, size: usize, lang: Lang) -> String {
    let Spot { column, row } = spot;
    match spot.cell(size) {
        Some(cell) => cell.to_string(),
        None => phrase!(lang, tr: "çerçeve ({column}, {row})", en: "frame ({column}, {row})"),
    }
}
