//! Linking pictures into variants.
//!
//! A fumen does not say whether a page is the next step or an alternative, so the blocks decide:
//! a picture continues whichever earlier ones leave the blocks that it is drawn over.

use std::sync::Arc;

use minofall_engine::{Block, Board, Cell, Ruleset};

use super::Variant;
use super::cut::cuts;
use super::error::Fault;
use super::move_finder::MoveFinder;
use super::opener_stage::{OpenerStage, Piece};
use super::text::Picture;
use super::validate::validate;

pub const MOST_STAGES: usize = 32;
pub const MOST_VARIANTS: usize = 64;
/// The limit on all the checks of one file. A picture of one bag takes about a dozen.
const EFFORT: u32 = 20_000;

/// Takes an opener's pictures in order, and links each to the earlier ones that it continues.
pub struct VariantBuilder<'a> {
    rules: &'a Ruleset,
    finder: MoveFinder<'a>,
    /// The first is the empty board, from which all the others grow.
    routes: Vec<Route>,
}

/// A variant, or the beginning of some.
struct Route {
    stages: Variant,
    /// The board after the last stage, in its pieces' colours, with its full rows still there.
    built: Board,
    /// That board once its full rows have cleared.
    leaves: Board,
    fumen: Option<usize>,
    is_continued: bool,
}

impl<'a> VariantBuilder<'a> {
    pub fn new(rules: &'a Ruleset) -> Self {
        let root = Route::new(Vec::new(), Board::new(rules.size()), None);
        Self { rules, finder: MoveFinder::new(rules, EFFORT), routes: vec![root] }
    }

    pub fn add(&mut self, picture: &Picture) -> Result<(), Fault> {
        let parents = self.parents(picture);
        if parents.is_empty() {
            return Err(self.mismatch(&picture.board));
        }
        for (parent, board) in parents {
            self.continue_route(parent, &board, picture.fumen())?;
            if self.routes.iter().filter(|route| route.is_variant()).count() > MOST_VARIANTS {
                return Err(Fault::TooManyVariants);
            }
        }
        Ok(())
    }

    pub fn into_variants(self) -> Vec<Variant> {
        self.routes.into_iter().filter(Route::is_variant).map(|route| route.stages).collect()
    }

    /// The routes that `picture` continues, each with the picture as it lies over that route.
    fn parents(&self, picture: &Picture) -> Vec<(usize, Board)> {
        let routes = self.routes.iter().enumerate();
        let mut parents: Vec<_> =
            routes.filter_map(|(at, route)| Some((at, route.overlay(&picture.board)?))).collect();
        // A fumen stands alone if it can. And a picture that shows all the earlier pieces in
        // colour fits every step on the way, of which the furthest is meant.
        let rank = |&(at, _): &(usize, Board)| {
            let route = &self.routes[at];
            (route.stages.is_empty() || route.fumen == picture.fumen(), route.pieces())
        };
        let best = parents.iter().map(rank).max();
        parents.retain(|parent| Some(rank(parent)) == best);
        parents
    }

    fn continue_route(
        &mut self,
        parent: usize,
        picture: &Board,
        fumen: Option<usize>,
    ) -> Result<(), Fault> {
        let route = &self.routes[parent];
        let cuts = cuts(picture, &route.leaves, self.rules)?;
        // A picture that adds no piece only shows a result.
        if cuts[0].is_empty() {
            return Ok(());
        }
        let mut built = route.leaves.clone();
        for (cell, block) in picture.blocks().filter(|&(_, block)| block != Block::Garbage) {
            built.fill(cell, block);
        }

        let mut stages = route.stages.clone();
        let begun = match stages.pop_if(|last| route.can_extend(last, picture, &cuts[0])) {
            Some(last) => Arc::unwrap_or_clone(last),
            None => OpenerStage::over(&route.leaves),
        };
        if stages.len() == MOST_STAGES {
            return Err(Fault::TooManyStages);
        }
        let mut stage_of = |cut: &[Piece]| {
            let pieces = [&begun.pieces, cut].concat();
            validate(OpenerStage { pieces, ..begun.clone() }, &mut self.finder)
        };
        // The first cut that can be built, or else what is wrong with the likeliest.
        let stage = stage_of(&cuts[0])
            .or_else(|fault| cuts[1..].iter().find_map(|cut| stage_of(cut).ok()).ok_or(fault))?;
        stages.push(Arc::new(stage));

        self.routes[parent].is_continued = true;
        self.routes.push(Route::new(stages, built, fumen));
        Ok(())
    }

    /// Why a picture continues nothing. It must have grey blocks, or it would start a variant.
    fn mismatch(&self, picture: &Board) -> Fault {
        let first_difference =
            |route: &Route| route.differences(picture).next().unwrap_or_default();
        match self.routes[1..].iter().min_by_key(|route| route.differences(picture).count()) {
            Some(nearest) => Fault::DoesNotFollow(first_difference(nearest)),
            None => Fault::GreyAtStart(first_difference(&self.routes[0])),
        }
    }
}

impl Route {
    fn new(stages: Variant, built: Board, fumen: Option<usize>) -> Self {
        let mut leaves = built.clone();
        leaves.clear_full_rows();
        Self { stages, built, leaves, fumen, is_continued: false }
    }

    fn is_variant(&self) -> bool {
        !self.stages.is_empty() && !self.is_continued
    }

    fn pieces(&self) -> usize {
        self.stages.iter().map(|stage| stage.pieces.len()).sum()
    }

    /// `picture` as it lies over what this route leaves, if it does.
    fn overlay(&self, picture: &Board) -> Option<Board> {
        // A perfect clear ends its variant, or every alternative after it would seem to follow it.
        if self.leaves.is_empty() && !self.stages.is_empty() {
            return None;
        }
        if self.differences(picture).next().is_none() {
            return Some(picture.clone());
        }
        // Some authors leave the full rows in.
        if !self.built.blocks().all(|(cell, block)| shows(picture, cell, block)) {
            return None;
        }
        let full_rows = self.built.clone().clear_full_rows();
        let mut cleared = Board::new(picture.size());
        for (cell, block) in picture.blocks() {
            if full_rows.iter().all(|y| y != cell.y) {
                cleared.fill(full_rows.cell_after(cell), block);
            }
        }
        let fits = self.differences(&cleared).next().is_none();
        fits.then_some(cleared)
    }

    /// The cells where `picture` has a grey block that this route does not leave, or lacks a block
    /// that it does.
    fn differences(&self, picture: &Board) -> impl Iterator<Item = Cell> {
        let extra = picture
            .blocks()
            .filter(|&(cell, block)| block == Block::Garbage && !self.leaves.is_solid(cell));
        let missing = self.leaves.blocks().filter(|&(cell, block)| !shows(picture, cell, block));
        missing.chain(extra).map(|(cell, _)| cell)
    }

    /// Whether `pieces` join the last stage. This gathers a fumen with one piece a page into
    /// stages, which end where rows clear or a new bag shows itself by repeating a piece.
    fn can_extend(&self, last: &OpenerStage, picture: &Board, pieces: &[Piece]) -> bool {
        let is_coloured = |&cell: &Cell| picture.block(cell) != Some(Block::Garbage);
        let is_repeated = |old: &Piece| pieces.iter().any(|new| new.letter == old.letter);
        self.built == self.leaves
            && last.pieces.iter().all(|old| old.cells.iter().all(is_coloured) && !is_repeated(old))
    }
}

/// Whether `picture` has this block, in its own colour or in grey.
fn shows(picture: &Board, cell: Cell, block: Block) -> bool {
    picture.block(cell).is_some_and(|shown| shown == block || shown == Block::Garbage)
}
