//! Mouse play: from where the pointer is to the placement that it means.

use minofall_engine::{Cell, Facing, Game, Input, Paths, Placement, Reach, Shape};

/// Where the pointer is over the well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    /// The place, in cells from the lower left corner.
    pub at: [f32; 2],
    /// Chosen with the wheel. Until then the best fit is taken.
    pub facing: Option<Facing>,
}

impl Aim {
    /// The reachable placement that best fits the pointer, and the keys that drop the piece there.
    pub fn target(self, game: &Game) -> Option<(Placement, Vec<Input>)> {
        let (field, rules) = (game.playfield(), game.rules());
        let paths = Paths::explore(field, game.piece()?, Reach::Tucks);
        let mut landings: Vec<(f32, Placement)> = paths
            .landings()
            .filter(|landing| self.facing.is_none_or(|facing| facing == landing.facing))
            .map(|landing| (self.misfit(game, rules.shape(landing)), landing))
            .collect();
        landings.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        // The best nearly always works; the rest are for a piece that is about to lock.
        let mut best = landings.into_iter().take(8);
        best.find_map(|(_, landing)| {
            Some((landing, paths.play_at_once(game, rules.shape(landing))?))
        })
    }

    /// How far a shape's middle is from the pointer, plus a little for each gap that it would cover.
    fn misfit(self, game: &Game, shape: Shape) -> f32 {
        let board = game.board();
        let [x, y] = self.at;
        // A pointer high in the air means the top of the stack beneath it.
        let surface =
            (0..board.stack_height()).rfind(|&row| board.is_solid(Cell::new(x as i32, row)));
        let y = y.min(surface.map_or(0.0, |row| row as f32 + 1.0) + 1.0);

        let count = shape.cells().count() as f32;
        let sum = shape.cells().fold(Cell::default(), |sum, cell| sum + cell);
        let (across, up) = (sum.x as f32 / count + 0.5 - x, sum.y as f32 / count + 0.5 - y);
        let beneath = shape.cells().map(|cell| cell + Cell::DOWN);
        let gaps = beneath.filter(|&cell| !shape.contains(cell) && !board.is_solid(cell)).count();
        let tidiness = if self.facing.is_none() { 0.35 } else { 0.0 };
        across.hypot(0.7 * up) + tidiness * gaps as f32
    }
}
