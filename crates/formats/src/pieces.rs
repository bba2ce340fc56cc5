//! Pieces named on the command line.

use minofall_engine::text::BadValue;
use minofall_engine::{Cell, PieceKind, Placement, Ruleset};

/// Reads letters such as `TIOLJSZ`. Commas and spaces between them are fine.
pub fn read_queue(text: &str, rules: &Ruleset) -> Result<Vec<PieceKind>, BadValue> {
    text.chars()
        .filter_map(|letter| match rules.kind(letter) {
            Err(_) if letter == ',' || letter.is_whitespace() => None,
            kind => Some(kind),
        })
        .collect()
}

/// Reads a piece, its facing, and the x and y of its centre, such as `T,north,4,1`.
pub fn read_placement(text: &str, rules: &Ruleset) -> Result<Placement, BadValue> {
    let malformed = || BadValue::new("a piece, a facing, x and y, such as T,north,4,1", text);
    let [letter, facing, x, y] = text.split(',').map(str::trim).collect::<Vec<_>>()[..] else {
        return Err(malformed());
    };
    let kind = rules.kind(letter.parse().map_err(|_| malformed())?)?;
    let coordinate = |text: &str| text.parse::<i16>().map(i32::from).map_err(|_| malformed());
    Ok(rules.placement_at(kind, facing.parse()?, Cell::new(coordinate(x)?, coordinate(y)?)))
}
