//! Drills. One screen plays them all: it runs an [`Exercise`] on a [`DrillBoard`]. Each kind of
//! exercise has a file here, and a row in `list`.

mod board;
mod exercise;
mod finesse;
mod lesson;
mod list;
mod opener;
mod perfect_clear;
mod retry;

use minofall_engine::{Action, Micros};
use minofall_history::HistoryReply;
use minofall_play::ShownGame;
use minofall_settings::Purpose;

use self::board::{DrillBoard, Wait};
use self::exercise::{DrillAction, DrillText, Exercise};
pub(super) use self::finesse::Finesse;
pub(super) use self::lesson::FirstLesson;
pub(super) use self::list::DrillList;
pub(super) use self::perfect_clear::PerfectClearDrill;
pub(super) use self::retry::Retry;
use crate::menu::Menu;
use crate::request::Reply;
use crate::screen::{Command, KeyGuard, Next, Screen, ScreenInput, Shortcut, Status};
use crate::shared::Shared;
use crate::view::{DrillView, FieldView, Hud, KeyHint, MenuView, Remark, Scene};

pub(super) struct DrillScreen {
    board: DrillBoard,
    exercise: Box<dyn Exercise>,
    /// The keys work the menu: in a pause, and after a verdict.
    is_in_menu: bool,
    /// The pause was not the player's own choice, so the screen must say how to go on.
    was_interrupted: bool,
}

impl DrillAction {
    /// The keys go back to the board afterwards, except from a dial that may be turned further.
    fn command(self) -> Command {
        Command::new(move |drill: &mut DrillScreen, _| {
            drill.exercise.act(self, &mut drill.board);
            let stays = drill.awaits_a_choice() || matches!(self, Self::Choose(_));
            if stays { Next::Stay } else { drill.show_menu(false) }
        })
    }
}

impl DrillScreen {
    /// For this long after a verdict, keys that were meant for the piece do not work the menu.
    const GAME_KEY_GUARD: Micros = Micros::from_millis(500);

    pub fn new(mut exercise: impl Exercise, shared: &mut Shared) -> Self {
        let mut board = DrillBoard::new(shared.fresh_seed(), shared.handling(None), shared.now);
        exercise.act(DrillAction::Again, &mut board);
        Self { board, exercise: Box::new(exercise), is_in_menu: false, was_interrupted: false }
    }

    fn awaits_a_choice(&self) -> bool {
        matches!(self.board.wait, Some(Wait::ForChoice(_)))
    }

    fn is_paused(&self) -> bool {
        self.is_in_menu && !self.awaits_a_choice()
    }

    fn show_menu(&mut self, is_in_menu: bool) -> Next {
        self.is_in_menu = is_in_menu;
        self.was_interrupted = false;
        if self.is_paused() {
            self.board.pause();
        }
        Next::Focus(0)
    }

    /// Runs `play`, and tells the exercise what came of it.
    fn step(&mut self, play: impl FnOnce(&mut DrillBoard)) {
        let board = &mut self.board;
        let could_hold = board.game().can_hold();
        play(board);
        if let Some((lock, finesse)) = board.shown.stats.unjudged_lock.take() {
            self.exercise.judge(lock, finesse, board);
        } else if board.game().outcome().is_some() && board.wait.is_none() {
            // A held piece can have no room to appear.
            board.wait_for_choice();
        } else if could_hold && !board.game().can_hold() {
            self.exercise.note_hold(board);
        }
    }
}

impl Screen for DrillScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        // A finger has no Esc, and a player who comes back to the window may not think of it.
        if self.is_paused() && (self.was_interrupted || menu.shared.controls.is_on_touch) {
            menu.button("resume", Command::back());
        }
        self.exercise.menu(menu);
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        let (board, words) = (&self.board, &shared.words);
        let mut field = FieldView::new(&board.shown, &[], board.clock.time(shared.now), words);
        field.marks = self.exercise.marks(board);
        field.previews.truncate(self.exercise.pieces_to_come(board));
        if board.wait.is_some() {
            field = field.without_piece();
        } else if self.is_in_menu {
            field = field.at_rest();
        }
        let DrillText { title, goal, remark, keys, main_stat, stats, progress } =
            self.exercise.text(words, board);
        let key_hint = |(label, action): (String, Action)| {
            let purpose = Purpose::ALL.into_iter().find(|it| it.action() == Some(action))?;
            let mut letters = label.chars();
            let label = letters.next()?.to_uppercase().chain(letters).collect();
            let hint =
                shared.brief_hint(&format!("purpose-{purpose}"), purpose, shared.usual_keys());
            Some(KeyHint { label, ..hint })
        };
        let paused =
            (self.was_interrupted && self.is_paused()).then(|| Remark::plain(words.get("paused")));
        let game_over = board.game().outcome().map(|_| Remark::correction(words.get("game-over")));
        let view = DrillView {
            field,
            hud: Hud { title, stats, progress, ..Hud::bare(main_stat, words) },
            goal,
            remark: paused.or(remark).or(game_over),
            keys: keys.into_iter().filter_map(key_hint).collect(),
            is_in_menu: self.is_in_menu,
        };
        Scene::Drill(Box::new(view), menu())
    }

    fn status(&self, shared: &Shared) -> Status {
        let is_within = |length| matches!(self.board.wait, Some(Wait::ForChoice(since)) if shared.now < since + length);
        Status {
            is_steering: !self.is_in_menu,
            is_moving: is_within(ShownGame::AFTERGLOW)
                || matches!(self.board.wait, Some(Wait::Until(_))),
            guard: if is_within(Self::GAME_KEY_GUARD) {
                KeyGuard::GameKeys
            } else {
                KeyGuard::None
            },
            piece: self.board.game().piece(),
            ..Status::default()
        }
    }

    fn shortcuts(&self, _: &Shared) -> Vec<Shortcut> {
        let show = Shortcut::bound(Purpose::Coach, "drill-show", DrillAction::Show.command());
        let shortcuts = [
            show.hinted_if(self.exercise.can_show()),
            Shortcut::bound(Purpose::Retry, "drill-again", DrillAction::Again.command()),
            Shortcut::bound(Purpose::Undo, "drill-back", DrillAction::TakeBack.command())
                .hinted_if(false),
            Shortcut::pause("hint-menu"),
        ];
        shortcuts.map(|shortcut| shortcut.hinted_if(!self.is_in_menu)).into()
    }

    fn input(&mut self, _: &mut Shared, input: ScreenInput<'_>) {
        if let ScreenInput::Key(input) | ScreenInput::Finger(input) = input {
            self.step(|board| board.apply(input));
        }
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        let now = shared.now;
        self.step(|board| board.advance_to(now));
        if matches!(self.board.wait, Some(Wait::Until(due)) if due <= now) {
            self.exercise.go_on(&mut self.board);
        }
        self.board.handling = shared.handling(None);
        shared.requests.append(&mut self.board.requests);
        shared.play_sounds_of(&mut self.board.shown);
        if self.awaits_a_choice() && !self.is_in_menu { self.show_menu(true) } else { Next::Stay }
    }

    fn hear(&mut self, _: &mut Shared, reply: &Reply) -> Next {
        match reply {
            Reply::Coach(ticket, answer) if self.board.ticket == Some(*ticket) => {
                self.board.ticket = None;
                self.exercise.hear(answer.clone(), &mut self.board);
            }
            Reply::History(HistoryReply::Notebook(notebook)) => {
                self.exercise.hear_notebook(notebook, &mut self.board)
            }
            _ => {}
        }
        Next::Stay
    }

    fn interrupt(&mut self, _: &mut Shared) -> Next {
        if self.is_in_menu {
            return Next::Stay;
        }
        let next = self.show_menu(true);
        self.was_interrupted = true;
        next
    }

    /// After a verdict there is no play to go back to, so it leaves the drill.
    fn back(&mut self, _: &mut Shared) -> Next {
        if self.awaits_a_choice() { Next::Pop } else { self.show_menu(!self.is_in_menu) }
    }

    fn close(&mut self, shared: &mut Shared) {
        shared.requests.append(&mut self.board.requests);
    }
}
