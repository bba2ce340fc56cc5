//! Which of the layouts suits a window, and how large to draw it.

use egui::{Vec2, vec2};

/// A layout is the family of screen designs that suits the shape of a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Desktop,
    /// This suits a phone, or any window that is taller than it is wide.
    Upright,
    /// This suits a phone on its side.
    Sideways,
}

impl Layout {
    /// `size` is in the system's points, of which a phone has some 390 by 800.
    pub fn of(size: Vec2) -> Self {
        if size.x < 0.85 * size.y {
            Self::Upright
        } else if size.y < 460.0 {
            Self::Sideways
        } else {
            Self::Desktop
        }
    }

    /// Returns the zoom for a window of `size`, at an interface scale of `percent`.
    pub fn zoom(self, size: Vec2, percent: u32) -> f32 {
        // Resizing zooms in steps, because each new zoom has all its letters drawn afresh.
        let stepped = |zoom: f32| (zoom * 24.0 + 0.01).floor().max(6.0) / 24.0;
        let filling = (size / self.design_size()).min_elem();
        let scale = percent as f32 / 100.0;
        match self {
            Self::Desktop => stepped(filling * scale),
            // A phone's range is narrower, so its scale comes last lest a step be rounded away.
            _ => stepped(filling) * (0.6 + 0.4 * scale),
        }
    }

    /// A layout is written for this many points, and is zoomed until they fill the window.
    fn design_size(self) -> Vec2 {
        match self {
            Self::Desktop => vec2(960.0, 720.0),
            Self::Upright => vec2(400.0, 680.0),
            Self::Sideways => vec2(760.0, 360.0),
        }
    }
}
