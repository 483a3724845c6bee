use crate::board::Color;
use crate::walk::Spot;

/// The stretch of this colour's trail that crosses the board, if the trail gets across.
pub fn stretch(trail: &[Spot], color: Color, size: usize) -> Option<&[Spot]> {
    // Stop at the first stone on the far edge, and go back to the nearest on the near edge.
    let depth = |spot: Spot| match color {
        Color::Red => spot.1,
        Color::Blue => spot.0,
    };
    let last = trail
        .iter()
        .position(|&spot| depth(spot) == size as i64 - 1)?;
    let mut first = last;
    while depth(trail[first]) > 0 {
        first -= 1;
    }
    Some(&trail[first..=last])
}

/// The winner, and the stretch of the winner's trail.
pub fn chain<'a>(red: &'a [Spot], blue: &'a [Spot], size: usize) -> Option<(Color, &'a [Spot])> {
    match stretch(blue, Color::Blue, size) {
        Some(part) => Some((Color::Blue, part)),
        None => Some((Color::Red, stretch(red, Color::Red, size)?)),
    }
}
