//! The path finder: every place that a piece can reach, by the fewest keys. It works for any
//! board size, piece and kick table.

use fnv::FnvHashSet;

use crate::event::Event;
use crate::game::Game;
use crate::geometry::{Direction, Turn};
use crate::handling::{Handling, InitialAction, SoftDrop};
use crate::input::{Action, Input};
use crate::movement::Playfield;
use crate::piece::Placement;
use crate::shape::Shape;
use crate::time::Delay;

/// One use of one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Tap(Direction),
    /// Holding the key until the piece stops.
    Slide(Direction),
    Turn(Turn),
    /// A soft drop until the piece lands.
    Drop,
}

/// Which steps a path may use, besides taps and turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Slides, as finesse counts them.
    OpenAir,
    /// Drops, and so tucks and spins.
    Tucks,
}

/// The places reached from one start, nearest first.
#[derive(Clone, Debug)]
pub struct Paths {
    places: Vec<Place>,
}

#[derive(Clone, Copy, Debug)]
struct Place {
    piece: Placement,
    /// Where a hard drop from here ends, and the cells that it fills.
    landing: (Placement, Shape),
    /// The place before this one, and the step from there.
    from: Option<(usize, Step)>,
}

impl Paths {
    /// A breadth-first search with gravity off.
    pub fn explore(field: Playfield<'_>, start: Placement, reach: Reach) -> Self {
        let sideways = [Direction::Left, Direction::Right];
        let turns = Turn::ALL
            .into_iter()
            .filter(|&turn| turn != Turn::Half || field.rules.allows(Action::HalfTurn));
        let further = match reach {
            Reach::OpenAir => Vec::from(sideways.map(Step::Slide)),
            Reach::Tucks => vec![Step::Drop],
        };
        let steps: Vec<Step> = sideways
            .map(Step::Tap)
            .into_iter()
            .chain(turns.map(Step::Turn))
            .chain(further)
            .collect();

        let place = |piece, from| {
            let landing = field.dropped(piece);
            Place { piece, landing: (landing, field.rules.shape(landing)), from }
        };
        let mut places = vec![place(start, None)];
        let mut seen = FnvHashSet::from_iter([start]);
        let mut next = 0;
        while let Some(&Place { piece, .. }) = places.get(next) {
            for &step in &steps {
                let reached = match step {
                    Step::Tap(direction) => field.moved(piece, direction.step()),
                    Step::Slide(direction) => Some(field.slid(piece, direction)),
                    Step::Drop => Some(field.dropped(piece)),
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

    /// Every place where the piece can come to rest, once each.
    pub fn landings(&self) -> impl Iterator<Item = Placement> {
        let mut seen = FnvHashSet::default();
        self.places.iter().map(|place| place.landing.0).filter(move |&landing| seen.insert(landing))
    }

    /// Inputs that lock the game's piece in `cells` with no time passing. They are tried on a
    /// copy first, since the rules may lock the piece on the way. Under rules with frames
    /// there are none, because every key waits for a frame.
    pub fn play_at_once(&self, game: &Game, cells: Shape) -> Option<Vec<Input>> {
        if game.rules().sheet().frames.is_some() {
            return None;
        }
        let exact = Handling {
            das: Delay::from_millis(1),
            soft_drop: SoftDrop::INSTANT,
            irs: InitialAction::Off,
            ..game.handling()
        };
        let keys = self.to(cells)?.into_iter().map(|step| match step {
            Step::Tap(direction) | Step::Slide(direction) => direction.into(),
            Step::Turn(turn) => turn.into(),
            Step::Drop => Action::SoftDrop,
        });
        let taps =
            keys.chain([Action::HardDrop]).flat_map(|key| [Input::Press(key), Input::Release(key)]);
        let mut inputs = game.releases();
        inputs.push(Input::Handling(exact));
        inputs.extend(taps);
        inputs.push(Input::Handling(game.handling()));

        let mut copy = game.clone();
        let events = inputs.iter().flat_map(|&input| copy.apply(game.now(), input));
        let locked = events.filter_map(|event| match event.what {
            Event::Locked(lock) => Some(lock.shape),
            _ => None,
        });
        locked.eq([cells]).then_some(inputs)
    }

    /// The fewest steps after which a hard drop fills exactly `cells`.
    pub fn to(&self, cells: Shape) -> Option<Vec<Step>> {
        let mut place = self.places.iter().find(|place| place.landing.1 == cells)?;
        let mut steps = Vec::new();
        while let Some((before, step)) = place.from {
            steps.push(step);
            place = &self.places[before];
        }
        steps.reverse();
        Some(steps)
    }
}
