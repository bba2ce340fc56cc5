//! Drawing the effects. Each only adds light, so none can hide the stack.

use std::f32::consts::PI;

use egui::{Color32, Mesh, Rect, Vec2, vec2};
use minofall_app::view::{Effect, FieldView, fade};
use minofall_engine::{Cell, Event};

use super::Well;
use crate::blocks::Tile;
use crate::theme::{ease, glow, gradient};

impl Well<'_> {
    /// Returns the strength of the effects that move.
    fn motion(&self) -> f32 {
        if self.look.reduced_motion { 0.0 } else { self.look.effect_strength() }
    }
}

/// Returns how far the well is knocked down, in points.
pub fn bump(well: &Well<'_>, field: &FieldView<'_>) -> f32 {
    let depth = |effect: &Effect| {
        let weight = match effect.event {
            Event::HardDropped { .. } => 3.0,
            Event::Locked(lock) => 1.5 * lock.clear.lines.min(4) as f32,
            _ => 0.0,
        };
        // It goes down at once, and comes back more slowly.
        weight * (PI * (1.0 - fade(effect.age, 0.18)).sqrt()).sin().max(0.0)
    };
    field.effects.iter().map(depth).fold(0.0, f32::max) * well.motion()
}

pub fn trails(light: &mut Mesh, well: &Well<'_>, field: &FieldView<'_>) {
    for trail in field.trails(well.look) {
        let block = well.cell(trail.top).shrink2(vec2(1.0, 0.0));
        let length = trail.rows as f32 * block.height() * (0.4 + 0.6 * trail.light);
        let streak = block.with_min_y(block.top() - length).with_max_y(block.top());
        let colour = glow(well.colour(field, trail.kind), 0.34 * trail.light);
        gradient(light, streak, Color32::TRANSPARENT, colour);
    }
}

pub fn lock_flashes(well: &mut Well<'_>, field: &FieldView<'_>) {
    for (lock, light) in field.lock_flashes(well.look) {
        well.add_piece(field, lock.piece, Tile::Blank, glow(Color32::WHITE, 0.5 * light));
    }
}

/// Adds a band of light where each cleared row was, and sparks that fly from it.
pub fn bursts(light: &mut Mesh, well: &Well<'_>, field: &FieldView<'_>) {
    const SPARKS_LAST: f32 = 0.6;
    const SPARKS_A_ROW: u32 = 18;
    for (lock, effect) in field.locks().filter(|(_, effect)| effect.age < SPARKS_LAST) {
        let age = effect.age;
        let flash = effect.clear_light(well.look);
        let colour = well.colour(field, lock.piece.kind);
        // A small well's sparks stay by it.
        let scale = (well.rect.width() / 240.0).min(1.0);
        let power = (0.7 + 0.15 * lock.clear.lines.min(4) as f32) * scale;
        for y in lock.cleared_rows.iter() {
            let row = well.cell(Cell::new(0, y)).with_max_x(well.rect.right());
            let band = row
                .expand2(vec2(14.0, -row.height() / 2.0) * ease(age, 0.3) * well.motion().ceil());
            light.add_colored_rect(band, glow(colour.lerp_to_gamma(Color32::WHITE, 0.65), flash));

            for spark in 0..(SPARKS_A_ROW as f32 * well.motion()) as u32 {
                let [along, aim, pace, size] =
                    scatter(y as u32 * SPARKS_A_ROW + spark + lock.shape.left() as u32 * 977);
                let velocity =
                    vec2((along - 0.5) * 300.0 * (0.4 + pace), -30.0 - 130.0 * aim) * power;
                let flight =
                    velocity * 0.5 * ease(age, SPARKS_LAST) + vec2(0.0, 170.0 * scale * age * age);
                let side = (3.0 + 4.0 * size) * scale.sqrt() * fade(age, SPARKS_LAST).sqrt();
                let rect = Rect::from_center_size(
                    row.lerp_inside(vec2(along, 0.5)) + flight,
                    Vec2::splat(side),
                );
                light.add_colored_rect(
                    rect,
                    glow(colour.lerp_to_gamma(Color32::WHITE, aim * 0.7), fade(age, SPARKS_LAST)),
                );
            }
        }
    }
}

/// Returns four numbers from 0 to 1 that look random, and are the same in every frame.
fn scatter(spark: u32) -> [f32; 4] {
    let [a, b, c, d, ..] = egui::util::hash(spark).to_be_bytes();
    [a, b, c, d].map(|byte| f32::from(byte) / 255.0)
}
