//! Blocks, as characters, at each size that a cell can have.

use minofall_app::view::PieceStyle;
use minofall_app::{LookSettings, Palette};
use minofall_engine::{Cell, PieceKind};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};

use super::canvas::Canvas;
use super::theme::{self, INK, STONE, WHITE, mix};

/// A mark for each of the palette's slots. Narrow cells show only the first character.
const PATTERNS: [[char; 2]; 7] =
    [['=', '='], ['(', ')'], ['+', '+'], ['>', '>'], ['<', '<'], ['/', '/'], ['\\', '\\']];

/// How many characters one cell of the board takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellSize {
    /// So many rows, and twice as many columns, which looks square.
    Square(u16),
    /// One character, for wide boards.
    Narrow,
    /// Half a character, for tall ones.
    Half,
}

/// What a cell shows. Each kind has a shape of its own, so that colour is never the only sign.
#[derive(Clone, Copy)]
pub enum Tile {
    Block { colour: Color, pattern: Option<[char; 2]> },
    Ghost(Color),
    Garbage,
}

/// Where cells are on the screen. Row 0 is the lowest, as on a board.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    pub cell_size: CellSize,
}

impl CellSize {
    pub const LARGEST_FIRST: [Self; 5] =
        [Self::Square(3), Self::Square(2), Self::Square(1), Self::Narrow, Self::Half];

    /// The room that so many cells take.
    pub fn of(self, columns: i32, rows: i32) -> Size {
        let columns = columns as u16;
        let rows = rows as u16;
        match self {
            Self::Square(side) => Size::new(columns * side * 2, rows * side),
            Self::Narrow => Size::new(columns, rows),
            Self::Half => Size::new(columns, rows.div_ceil(2)),
        }
    }
}

impl Tile {
    pub fn piece(look: &LookSettings, style: PieceStyle<'_>, kind: PieceKind) -> Self {
        let pattern = PATTERNS[Palette::slot(style.rules, kind) % PATTERNS.len()];
        // Any colour that a rule file asks for must show against the well.
        let colour = match theme::colour(style.colour(look.palette, kind)) {
            dark @ Color::Rgb(..128, ..128, ..128) => mix(dark, WHITE, 0.4),
            colour => colour,
        };
        Self::Block { colour, pattern: look.patterns.then_some(pattern) }
    }

    pub fn colour(self) -> Color {
        match self {
            Self::Block { colour, .. } | Self::Ghost(colour) => colour,
            // The shade that its hatching has from a distance.
            Self::Garbage => mix(INK, STONE, 0.7),
        }
    }

    pub fn tinted(self, light: Color, amount: f32) -> Self {
        match self {
            Self::Block { colour, pattern } => {
                Self::Block { colour: mix(colour, light, amount), pattern }
            }
            _ => self,
        }
    }

    /// One of the characters of a cell of `size`, counted from its top left corner.
    fn character(self, Position { x, y }: Position, size: Size, sheen: f32) -> (char, Style) {
        let (is_left, is_right) = (x == 0, x + 1 == size.width);
        let (is_top, is_bottom) = (y == 0, y + 1 == size.height);
        match self {
            Self::Garbage => hatching(),
            Self::Ghost(colour) => {
                let glyph = match (is_left, is_right, is_top, is_bottom) {
                    (true, true, ..) => '○',
                    (true, _, true, true) => '[',
                    (_, true, true, true) => ']',
                    (true, _, true, _) => '╭',
                    (_, true, true, _) => '╮',
                    (true, _, _, true) => '╰',
                    (_, true, _, true) => '╯',
                    (true, ..) | (_, true, ..) => '│',
                    (.., true, _) | (.., true) => '─',
                    _ => ' ',
                };
                (glyph, theme::bold(colour).bg(mix(INK, colour, 0.16)))
            }
            Self::Block { colour, pattern } => {
                // Light from the left and a shadow below set each block apart from the next.
                let face = mix(colour, WHITE, if is_left && !is_right { sheen } else { 0.0 });
                let is_middle = y == (size.height - 1) / 2 && (2 * x + 1).abs_diff(size.width) <= 1;
                let (glyph, depth) = match pattern {
                    Some(mark) if is_middle => (mark[usize::from(2 * x >= size.width)], 0.75),
                    _ if is_bottom => ('▁', 0.4),
                    _ => (' ', 0.4),
                };
                (glyph, Style::new().fg(mix(colour, INK, depth)).bg(face))
            }
        }
    }
}

impl Grid {
    /// The characters that a cell is in, cut off at the edges of the grid.
    pub fn place(self, Cell { x, y }: Cell) -> Rect {
        let (before, one) = (self.cell_size.of(x, y + 1), self.cell_size.of(1, 1));
        let Some(top) = self.area.bottom().checked_sub(before.height) else { return Rect::ZERO };
        Rect::new(self.area.x + before.width, top, one.width, one.height).intersection(self.area)
    }

    /// Draws the tile of each cell that has one.
    pub fn paint(self, canvas: &mut Canvas<'_>, tile_at: impl Fn(Cell) -> Option<Tile>) {
        let one = self.cell_size.of(1, 1);
        let sheen = if canvas.has_true_colour { 0.1 } else { 0.0 };
        for place in self.area.positions() {
            let across = place.x - self.area.x;
            let up = self.area.bottom() - 1 - place.y;
            let (x, y) = (i32::from(across / one.width), i32::from(up / one.height));
            let character = if self.cell_size == CellSize::Half {
                halves(tile_at(Cell::new(x, 2 * y + 1)), tile_at(Cell::new(x, 2 * y)))
            } else {
                let within = Position::new(across % one.width, one.height - 1 - up % one.height);
                tile_at(Cell::new(x, y)).map(|tile| tile.character(within, one, sheen))
            };
            if let Some((glyph, style)) = character {
                canvas.put(place, glyph, style);
            }
        }
    }
}

fn hatching() -> (char, Style) {
    ('▒', Style::new().fg(STONE).bg(mix(INK, STONE, 0.55)))
}

/// Two cells in one character. There is no room for outlines, so a ghost is thinner than a block.
fn halves(upper: Option<Tile>, lower: Option<Tile>) -> Option<(char, Style)> {
    use Tile::{Garbage, Ghost};
    let over = |solid: Tile, behind| Style::new().fg(solid.colour()).bg(behind);
    Some(match (upper, lower) {
        (None, None) => return None,
        (Some(Garbage), Some(Garbage)) => hatching(),
        (Some(Ghost(colour)), Some(Ghost(_))) => ('┃', colour.into()),
        (Some(Ghost(colour)), None) => ('╹', colour.into()),
        (None, Some(Ghost(colour))) => ('╻', colour.into()),
        (Some(Ghost(colour)), Some(solid)) => ('▄', over(solid, mix(INK, colour, 0.35))),
        (Some(solid), Some(Ghost(colour))) => ('▀', over(solid, mix(INK, colour, 0.35))),
        (Some(upper), Some(lower)) => ('▀', over(upper, lower.colour())),
        (Some(upper), None) => ('▀', upper.colour().into()),
        (None, Some(lower)) => ('▄', lower.colour().into()),
    })
}
