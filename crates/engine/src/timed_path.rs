//! The path finder against the clock: the places that a piece can reach before gravity brings it
//! down, for a player who can press keys only so fast. One hand shifts while the other turns.

use crate::game::Game;
use crate::geometry::{Cell, Direction, Facing, Turn};
use crate::movement::Playfield;
use crate::path::Move;
use crate::piece::Placement;
use crate::rules::{LockDown, Ruleset};
use crate::shape::Shape;
use crate::spin::{Arrival, Spin};
use crate::time::Micros;

/// How fast a piece falls, and how fast a player can steer it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub row_time: Micros,
    /// The least time between two presses by one hand.
    pub key_interval: Micros,
}

impl Pace {
    /// No key can be pressed more than once a frame.
    pub fn new(rules: &Ruleset, row_time: Micros, key_interval: Micros) -> Self {
        let frame = rules.sheet().frames.map_or(Micros::ZERO, |frames| frames.rate.time_of(1));
        Self { row_time: row_time.max(Micros(1)), key_interval: key_interval.max(frame) }
    }

    pub fn of(game: &Game, key_interval: Micros) -> Self {
        Self::new(game.rules(), game.row_time_now(), key_interval)
    }

    /// The time from a piece's appearing to the first key. An entry delay is time to get ready.
    pub fn first_key(self, rules: &Ruleset) -> Micros {
        self.key_interval - rules.sheet().spawn.delay_ms.get()
    }

    /// The rows that a free piece has fallen by then.
    pub fn rows_by(self, time: Micros) -> i32 {
        (time.0 / self.row_time.0).min(i32::MAX as u64) as i32
    }
}

/// The keys that are pressed at one moment, which comes once the piece is down to `row`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    pub shift: Option<Direction>,
    pub turn: Option<Turn>,
    pub row: i32,
}

/// The moment before another, by its index, and the keys that were pressed then. The first has none.
type Origin = Option<(usize, Chord)>;

/// A piece at a moment when a key could be pressed.
#[derive(Clone, Copy, Debug)]
struct Moment {
    piece: Placement,
    arrival: Arrival,
    time: Micros,
    /// How long it has rested on this row.
    rested: Micros,
    from: Origin,
}

/// Every way in which one piece can lock in time. Reusing one saves allocating.
#[derive(Clone, Debug, Default)]
pub struct TimedPaths {
    moments: Vec<Moment>,
    /// Each way to lock, its cells, and the last keys on the quickest way there.
    landings: Vec<(Move, Shape, Origin)>,
    /// For each facing and column, the rows that the piece has been on, a bit each.
    seen: Vec<u128>,
}

impl TimedPaths {
    /// No piece's box reaches further than this past the left wall or the floor.
    const MARGIN: i32 = Shape::MAX_SIDE as i32;

    /// Finds the ways for a piece that is yet to appear at `start`, and may fall as it does.
    pub fn explore_new(&mut self, field: Playfield<'_>, start: Placement, pace: Pace) {
        let sheet = field.rules.sheet();
        let falls_at_once = sheet.frames.filter(|frames| frames.fall_on_spawn);
        let first_rows = falls_at_once.map_or(0, |frames| pace.rows_by(frames.rate.time_of(1)));
        let room =
            if field.fits(start) { start.corner.y - field.dropped(start).corner.y } else { 0 };
        let rows = room.min(first_rows + i32::from(sheet.spawn.drop));
        self.explore(field, start.moved(Cell::new(0, -rows)), pace);
    }

    /// Finds the ways for a piece that has just appeared at `start`.
    pub fn explore(&mut self, field: Playfield<'_>, start: Placement, pace: Pace) {
        self.moments.clear();
        self.landings.clear();
        self.seen.clear();
        let columns = (field.board.size().columns() + Self::MARGIN) as usize;
        self.seen.resize(Facing::ALL.len() * columns, 0);
        if !field.fits(start) {
            return;
        }
        let (arrival, time, rested) = (Arrival::default(), Micros::ZERO, Micros::ZERO);
        let first = Moment { piece: start, arrival, time, rested, from: None };
        self.add(field, first, pace.first_key(field.rules), pace);

        let mut next = 0;
        let highest_overhang = field.board.highest_covered_row();
        while let Some(&moment) = self.moments.get(next) {
            self.press_keys(field, next, moment, pace);
            self.wait(field, moment, pace, highest_overhang);
            next += 1;
        }
    }

    /// Every way to lock, once each, with the cells that it fills.
    pub fn moves(&self) -> impl Iterator<Item = (Move, Shape)> {
        self.landings.iter().map(|&(landing, cells, _)| (landing, cells))
    }

    /// The keys after which the piece falls to `cells` and scores `spin`.
    pub(crate) fn to(&self, cells: Shape, spin: Spin) -> Option<Vec<Chord>> {
        let &(.., mut from) = self.landings.iter().find(|it| (it.1, it.0.spin) == (cells, spin))?;
        let mut chords = Vec::new();
        while let Some((before, chord)) = from {
            chords.push(chord);
            from = self.moments[before].from;
        }
        chords.reverse();
        Some(chords)
    }

    fn press_keys(&mut self, field: Playfield<'_>, index: usize, moment: Moment, pace: Pace) {
        for turn in [None].into_iter().chain(field.rules.turns().map(Some)) {
            for shift in [None, Some(Direction::Left), Some(Direction::Right)] {
                let chord = Chord { shift, turn, row: moment.piece.corner.y };
                if let Some((piece, arrival)) = chord.press(field, moment.piece, moment.arrival)
                    && piece != moment.piece
                {
                    let after = Moment { piece, arrival, from: Some((index, chord)), ..moment };
                    self.add(field, after, moment.time + pace.key_interval, pace);
                }
            }
        }
    }

    /// Waiting gains nothing until the piece is down among the cells that are covered.
    fn wait(&mut self, field: Playfield<'_>, moment: Moment, pace: Pace, overhang: Option<i32>) {
        let Some(overhang) = overhang else { return };
        let rows = (field.rules.shape(moment.piece).bottom() - overhang - 1).max(1);
        let rows = rows.min(moment.piece.corner.y - field.dropped(moment.piece).corner.y);
        if rows > 0 {
            let until = pace.row_time * (pace.rows_by(moment.time) as u64 + rows as u64);
            self.let_fall(moment, rows, until);
        }
    }

    /// Notes where the piece would lock if it were left alone, and where it is by `until`.
    fn add(&mut self, field: Playfield<'_>, moment: Moment, until: Micros, pace: Pace) {
        let rows = pace.rows_by(until) - pace.rows_by(moment.time);
        // In open air, a place that was reached before leads to nothing new.
        let fallen = moment.piece.moved(Cell::new(0, -rows.min(field.board.size().ceiling())));
        if field.rules.shape(fallen).bottom() > field.board.stack_height() && self.has_seen(fallen)
        {
            return;
        }
        let landing = field.dropped(moment.piece);
        let is_resting = landing == moment.piece;
        let spin = if is_resting { moment.arrival.spin(field, landing) } else { Spin::None };
        let cells = field.rules.shape(landing);
        if self.landings.iter().all(|known| (known.1, known.0.spin) != (cells, spin)) {
            self.landings.push((Move { piece: landing, spin }, cells, moment.from));
        }

        let (room, lock) = (moment.piece.corner.y - landing.corner.y, &field.rules.sheet().lock);
        let rested = match room {
            0 => moment.rested + (until - moment.time),
            _ if rows >= room => until - moment.time,
            _ => Micros::ZERO,
        };
        let has_locked = match lock.down {
            LockDown::Step => rows > room,
            _ => rested > Micros::ZERO && rested >= lock.delay_ms.get(),
        };
        if !has_locked {
            self.let_fall(Moment { rested, ..moment }, rows.min(room), until);
        }
    }

    fn let_fall(&mut self, mut moment: Moment, rows: i32, time: Micros) {
        if rows > 0 {
            moment.arrival.note_shift_or_fall();
        }
        let piece = moment.piece.moved(Cell::new(0, -rows));
        if !self.has_seen(piece) {
            let (index, row) = Self::place_of(piece);
            self.seen[index] |= row;
            self.moments.push(Moment { piece, time, ..moment });
        }
    }

    fn has_seen(&self, piece: Placement) -> bool {
        let (index, row) = Self::place_of(piece);
        self.seen[index] & row != 0
    }

    fn place_of(Placement { facing, corner, .. }: Placement) -> (usize, u128) {
        let index = (corner.x + Self::MARGIN) as usize * Facing::ALL.len() + facing as usize;
        (index, 1_u128.checked_shl((corner.y + Self::MARGIN) as u32).unwrap_or(0))
    }
}

impl Chord {
    /// Whether the turn acts before the shift. Only rules with frames can have it so.
    fn turns_first(rules: &Ruleset) -> bool {
        rules.sheet().frames.is_some_and(|frames| frames.turn_first)
    }

    /// Where the keys take the piece, unless one of them is blocked.
    fn press(
        self,
        field: Playfield<'_>,
        mut piece: Placement,
        mut arrival: Arrival,
    ) -> Option<(Placement, Arrival)> {
        let turns_first = Self::turns_first(field.rules);
        for is_turn in [turns_first, !turns_first] {
            match (is_turn, self.turn, self.shift) {
                (true, Some(turn), _) => {
                    let turned = field.turned(piece, turn)?;
                    arrival.note_turn(turn, turned, field.rules.sheet().spins.promotion);
                    piece = turned.to;
                }
                (false, _, Some(direction)) => {
                    piece = field.moved(piece, direction.step())?;
                    arrival.note_shift_or_fall();
                }
                _ => {}
            }
        }
        Some((piece, arrival))
    }
}
