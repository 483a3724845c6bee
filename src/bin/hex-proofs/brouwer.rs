//! `hex-proofs brouwer`: a point that a map hardly moves, on finer and finer grids.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use nimm::console::hex::color_name;
use nimm::console::{Console, Stop};
use nimm::hex::figures::Figure;
use nimm::hex::proofs::brouwer::{Grid, MAX_GRID_SIZE, Map};
use nimm::phrase;

use crate::size::bad_size;
use crate::svg;

/// A finer grid than this is too crowded to read.
const LARGEST_DRAWN: usize = 50;

#[derive(clap::Args)]
pub struct Arguments {
    /// The map of the square [default: each in turn]
    #[arg(long, value_name = "NAME", value_parser = map_by_name())]
    map: Option<Map>,
    /// The points along a side of the grid, from 2 to 10000 [default: 10, 100 and 1000]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Also draw the grid in this file; --size may then be up to 50
    #[arg(long, value_name = "FILE", requires_all = ["map", "size"])]
    svg: Option<PathBuf>,
}

fn map_by_name() -> impl TypedValueParser<Value = Map> {
    let maps = || Map::ALL.iter().copied();
    PossibleValuesParser::new(maps().map(Map::name))
        .try_map(move |name| maps().find(|map| map.name() == name).ok_or("unknown"))
}

pub fn run(console: &Console, arguments: Arguments) -> Result<(), Stop> {
    let lang = console.lang();
    let maps = arguments.map.map_or(Map::ALL.to_vec(), |map| vec![map]);
    let sizes = arguments
        .size
        .map_or(vec![10, 100, 1000], |size| vec![size]);
    let allowed = match arguments.svg {
        Some(_) => 2..=LARGEST_DRAWN,
        None => 2..=MAX_GRID_SIZE,
    };
    if !sizes.iter().all(|size| allowed.contains(size)) {
        return Err(bad_size(lang, allowed));
    }

    for map in maps {
        let (name, formula) = (map.name(), map.formula_in(lang));
        console.say(phrase!(lang,
            tr: "{name}: f(x, y) = {formula}\n  Boyut    Adım  Zincir   Nokta               Hata",
            en: "{name}: f(x, y) = {formula}\n   Size   Steps  Chain    Point               Error"))?;
        for &size in &sizes {
            let grid = Grid::new(size, |point| map.apply(point)).expect("the size is allowed");
            let found = grid.almost_fixed();
            let (steps, chain) = (found.walk.steps.len(), color_name(found.walk.winner, lang));
            let [x, y, error] = [found.point.x, found.point.y, found.error]
                .map(|n| lang.decimal(format!("{n:.5}")));
            let point = phrase!(lang, tr: "({x}; {y})", en: "({x}, {y})");
            console.say(format!("{size:>7}{steps:>8}  {chain:<7}  {point}  {error}"))?;
            if let Some(path) = &arguments.svg {
                svg::save(console, Figure::square(&grid), path)?;
            }
        }
    }
    console.say(lang.pick(
        "Hata, f'nin noktayı yatayda ve düşeyde kaydırdığı uzaklıkların büyüğüdür.",
        "The error is how far f moves the point: across or down, whichever is more.",
    ))
}
