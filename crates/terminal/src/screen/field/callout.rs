//! The words beside a well: the streaks that are running, and the name of the latest clear.

use minofall_app::view::{FieldView, Streaks};
use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

use crate::screen::canvas::{Canvas, Cut};
use crate::screen::theme::{ACCENT, GOLD, INK, MUTED, TEXT, bold, mix};
use crate::screen::tiles::Tile;

pub const STREAKS_HEIGHT: u16 = 3;

/// A row for each streak. If they do not all fit, the surge gives way, since it follows the chain.
pub fn streaks(canvas: &mut Canvas<'_>, mut area: Rect, streaks: &Streaks, alignment: Alignment) {
    let has_room = area.height >= STREAKS_HEIGHT || streaks.combo.is_none();
    for (text, style) in [
        (streaks.back_to_back.as_ref(), bold(GOLD)),
        (streaks.surge.as_ref().filter(|_| has_room), bold(INK).bg(GOLD)),
        (streaks.combo.as_ref(), bold(ACCENT)),
    ] {
        if let Some(text) = text {
            canvas.line(area.cut_top(1), Line::styled(text, style).alignment(alignment));
        }
    }
}

/// The name of the latest clear or spin, halfway down `area`.
pub fn callout(canvas: &mut Canvas<'_>, area: Rect, field: &FieldView<'_>, alignment: Alignment) {
    if let Some(advice) = &field.advice {
        canvas.paragraph(&mut { area }, advice, bold(TEXT), alignment);
        return;
    }
    let Some(callout) = field.callout.as_ref().filter(|callout| callout.opacity() > 0.0) else {
        return;
    };
    let backdrop = canvas.backdrop;
    let faded = |colour| mix(backdrop, colour, callout.opacity());
    let piece = Tile::piece(canvas.look, field.piece_style(), callout.kind).colour();
    let name = bold(faded(if callout.is_special { GOLD } else { TEXT }));

    let area = &mut area.middle(area.width, (callout.above.len() + 1 + callout.below.len()) as u16);
    for words in &callout.above {
        canvas.paragraph(area, words, bold(faded(mix(piece, TEXT, 0.3))), alignment);
    }
    canvas.paragraph(area, &callout.name.to_uppercase(), name, alignment);
    for words in &callout.below {
        canvas.paragraph(area, words, faded(MUTED), alignment);
    }
}
