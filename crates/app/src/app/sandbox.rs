//! The sandbox's tools.

use minofall_engine::{
    Block, Board, Cell, Edit, Game, Garbage, Input, Micros, PieceKind, Placement, Ruleset, Size,
};
use minofall_formats::{FumenError, FumenPage, read_fumen, read_queue, write_fumen};
use rand_xoshiro::rand_core::Rng;

use super::App;
use crate::play::OpenFumen;
use crate::request::{Problem, Request};
use minofall_cues::Sound;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Tool {
    Undo,
    Redo,
    /// None puts the brush away, so that the mouse plays pieces.
    Brush(Option<Block>),
    Gravity(bool),
    Garbage,
    Wipe,
    Paste,
    Page(usize),
}

pub(crate) struct Sandbox {
    pub brush: Option<Block>,
    pub pointer: Option<Cell>,
    /// While a button is down: what it paints, and whether it has painted anything yet.
    stroke: Option<(Option<Block>, bool)>,
}

impl Default for Sandbox {
    fn default() -> Self {
        Self { brush: Some(Block::Garbage), pointer: None, stroke: None }
    }
}

impl App {
    pub(crate) fn use_tool(&mut self, tool: Tool, now: Micros) {
        let Some(session) = self.session.as_mut().filter(|session| session.allows_undo()) else {
            return;
        };
        match tool {
            Tool::Undo => {
                session.travel(now, -1);
                // The move that ended the game can be taken back too.
                self.pages.pop_if(|(page, _)| *page == crate::menu::Page::Results);
            }
            Tool::Redo => session.travel(now, 1),
            _ if !session.is_sandbox() => {}
            Tool::Brush(brush) => self.sandbox.brush = brush,
            Tool::Gravity(is_on) => session.apply(now, Input::Edit(Edit::Gravity(is_on))),
            Tool::Garbage => {
                let gap = self.seeds.next_u64() % session.game().board().size().columns() as u64;
                session.edit(now, [Input::Garbage(Garbage { rows: 4, gap: gap as u8 })], true);
            }
            Tool::Wipe => session.edit(now, [Input::Edit(Edit::Wipe)], true),
            Tool::Paste => self.requests.push(Request::Paste),
            Tool::Page(index) => {
                if let Some(fumen) = session.fumen().filter(|fumen| index < fumen.pages.len()) {
                    let fumen = OpenFumen { index, ..fumen.clone() };
                    self.show_page(fumen, now);
                }
            }
        }
    }

    /// Deals the typed pieces, starting with the one in play.
    pub(crate) fn type_queue(&mut self, text: &str, now: Micros) {
        let Some(session) = &mut self.session else { return };
        let game = session.game();
        match read_queue(text, game.rules()) {
            Ok(queue) => {
                let first =
                    queue.first().and_then(|&kind| room_for(kind, game.board(), game.rules()));
                let edits = queue_edits(&queue).chain(first.map(Edit::Piece));
                session.edit(now, edits.map(Input::Edit), true);
            }
            Err(error) => self.report(Problem::BadQueue, error, now),
        }
    }

    pub(super) fn paste_fumen(&mut self, text: &str, now: Micros) {
        match read_fumen(text) {
            Ok(pages) => self.show_page(OpenFumen { pages: pages.into(), index: 0 }, now),
            Err(error) => self.report(Problem::BadFumen, error, now),
        }
    }

    /// Copies the position of the replay or the game in view.
    pub(super) fn copy_fumen(&mut self, now: Micros) {
        let game = self.viewer.as_ref().map(|viewer| viewer.game());
        match game.or(self.session.as_ref().map(|session| session.game())).map(FumenPage::of) {
            Some(Ok(page)) => self.requests.push(Request::Copy(write_fumen(&[page]))),
            Some(Err(error)) => self.report(Problem::BadFumen, error, now),
            None => {}
        }
    }

    /// A button went down. On a cell that already has the brush's colour, it erases.
    pub(crate) fn start_stroke(&mut self, erases: bool, now: Micros) {
        let (Some(cell), Some(session)) = (self.sandbox.pointer, &self.session) else { return };
        let there = session.game().board().block(cell);
        self.sandbox.stroke =
            Some((self.sandbox.brush.filter(|&brush| !erases && there != Some(brush)), false));
        self.paint(cell, now);
    }

    pub(crate) fn end_stroke(&mut self) {
        self.sandbox.stroke = None;
    }

    /// A quick stroke skips cells, so those between the last place and this one are painted too.
    pub(crate) fn move_brush(&mut self, to: Option<Cell>, now: Micros) {
        let (from, Some(to)) = (std::mem::replace(&mut self.sandbox.pointer, to), to) else {
            return;
        };
        let way = to - from.unwrap_or(to);
        let steps = way.x.abs().max(way.y.abs()).max(1);
        for left in (0..steps).rev() {
            self.paint(to - Cell::new(way.x * left / steps, way.y * left / steps), now);
        }
    }

    fn paint(&mut self, cell: Cell, now: Micros) {
        if let (Some((paint, has_painted)), Some(session)) =
            (&mut self.sandbox.stroke, &mut self.session)
            && session.game().board().block(cell) != *paint
        {
            session.edit(
                now,
                [Input::Edit(Edit::Paint(cell, *paint))],
                !std::mem::replace(has_painted, true),
            );
            session.stage.play(Sound::Shift);
        }
    }

    fn show_page(&mut self, fumen: OpenFumen, now: Micros) {
        let Some(session) = self.session.as_mut().filter(|it| it.is_sandbox()) else { return };
        match page_edits(fumen.page(), session.game()) {
            Ok(edits) => {
                session.open_page(now, fumen, edits.into_iter().map(Input::Edit).collect())
            }
            Err(error) => self.report(Problem::BadFumen, error, now),
        }
    }
}

/// Makes all but the first of `queue` the coming pieces.
fn queue_edits(queue: &[PieceKind]) -> impl Iterator<Item = Edit> {
    let coming =
        (0..=u8::MAX).zip(queue.iter().skip(1)).map(|(index, &kind)| Edit::Queue(index, kind));
    [Edit::FreshQueue].into_iter().chain(coming)
}

/// Where a piece appears, or the nearest free place above that.
fn room_for(kind: PieceKind, board: &Board, rules: &Ruleset) -> Option<Placement> {
    let lowest = -i32::from(rules.sheet().spawn.drop);
    let mut lifted =
        (lowest..Size::BUFFER).map(|rows| rules.spawn_placement(kind).moved(Cell::new(0, rows)));
    lifted.find(|&piece| board.fits(rules.shape(piece)))
}

fn page_edits(page: &FumenPage, game: &Game) -> Result<Vec<Edit>, FumenError> {
    let (rules, board) = (game.rules(), page.board(game.rules())?);
    let (mut edits, mut kind) = (vec![Edit::Wipe], game.piece().map(|piece| piece.kind));
    if let Some(quiz) = page.quiz() {
        // A drawn piece may have come by a hold. One that is not to hand goes before the queue.
        let drawn = page.piece.map(|piece| piece.letter);
        let (quiz, extra) = match drawn.and_then(|letter| quiz.with_current(letter)) {
            Some(swapped) => (swapped, None),
            None => (quiz, drawn),
        };
        let queue =
            read_queue(&String::from_iter(extra.into_iter().chain(quiz.queue.chars())), rules)?;
        kind = queue.first().copied().or(kind);
        edits.push(Edit::Hold(read_queue(&quiz.held, rules)?.first().copied()));
        edits.extend(queue_edits(&queue));
    }
    // No cell can be painted beneath the piece, so it first goes where the page leaves room.
    let drawn = page.piece.map(|piece| piece.placement(rules)).transpose()?;
    let elsewhere = || room_for(drawn.map(|piece| piece.kind).or(kind)?, &board, rules);
    edits.extend(
        drawn.filter(|&piece| board.fits(rules.shape(piece))).or_else(elsewhere).map(Edit::Piece),
    );
    edits.extend(board.blocks().map(|(cell, block)| Edit::Paint(cell, Some(block))));
    Ok(edits)
}
