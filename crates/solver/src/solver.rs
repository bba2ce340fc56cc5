//! A rule set, checked and made ready for solving.

use minofall_engine::rules::KickSystem;
use minofall_engine::{Action, Cell, Facing, Letter, PieceKind, Ruleset, Shape};

use crate::cells::Cells;
use crate::move_finder::MoveFinder;
use crate::queue::Kind;
use crate::tile::TileIndex;

/// Why the solver could not promise exact answers under some rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsupported {
    #[error("the solver needs a board 10 wide, and this one is {0}")]
    Width(i32),
    #[error("the solver handles up to 7 kinds of piece, and these rules have {0}")]
    Kinds(usize),
    #[error("the solver needs pieces of four joined blocks, and {0} is not one")]
    Shape(Letter),
    #[error("the solver cannot follow the centre-column rule of ars kicks")]
    CentreColumn,
    #[error("this board's height and these kicks leave the solver room for {most} lines at most")]
    Lines { most: u32 },
}

/// Finds perfect clears under one rule set. Make it once, since it builds tables, and ask it for
/// any number of [puzzles](Self::puzzle).
#[derive(Debug)]
pub struct Solver {
    pub(crate) kinds: Vec<PieceKind>,
    pub(crate) finders: Vec<MoveFinder>,
    pub(crate) tiles: TileIndex,
    pub(crate) has_hold: bool,
    pub(crate) most_lines: u32,
}

impl Solver {
    pub fn new(rules: &Ruleset) -> Result<Self, Unsupported> {
        if rules.size().columns() != Cells::COLUMNS as i32 {
            return Err(Unsupported::Width(rules.size().columns()));
        }
        for piece in rules.pieces() {
            if !Facing::ALL.into_iter().all(|facing| is_tetromino(piece.shape(facing))) {
                return Err(Unsupported::Shape(piece.letter));
            }
            if piece.kick_system() == Some(KickSystem::Ars) {
                return Err(Unsupported::CentreColumn);
            }
        }
        if rules.pieces().len() > Kind::COUNT {
            return Err(Unsupported::Kinds(rules.pieces().len()));
        }
        let finders: Vec<_> = rules.kinds().map(|kind| MoveFinder::new(rules, kind)).collect();
        Ok(Self {
            kinds: rules.kinds().collect(),
            tiles: TileIndex::new(&finders),
            has_hold: rules.allows(Action::Hold),
            most_lines: most_lines(rules, &finders),
            finders,
        })
    }

    pub(crate) fn finder(&self, kind: Kind) -> &MoveFinder {
        &self.finders[kind.index()]
    }
}

fn is_tetromino(shape: Shape) -> bool {
    let steps = [Cell::new(1, 0), Cell::new(0, 1)];
    let neighbours = shape.cells().flat_map(|cell| steps.map(|step| cell + step));
    // Four blocks that are not all joined share two edges at most.
    shape.cells().count() == 4 && neighbours.filter(|&cell| shape.contains(cell)).count() >= 3
}

/// A [`MoveFinder`] assumes that every place from which a kick could reach the stack is on its
/// grid, and that a new piece can get to them all.
fn most_lines(rules: &Ruleset, finders: &[MoveFinder]) -> u32 {
    let lowest_start = |kind| {
        let bottoms = Facing::ALL.map(|facing| rules.piece(kind).shape(facing).bottom());
        rules.spawn_placement(kind).corner.y + bottoms.into_iter().min().unwrap_or(0)
    };
    // One row less, as a piece may drop as it appears.
    let sky =
        rules.kinds().map(|kind| lowest_start(kind) - 1).fold(rules.size().skyline(), i32::min);
    let deepest_kick = finders.iter().map(|finder| finder.deepest_kick).max().unwrap_or(0);
    (sky.clamp(0, Cells::HEIGHT as i32) as u32).saturating_sub(deepest_kick).min(Cells::LINES)
}
