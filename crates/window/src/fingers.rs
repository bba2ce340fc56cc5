//! What each finger is for. That is settled as it comes down, and holds until it is lifted.

use egui::{Pos2, Rect};
use minofall_app::{App, Pointer, Touch, TouchPhase};
use minofall_engine::{Action, Micros};

/// Where things were in the last frame, in pixels.
#[derive(Default)]
pub(crate) struct Targets {
    /// With the side of its cells.
    pub well: Option<(Rect, f32)>,
    pub buttons: Vec<(Action, Rect)>,
    /// Menu rows and the like, which take a finger as they do the mouse.
    pub widgets: Vec<Rect>,
    pub middle: f32,
    /// How far a finger drags to move the piece one column.
    pub stride: f32,
}

impl Targets {
    /// In cells from the well's lower left corner. A little beyond the walls and above the top
    /// still counts.
    pub fn place_in_well(&self, pixel: Pos2) -> Option<[f32; 2]> {
        let (well, cell) = self.well?;
        let near = well.expand(cell).with_min_y(well.top() - 3.0 * cell);
        let inside = well.shrink(0.5).with_min_y(near.top()).clamp(pixel);
        near.contains(pixel)
            .then(|| [(inside.x - well.left()) / cell, (well.bottom() - inside.y) / cell])
    }

    pub fn press_at(&self, pixel: Pos2) -> Pointer {
        Pointer::Press((pixel / self.stride.max(1.0)).into())
    }

    fn button_at(&self, pixel: Pos2) -> Option<Action> {
        self.buttons.iter().find(|(_, rect)| rect.contains(pixel)).map(|&(action, _)| action)
    }
}

#[derive(Clone, Copy)]
enum Job {
    Steering,
    Painting,
}

/// Those that are not working a menu.
#[derive(Default)]
pub(crate) struct Fingers(Vec<(u64, Job)>);

impl Fingers {
    /// Returns whether the game took it.
    pub fn follow(
        &mut self,
        app: &mut App,
        targets: &Targets,
        at: Micros,
        (finger, phase, pixel): (u64, TouchPhase, Pos2),
    ) -> bool {
        app.note_touch();
        if phase == TouchPhase::Down {
            app.pointer(at, targets.press_at(pixel));
        }
        let (button, cell) = (targets.button_at(pixel), targets.place_in_well(pixel));
        if phase == TouchPhase::Down && !targets.widgets.iter().any(|rect| rect.contains(pixel)) {
            let paints = app.is_painting() && button.is_none() && cell.is_some();
            let steers = app.is_steering().then_some(Job::Steering);
            self.0.extend(paints.then_some(Job::Painting).or(steers).map(|job| (finger, job)));
        }
        let Some(index) = self.0.iter().position(|&(id, _)| id == finger) else { return false };
        let is_lifted = matches!(phase, TouchPhase::Up | TouchPhase::Cancel);
        match (if is_lifted { self.0.swap_remove(index) } else { self.0[index] }.1, phase) {
            (Job::Steering, _) => {
                let place = [(pixel.x - targets.middle) / targets.stride, pixel.y / targets.stride];
                app.touch(at, Touch { finger, phase, place, button });
            }
            (Job::Painting, TouchPhase::Down) => {
                [Pointer::Aim(cell), Pointer::Drop].into_iter().for_each(|it| app.pointer(at, it))
            }
            (Job::Painting, TouchPhase::Move) => app.pointer(at, Pointer::Aim(cell)),
            (Job::Painting, _) => {
                [Pointer::Lift, Pointer::Aim(None)].into_iter().for_each(|it| app.pointer(at, it))
            }
        }
        true
    }
}
