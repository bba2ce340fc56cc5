//! The path finder: every place that a piece can reach, by the fewest keys. It works for any
//! board size, piece and kick table.

use fnv::FnvHashSet;

use crate::event::Event;
use crate::game::Game;
use crate::geometry::{Cell, Direction, Turn};
use crate::handling::{Handling, SoftDrop};
use crate::input::{Action, Input};
use crate::movement::Playfield;
use crate::piece::{PieceKind, Placement};
use crate::shape::Shape;
use crate::spin::{Arrival, Spin};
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
    /// A soft drop of one row.
    Down,
}

impl Step {
    pub fn key(self) -> Action {
        match self {
            Self::Tap(direction) | Self::Slide(direction) => direction.into(),
            Self::Turn(turn) => turn.into(),
            Self::Drop | Self::Down => Action::SoftDrop,
        }
    }

    /// Where the step takes the piece, unless it is blocked.
    pub fn from(self, field: Playfield<'_>, piece: Placement) -> Option<Placement> {
        Some(self.take(field, piece, Arrival::default())?.0)
    }

    fn take(
        self,
        field: Playfield<'_>,
        piece: Placement,
        mut arrival: Arrival,
    ) -> Option<(Placement, Arrival)> {
        let to = match self {
            Self::Tap(direction) => field.moved(piece, direction.step())?,
            Self::Slide(direction) => field.slid(piece, direction),
            Self::Drop => field.dropped(piece),
            Self::Down => field.moved(piece, Cell::DOWN)?,
            Self::Turn(turn) => {
                let turned = field.turned(piece, turn)?;
                arrival.note_turn(turn, turned, field.rules.sheet().spins.promotion);
                // In mid-air it must still fall. Forgetting the turn now halves the search.
                if !field.is_resting(turned.to) {
                    arrival.note_shift_or_fall();
                }
                return Some((turned.to, arrival));
            }
        };
        arrival.note_shift_or_fall();
        (to != piece).then_some((to, arrival))
    }
}

/// Where a piece locks, and the spin that it scores there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub piece: Placement,
    pub spin: Spin,
}

/// Which steps a path may use, besides taps and turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Slides, as finesse counts them.
    OpenAir,
    /// Drops, and so tucks and spins.
    Tucks,
    /// Drops that stop in mid-air too: all that the rules allow a player with no hurry.
    Anywhere,
}

/// The places reached from one start, nearest first.
#[derive(Clone, Debug)]
pub struct Paths {
    places: Vec<Place>,
}

#[derive(Clone, Copy, Debug)]
struct Place {
    piece: Placement,
    arrival: Arrival,
    /// What a hard drop from here does, and the cells that it fills.
    landing: (Move, Shape),
    /// The place before this one, and the step from there.
    from: Option<(usize, Step)>,
}

impl Place {
    fn makes(&self, cells: Shape, spin: Spin) -> bool {
        self.landing.1 == cells && self.landing.0.spin == spin
    }
}

impl Playfield<'_> {
    /// Every way in which a new piece could lock. There is none if it has no room to appear.
    pub fn moves_of(self, kind: PieceKind, reach: Reach) -> Vec<Move> {
        let start = self.rules.spawn_placement(kind);
        if !self.fits(start) {
            return Vec::new();
        }
        Paths::explore(self, start, reach).moves().collect()
    }
}

impl Paths {
    /// A breadth-first search with gravity off.
    pub fn explore(field: Playfield<'_>, start: Placement, reach: Reach) -> Self {
        Self::explore_until(field, start, reach, |_| false)
    }

    /// The fewest steps after which a hard drop makes `wanted`. It looks no further than it must.
    pub(crate) fn find(
        field: Playfield<'_>,
        start: Placement,
        reach: Reach,
        wanted: Move,
    ) -> Option<Vec<Step>> {
        let cells = field.rules.shape(wanted.piece);
        let spin = wanted.spin;
        Self::explore_until(field, start, reach, |place| place.makes(cells, spin))
            .to_spin(cells, spin)
    }

    fn explore_until(
        field: Playfield<'_>,
        start: Placement,
        reach: Reach,
        is_goal: impl Fn(&Place) -> bool,
    ) -> Self {
        let sideways = [Direction::Left, Direction::Right];

        let further = match reach {
            Reach::OpenAir => Vec::from(sideways.map(Step::Slide)),
            Reach::Tucks => vec![Step::Drop],
            Reach::Anywhere => vec![Step::Drop, Step::Down],
        };
        let steps: Vec<Step> = sideways
            .map(Step::Tap)
            .into_iter()
            .chain(field.rules.turns().map(Step::Turn))
            .chain(further)
            .collect();

        let place = |piece, arrival: Arrival, from| {
            let landing = field.dropped(piece);
            let spin = if landing == piece { arrival.spin(field, piece) } else { Spin::None };
            let cells = field.rules.shape(landing);
            Place { piece, arrival, landing: (Move { piece: landing, spin }, cells), from }
        };
        let mut places = vec![place(start, Arrival::default(), None)];
        let mut seen = FnvHashSet::from_iter([(start, Arrival::default())]);
        let mut next = 0;
        while let Some(&Place { piece, arrival, .. }) = places.get(next).filter(|at| !is_goal(at)) {
            for &step in &steps {
                if let Some((piece, arrival)) = step.take(field, piece, arrival)
                    && seen.insert((piece, arrival))
                {
                    places.push(place(piece, arrival, Some((next, step))));
                }
            }
            next += 1;
        }
        Self { places }
    }

    /// Every way in which the piece can lock, once each. Moves that differ only in their facing
    /// and fill the same cells are one.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let mut seen = FnvHashSet::default();
        let landings = self.places.iter().map(|place| place.landing);
        landings.filter(move |&(lock, cells)| seen.insert((cells, lock.spin))).map(|(lock, _)| lock)
    }

    /// Every place where the piece can come to rest, once each.
    pub fn landings(&self) -> impl Iterator<Item = Placement> {
        let mut seen = FnvHashSet::default();
        self.places.iter().map(|place| place.landing.0.piece).filter(move |&at| seen.insert(at))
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
            ..game.handling()
        };
        let keys = self.to(cells)?.into_iter().map(Step::key);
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
        Some(self.steps_to(self.places.iter().find(|place| place.landing.1 == cells)?))
    }

    /// The fewest steps after which a hard drop fills exactly `cells` and scores `spin`.
    pub fn to_spin(&self, cells: Shape, spin: Spin) -> Option<Vec<Step>> {
        Some(self.steps_to(self.places.iter().find(|place| place.makes(cells, spin))?))
    }

    fn steps_to<'a>(&'a self, mut place: &'a Place) -> Vec<Step> {
        let mut steps = Vec::new();
        while let Some((before, step)) = place.from {
            steps.push(step);
            place = &self.places[before];
        }
        steps.reverse();
        steps
    }
}
