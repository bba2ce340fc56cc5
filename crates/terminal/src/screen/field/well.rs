//! The well, its stack and its piece.

use minofall_app::LookSettings;
use minofall_app::view::{FieldView, MarkStyle};
use minofall_engine::{Block, Cell, Placement, Ruleset};
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Color;

use super::effects;
use crate::screen::canvas::{Canvas, Cut};
use crate::screen::theme::{ACCENT, DANGER, FAINT, GOLD, INK, MUTED, WHITE, bold, mix, strength};
use crate::screen::tiles::{CellSize, Grid, Tile};

/// Where the well is on the screen, and how large its cells are.
pub struct Well {
    /// All of it, with its walls, its floor and the rows above.
    pub outline: Rect,
    /// The rows between the walls.
    pub inside: Rect,
    pub grid: Grid,
}

impl Well {
    pub fn size(rules: &Ruleset, cell_size: CellSize) -> Size {
        Self::size_with(rules, rows_shown(rules), cell_size)
    }

    pub fn size_with(rules: &Ruleset, rows: i32, cell_size: CellSize) -> Size {
        let cells = cell_size.of(rules.size().columns(), rows);
        Size::new(cells.width + 2, cells.height + 1)
    }

    /// Places a well in the middle of `room`, with the largest cells that fit.
    pub fn fit(rules: &Ruleset, room: Rect) -> Self {
        Self::fit_with(rules, rows_shown(rules), room)
    }

    /// Like [`Self::fit`], but shows only `rows` rows.
    pub fn fit_with(rules: &Ruleset, rows: i32, room: Rect) -> Self {
        let fits = |&cell_size: &CellSize| {
            let size = Self::size_with(rules, rows, cell_size);
            size.width <= room.width && size.height <= room.height
        };
        let cell_size = CellSize::LARGEST_FIRST.into_iter().find(fits).unwrap_or(CellSize::Half);
        let size = Self::size_with(rules, rows, cell_size);
        let outline = room.middle(size.width, size.height);
        let mut area = outline.inner(Margin::new(1, 0));
        area.cut_bottom(1);
        let grid = Grid { area, cell_size };
        Self {
            outline,
            inside: area.cut_bottom(cell_size.of(0, rules.size().skyline()).height),
            grid,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, field: &FieldView<'_>) {
        canvas.fill(self.inside, INK);
        self.draw_walls(canvas, field);
        self.draw_incoming(canvas, field.incoming, ('▒', GOLD));
        self.draw_incoming(canvas, field.imminent, ('▓', DANGER));
        if field.board.is_some() {
            self.draw_grid_marks(canvas);
        }
        effects::trails(canvas, self.grid, field);
        let look = canvas.look;
        self.grid.paint(canvas, |cell| tile_at(field, look, cell));
        effects::clears(canvas, self.grid, field);
    }

    fn draw_walls(&self, canvas: &mut Canvas<'_>, field: &FieldView<'_>) {
        let calm = mix(FAINT, ACCENT, field.level_glow(canvas.look));
        // Danger thickens the walls too, since colour is never the only sign.
        let ([left, right, left_foot, right_foot], colour) = if field.is_in_danger {
            (['█', '█', '▀', '▀'], DANGER)
        } else {
            (['▐', '▌', '▝', '▘'], calm)
        };
        let (west, east) = (self.outline.x, self.inside.right());
        for y in self.inside.top()..self.inside.bottom() {
            canvas.put((west, y), left, colour);
            canvas.put((east, y), right, colour);
        }
        let floor = self.inside.bottom();
        (west..east).for_each(|x| canvas.put((x, floor), '▀', colour));
        canvas.put((west, floor), left_foot, colour);
        canvas.put((east, floor), right_foot, colour);
        if field.is_in_danger {
            for x in [west, east] {
                canvas.put((x, self.inside.y.saturating_sub(1)), '!', bold(DANGER));
            }
        }
    }

    /// The left wall is hatched as high as the waiting garbage will rise.
    fn draw_incoming(&self, canvas: &mut Canvas<'_>, rows: u32, (glyph, colour): (char, Color)) {
        let rows = rows.min(2 * u32::from(self.inside.height)) as i32;
        let mut wall = Rect { x: self.outline.x, width: 1, ..self.inside };
        for place in wall.cut_bottom(self.grid.cell_size.of(0, rows).height).positions() {
            canvas.put(place, glyph, colour);
        }
    }

    fn draw_grid_marks(&self, canvas: &mut Canvas<'_>) {
        let strength = strength(canvas.look.grid.get());
        let one = self.grid.cell_size.of(1, 1);
        for place in self.inside.positions().filter(|_| strength > 0.0) {
            let (across, down) = (place.x - self.inside.x + 1, place.y - self.inside.y + 1);
            if self.grid.cell_size == CellSize::Half {
                // Dots would crowd cells this small, so every other column is lighter.
                let stripe = 0.15 * strength * f32::from(across % 2);
                canvas.tint(Rect::new(place.x, place.y, 1, 1), MUTED, stripe);
            } else if across % one.width == 0 && down % one.height == 0 {
                canvas.put(place, '.', mix(INK, MUTED, 0.1 + 0.8 * strength));
            }
        }
    }
}

/// The visible rows, and those above them in which a piece appears and turns.
fn rows_shown(rules: &Ruleset) -> i32 {
    const SKY_ROWS: i32 = 3;
    let spawn_rows = rules.kinds().map(|kind| rules.shape(rules.spawn_placement(kind)).top() + 1);
    spawn_rows.fold(rules.size().skyline() + SKY_ROWS, i32::max)
}

fn tile_at(field: &FieldView<'_>, look: &LookSettings, cell: Cell) -> Option<Tile> {
    let tile = |kind| Tile::piece(look, field.piece_style(), kind);
    let covers = |piece: &Placement| field.rules.shape(*piece).contains(cell);
    if let Some(piece) = field.piece.filter(covers) {
        // A resting piece dims as its time runs out.
        return Some(tile(piece.kind).tinted(WHITE, 0.1).tinted(INK, 0.25 * field.lock_progress));
    }
    if let Some(ghost) = field.ghost.filter(covers).filter(|_| look.ghost.get() > 0) {
        let colour = mix(tile(ghost.kind).colour(), WHITE, 0.25);
        return Some(Tile::Ghost(mix(INK, colour, 0.15 + 0.85 * strength(look.ghost.get()))));
    }
    if let Some(mark) = field.marks.iter().find(|mark| mark.cells.contains(&cell)) {
        match mark.style {
            // A hint is the shadow of a piece, in white so as not to be taken for the ghost.
            MarkStyle::Target(_) => return Some(Tile::Ghost(WHITE)),
            MarkStyle::Placed(kind) => return Some(tile(kind).tinted(WHITE, 0.1)),
            MarkStyle::Flaw => return Some(Tile::Ghost(DANGER)),
            _ => {}
        }
    }
    // In a diagram the stack is grey, so that the piece in question stands out.
    let is_diagram = field.marks.iter().any(|mark| matches!(mark.style, MarkStyle::Placed(_)));

    Some(match field.board?.block(cell)? {
        Block::Piece(kind) if !field.is_stone(cell) && !is_diagram => {
            let flash = field.lock_flashes(look).find(|(lock, _)| lock.shape.contains(cell));
            tile(kind).tinted(WHITE, flash.map_or(0.0, |(_, light)| 0.6 * light))
        }
        _ => Tile::Garbage,
    })
}
