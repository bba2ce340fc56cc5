//! One page of a fumen, and what it means as a position in a game.

use std::sync::Arc;

use minofall_engine::{Block, Board, BuiltIn, Cell, Facing, Game, PieceKind, Placement, Ruleset};

use super::{COLUMNS, FumenError, MARKS, Quiz, ROWS};
use crate::board::read_mark;

/// One picture of a fumen: a board, and perhaps a piece and a comment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FumenPage {
    /// Indices into [`MARKS`]: the top row first, and the waiting garbage row last.
    pub(super) cells: [[u8; COLUMNS]; ROWS + 1],
    /// The piece that the page shows, which is not yet part of the cells.
    pub piece: Option<PagePiece>,
    pub comment: Arc<str>,
    pub flags: Flags,
}

/// The piece that a fumen's page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PagePiece {
    pub letter: char,
    pub facing: Facing,
    pub centre: Cell,
}

/// The options that a fumen sets for each page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flags {
    /// The piece locks and full rows clear before the next page. `rise` and `mirror` need this.
    pub lock: bool,
    pub rise: bool,
    pub mirror: bool,
    pub colorize: bool,
}

impl PagePiece {
    /// The placement that covers the same cells, however `rules` draw and turn the piece.
    pub fn placement(self, rules: &Ruleset) -> Result<Placement, FumenError> {
        let standard = BuiltIn::Modern.rules();
        let own = standard.placement_at(standard.kind(self.letter)?, self.facing, self.centre);
        same_cells(own, &standard, rules)
    }
}

/// The placement under the rules `to` that covers the cells of one under the rules `from`.
fn same_cells(piece: Placement, from: &Ruleset, to: &Ruleset) -> Result<Placement, FumenError> {
    let (letter, cells) = (from.letter(piece.kind), from.shape(piece));
    let kind = to.kind(letter)?;
    let mut candidates = [piece.facing].into_iter().chain(Facing::ALL).map(|facing| {
        let own = to.piece(kind).shape(facing);
        Placement {
            kind,
            facing,
            corner: Cell::new(cells.left() - own.left(), cells.bottom() - own.bottom()),
        }
    });
    candidates.find(|&piece| to.shape(piece) == cells).ok_or(FumenError::OtherShape(letter))
}

impl FumenPage {
    pub(super) fn blank() -> Self {
        let cells = [[0; COLUMNS]; ROWS + 1];
        Self { cells, piece: None, comment: Arc::default(), flags: Flags::default() }
    }

    /// A board, with a piece in play if fumen can show it. Blocks of pieces that fumen lacks
    /// become grey.
    pub fn new(
        board: &Board,
        piece: Option<Placement>,
        rules: &Ruleset,
    ) -> Result<Self, FumenError> {
        let standard = BuiltIn::Modern.rules();
        if rules.size().columns() != COLUMNS as i32 {
            return Err(FumenError::Width(rules.size().columns()));
        }
        let mut page = Self {
            flags: Flags { lock: true, colorize: true, ..Flags::default() },
            ..Self::blank()
        };
        let letter = |kind: PieceKind| rules.letter(kind);
        for (cell, block) in board.blocks() {
            let mark = if let Block::Piece(kind) = block { letter(kind) } else { 'X' };
            let row = (ROWS - 1).checked_sub(cell.y as usize).ok_or(FumenError::Height)?;
            let value = MARKS.iter().position(|&known| char::from(known) == mark);
            page.cells[row][cell.x as usize] = value.unwrap_or(MARKS.len() - 1) as u8;
        }
        let piece = piece.and_then(|piece| same_cells(piece, rules, &standard).ok());
        page.piece =
            piece.filter(|&piece| standard.shape(piece).top() < ROWS as i32).map(|piece| {
                PagePiece {
                    letter: standard.letter(piece.kind),
                    facing: piece.facing,
                    centre: piece.corner + standard.piece(piece.kind).centre(piece.facing),
                }
            });
        Ok(page)
    }

    /// A page for each of `placements`, as they are played in turn on `board`.
    pub fn steps(
        board: &Board,
        placements: &[Placement],
        rules: &Ruleset,
    ) -> Result<Vec<Self>, FumenError> {
        let mut board = board.clone();
        let pages = placements.iter().map(|&piece| {
            let page = Self::new(&board, Some(piece), rules);
            board.place(rules.shape(piece), piece.kind);
            board.clear_full_rows();
            page
        });
        pages.collect()
    }

    /// A game's position. Hold and the previews go in the comment, as fumen's quizzes have them.
    pub fn of(game: &Game) -> Result<Self, FumenError> {
        let rules = game.rules();
        let standard = BuiltIn::Modern.rules();
        let mut page = Self::new(game.board(), game.piece(), rules)?;
        let letter = |kind: PieceKind| rules.letter(kind);
        if let Some(current) =
            game.piece().filter(|_| rules.kinds().all(|kind| standard.kind(letter(kind)).is_ok()))
        {
            let (held, next): (String, String) = (
                game.held().map(letter).into_iter().collect(),
                game.previews().map(letter).collect(),
            );
            page.comment = format!("#Q=[{held}]({}){next}", letter(current.kind)).into();
        }
        Ok(page)
    }

    pub fn quiz(&self) -> Option<Quiz<'_>> {
        Quiz::read(&self.comment)
    }

    /// The comment that the next page has, unless it brings its own.
    pub(super) fn comment_after(&self) -> Arc<str> {
        let played = self.piece.filter(|_| self.flags.lock);
        let quiz = played.and_then(|piece| self.quiz()?.after(piece.letter));
        quiz.map_or_else(|| self.comment.clone(), |quiz| quiz.to_string().into())
    }

    /// Row `y`, from -1 (the waiting garbage) to 22, as letters with `X` for grey and `_` for empty.
    pub fn row(&self, y: i32) -> String {
        let row = self.cells[(ROWS as i32 - 1 - y) as usize];
        row.iter().map(|&value| char::from(MARKS[usize::from(value)])).collect()
    }

    /// The cells above the floor, as a board for `rules`.
    pub fn board(&self, rules: &Ruleset) -> Result<Board, FumenError> {
        if rules.size().columns() != COLUMNS as i32 {
            return Err(FumenError::Width(rules.size().columns()));
        }
        let mut board = Board::new(rules.size());
        for y in 0..ROWS as i32 {
            for (x, mark) in (0..).zip(self.row(y).chars()) {
                if let Some(block) = read_mark(mark, rules)? {
                    board.fill(Cell::new(x, y), block);
                }
            }
        }
        Ok(board)
    }

    /// The cells that the next page starts from, unless the piece lies outside the field.
    pub(super) fn cells_after(&self) -> Option<[[u8; COLUMNS]; ROWS + 1]> {
        let mut cells = self.cells;
        if !self.flags.lock {
            return Some(cells);
        }
        if let Some(piece) = self.piece {
            let standard = BuiltIn::Modern.rules();
            let value = MARKS.iter().position(|&mark| char::from(mark) == piece.letter)? as u8;
            for Cell { x, y } in standard.shape(piece.placement(&standard).ok()?).cells() {
                let row = cells[..ROWS].get_mut(usize::try_from(ROWS as i32 - 1 - y).ok()?)?;
                *row.get_mut(usize::try_from(x).ok()?)? = value;
            }
        }
        for row in 0..ROWS {
            if !cells[row].contains(&0) {
                cells[row] = [0; COLUMNS];
                cells[..=row].rotate_right(1);
            }
        }
        if self.flags.rise {
            cells[0] = [0; COLUMNS];
            cells.rotate_left(1);
        }
        if self.flags.mirror {
            cells[..ROWS].iter_mut().for_each(|row| row.reverse());
        }
        Some(cells)
    }
}
