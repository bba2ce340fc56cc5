//! The coach's review of one board of a past game.

mod board_review;
mod view;
mod whole_match;

use minofall_coach::Answer;
use minofall_coach::drill::{Spot, Weaknesses};
use minofall_coach::review::MomentKind;
use minofall_engine::Seat;
use minofall_formats::{MatchReplay, Recording};
use minofall_history::{HistoryReply, HistoryRequest, Note};
use minofall_settings::Purpose;

use self::board_review::{BoardReview, PuzzleSaving};
use self::whole_match::MatchReviewScreen;
use super::drill::{DrillScreen, Finesse, Retry};
use super::versus::own_seat;
use crate::menu::Menu;
use crate::request::{Problem, Reply, SearchRequest};
use crate::screen::{Command, Next, Reviewing, Screen, Shortcut, Status};
use crate::shared::Shared;
use crate::view::{MenuView, Scene};

pub(super) struct ReviewScreen {
    board: BoardReview,
    /// What the player was called in the game. Only their own mistakes become puzzles unasked.
    own_name: Option<String>,
    /// The player's weak spots, for the finesse drill that a fault leads to.
    weaknesses: Weaknesses,
    is_focus_placed: bool,
}

impl ReviewScreen {
    /// Reviews the player's own side of a game.
    pub fn open(recording: Recording, own_name: Option<String>, shared: &mut Shared) -> Next {
        let seat = match &recording {
            Recording::Solo(_) => Seat(0),
            Recording::Match(replay) => own_seat(replay, own_name.as_deref(), shared),
        };
        Self::open_at(recording, (0, seat), own_name, shared)
    }

    /// A match of several rounds opens as a whole, with that round and seat chosen.
    pub fn open_at(
        recording: Recording,
        place: (usize, Seat),
        own_name: Option<String>,
        shared: &mut Shared,
    ) -> Next {
        match recording {
            Recording::Match(replay) if replay.rounds.len() > 1 => {
                Next::push(MatchReviewScreen::new(replay, place, own_name, shared))
            }
            _ => Self::open_board(recording, place, own_name, shared),
        }
    }

    /// Reviews the board of one round and seat, which must not be a refused one.
    pub fn open_board(
        recording: Recording,
        place: (usize, Seat),
        own_name: Option<String>,
        shared: &mut Shared,
    ) -> Next {
        let Some(board) = begin(recording, place, own_name.as_deref(), shared) else {
            return Next::Stay;
        };
        let mut review =
            Self { board, own_name, weaknesses: Weaknesses::default(), is_focus_placed: false };
        review.go_on(shared);
        Next::push(review)
    }

    pub fn shortcut(open: Command) -> Shortcut {
        Shortcut::bound(Purpose::Coach, "review", open)
    }

    /// Adds the choices of player and of round, which pass over refused boards.
    fn board_rows(menu: &mut Menu<'_>, replay: &MatchReplay, round: usize, seat: Seat) {
        let is_played = |round: usize, seat| replay.rounds[round].refusal(seat).is_none();
        let seats = replay.seats().filter(|&seat| is_played(round, seat));
        let name = replay.entrants[seat.0].name.to_string();
        menu.pick("review-player", seats, (seat, name), move |it| Self::show_board(round, it));

        let count = replay.rounds.len();
        let rounds = (0..count).filter(|&round| is_played(round, seat));
        let text = menu.words.with("position", [("number", round + 1), ("count", count)]);
        menu.pick("round", rounds, (round, text), move |it| Self::show_board(it, seat));
    }

    fn show_board(round: usize, seat: Seat) -> Command {
        Command::new(move |review: &mut Self, shared| {
            let (recording, name) = (review.board.recording.clone(), review.own_name.as_deref());
            if let Some(board) = begin(recording, (round, seat), name, shared) {
                review.board = board;
                review.go_on(shared);
            }
        })
    }

    fn go_on(&mut self, shared: &mut Shared) {
        match self.board.next_task() {
            Some(task) => shared.ask(SearchRequest::Coach(self.board.ticket, Box::new(task))),
            None if self.board.saving == PuzzleSaving::WhenFinished => self.keep_puzzles(shared),
            None => {}
        }
    }

    fn keep_puzzles(&mut self, shared: &mut Shared) {
        let puzzles = self.board.puzzles();
        self.board.saving = PuzzleSaving::Kept(puzzles.len());
        if !puzzles.is_empty() {
            shared.ask(HistoryRequest::Note(Note::Puzzles(puzzles)));
        }
    }

    fn try_again(&mut self, shared: &mut Shared) -> Next {
        self.board.turn_to(None, 0);
        let rules = &self.board.replay().setup.rules;
        match (self.board.advice(), self.board.moment()) {
            (Some(advice), _) => Next::push(DrillScreen::new(Retry::of_mistake(advice), shared)),
            (None, Some((_, finding))) => {
                let first = Some(Spot::of(finding.lock.piece, rules));
                Finesse::open(rules, self.weaknesses.clone(), first, shared)
            }
            _ => Next::Stay,
        }
    }
}

impl Screen for ReviewScreen {
    /// The choice of board comes first, where it keeps its place as the other rows come and go.
    fn menu(&self, menu: &mut Menu<'_>) {
        let board = &self.board;
        menu.set_title("review");
        if let Recording::Match(replay) = &board.recording {
            Self::board_rows(menu, replay, board.round, board.seat);
        }
        if let (Some(place), Some((moment, _))) = (board.place(), board.moment()) {
            let turn_to =
                |place, step| Command::new(move |it: &mut Self, _| it.board.turn_to(place, step));
            menu.pager("moment", (place, board.moments.len()), move |place| {
                turn_to(Some(place), 0)
            });
            if let Some(advice) = board.advice() {
                let length = advice.better.plays().len();
                if length > 1 {
                    menu.pager("continuation", (board.step, length), move |step| {
                        turn_to(None, step)
                    });
                }
                menu.button(
                    "play-out",
                    Command::new(|it: &mut Self, shared| it.board.play_out(shared.now)),
                );
                if !menu.shared.is_text_only {
                    menu.button("try-again", Command::new(Self::try_again));
                }
            } else if moment.kind == MomentKind::Finesse && !menu.shared.is_text_only {
                menu.button("drill-this", Command::new(Self::try_again));
            }
        }
        let has_puzzles = board.review.mistakes().iter().any(|mistake| mistake.makes_a_puzzle());
        if board.is_finished && board.saving == PuzzleSaving::IfAsked && has_puzzles {
            menu.button("keep-puzzles", Command::new(Self::keep_puzzles));
        }
        menu.back_button();
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        Scene::Review(Box::new(view::review_view(&self.board, shared)), menu())
    }

    fn status(&self, _: &Shared) -> Status {
        let reviewing = (!self.board.is_finished).then_some(Reviewing::None);
        Status { is_moving: self.board.step_began.is_some(), reviewing, ..Status::default() }
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        self.board.advance_to(shared.now);
        let is_placed = std::mem::replace(&mut self.is_focus_placed, true);
        if is_placed { Next::Stay } else { Next::Focus(self.board.moment_row()) }
    }

    fn refresh(&mut self, shared: &mut Shared) {
        shared.ask(HistoryRequest::ReadNotebook);
    }

    fn hear(&mut self, shared: &mut Shared, reply: &Reply) -> Next {
        match reply {
            Reply::Coach(ticket, Answer::Findings(findings)) if *ticket == self.board.ticket => {
                self.board.add(findings.clone());
                self.go_on(shared);
            }
            Reply::History(HistoryReply::Notebook(it)) => self.weaknesses = it.weaknesses.clone(),
            _ => {}
        }
        Next::Stay
    }
}

fn begin(
    recording: Recording,
    (round, seat): (usize, Seat),
    own_name: Option<&str>,
    shared: &mut Shared,
) -> Option<BoardReview> {
    let is_own = own_name.is_some_and(|name| recording.seat_of(name) == Some(seat));
    let saving = if is_own { PuzzleSaving::WhenFinished } else { PuzzleSaving::IfAsked };
    let board = BoardReview::new(recording, (round, seat), saving, shared.fresh_ticket());
    shared.or_report(Problem::CannotOpen, board)
}
