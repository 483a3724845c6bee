//! Brouwer's colouring of the square, and the point that Gale's walk finds in it.

use std::ops::RangeInclusive;

use nimm::hex::figures::Figure;
use nimm::hex::proofs::Point;
use nimm::hex::proofs::brouwer::{AlmostFixed, Grid, Map};
use nimm::hex::{self, MAX_SIZE};
use nimm::{Lang, phrase};

use crate::controls::{menu, number, slider};
use crate::drawing::{captioned, layout, picture};
use crate::view::{View, strong};
use crate::{Board, Page};

const SIZES: RangeInclusive<usize> = 2..=MAX_SIZE;
/// Grids too fine to draw, which show where the points are heading.
const FINER_SIZES: [usize; 3] = [50, 200, 1000];

/// A map, and what we know of it from its formula.
struct Example {
    map: Map,
    /// In Turkish and in English.
    names: (&'static str, &'static str),
    /// The chapter's L: the map makes no distance more than this many times longer.
    stretch: f64,
    fixed_points: &'static [(f64, f64)],
}

/// (√5 − 1)/2, which solves x = 1 − x².
const GOLDEN: f64 = 0.618_033_988_749_895;

const EXAMPLES: [Example; 4] = [
    Example {
        map: Map::Shrink,
        names: ("Küçült", "Shrink"),
        stretch: 0.3,
        fixed_points: &[(5.0 / 7.0, 2.0 / 7.0)],
    },
    Example {
        map: Map::Turn,
        names: ("Döndür", "Turn"),
        stretch: 1.0,
        fixed_points: &[(0.5, 0.5)],
    },
    Example {
        map: Map::Fold,
        names: ("Katla", "Fold"),
        stretch: 2.0,
        fixed_points: &[(1.0 / 3.0, 0.5), (1.0, 0.5)],
    },
    Example {
        map: Map::Bend,
        names: ("Bük", "Bend"),
        stretch: 2.0,
        fixed_points: &[(GOLDEN, GOLDEN)],
    },
];

impl Example {
    fn grid(&self, size: usize) -> Grid<impl Fn(Point) -> Point> {
        Grid::new(size, |point| self.map.apply(point)).expect("every size on offer is allowed")
    }

    fn fixed_points(&self) -> impl Iterator<Item = Point> {
        self.fixed_points.iter().map(|&(x, y)| Point { x, y })
    }

    /// The chapter's bound on the error: (L + 1) × h.
    fn bound(&self, size: usize) -> f64 {
        (self.stretch + 1.0) / (size - 1) as f64
    }

    fn error(&self, point: Point) -> f64 {
        let moved = self.map.apply(point);
        (moved.x - point.x).abs().max((moved.y - point.y).abs())
    }

    /// The square, with the points that keep within the bound in green.
    fn square(&self, size: usize) -> Figure {
        let is_near = |point| self.error(point) <= self.bound(size);
        let shaded = Figure::square(&self.grid(size)).shade(size, is_near);
        let cross = |figure: Figure, point| figure.cross(size, point);
        self.fixed_points().fold(shaded, cross)
    }

    /// A row of the table for this size of grid.
    fn row(&self, size: usize, lang: Lang) -> String {
        let found = self.grid(size).almost_fixed();
        let point = coordinates(found.point, lang);
        let [error, bound] = [found.error, self.bound(size)].map(|length| decimal(length, lang));
        format!("<tr><th>{size}</th><td>{point}</td><td>{error}</td><td>{bound}</td></tr>")
    }
}

pub struct BrouwerBoard {
    example: &'static Example,
    size: usize,
}

impl BrouwerBoard {
    pub fn new() -> Option<BrouwerBoard> {
        Some(BrouwerBoard {
            example: example("bend")?,
            size: 6,
        })
    }

    fn stage(&self, found: &AlmostFixed, page: Page) -> String {
        let (grid, lang) = (self.example.grid(self.size), page.lang);
        let mut board = hex::Board::new(self.size).expect("every size on offer is allowed");
        for cell in board.cells() {
            board.set(cell, Some(grid.color(cell)));
        }
        let walked = Figure::framed_in(layout(page, self.size + 2), &board)
            .walk(&found.walk.steps)
            .chain(&found.walk.chain, found.walk.winner)
            .bold_ring(found.cell);
        let square = lang.pick("Boyanmış kare", "The coloured square");
        let as_hex = lang.pick("Aynısı, Hex tahtası olarak", "The same, as a Hex board");
        captioned(square, &picture(&self.example.square(self.size), square))
            + &captioned(as_hex, &picture(&walked, as_hex))
    }

    fn settings(&self, lang: Lang) -> Vec<String> {
        let maps = EXAMPLES.iter().map(|&Example { map, names, .. }| {
            let name = lang.pick(names.0, names.1);
            (map.name(), format!("{name}: {}", map.formula_in(lang)))
        });
        let (chosen, size) = (self.example.map.name(), self.size);
        let grid = phrase!(lang, tr: "Izgara: {size}×{size}", en: "Grid: {size}×{size}");
        vec![
            menu("map", lang.pick("Dönüşüm", "Map"), maps, chosen),
            slider("size", &grid, SIZES, size),
        ]
    }

    /// What the marks mean, and where finer grids lead.
    fn footer(&self, lang: Lang) -> String {
        let fixed = self.example.fixed_points();
        let fixed: Vec<_> = fixed.map(|point| coordinates(point, lang)).collect();
        let fixed = fixed.join(lang.pick(" ve ", " and "));
        let factor = decimal(self.example.stretch + 1.0, lang);
        let factor = factor.trim_end_matches('0').trim_end_matches(['.', ',']);
        let mut legend = phrase!(lang,
            tr: "Çarpı, gerçek bir sabit noktayı gösterir: {fixed}. Bu dönüşümde hatanın \
                 üst sınırı {factor} × h'dir. Hatası bu sınırı aşmayan noktalar yeşildir. \
                 Halka bir ızgaradan ötekine sıçrayabilir, ama giderek küçülen yeşil \
                 bölgeden hiç çıkmaz.",
            en: "A cross marks a true fixed point: {fixed}. For this map, the bound on the error \
                 is {factor} × h. The points whose error is within the bound are green. The ring \
                 may jump from one grid to the next, but it never leaves the green, which keeps \
                 shrinking.");
        if self.example.fixed_points.len() > 1 {
            legend += lang.pick(
                " İki çarpı arasında gidip gelebilir. Kanıt bu yüzden ızgaraların \
                 yalnızca bir bölümünü seçer.",
                " It may go back and forth between the crosses. That is why the proof keeps \
                 only some of the grids.",
            );
        }
        let head = lang.pick(
            ["Izgara", "Halkalı nokta", "Hata", "Sınır"],
            ["Grid", "Ringed point", "Error", "Bound"],
        );
        let head = head.map(|text| format!("<th>{text}</th>")).concat();
        let sizes = [self.size].into_iter().chain(FINER_SIZES);
        let rows: String = sizes.map(|size| self.example.row(size, lang)).collect();
        format!("<p>{legend}</p><table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>")
    }
}

impl Board for BrouwerBoard {
    fn handle(&mut self, name: &str, value: &str) -> Option<()> {
        match name {
            "map" => self.example = example(value)?,
            "size" => self.size = number(value, SIZES)?,
            _ => return None,
        }
        Some(())
    }

    fn view(&self, page: Page) -> View {
        let (found, lang) = (self.example.grid(self.size).almost_fixed(), page.lang);
        let point = coordinates(found.point, lang);
        let error = strong(&decimal(found.error, lang));
        let bound = decimal(self.example.bound(self.size), lang);
        View {
            title: lang.pick("Sabit noktayı kıstırın", "Close in on a fixed point"),
            help: phrase!(lang,
                tr: "Bir dönüşüm seçin, sonra ızgarayı sıklaştırın. Kırmızı noktalar daha çok \
                     düşey, maviler daha çok yatay kayar. Halka, zincir boyunca kaymanın yön \
                     değiştirdiği yerdedir. Yeşil bölge onu sabit noktaya, yani çarpıya doğru \
                     sıkıştırır.",
                en: "Choose a map, and make the grid finer. Red points move mostly up or down, \
                     and blue ones mostly sideways. The ring is where the movement along the \
                     chain turns round. The green region squeezes it towards a cross: a fixed \
                     point."),
            settings: self.settings(lang),
            stage: self.stage(&found, page),
            status: phrase!(lang,
                tr: "Halkalı nokta {point}. Hatası {error}; üst sınır {bound}.",
                en: "The ringed point is {point}. Its error is {error}, and the bound is {bound}."),
            is_status_first: true,
            footer: self.footer(lang),
            ..View::default()
        }
    }
}

fn example(name: &str) -> Option<&'static Example> {
    EXAMPLES.iter().find(|example| example.map.name() == name)
}

/// The number to four places.
fn decimal(number: f64, lang: Lang) -> String {
    lang.decimal(format!("{number:.4}"))
}

/// The space between the two numbers does not break.
fn coordinates(Point { x, y }: Point, lang: Lang) -> String {
    let (x, y) = (decimal(x, lang), decimal(y, lang));
    phrase!(lang, tr: "({x};&nbsp;{y})", en: "({x},&nbsp;{y})")
}

#[test]
fn each_map_fixes_its_crosses_and_keeps_the_ring_in_the_green() {
    assert_eq!(EXAMPLES.map(|example| example.map), Map::ALL);
    for example in &EXAMPLES {
        assert!(example.fixed_points().all(|z| example.error(z) < 1e-12));
        for size in SIZES.chain(FINER_SIZES) {
            let ringed = example.grid(size).almost_fixed().point;
            let error = example.error(ringed);
            assert!(error <= example.bound(size), "{:?}, {size}", example.map);
        }
    }
}
