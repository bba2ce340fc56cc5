//! The path finder: every place that a piece can reach, by the fewest keys. It works for any
//! board size, piece and kick table.

use std::collections::HashSet;

use crate::geometry::{Direction, Turn};
use crate::input::Action;
use crate::movement::Playfield;
use crate::piece::Placement;
use crate::shape::Shape;

/// One use of one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Tap(Direction),
    /// Holding the key until the piece stops.
    Slide(Direction),
    Turn(Turn),
}

/// The places reached from one start, nearest first.
#[derive(Clone, Debug)]
pub struct Paths {
    places: Vec<Place>,
}

#[derive(Clone, Copy, Debug)]
struct Place {
    piece: Placement,
    /// The cells that a hard drop from here fills.
    landing: Shape,
    /// The place before this one, and the step from there.
    from: Option<(usize, Step)>,
}

impl Paths {
    /// A breadth-first search with gravity off.
    pub fn explore(field: Playfield<'_>, start: Placement) -> Self {
        let sideways = [Direction::Left, Direction::Right];
        let turns = Turn::ALL
            .into_iter()
            .filter(|&turn| turn != Turn::Half || field.rules.allows(Action::HalfTurn));
        let steps: Vec<Step> = (sideways.map(Step::Tap).into_iter())
            .chain(sideways.map(Step::Slide))
            .chain(turns.map(Step::Turn))
            .collect();

        let place =
            |piece, from| Place { piece, landing: field.rules.shape(field.dropped(piece)), from };
        let mut places = vec![place(start, None)];
        let mut seen = HashSet::from([start]);
        let mut next = 0;
        while let Some(&Place { piece, .. }) = places.get(next) {
            for &step in &steps {
                let reached = match step {
                    Step::Tap(direction) => field.moved(piece, direction.step()),
                    Step::Slide(direction) => Some(field.slid(piece, direction)),
                    Step::Turn(turn) => field.turned(piece, turn).map(|turned| turned.to),
                };
                if let Some(reached) = reached.filter(|&reached| seen.insert(reached)) {
                    places.push(place(reached, Some((next, step))));
                }
            }
            next += 1;
        }
        Self { places }
    }

    /// The fewest steps after which a hard drop fills exactly `cells`.
    pub fn to(&self, cells: Shape) -> Option<Vec<Step>> {
        let mut place = self.places.iter().find(|place| place.landing == cells)?;
        let mut steps = Vec::new();
        while let Some((before, step)) = place.from {
            steps.push(step);
            place = &self.places[before];
        }
        steps.reverse();
        Some(steps)
    }
}
