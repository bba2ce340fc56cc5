//! Finesse: placing each piece with the fewest keys.

use std::sync::{Arc, OnceLock};

use fnv::FnvHashMap;

use crate::board::Board;
use crate::event::Event;
use crate::geometry::Cell;
use crate::movement::Playfield;
use crate::path::{Paths, Reach, Step};
use crate::piece::PieceKind;
use crate::rules::Ruleset;
use crate::shape::Shape;

/// The keys spent on one piece, against the fewest that place it there in open air.
/// Drops and hold are free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub used: u32,
    pub fewest: u32,
}

impl Verdict {
    pub fn is_fault(self) -> bool {
        self.used > self.fewest
    }
}

/// The shortest way to each place on the floor.
type Ways = FnvHashMap<Shape, Vec<Step>>;

/// Reads a game's events and judges each piece as it locks.
#[derive(Clone, Debug)]
pub struct FinesseJudge {
    rules: Arc<Ruleset>,
    /// The shortest ways for each kind of piece, found when first needed.
    open_air: Arc<[OnceLock<Ways>]>,
    used: u32,
    /// For left and right: whether the key that is repeating has been counted for this piece.
    counted: [bool; 2],
    began_at_spawn: bool,
}

impl FinesseJudge {
    pub fn new(rules: Arc<Ruleset>) -> Self {
        let open_air = rules.kinds().map(|_| OnceLock::new()).collect();
        Self { rules, open_air, used: 0, counted: [false; 2], began_at_spawn: false }
    }

    /// Gives a verdict on a lock, unless it is a tuck or a spin that no straight drop reaches.
    pub fn observe(&mut self, event: &Event) -> Option<Verdict> {
        match *event {
            Event::Spawned(piece) => {
                self.used = 0;
                self.counted = [false; 2];
                self.began_at_spawn = piece == self.rules.spawn_placement(piece.kind);
            }
            // A key held over from the last piece costs one input, once it acts on this piece.
            Event::Shifted { direction, repeat } | Event::ShiftBlocked { direction, repeat } => {
                let was_counted = std::mem::replace(&mut self.counted[direction as usize], true);
                self.used += u32::from(!repeat || !was_counted);
            }
            Event::Turned { .. } | Event::TurnFailed(_) => self.used += 1,
            Event::Locked(lock) if lock.open_to_sky && self.began_at_spawn => {
                let fewest = self.shortest_way(lock.piece.kind, lock.shape)?.len() as u32;
                return Some(Verdict { used: self.used, fewest });
            }
            _ => {}
        }
        None
    }

    /// The fewest keys that bring a new piece above `cells`, in open air.
    pub fn shortest_way(&self, kind: PieceKind, cells: Shape) -> Option<&[Step]> {
        let rules = &*self.rules;
        let ways = self.open_air[kind.index()].get_or_init(|| {
            let board = &Board::new(rules.size());
            let paths = Paths::explore(
                Playfield { rules, board },
                rules.spawn_placement(kind),
                Reach::OpenAir,
            );
            let landings = paths.landings().map(|landing| rules.shape(landing));
            landings.filter_map(|cells| Some((cells, paths.to(cells)?))).collect()
        });
        ways.get(&cells.moved(Cell::new(0, -cells.bottom()))).map(Vec::as_slice)
    }
}
