//! What every part of a frame is drawn with. Whatever falls outside is cut off.

use minofall_app::{LookSettings, Pointer};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::theme::{self, INK, TEXT};

/// A grid of characters to draw one frame on, with the places that can be clicked.
pub struct Canvas<'a> {
    pub area: Rect,
    pub look: &'a LookSettings,
    pub backdrop: Color,
    /// Without true colour, close shades of a colour can come out as different hues.
    pub has_true_colour: bool,
    /// False while the keys steer a piece beside the menu.
    pub shows_focus: bool,
    picture: Buffer,
    hotspots: Hotspots,
}

/// What a click would do, and where. Later ones lie on top.
#[derive(Default)]
pub struct Hotspots(Vec<(Rect, Pointer)>);

impl Hotspots {
    pub fn at(&self, place: Position) -> Option<Pointer> {
        self.0.iter().rfind(|(area, _)| area.contains(place)).map(|&(_, pointer)| pointer)
    }
}

impl<'a> Canvas<'a> {
    pub fn new(size: Size, look: &'a LookSettings, level: u32, has_true_colour: bool) -> Self {
        let area = Rect::from((Position::ORIGIN, size));
        let backdrop = theme::backdrop(level);
        let mut blank = Cell::EMPTY;
        blank.set_fg(TEXT).set_bg(backdrop);
        Self {
            area,
            look,
            backdrop,
            has_true_colour,
            shows_focus: true,
            picture: Buffer::filled(area, blank),
            hotspots: Hotspots::default(),
        }
    }

    pub fn finish(self) -> (Buffer, Hotspots) {
        (self.picture, self.hotspots)
    }

    pub fn on_click(&mut self, area: Rect, pointer: Pointer) {
        self.hotspots.0.push((area, pointer));
    }

    pub fn put(&mut self, place: impl Into<Position>, glyph: char, style: impl Into<Style>) {
        if let Some(cell) = self.picture.cell_mut(place) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Color) {
        for place in area.positions() {
            self.put(place, ' ', Style::reset().fg(TEXT).bg(colour));
        }
    }

    pub fn card_colour(&self) -> Color {
        theme::mix(self.backdrop, INK, 0.6)
    }

    /// The dark panel that text stands on.
    pub fn card(&mut self, area: Rect) {
        let colour = self.card_colour();
        self.fill(area, colour);
        // Half a row more keeps the first line of text off the edge, and costs no room.
        for x in (area.left()..area.right()).filter(|_| area.y > 0) {
            self.put((x, area.y - 1), '▄', colour);
        }
    }

    /// Shines a light on what is already there, and so hides nothing.
    pub fn tint(&mut self, area: Rect, light: Color, amount: f32) {
        for place in area.intersection(self.area).positions() {
            let cell = &mut self.picture[place];
            cell.fg = theme::mix(cell.fg, light, amount);
            cell.bg = theme::mix(cell.bg, light, amount);
        }
    }

    /// Writes on the top row of `area`, and returns the part that it used.
    ///
    /// All text comes through here, and `set_line` drops control characters, so nobody's name
    /// or file can give the terminal orders.
    pub fn line(&mut self, area: Rect, line: Line<'_>) -> Rect {
        let area = area.intersection(self.area);
        if area.is_empty() {
            return Rect::ZERO;
        }
        let width = line.width().min(area.width.into()) as u16;
        let x = match line.alignment {
            Some(Alignment::Center) => area.x + (area.width - width) / 2,
            Some(Alignment::Right) => area.right() - width,
            _ => area.x,
        };
        self.picture.set_line(x, area.y, &line, width);
        if line.width() > width.into() {
            self.picture.set_string(area.right() - 1, area.y, "…", Style::new());
        }
        Rect::new(x, area.y, width, 1)
    }

    pub fn left(&mut self, area: Rect, text: &str, style: impl Into<Style>) -> Rect {
        self.line(area, Line::styled(text, style))
    }

    pub fn centre(&mut self, area: Rect, text: &str, style: impl Into<Style>) -> Rect {
        self.line(area, Line::styled(text, style).centered())
    }

    pub fn right(&mut self, area: Rect, text: &str, style: impl Into<Style>) -> Rect {
        self.line(area, Line::styled(text, style).right_aligned())
    }

    /// Wraps `text` to the width of `area`, and takes the rows that it fills off the top.
    pub fn paragraph(
        &mut self,
        area: &mut Rect,
        text: &str,
        style: impl Into<Style>,
        alignment: Alignment,
    ) {
        let style = style.into();
        let mut lines = textwrap::wrap(text, usize::from(area.width)).into_iter();
        while let Some(mut words) = lines.next() {
            if area.height == 1 && lines.len() > 0 {
                words += "…";
            }
            self.line(area.cut_top(1), Line::styled(words, style).alignment(alignment));
        }
    }
}

/// The width of `text`, in terminal columns.
pub fn width_of(text: &str) -> u16 {
    Span::raw(text).width().try_into().unwrap_or(u16::MAX)
}

/// Layout by cutting strips off a rectangle. A strip is never larger than what is left.
pub trait Cut {
    fn cut_top(&mut self, rows: u16) -> Rect;
    fn cut_bottom(&mut self, rows: u16) -> Rect;
    fn cut_left(&mut self, columns: u16) -> Rect;
    fn cut_right(&mut self, columns: u16) -> Rect;
    /// The part in the middle, of at most this size.
    fn middle(self, columns: u16, rows: u16) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, rows: u16) -> Rect {
        let strip = Rect { height: rows.min(self.height), ..*self };
        self.y = strip.bottom();
        self.height -= strip.height;
        strip
    }

    fn cut_bottom(&mut self, rows: u16) -> Rect {
        let height = rows.min(self.height);
        self.height -= height;
        Rect { y: self.bottom(), height, ..*self }
    }

    fn cut_left(&mut self, columns: u16) -> Rect {
        let strip = Rect { width: columns.min(self.width), ..*self };
        self.x = strip.right();
        self.width -= strip.width;
        strip
    }

    fn cut_right(&mut self, columns: u16) -> Rect {
        let width = columns.min(self.width);
        self.width -= width;
        Rect { x: self.right(), width, ..*self }
    }

    fn middle(self, columns: u16, rows: u16) -> Rect {
        let width = columns.min(self.width);
        let height = rows.min(self.height);
        Rect::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }
}
