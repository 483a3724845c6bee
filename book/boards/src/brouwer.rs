//! Brouwer's colouring of the square, and the point that Gale's walk finds in it.

use std::ops::RangeInclusive;

use nimm::hex::figures::Figure;
use nimm::hex::proofs::Point;
use nimm::hex::proofs::brouwer::{AlmostFixed, Grid, Map};
use nimm::hex::{self, MAX_SIZE};
use nimm::{Lang, phrase};

use crate::Board;
use crate::controls::{menu, number, slider};
use crate::drawing::{captioned, color_name, picture};
use crate::view::{View, strong};

const SIZES: RangeInclusive<usize> = 2..=MAX_SIZE;
/// A grid too fine to draw, which shows where the points are heading.
const FINE: usize = 1000;

pub struct BrouwerBoard {
    map: Map,
    size: usize,
    on_fine_grid: AlmostFixed,
}

impl BrouwerBoard {
    pub fn new() -> BrouwerBoard {
        BrouwerBoard {
            map: Map::Bend,
            size: 6,
            on_fine_grid: grid(Map::Bend, FINE).almost_fixed(),
        }
    }

    fn stage(&self, lang: Lang) -> String {
        let grid = grid(self.map, self.size);
        let found = grid.almost_fixed();
        let mut board = hex::Board::new(self.size).expect("every size on offer is allowed");
        for cell in board.cells() {
            board.set(cell, Some(grid.color(cell)));
        }
        let walked = Figure::framed(&board).walk(&found.walk.steps);
        let walked = walked.chain(&found.walk.chain, found.walk.winner);
        let square = lang.pick("Boyanmış kare", "The coloured square");
        let as_hex = lang.pick("Aynısı, Hex tahtası olarak", "The same, as a Hex board");
        captioned(square, &picture(&Figure::square(&grid), square))
            + &captioned(as_hex, &picture(&walked.ring(found.cell), as_hex))
    }

    fn settings(&self, lang: Lang) -> Vec<String> {
        let words = |map: Map| match map {
            Map::Shrink => lang.pick("Küçült", "Shrink"),
            Map::Turn => lang.pick("Döndür", "Turn"),
            Map::Fold => lang.pick("Katla", "Fold"),
            Map::Bend => lang.pick("Bük", "Bend"),
            _ => map.name(),
        };
        let option = |&map: &Map| (map.name(), format!("{}: {}", words(map), map.formula()));
        let (maps, size) = (Map::ALL.iter().map(option), self.size);
        let grid = phrase!(lang, tr: "Izgara: {size}×{size}", en: "Grid: {size}×{size}");
        vec![
            menu("map", lang.pick("Dönüşüm", "Map"), maps, self.map.name()),
            slider("size", &grid, SIZES, size),
        ]
    }
}

impl Board for BrouwerBoard {
    fn handle(&mut self, name: &str, value: &str) -> Option<()> {
        match name {
            "map" => {
                self.map = *Map::ALL.iter().find(|map| map.name() == value)?;
                self.on_fine_grid = grid(self.map, FINE).almost_fixed();
            }
            "size" => self.size = number(value, SIZES)?,
            _ => return None,
        }
        Some(())
    }

    fn view(&self, lang: Lang) -> View {
        let found = grid(self.map, self.size).almost_fixed();
        let winner = color_name(found.walk.winner, lang);
        let (point, error) = figures(&found);
        let error = strong(&error);
        let (fine_point, fine_error) = figures(&self.on_fine_grid);
        View {
            title: lang.pick("Sabit noktayı kıstırın", "Close in on a fixed point"),
            help: phrase!(lang,
                tr: "Bir dönüşüm seçin, sonra ızgarayı sıklaştırın. Kırmızı noktalar daha çok \
                     düşey, maviler daha çok yatay kayar. Halka, zincir boyunca kaymanın yön \
                     değiştirdiği yerdedir.",
                en: "Choose a map, and make the grid finer. Red points move mostly up or down, \
                     and blue ones mostly sideways. The ring is where the movement along the \
                     chain turns round."),
            settings: self.settings(lang),
            stage: self.stage(lang),
            status: phrase!(lang,
                tr: "Zinciri {winner} kurdu. Halkalı nokta {point}; kayması {error}.",
                en: "{winner} has the chain. The ringed point is {point}, and it moves by {error}."),
            footer: phrase!(lang,
                tr: "{FINE}×{FINE} ızgarada nokta {fine_point}; kayması {fine_error}.",
                en: "On a {FINE}×{FINE} grid the point is {fine_point}, and it moves by {fine_error}."),
            ..View::default()
        }
    }
}

fn grid(map: Map, size: usize) -> Grid<impl Fn(Point) -> Point> {
    Grid::new(size, move |point| map.apply(point)).expect("every size on offer is allowed")
}

/// The point and its error, as text.
fn figures(found: &AlmostFixed) -> (String, String) {
    let Point { x, y } = found.point;
    (format!("({x:.4}, {y:.4})"), format!("{:.4}", found.error))
}
