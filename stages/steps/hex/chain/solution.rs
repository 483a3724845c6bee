use crate::board::Color;
use crate::walk::Spot;

/// The stretch of this colour's trail that crosses the board, if the trail gets across.
pub fn stretch(trail: &[Spot], color: Color, size: usize) -> Option<&[Spot]> {
    // BEGIN SOLUTION
    let progress = |spot: &Spot| match color {
        Color::Red => spot.1,
        Color::Blue => spot.0,
    };
    let mut start = 0;
    for (index, spot) in trail.iter().enumerate() {
        if progress(spot) == -1 {
            start = index + 1;
        } else if progress(spot) == size as i64 {
            return Some(&trail[start..index]);
        }
    }
    None
    // END SOLUTION
}

// BEGIN SOLUTION: Write the function `chain` here.
/// The winner, and the stretch of the winner's trail that is a chain.
pub fn chain<'a>(red: &'a [Spot], blue: &'a [Spot], size: usize) -> Option<(Color, &'a [Spot])> {
    match stretch(red, Color::Red, size) {
        Some(spots) => Some((Color::Red, spots)),
        None => Some((Color::Blue, stretch(blue, Color::Blue, size)?)),
    }
}
// END SOLUTION
