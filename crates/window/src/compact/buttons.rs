//! The buttons for playing by touch: a block of four under each thumb.

use egui::{Align2, Rect, Stroke, StrokeKind, vec2};
use minofall_engine::{Action, Ruleset};

use crate::cut::Cut;
use crate::layout::Layout;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, INK, TEXT};

/// The top row comes first. The keys that are pressed most lie lowest.
const LEFT: [Action; 4] = [Action::Hold, Action::SoftDrop, Action::Left, Action::Right];
const RIGHT: [Action; 4] =
    [Action::HalfTurn, Action::HardDrop, Action::CounterClockwise, Action::Clockwise];

/// Draws those that `rules` have, and returns the room that is left for the game.
pub(super) fn show(canvas: &mut Canvas<'_>, rules: &Ruleset) -> Rect {
    let area = canvas.area;
    let Some(buttons) = canvas.touch.map(|it| &it.buttons).filter(|it| !it.is_empty()) else {
        return area;
    };
    let block = match canvas.layout {
        Layout::Upright => vec2(area.width() / 2.0 - 14.0, (area.height() * 0.2).min(170.0)),
        // A short window keeps room above the buttons for the coach.
        _ => vec2((area.width() * 0.22).min(220.0), (area.height() - 170.0).clamp(100.0, 170.0)),
    };
    let corners = area.shrink(6.0);
    let [left, right] = [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM]
        .map(|corner| corner.align_size_within_rect(block, corners));

    for (block, actions) in [(left, LEFT), (right, RIGHT)] {
        for (index, action) in actions.into_iter().enumerate().filter(|it| rules.allows(it.1)) {
            let Some(button) = buttons.iter().find(|button| button.action == action) else {
                continue;
            };
            // The gaps between them take a finger too.
            let reach = block.cell(2, 2, index);
            canvas.buttons.push((action, reach));

            let (fill, ink) =
                if button.is_down { (ACCENT, INK) } else { (theme::white(0.08), TEXT) };
            let painter = canvas.ui.painter();
            let edge = Stroke::new(1.0, theme::white(0.1));
            painter.rect(reach.shrink(3.0), 16.0, fill, edge, StrokeKind::Inside);
            let font = theme::semibold(if button.sign.chars().count() == 1 { 30.0 } else { 18.0 });
            painter.line_of(
                reach.center(),
                Align2::CENTER_CENTER,
                &button.sign,
                font,
                ink,
                reach.width() - 10.0,
            );
        }
    }
    match canvas.layout {
        Layout::Upright => area.with_max_y(left.top()),
        _ => area.with_min_x(left.right()).with_max_x(right.left()),
    }
}
