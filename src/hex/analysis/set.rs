//! A set of cells as the bits of a number, in three widths.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

/// A set of cells: bit `row * size + column` says whether that cell is in it.
/// `a | b` is the union, `a & b` the intersection.
pub(crate) trait CellSet:
    Copy
    + Debug
    + Eq
    + Hash
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const EMPTY: Self;

    /// The set of this one cell.
    fn single(cell: usize) -> Self;

    /// The lowest cell of a set that is not empty.
    fn lowest(self) -> usize;

    fn len(self) -> usize;

    // ANCHOR: set
    fn without(self, other: Self) -> Self {
        self & !other
    }

    fn is_within(self, other: Self) -> bool {
        self.without(other).is_empty()
    }

    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }
    // ANCHOR_END: set

    fn has(self, cell: usize) -> bool {
        self.meets(Self::single(cell))
    }

    fn with(self, cell: usize) -> Self {
        self | Self::single(cell)
    }

    /// The cells, lowest first.
    fn cells(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let cell = (!self.is_empty()).then(|| self.lowest())?;
            self = self.without(Self::single(cell));
            Some(cell)
        })
    }
}

macro_rules! cell_set {
    ($number:ty) => {
        impl CellSet for $number {
            const EMPTY: Self = 0;

            fn single(cell: usize) -> Self {
                1 << cell
            }

            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }

            fn len(self) -> usize {
                self.count_ones() as usize
            }
        }
    };
}

cell_set!(u64); // up to 8×8
cell_set!(u128); // up to 11×11

/// 384 bits, lowest first: enough for 19×19. It shifts by 1 to 127 places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wide(u128, u128, u128);

impl CellSet for Wide {
    const EMPTY: Wide = Wide(0, 0, 0);

    fn single(cell: usize) -> Wide {
        let bit = 1 << (cell % 128);
        match cell / 128 {
            0 => Wide(bit, 0, 0),
            1 => Wide(0, bit, 0),
            _ => Wide(0, 0, bit),
        }
    }

    fn lowest(self) -> usize {
        match self {
            Wide(0, 0, high) => 256 + high.lowest(),
            Wide(0, middle, _) => 128 + middle.lowest(),
            Wide(low, _, _) => low.lowest(),
        }
    }

    fn len(self) -> usize {
        self.0.len() + self.1.len() + self.2.len()
    }
}

impl BitAnd for Wide {
    type Output = Wide;

    fn bitand(self, other: Wide) -> Wide {
        Wide(self.0 & other.0, self.1 & other.1, self.2 & other.2)
    }
}

impl BitOr for Wide {
    type Output = Wide;

    fn bitor(self, other: Wide) -> Wide {
        Wide(self.0 | other.0, self.1 | other.1, self.2 | other.2)
    }
}

impl Not for Wide {
    type Output = Wide;

    fn not(self) -> Wide {
        Wide(!self.0, !self.1, !self.2)
    }
}

impl Shl<usize> for Wide {
    type Output = Wide;

    fn shl(self, places: usize) -> Wide {
        let shift = |word: u128, below: u128| (word << places) | (below >> (128 - places));
        Wide(
            shift(self.0, 0),
            shift(self.1, self.0),
            shift(self.2, self.1),
        )
    }
}

impl Shr<usize> for Wide {
    type Output = Wide;

    fn shr(self, places: usize) -> Wide {
        let shift = |word: u128, above: u128| (word >> places) | (above << (128 - places));
        Wide(
            shift(self.0, self.1),
            shift(self.1, self.2),
            shift(self.2, 0),
        )
    }
}
