//! Plain facts about a board, of the kind that a player can check by looking.

use minofall_engine::{
    Board, Cell, Move, PieceKind, Placement, Playfield, Reach, RowSet, Ruleset, Spin,
};

/// A shallower gap takes a J or an L. From this depth only an I fills it.
const WELL_DEPTH: i32 = 3;

/// A board with its rules, which can be asked about its heights, holes, wells and T-spin slots.
#[derive(Clone, Debug)]
pub(crate) struct BoardFacts<'a> {
    pub rules: &'a Ruleset,
    pub board: Board,
}

/// A column that is lower than both of its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Well {
    pub x: i32,
    pub floor: i32,
    pub depth: i32,
}

impl Well {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.floor..self.floor + self.depth).map(move |y| Cell::new(self.x, y))
    }
}

impl<'a> BoardFacts<'a> {
    /// What is left once `piece` has locked, and the rows that it cleared.
    pub fn after(&self, piece: Placement) -> (BoardFacts<'a>, RowSet) {
        let mut board = self.board.clone();
        board.place(self.rules.shape(piece), piece.kind);
        let cleared = board.clear_full_rows();
        (Self { rules: self.rules, board }, cleared)
    }

    /// How many rows of garbage must have risen to turn this board into `real`.
    pub fn rows_risen(&self, real: &Board) -> u32 {
        (real.stack_height() - self.board.stack_height()).max(0) as u32
    }

    pub fn heights(&self) -> Vec<i32> {
        let height = |x| self.blocks_above(Cell::new(x, -1)).last().map_or(0, |top| top + 1);
        (0..self.board.size().columns()).map(height).collect()
    }

    /// The rows in which there is a block straight above `cell`, lowest first.
    pub fn blocks_above(&self, Cell { x, y }: Cell) -> impl Iterator<Item = i32> {
        (y + 1..self.board.stack_height()).filter(move |&y| self.board.is_solid(Cell::new(x, y)))
    }

    pub fn is_hole(&self, cell: Cell) -> bool {
        !self.board.is_solid(cell) && self.blocks_above(cell).next().is_some()
    }

    /// Empty cells with a block somewhere above, highest first.
    pub fn holes(&self) -> impl Iterator<Item = Cell> {
        let row = |y| (0..self.board.size().columns()).map(move |x| Cell::new(x, y));
        (0..self.board.stack_height()).rev().flat_map(row).filter(|&cell| self.is_hole(cell))
    }

    pub fn wells(&self) -> Vec<Well> {
        let heights = self.heights();
        let well = |(x, &floor): (usize, &i32)| {
            let neighbours = [x.wrapping_sub(1), x + 1].into_iter().filter_map(|x| heights.get(x));
            Some(Well { x: x as i32, floor, depth: neighbours.min()? - floor })
        };
        heights.iter().enumerate().filter_map(well).filter(|it| it.depth >= WELL_DEPTH).collect()
    }

    /// The differences in height between neighbouring columns. Those at the sides of the lowest
    /// column count as none, since it may be kept open on purpose.
    pub fn steps(&self) -> Vec<u32> {
        let heights = self.heights();
        let lowest = (0..heights.len()).min_by_key(|&x| heights[x]);
        let counts = |x| lowest != Some(x) && lowest != Some(x - 1);
        let step = |x: usize| if counts(x) { heights[x - 1].abs_diff(heights[x]) } else { 0 };
        (1..heights.len()).map(step).collect()
    }

    /// Every way in which a new piece could lock, ignoring gravity.
    pub fn moves(&self, kind: PieceKind) -> Vec<Move> {
        Playfield { rules: self.rules, board: &self.board }.moves_of(kind, Reach::Tucks)
    }

    /// Where a T could be spun in to clear at least so many `lines`.
    pub fn spin_slot(&self, lines: u32) -> Option<Placement> {
        let spins =
            self.moves(self.rules.t_piece()?).into_iter().filter(|it| it.spin == Spin::Full);
        spins.map(|it| it.piece).find(|&piece| self.after(piece).1.count() >= lines)
    }

    /// The cells that were open to the sky, and are holes once `piece` has locked. Each comes as
    /// it lies before any rows clear, and as it lies after.
    pub fn covered_by(&self, piece: Placement) -> Vec<(Cell, Cell)> {
        let (after, cleared) = self.after(piece);
        let holes = after.holes().map(|hole| (cleared.cell_before(hole), hole));
        holes.filter(|&(was, _)| !self.is_hole(was)).collect()
    }

    /// The cells that `piece` [covers](Self::covered_by) and walls in on every side.
    pub fn sealed_by(&self, piece: Placement) -> Vec<(Cell, Cell)> {
        let (mut covered, (after, _)) = (self.covered_by(piece), self.after(piece));
        covered.retain(|&(_, hole)| !after.is_open(hole));
        covered
    }

    /// How many of these moves it takes to fill a hole, or to open it to the sky.
    pub fn moves_to_open(
        &self,
        mut hole: Cell,
        moves: impl Iterator<Item = Move>,
    ) -> Option<usize> {
        let mut facts = self.clone();
        (1..).zip(moves).find_map(|(count, Move { piece, .. })| {
            let is_filled = self.rules.shape(piece).contains(hole);
            let (after, cleared) = facts.after(piece);
            (facts, hole) = (after, cleared.cell_after(hole));
            (is_filled || !facts.is_hole(hole)).then_some(count)
        })
    }

    /// Whether empty cells lead from this one to the sky.
    fn is_open(&self, from: Cell) -> bool {
        let (mut reached, mut waiting) = (vec![from], vec![from]);
        while let Some(cell) = waiting.pop() {
            if !self.is_hole(cell) {
                return true;
            }
            for next in [(0, 1), (1, 0), (-1, 0), (0, -1)].map(|(x, y)| cell + Cell::new(x, y)) {
                if !self.board.is_solid(next) && !reached.contains(&next) {
                    reached.push(next);
                    waiting.push(next);
                }
            }
        }
        false
    }
}
