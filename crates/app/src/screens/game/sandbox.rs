//! The sandbox's tools, and the undo that it shares with a game taken up from a replay.

use minofall_cues::Sound;
use minofall_engine::{
    Block, Board, Cell, Edit, Game, Garbage, Input, PieceKind, Placement, Ruleset, Size,
};
use minofall_formats::{
    FumenError, FumenPage, is_hidden_control, read_fumen, read_queue, write_fumen,
};
use minofall_play::OpenFumen;
use minofall_settings::{Control, Purpose};

use super::GameScreen;
use crate::controls::Pointer;
use crate::menu::{Field, Menu, Widget};
use crate::request::{ClipboardRequest, Problem};
use crate::screen::{Command, Next, Shortcut};
use crate::shared::Shared;

/// Paints cells with the mouse or a finger.
pub(super) struct Brush {
    /// With none the brush is put away, and the mouse plays pieces.
    block: Option<Block>,
    cell: Option<Cell>,
    /// While a button is down: what it paints, and whether it has painted anything yet.
    stroke: Option<(Option<Block>, bool)>,
}

impl Default for Brush {
    fn default() -> Self {
        Self { block: Some(Block::Garbage), cell: None, stroke: None }
    }
}

impl Brush {
    pub fn in_view(&self) -> Option<(Cell, Block)> {
        self.cell.zip(self.block)
    }
}

pub(crate) fn copy_fumen(game: &Game, shared: &mut Shared) {
    if let Some(page) = shared.or_report(Problem::BadFumen, FumenPage::of(game)) {
        shared.copy(write_fumen(&[page]), "copied");
    }
}

impl GameScreen {
    pub(super) fn sandbox_menu(&self, menu: &mut Menu<'_>) {
        let (game, fumen) = (self.session.game(), self.session.fumen());
        if self.session.is_paused() {
            menu.set_title("paused");
            // A finger has no Esc, and a player who comes back to the window may not think of it.
            if self.was_interrupted || menu.shared.controls.is_on_touch {
                menu.button("resume", Command::back());
            }
        }
        let page =
            fumen.map(OpenFumen::page).filter(|it| it.quiz().is_none() && !it.comment.is_empty());
        menu.note =
            page.map(|it| it.comment.replace(is_hidden_control, " ").chars().take(200).collect());

        menu.button("purpose-undo", Command::new(Self::undo));
        menu.button("purpose-redo", Command::new(Self::redo));
        menu.button("hint", Command::new(Self::ask_for_hint));
        if !menu.shared.is_text_only {
            self.brush_row(menu);
        }
        let queue = game.piece().map(|piece| piece.kind).into_iter().chain(game.previews());
        let field =
            Field::new(queue.map(|kind| game.rules().letter(kind)).collect(), 200, |text| {
                Command::new(move |it: &mut Self, shared| it.type_queue(&text, shared))
            });
        menu.add("queue", Widget::Field(Field { prompt: "queue-editing", ..field }));
        let flip = Input::Edit(Edit::Gravity(!game.has_gravity()));
        let flip = Command::new(move |it: &mut Self, shared| it.session.apply(shared.now, flip));
        menu.toggle("gravity", game.has_gravity(), flip);
        menu.button("add-garbage", Command::new(Self::add_garbage));
        menu.button("wipe", Command::new(Self::wipe));
        menu.button("purpose-paste", Command::ask(ClipboardRequest::Paste));
        if let Some(OpenFumen { pages, index }) = fumen.filter(|it| it.pages.len() > 1).cloned() {
            menu.pager("fumen-page", (index, pages.len()), move |index| {
                let fumen = OpenFumen { pages: pages.clone(), index };
                Command::new(move |it: &mut Self, shared| it.show_page(fumen.clone(), shared))
            });
        }
        menu.button("copy-fumen", Command::new(Self::copy));
        self.leaving_rows(menu);
    }

    pub(super) fn practice_shortcuts(&self) -> Vec<Shortcut> {
        let is_hinted = self.is_playing();
        let mut shortcuts = vec![
            Shortcut::bound(Purpose::Undo, "purpose-undo", Command::new(Self::undo))
                .hinted_if(is_hinted),
            Shortcut::bound(Purpose::Redo, "purpose-redo", Command::new(Self::redo))
                .hinted_if(is_hinted),
        ];
        if self.session.is_sandbox() {
            let paste = Shortcut::bound(
                Purpose::Paste,
                "purpose-paste",
                Command::ask(ClipboardRequest::Paste),
            );
            let copy = Shortcut::fixed(Control::Chord('C'), "copy-fumen", Command::new(Self::copy));
            shortcuts.extend([paste, copy].map(|shortcut| shortcut.hinted_if(false)));
        }
        shortcuts
    }

    pub(super) fn is_painting(&self) -> bool {
        self.session.is_sandbox() && self.results.is_none() && self.brush.block.is_some()
    }

    pub(super) fn paint_by(&mut self, pointer: Pointer, shared: &mut Shared) {
        match (pointer, self.brush.cell) {
            (Pointer::Aim(place), from) => {
                self.brush.cell = place.map(|[x, y]| Cell::new(x as i32, y as i32));
                let Some(to) = self.brush.cell else { return };
                // A quick stroke skips cells, so those on its way are painted too.
                let way = to - from.unwrap_or(to);
                let steps = way.x.abs().max(way.y.abs()).max(1);
                for left in (0..steps).rev() {
                    self.paint(to - Cell::new(way.x * left / steps, way.y * left / steps), shared);
                }
            }
            (Pointer::Drop | Pointer::Hold, Some(cell)) => {
                // The right button erases, and so does the left on a cell of the brush's colour.
                let is_painted = self.session.game().board().block(cell) == self.brush.block;
                let paint = self.brush.block.filter(|_| pointer == Pointer::Drop && !is_painted);
                self.brush.stroke = Some((paint, false));
                self.paint(cell, shared);
            }
            (Pointer::Lift, _) => self.brush.stroke = None,
            _ => {}
        }
    }

    pub(super) fn paste_fumen(&mut self, text: &str, shared: &mut Shared) {
        if let Some(pages) = shared.or_report(Problem::BadFumen, read_fumen(text)) {
            self.show_page(OpenFumen { pages: pages.into(), index: 0 }, shared);
        }
    }

    fn brush_row(&self, menu: &mut Menu<'_>) {
        let rules = self.session.game().rules();
        let pieces = rules.kinds().map(|kind| Some(Block::Piece(kind)));
        let blocks = [Some(Block::Garbage)].into_iter().chain(pieces).chain([None]);
        let text = match self.brush.block {
            Some(Block::Piece(kind)) => rules.piece(kind).letter.to_string(),
            Some(Block::Garbage) => menu.words.get("brush-garbage"),
            None => menu.words.get("off"),
        };
        menu.pick("brush", blocks, (self.brush.block, text), |block| {
            Command::new(move |it: &mut Self, _| it.brush.block = block)
        });
    }

    /// The move that ended the game can be taken back too.
    fn undo(&mut self, shared: &mut Shared) -> Next {
        self.session.travel(shared.now, -1);
        self.results.take().map_or(Next::Stay, |_| Next::Focus(0))
    }

    fn redo(&mut self, shared: &mut Shared) {
        self.session.travel(shared.now, 1);
    }

    fn copy(&mut self, shared: &mut Shared) {
        copy_fumen(self.session.game(), shared);
    }

    fn wipe(&mut self, shared: &mut Shared) {
        self.session.edit(shared.now, [Input::Edit(Edit::Wipe)], true);
    }

    fn add_garbage(&mut self, shared: &mut Shared) {
        let gap = shared.fresh_seed() % self.session.game().board().size().columns() as u64;
        self.session.edit(shared.now, [Input::Garbage(Garbage { rows: 4, gap: gap as u8 })], true);
    }

    /// Deals the typed pieces, starting with the one in play.
    fn type_queue(&mut self, text: &str, shared: &mut Shared) {
        let game = self.session.game();
        if let Some(queue) = shared.or_report(Problem::BadQueue, read_queue(text, game.rules())) {
            let first = queue.first().and_then(|&kind| room_for(kind, game.board(), game.rules()));
            let edits = queue_edits(&queue).chain(first.map(Edit::Piece));
            self.session.edit(shared.now, edits.map(Input::Edit), true);
        }
    }

    fn paint(&mut self, cell: Cell, shared: &mut Shared) {
        if let Some((paint, has_painted)) = &mut self.brush.stroke
            && self.session.game().board().block(cell) != *paint
        {
            let is_new_step = !std::mem::replace(has_painted, true);
            self.session.edit(shared.now, [Input::Edit(Edit::Paint(cell, *paint))], is_new_step);
            self.session.shown.play(Sound::Shift);
        }
    }

    fn show_page(&mut self, fumen: OpenFumen, shared: &mut Shared) {
        let edits = page_edits(fumen.page(), self.session.game());
        if let Some(edits) = shared.or_report(Problem::BadFumen, edits) {
            self.session.open_page(shared.now, fumen, edits.into_iter().map(Input::Edit).collect());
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
