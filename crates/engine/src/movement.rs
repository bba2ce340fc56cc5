//! Where a piece can go. Nothing here changes anything: each move gives a new placement or none.

use crate::board::Board;
use crate::geometry::{Cell, Direction, Turn};
use crate::kicks::KickSystem;
use crate::piece::{PieceKind, Placement};
use crate::rules::Ruleset;

/// A board, and the rules by which pieces move on it.
#[derive(Clone, Copy)]
pub struct Playfield<'a> {
    pub rules: &'a Ruleset,
    pub board: &'a Board,
}

/// A turn that worked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turned {
    pub to: Placement,
    /// Which test fitted: 1 is in place, 2 the first kick, and so on.
    pub test: usize,
}

impl Playfield<'_> {
    pub fn fits(self, piece: Placement) -> bool {
        self.board.fits(self.rules.shape(piece))
    }

    /// Where a new piece appears, whether or not it fits there. Rules with a clutch lift a
    /// blocked piece until it does fit, if the last lock cleared a line.
    pub fn spawn_placement(self, kind: PieceKind, follows_a_clear: bool) -> Placement {
        let usual = self.rules.spawn_placement(kind);
        if !(follows_a_clear && self.rules.sheet().spawn.clutch) {
            return usual;
        }
        let mut lifted = (0..self.rules.size().ceiling()).map(|up| usual.moved(Cell::new(0, up)));
        lifted.find(|&piece| self.fits(piece)).unwrap_or(usual)
    }

    pub fn moved(self, piece: Placement, step: Cell) -> Option<Placement> {
        Some(piece.moved(step)).filter(|&moved| self.fits(moved))
    }

    /// Slides the piece as far as it goes in `direction`.
    pub fn slid(self, piece: Placement, direction: Direction) -> Placement {
        self.pushed(piece, direction.step())
    }

    /// Where the piece would land: its ghost.
    pub fn dropped(self, piece: Placement) -> Placement {
        // Nothing above the stack can stop it, so it skips those rows.
        let open_air = (self.rules.shape(piece).bottom() - self.board.stack_height()).max(0);
        self.pushed(piece.moved(Cell::new(0, -open_air)), Cell::DOWN)
    }

    pub fn is_resting(self, piece: Placement) -> bool {
        self.moved(piece, Cell::DOWN).is_none()
    }

    /// Whether a straight drop from above the stack could have brought the piece here.
    pub fn is_open_to_sky(self, piece: Placement) -> bool {
        self.rules.shape(piece).cells().all(|Cell { x, y }| {
            (y + 1..self.board.stack_height()).all(|above| self.board.row(above) >> x & 1 == 0)
        })
    }

    /// Turns the piece in its box, then tries each kick in order. The first that fits wins.
    pub fn turned(self, piece: Placement, turn: Turn) -> Option<Turned> {
        let definition = self.rules.piece(piece.kind);
        let in_place = Placement { facing: piece.facing.turned(turn), ..piece };
        if definition.kick_system() == Some(KickSystem::Ars)
            && self.is_caught_in_centre(piece, in_place)
        {
            return None;
        }
        (1..)
            .zip(definition.tests(piece.facing, turn))
            .find_map(|(test, step)| Some(Turned { to: self.moved(in_place, step)?, test }))
    }

    /// The centre-column rule: a piece that lies across the whole of its three-wide box, as a
    /// flat T, J or L does, may not kick if the first cell in its way, in reading order, is in
    /// the middle column.
    fn is_caught_in_centre(self, from: Placement, to: Placement) -> bool {
        let lies_across = self.rules.piece(from.kind).side == 3
            && self.rules.shape(from).board_rows().any(|(_, row)| row.count_ones() == 3);
        let blocked = self.rules.shape(to).cells().filter(|&cell| self.board.is_solid(cell));
        lies_across
            && blocked
                .min_by_key(|cell| (-cell.y, cell.x))
                .is_some_and(|first| first.x == to.corner.x + 1)
    }

    fn pushed(self, mut piece: Placement, step: Cell) -> Placement {
        while let Some(further) = self.moved(piece, step) {
            piece = further;
        }
        piece
    }
}
