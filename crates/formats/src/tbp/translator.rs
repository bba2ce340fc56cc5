//! Between the protocol's values and the engine's.

use std::sync::Arc;

use minofall_engine::{self as engine, Block, Board, Cell, PieceKind, Ruleset};

use super::{COLUMNS, Location, Move, Piece, ROWS, Row};

/// A rule set that is known to have the protocol's board and pieces.
#[derive(Clone, Debug)]
pub struct Translator {
    rules: Arc<Ruleset>,
    /// In the order of the rule set's pieces.
    pieces: Vec<(Piece, PieceKind)>,
}

impl Translator {
    /// Returns `None` for rules that the protocol cannot describe.
    pub fn new(rules: Arc<Ruleset>) -> Option<Self> {
        let name = |kind| Some((rules.piece(kind).letter.to_string().parse().ok()?, kind));
        let pieces: Vec<_> = rules.kinds().map(name).collect::<Option<_>>()?;
        let size = (rules.size().columns() as usize, rules.size().ceiling() as usize);
        (size == (COLUMNS, ROWS) && pieces.len() == Piece::ALL.len())
            .then_some(Self { rules, pieces })
    }

    pub fn read_piece(&self, piece: Piece) -> PieceKind {
        self.pieces.iter().find(|pair| pair.0 == piece).expect("`new` found all seven").1
    }

    pub fn write_piece(&self, kind: PieceKind) -> Piece {
        self.pieces[kind.index()].0
    }

    pub fn read_move(&self, Move { location, spin }: Move) -> engine::Move {
        let Location { piece, orientation, x, y } = location;
        let piece = self.rules.placement_at(self.read_piece(piece), orientation, [x, y].into());
        engine::Move { piece, spin }
    }

    pub fn write_move(&self, engine::Move { piece, spin }: engine::Move) -> Move {
        let centre = piece.corner + self.rules.piece(piece.kind).centre(piece.facing);
        let location = Location {
            piece: self.write_piece(piece.kind),
            orientation: piece.facing,
            x: centre.x as i16,
            y: centre.y as i16,
        };
        Move { location, spin }
    }

    /// Missing rows are empty, rows past the ceiling are dropped, and a strange letter is garbage.
    pub fn read_board(&self, rows: &[Row]) -> Board {
        let mut board = Board::new(self.rules.size());
        for (y, row) in (0..).zip(rows) {
            for (x, letter) in (0..).zip(row).filter_map(|(x, &cell)| Some((x, cell?))) {
                let block = self.rules.kind(letter).map_or(Block::Garbage, Block::Piece);
                board.fill(Cell::new(x, y), block);
            }
        }
        board
    }

    pub fn write_board(&self, board: &Board) -> Vec<Row> {
        let mut rows = vec![Row::default(); ROWS];
        for (Cell { x, y }, block) in board.blocks() {
            rows[y as usize][x as usize] = Some(match block {
                Block::Piece(kind) => self.rules.letter(kind),
                Block::Garbage => 'G',
            });
        }
        rows
    }
}
