//! The game's ways of writing: captions, steady numerals, paragraphs and key caps.

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat, TextWrapping};
use egui::{Align, Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Vec2, pos2, vec2};

use crate::theme::{self, MUTED, TEXT};

/// Adds the game's styles of text to egui's painter. Each returns the rectangle that it covered.
pub trait Write {
    /// Writes one line. It shrinks a little to fit `width`, and then is cut short with an ellipsis.
    fn line_of(
        &self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        font: FontId,
        colour: Color32,
        width: f32,
    ) -> Rect;
    /// Writes small, spaced capitals.
    fn caption(&self, at: Pos2, anchor: Align2, text: &str, colour: Color32) -> Rect;
    /// Writes a caption that is fitted to `width` as a line is.
    fn caption_within(
        &self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        colour: Color32,
        width: f32,
    ) -> Rect;
    /// Every digit takes the same width, so a running number stands still. It shrinks to fit `width`.
    fn numerals(
        &self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        size: f32,
        colour: Color32,
        width: f32,
    ) -> Rect;
    /// Writes centred lines that hang from `top`.
    fn paragraph(&self, top: Pos2, text: &str, size: f32, colour: Color32, width: f32) -> Rect;
    /// Writes a paragraph in heavy letters.
    fn heading(&self, top: Pos2, text: &str, size: f32, width: f32) -> Rect;
    /// Lays out centred lines. The letters shrink as far as `smallest` rather than break a word.
    /// The result is painted from the middle of its top edge.
    fn wrapped(
        &self,
        text: &str,
        font: FontId,
        smallest: f32,
        colour: Color32,
        width: f32,
    ) -> Arc<Galley>;
    /// Draws keys in a row, each on a cap.
    fn key_caps(&self, at: Pos2, anchor: Align2, keys: &[String]) -> Rect;
    fn key_caps_width(&self, keys: &[String]) -> f32;
    /// Counts how many of the first `keys` fit `width`. The last are mostly the number pad's.
    fn key_caps_that_fit(&self, keys: &[String], width: f32) -> usize {
        (0..=keys.len()).rfind(|&count| self.key_caps_width(&keys[..count]) <= width).unwrap_or(0)
    }
}

const CAP_HEIGHT: f32 = 24.0;
const CAP_GAP: f32 = 5.0;

impl Write for Painter {
    fn line_of(
        &self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        font: FontId,
        colour: Color32,
        width: f32,
    ) -> Rect {
        place(self, at, anchor, fitted(self, text, TextFormat::simple(font, colour), width))
    }

    fn caption(&self, at: Pos2, anchor: Align2, text: &str, colour: Color32) -> Rect {
        self.caption_within(at, anchor, text, colour, f32::INFINITY)
    }

    fn caption_within(
        &self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        colour: Color32,
        width: f32,
    ) -> Rect {
        let format = TextFormat {
            extra_letter_spacing: 1.3,
            ..TextFormat::simple(theme::semibold(12.0), colour)
        };
        place(self, at, anchor, fitted(self, &text.to_uppercase(), format, width))
    }

    fn numerals(
        &self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        size: f32,
        colour: Color32,
        width: f32,
    ) -> Rect {
        let ems = |mark: char| match mark {
            '0'..='9' => 0.64,
            '%' => 1.0,
            _ => 0.3,
        };
        let length: f32 = text.chars().map(ems).sum();
        let size = size.min(width / length).floor();
        let rect = anchor.anchor_size(at, vec2(length * size, size * 1.2));
        let mut x = rect.left();
        for mark in text.chars() {
            let centre = pos2(x + ems(mark) * size / 2.0, rect.center().y);
            self.text(centre, Align2::CENTER_CENTER, mark, theme::heavy(size), colour);
            x += ems(mark) * size;
        }
        rect
    }

    fn paragraph(&self, top: Pos2, text: &str, size: f32, colour: Color32, width: f32) -> Rect {
        hang(
            self,
            top,
            LayoutJob::simple(text.to_owned(), theme::regular(size), colour, width),
            size * 1.4,
        )
    }

    fn heading(&self, top: Pos2, text: &str, size: f32, width: f32) -> Rect {
        hang(
            self,
            top,
            LayoutJob::simple(text.to_owned(), theme::heavy(size), TEXT, width),
            size * 1.2,
        )
    }

    fn wrapped(
        &self,
        text: &str,
        mut font: FontId,
        smallest: f32,
        colour: Color32,
        width: f32,
    ) -> Arc<Galley> {
        let width_of =
            |word: &str| self.layout_no_wrap(word.to_owned(), font.clone(), colour).size().x;
        let widest = text.split(' ').map(width_of).fold(1.0, f32::max);
        font.size = (font.size * 0.98 * width / widest).clamp(smallest, font.size).floor();
        let job = LayoutJob::simple(text.to_owned(), font, colour, width);
        self.layout_job(LayoutJob { halign: Align::Center, ..job })
    }

    fn key_caps(&self, at: Pos2, anchor: Align2, keys: &[String]) -> Rect {
        let row = anchor.anchor_size(at, vec2(self.key_caps_width(keys), CAP_HEIGHT));
        let mut corner = row.min;
        for key in keys {
            let (size, name) = cap(self, key);
            let rect = Rect::from_min_size(corner, size);
            self.rect_filled(rect.translate(vec2(0.0, 2.0)), 6.0, theme::INK.gamma_multiply(0.5));
            self.rect_filled(rect, 6.0, MUTED.gamma_multiply(0.26));
            place(self, rect.center(), Align2::CENTER_CENTER, name);
            corner.x += size.x + CAP_GAP;
        }
        row
    }

    fn key_caps_width(&self, keys: &[String]) -> f32 {
        (keys.iter().map(|key| cap(self, key).0.x + CAP_GAP).sum::<f32>() - CAP_GAP).max(0.0)
    }
}

/// Translations can be half as long again as the English.
fn fitted(painter: &Painter, text: &str, mut format: TextFormat, width: f32) -> Arc<Galley> {
    const SMALLEST_SHARE: f32 = 0.72;
    let job = |format: &TextFormat| LayoutJob::single_section(text.to_owned(), format.clone());
    let natural = painter.layout_job(job(&format));
    if natural.size().x <= width {
        return natural;
    }
    let share = (0.98 * width / natural.size().x).max(SMALLEST_SHARE);
    // Sizes are whole, since each has its letters drawn afresh.
    format.font_id.size = (format.font_id.size * share).floor();
    format.extra_letter_spacing = 0.0;
    painter.layout_job(LayoutJob { wrap: TextWrapping::truncate_at_width(width), ..job(&format) })
}

fn hang(painter: &Painter, top: Pos2, mut job: LayoutJob, line_height: f32) -> Rect {
    job.halign = Align::Center;
    job.sections[0].format.line_height = Some(line_height);
    let galley = painter.layout_job(job);
    let rect = galley.rect.translate(top.to_vec2());
    painter.galley(top, galley, TEXT);
    rect
}

fn cap(painter: &Painter, key: &str) -> (Vec2, Arc<Galley>) {
    let name = painter.layout_no_wrap(key.to_owned(), theme::semibold(13.0), TEXT);
    (vec2((name.size().x + 14.0).max(CAP_HEIGHT + 2.0), CAP_HEIGHT), name)
}

fn place(painter: &Painter, at: Pos2, anchor: Align2, galley: Arc<Galley>) -> Rect {
    let rect = anchor.anchor_size(at, galley.size());
    painter.galley(rect.min, galley, TEXT);
    rect
}
