//! Layout by cutting rectangles out of the space that there is.

use egui::{Rect, vec2};

/// Divides a rectangle. Each `cut_` method removes a strip from one side and returns it, and never
/// takes more than there is.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// Returns the part in the middle that is at most this large.
    fn centred(self, width: f32, height: f32) -> Rect;
    /// Returns one cell of a grid of equal cells, which are counted row by row.
    fn cell(self, columns: usize, rows: usize, index: usize) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip;
        (strip, *self) =
            self.split_top_bottom_at_y(self.top() + height.min(self.height()).max(0.0));
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let rest = self.cut_top(self.height() - height);
        std::mem::replace(self, rest)
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_left_right_at_x(self.left() + width.min(self.width()).max(0.0));
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let rest = self.cut_left(self.width() - width);
        std::mem::replace(self, rest)
    }

    fn centred(self, width: f32, height: f32) -> Rect {
        Rect::from_center_size(self.center(), self.size().min(vec2(width, height)))
    }

    fn cell(self, columns: usize, rows: usize, index: usize) -> Rect {
        let size = self.size() / vec2(columns as f32, rows as f32);
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(self.min + place * size, size)
    }
}
