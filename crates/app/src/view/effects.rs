//! The brief answers to a player's actions, for every front end to draw in its own way. Each is
//! worked out from an event and its age, so there is no state to keep. A light runs from 1 down to
//! 0, and already obeys the player's settings and the limit on flashes.

use minofall_engine::{Cell, Event, Lock, PieceKind};
use minofall_settings::LookSettings;

use super::FieldView;

/// Something that happened `age` seconds ago and may still be showing.
#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub event: Event,
    pub age: f32,
    /// False if a flash now would be more than three in a second.
    pub may_flash: bool,
}

/// A streak above one column of a piece that was hard-dropped.
pub struct Trail {
    pub kind: PieceKind,
    /// The block that it rises from.
    pub top: Cell,
    pub rows: u32,
    pub light: f32,
}

impl Effect {
    fn flash(self, look: &LookSettings, seconds: f32) -> f32 {
        if self.may_flash { fade(self.age, seconds) * look.effect_strength() } else { 0.0 }
    }

    /// The light of the band where a cleared row was.
    pub fn clear_light(self, look: &LookSettings) -> f32 {
        0.6 * self.flash(look, 0.3)
    }
}

impl FieldView<'_> {
    /// Gives the recent locks, oldest first.
    pub fn locks(&self) -> impl DoubleEndedIterator<Item = (Lock, Effect)> {
        self.effects.iter().filter_map(|effect| match effect.event {
            Event::Locked(lock) => Some((lock, *effect)),
            _ => None,
        })
    }

    pub fn trails(&self, look: &LookSettings) -> Vec<Trail> {
        let mut trails = Vec::new();
        for effect in self.effects.iter().filter(|_| !look.reduced_motion) {
            if let (Event::HardDropped { to, rows }, light @ 0.01..) =
                (effect.event, effect.flash(look, 0.2))
            {
                let shape = self.rules.shape(to);
                let tops = shape.cells().filter(|&cell| !shape.contains(cell - Cell::DOWN));
                trails.extend(tops.map(|top| Trail { kind: to.kind, top, rows, light }));
            }
        }
        trails
    }

    /// The pieces that have only just locked, each with its light.
    pub fn lock_flashes(&self, look: &LookSettings) -> impl Iterator<Item = (Lock, f32)> {
        // After a clear, earlier pieces are no longer where they locked.
        let in_place = self.locks().rev().take_while(|(lock, _)| lock.clear.lines == 0);
        in_place.map(|(lock, it)| (lock, it.flash(look, 0.17))).filter(|&(_, light)| light >= 0.01)
    }

    /// The light of the walls after a new level.
    pub fn level_glow(&self, look: &LookSettings) -> f32 {
        let latest = self.effects.iter().rfind(|it| matches!(it.event, Event::LevelUp(_)));
        latest.map_or(0.0, |effect| fade(effect.age, 1.4) * look.effect_strength())
    }

    /// A lost stack turns to stone from the floor up.
    pub fn is_stone(&self, cell: Cell) -> bool {
        let height = cell.y as f32 / self.rules.size().skyline() as f32;
        self.lost_for.is_some_and(|age| height < age / 0.6)
    }
}

/// What is left, from 1 to 0, of something that lasts for `duration`.
pub fn fade(age: f32, duration: f32) -> f32 {
    (1.0 - age / duration).clamp(0.0, 1.0)
}
