//! The brief answers to a player's actions. Each is worked out from an event and its age, and
//! only adds light, so none can hide the stack.

use minofall_app::LookSettings;
use minofall_app::view::{Effect, FieldView};
use minofall_engine::{Cell, Event, Lock};
use ratatui::layout::Rect;

use crate::screen::canvas::Canvas;
use crate::screen::theme::{WHITE, fade, strength};
use crate::screen::tiles::{Grid, Tile};

/// A streak above each column of a piece that was hard-dropped.
pub fn trails(canvas: &mut Canvas<'_>, grid: Grid, field: &FieldView<'_>) {
    let look = canvas.look;
    for effect in field.effects.iter().filter(|_| !look.reduced_motion) {
        let (Event::HardDropped { to, rows }, light @ 0.01..) =
            (effect.event, flash(effect, look, 0.2))
        else {
            continue;
        };
        let (shape, colour) =
            (field.rules.shape(to), Tile::piece(look, field.rules, to.kind).colour());
        for top in shape.cells().filter(|&cell| !shape.contains(cell - Cell::DOWN)) {
            for rise in 1..=rows as i32 {
                let place = grid.place(Cell::new(top.x, top.y + rise));
                canvas.tint(place, colour, 0.2 * light * fade(rise as f32, rows as f32 + 1.0));
            }
        }
    }
}

/// A band of light where each cleared row was.
pub fn clears(canvas: &mut Canvas<'_>, grid: Grid, field: &FieldView<'_>) {
    for (lock, effect) in locks(field) {
        let light = 0.6 * flash(effect, canvas.look, 0.3);
        for y in lock.cleared_rows.iter() {
            canvas.tint(
                Rect { width: grid.area.width, ..grid.place(Cell::new(0, y)) },
                WHITE,
                light,
            );
        }
    }
}

/// How much lighter a block is for having just locked.
pub fn lock_flash(field: &FieldView<'_>, look: &LookSettings, cell: Cell) -> f32 {
    // After a clear, earlier pieces are no longer where they locked.
    let mut in_place = locks(field).rev().take_while(|(lock, _)| lock.clear.lines == 0);
    let lock = in_place.find(|(lock, _)| lock.shape.contains(cell));
    lock.map_or(0.0, |(_, effect)| 0.6 * flash(effect, look, 0.17))
}

pub fn level_glow(field: &FieldView<'_>, look: &LookSettings) -> f32 {
    let latest = field.effects.iter().rfind(|effect| matches!(effect.event, Event::LevelUp(_)));
    latest.map_or(0.0, |effect| fade(effect.age, 1.4) * strength(look.effects.get()))
}

/// What is left, from 1 to 0, of a flash that lasts for `seconds`.
fn flash(effect: &Effect, look: &LookSettings, seconds: f32) -> f32 {
    if effect.may_flash { fade(effect.age, seconds) * strength(look.effects.get()) } else { 0.0 }
}

fn locks<'a>(field: &'a FieldView<'_>) -> impl DoubleEndedIterator<Item = (&'a Lock, &'a Effect)> {
    field.effects.iter().filter_map(|effect| match &effect.event {
        Event::Locked(lock) => Some((lock, effect)),
        _ => None,
    })
}
