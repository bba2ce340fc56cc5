//! Notices, in a strip of their own across the top of the window.

use egui::{CursorIcon, Id, Role, Sense, Shape, WidgetInfo, vec2};
use minofall_app::Pointer;

use crate::cut::Cut;
use crate::layout::Layout;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, GOLD, INK, TEXT};

/// Cuts the strip from the canvas's area, so that the scene is laid out beneath it. It is at the
/// top so that the touch buttons stay under the thumbs. A click clears it.
pub fn show(canvas: &mut Canvas<'_>, notices: &[&str]) {
    let painter = canvas.ui.painter().clone();
    let size = if canvas.layout == Layout::Desktop { 14.0 } else { 12.0 };
    for &notice in notices {
        let plate = painter.add(Shape::Noop);
        let words =
            painter.wrapped(notice, theme::regular(size), 12.0, TEXT, canvas.area.width() - 20.0);
        let strip = canvas.area.cut_top(words.size().y + 10.0);
        painter.set(plate, Shape::rect_filled(strip, 0.0, INK.lerp_to_gamma(GOLD, 0.14)));
        painter.hline(strip.x_range(), strip.bottom() - 1.0, (1.0, GOLD.gamma_multiply(0.5)));
        painter.galley(strip.center_top() + vec2(0.0, 5.0), words, TEXT);

        let response = canvas.ui.interact(strip, Id::unique(notice), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Alert, true, notice));
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            canvas.pointer.push(Pointer::DismissNotices);
        }
        canvas.widgets.push(strip);
    }
}
