//! The part of the viewer that only a match has: its rounds, its boards and the chosen player.

use std::rc::Rc;

use minofall_engine::Seat;
use minofall_formats::MatchReplay;
use minofall_play::{Cursor, MatchSummary, RoundPlayback, Timeline, Viewer};

use super::{ReplayScreen, field_view};
use crate::menu::Menu;
use crate::request::Problem;
use crate::screen::{Command, Next};
use crate::screens::summary::SummaryScreen;
use crate::shared::Shared;
use crate::view::{BoardView, FieldView, Stat, VersusView};

pub(super) struct WatchedMatch {
    pub playback: RoundPlayback,
    /// The player whose board is drawn first and is heard.
    pub seat: Seat,
    /// The match's summary is the screen beneath, so it is returned to and not opened again.
    pub is_over_summary: bool,
}

impl WatchedMatch {
    /// Also gives the viewer that keeps the round's time.
    pub fn open(
        replay: Rc<MatchReplay>,
        (round, seat): (usize, Seat),
        shared: &mut Shared,
    ) -> Option<(Self, Viewer)> {
        let opened = RoundPlayback::new(replay, round);
        let (playback, longest) = shared.or_report(Problem::CannotOpen, opened)?;
        Some((Self { playback, seat, is_over_summary: false }, Viewer::new(longest, shared.now)))
    }

    /// The round in view, and the chosen seat.
    pub fn place(&self) -> (usize, Seat) {
        (self.playback.round, self.seat)
    }

    pub fn chosen_board(&self) -> Option<(&Timeline, &Cursor)> {
        let (timeline, cursor) = &self.playback.boards[self.seat.0];
        self.playback.refusal(self.seat).is_none().then_some((timeline, cursor))
    }

    /// Brings every board to the `viewer`'s time, and plays the chosen one's sounds.
    pub fn follow(&mut self, viewer: &mut Viewer, shared: &mut Shared) {
        viewer.cursor.shown.cues.clear();
        self.playback.go_to(viewer.game().now(), viewer.is_heard().then_some(self.seat));
        shared.play_sounds_of(&mut self.playback.boards[self.seat.0].1.shown);
    }

    pub fn rows(&self, menu: &mut Menu<'_>) {
        let (replay, (round, seat)) = (&self.playback.replay, self.place());
        menu.pager("round", (round, replay.rounds.len()), |round| {
            Command::new(move |it: &mut ReplayScreen, shared| it.show_round(round, shared))
        });
        let name = replay.entrants[seat.0].name.to_string();
        menu.pick("replay-player", replay.seats(), (seat, name), |seat| {
            Command::new(move |it: &mut ReplayScreen, _| {
                it.watched_match.iter_mut().for_each(|watched| watched.seat = seat)
            })
        });
        menu.button("match-summary", Command::new(ReplayScreen::show_summary));
    }

    pub fn view<'a>(&'a self, viewer: &Viewer, shared: &Shared) -> VersusView<'a> {
        let RoundPlayback { replay, round, .. } = &self.playback;
        let boards = replay.seats().map(|seat| self.board_view(seat, viewer, shared)).collect();
        let rules_name = &viewer.timeline.replay.rules_name;
        VersusView::new(boards, replay, round + 1, rules_name, &shared.words)
    }

    fn board_view<'a>(&'a self, seat: Seat, viewer: &Viewer, shared: &Shared) -> BoardView<'a> {
        let (playback, words) = (&self.playback, &shared.words);
        let (timeline, cursor) = &playback.boards[seat.0];
        let (shown, game) = (&cursor.shown, cursor.shown.game());
        let rounds_over =
            playback.round + usize::from(viewer.game().now() >= viewer.timeline.end());
        let field = field_view(shown, viewer, shared);
        let mut board = BoardView::new(&playback.replay, rounds_over, seat, shown, field, words);
        board.is_own = seat == self.seat;
        board.pressed = words.pressed_keys(game, timeline.past(cursor));
        // A board's last keys are never let go of in its replay.
        if game.now() >= timeline.end() {
            board.pressed.iter_mut().for_each(|(_, is_down)| *is_down = false);
        }
        let Some(cause) = playback.refusal(seat) else { return board };
        BoardView {
            field: FieldView::diagram(game.rules(), game.board(), Vec::new()),
            stats: board.stats.map(|stat| Stat { value: "–".to_owned(), ..stat }),
            status: Some(words.get("status-refused")),
            refusal: Some(words.explain_refusal(cause)),
            ..board
        }
    }
}

impl ReplayScreen {
    fn show_round(&mut self, round: usize, shared: &mut Shared) {
        if let Some(watched) = &mut self.watched_match
            && let Some((opened, viewer)) =
                WatchedMatch::open(watched.playback.replay.clone(), (round, watched.seat), shared)
        {
            watched.playback = opened.playback;
            let speed = std::mem::replace(&mut self.viewer, viewer).clock.speed_percent();
            self.viewer.clock.set_speed(speed, shared.now);
        }
    }

    fn show_summary(&mut self, _: &mut Shared) -> Next {
        let Some(watched) = self.watched_match.as_ref().filter(|it| !it.is_over_summary) else {
            return Next::Pop;
        };
        let replay = watched.playback.replay.clone();
        let summary = Rc::new(MatchSummary::of(&replay));
        Next::push(SummaryScreen::new(replay, summary, watched.place(), self.own_name.clone()))
    }
}
