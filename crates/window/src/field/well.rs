//! The well, its stack and its piece.

use egui::emath::GuiRounding;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use minofall_app::LookSettings;
use minofall_app::view::{FieldView, MarkStyle};
use minofall_engine::{Cell, PieceKind, Placement};

use super::{effects, marks};
use crate::blocks::{Blocks, Tile};
use crate::screen::Canvas;
use crate::theme::{self, DANGER, GOLD, INK, MUTED};

/// Rows that are drawn above the well, where pieces appear.
const SKY_ROWS: f32 = 3.0;
pub(super) const LARGEST_CELL: f32 = 54.0;

/// A well is the grid that pieces fall into, placed on screen and ready to be painted.
pub struct Well<'a> {
    /// This covers the visible rows, but not those above them where pieces appear.
    pub rect: Rect,
    pub(super) blocks: Blocks,
    pub(super) look: &'a LookSettings,
    rows: i32,
    sky_rows: f32,
    pixels_per_point: f32,
}

impl<'a> Well<'a> {
    /// Returns the columns and rows that a well needs room for.
    pub fn cells(field: &FieldView<'_>) -> Vec2 {
        let size = field.rules.size();
        vec2(size.columns() as f32, size.skyline() as f32 + SKY_ROWS)
    }

    /// Makes the largest well that fits in `room` with the rows above it, in cells of whole pixels.
    pub fn fit(canvas: &mut Canvas<'a>, field: &FieldView<'_>, room: Rect) -> Self {
        Self::fit_rows(canvas, field, room, (field.rules.size().skyline(), SKY_ROWS))
    }

    /// Fits only the lowest `rows`, with no room above them.
    pub fn cropped(canvas: &mut Canvas<'a>, field: &FieldView<'_>, room: Rect, rows: i32) -> Self {
        Self::fit_rows(canvas, field, room, (rows, 0.0))
    }

    fn fit_rows(
        canvas: &mut Canvas<'a>,
        field: &FieldView<'_>,
        room: Rect,
        (rows, sky_rows): (i32, f32),
    ) -> Self {
        let cells = vec2(field.rules.size().columns() as f32, rows as f32);
        let side = (room.size() / (cells + vec2(0.0, sky_rows))).min_elem().min(LARGEST_CELL);
        let blocks = canvas.atlases.batch(canvas.ui.ctx(), field.piece_style(), side);
        let centre = room.center() + vec2(0.0, sky_rows * blocks.side / 2.0);
        let rect = Rect::from_center_size(centre, cells * blocks.side);
        let mut well = Self {
            rect,
            blocks,
            rows,
            sky_rows,
            look: canvas.look,
            pixels_per_point: canvas.ui.pixels_per_point(),
        };
        well.move_by(Vec2::ZERO);
        well
    }

    pub fn paint(mut self, painter: &Painter, field: &FieldView<'_>) {
        self.move_by(vec2(0.0, effects::bump(&self, field)));
        self.paint_frame(painter, field);
        let mut light = Mesh::default();
        effects::trails(&mut light, &self, field);
        painter.add(light);

        self.add_stack(field);
        marks::add_blocks(&mut self, field);
        let pale = |well: &Self, at: Placement| {
            well.colour(field, at.kind).lerp_to_gamma(Color32::WHITE, 0.25)
        };
        if let Some(target) = field.target {
            self.add_piece(field, target, Tile::Piece(target.kind), theme::white(0.4));
            self.add_piece(field, target, Tile::Ghost, Color32::WHITE);
        } else if let Some(ghost) = field.ghost {
            let strength = self.look.ghost.get() as f32 / 100.0;
            self.add_piece(field, ghost, Tile::Ghost, pale(&self, ghost).gamma_multiply(strength));
        }
        if let Some(piece) = field.piece {
            // A resting piece dims as its time runs out.
            let light = Color32::from_gray((255.0 - 90.0 * field.lock_progress) as u8);
            self.add_piece(field, piece, Tile::Piece(piece.kind), light);
        }
        if let Some((cell, block)) = field.brush {
            self.blocks.add(self.cell(cell).min, block.into(), theme::white(0.5));
            self.blocks.add(self.cell(cell).min, Tile::Ghost, Color32::WHITE);
        }
        effects::lock_flashes(&mut self, field);

        let mut light = Mesh::default();
        effects::bursts(&mut light, &self, field);
        let lines = marks::lines(painter, &self, field);
        self.blocks.paint(painter);
        painter.add(light);
        painter.extend(lines);
    }

    pub(super) fn colour(&self, field: &FieldView<'_>, kind: PieceKind) -> Color32 {
        theme::colour(field.piece_style().colour(self.look.palette, kind))
    }

    pub(super) fn cell(&self, Cell { x, y }: Cell) -> Rect {
        let top_left = self.rect.left_bottom() + vec2(x as f32, -(y + 1) as f32) * self.blocks.side;
        Rect::from_min_size(top_left, Vec2::splat(self.blocks.side))
    }

    pub(super) fn add_piece(
        &mut self,
        field: &FieldView<'_>,
        piece: Placement,
        tile: Tile,
        tint: Color32,
    ) {
        for cell in field.rules.shape(piece).cells() {
            self.blocks.add(self.cell(cell).min, tile, tint);
        }
    }

    fn add_stack(&mut self, field: &FieldView<'_>) {
        // In a diagram the stack stands back, behind the piece that is being talked of.
        let is_diagram = field.marks.iter().any(|it| matches!(it.style, MarkStyle::Placed(_)));
        let light = Color32::from_gray(if is_diagram { 120 } else { 238 });
        for (cell, block) in field.board.iter().flat_map(|board| board.blocks()) {
            let tile = if field.is_stone(cell) { Tile::Garbage } else { block.into() };
            self.blocks.add(self.cell(cell).min, tile, light);
        }
    }

    /// Moves it, and snaps it to whole pixels.
    fn move_by(&mut self, step: Vec2) {
        let corner = (self.rect.min + step).round_to_pixels(self.pixels_per_point);
        self.rect = Rect::from_min_size(corner, self.rect.size());
    }

    fn paint_frame(&self, painter: &Painter, field: &FieldView<'_>) {
        let rect = self.rect;
        let size = field.rules.size();
        let outer = rect.expand(3.0).with_min_y(rect.top());
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(outer, INK.gamma_multiply(0.86));
        let sky =
            outer.with_min_y(rect.top() - self.sky_rows * self.blocks.side).with_max_y(rect.top());
        theme::gradient(&mut mesh, sky, Color32::TRANSPARENT, INK.gamma_multiply(0.3));

        let hair = self.pixels_per_point.round().max(1.0) / self.pixels_per_point;
        let grid = theme::white(
            0.002 * self.look.grid.get() as f32 * (self.blocks.side / 24.0).clamp(0.5, 1.0),
        );
        for x in (1..size.columns()).map(|x| self.cell(Cell::new(x, 0)).left()) {
            mesh.add_colored_rect(rect.with_min_x(x).with_max_x(x + hair), grid);
        }
        for y in (0..self.rows).map(|y| self.cell(Cell::new(0, y)).top()) {
            mesh.add_colored_rect(rect.with_min_y(y).with_max_y(y + hair), grid);
        }
        if field.is_in_danger {
            let haze = outer.with_max_y(rect.top() + rect.height() * 0.3);
            theme::gradient(&mut mesh, haze, theme::glow(DANGER, 0.22), Color32::TRANSPARENT);
        }
        // Waiting garbage is a meter beside the wall, with a notch for each row. Rows that
        // cannot rise yet are thinner.
        for y in 0..(field.incoming as i32).min(self.rows) {
            let row = self.cell(Cell::new(0, y)).shrink2(vec2(0.0, 1.0));
            let full = (self.blocks.side / 3.0).clamp(4.0, 9.0);
            let (width, colour) =
                if y < field.imminent as i32 { (full, DANGER) } else { (full / 2.0, GOLD) };
            mesh.add_colored_rect(
                row.with_min_x(rect.left() - 6.0 - width).with_max_x(rect.left() - 6.0),
                colour,
            );
        }
        painter.add(mesh);

        let calm =
            MUTED.gamma_multiply(0.6).lerp_to_gamma(theme::ACCENT, field.level_glow(self.look));
        // Danger thickens the edge too, since colour is never the only sign.
        let edge =
            if field.is_in_danger { Stroke::new(4.0, DANGER) } else { Stroke::new(2.0, calm) };
        painter.line(
            rim(outer.expand2(Vec2::splat(edge.width / 2.0 - 1.0)).with_min_y(rect.top())),
            edge,
        );
    }
}

/// Traces two walls and a floor with rounded corners. The top is open.
fn rim(rect: Rect) -> Vec<Pos2> {
    const RADIUS: f32 = 6.0;
    let arc = |centre: Pos2, from: f32| {
        (0..=5).map(move |step| {
            centre + RADIUS * Vec2::angled((from - step as f32 * 18.0).to_radians())
        })
    };
    let floor = rect.bottom() - RADIUS;
    [rect.left_top()]
        .into_iter()
        .chain(arc(pos2(rect.left() + RADIUS, floor), 180.0))
        .chain(arc(pos2(rect.right() - RADIUS, floor), 90.0))
        .chain([rect.right_top()])
        .collect()
}
