//! The summary of a match: two players' figures in each round, and a way into the replay at each
//! spike.

mod view;

use std::cmp::Reverse;
use std::rc::Rc;

use minofall_engine::{Micros, Seat};
use minofall_formats::MatchReplay;
use minofall_play::{MatchSummary, Spike};

use super::ReplayScreen;
use crate::menu::{Dial, Menu, Row, Widget};
use crate::screen::{Command, Next, Screen, ScreenInput};
use crate::shared::Shared;
use crate::view::{DialStyle, MenuView, Scene};

#[derive(Clone)]
pub(super) struct SummaryScreen {
    replay: Rc<MatchReplay>,
    summary: Rc<MatchSummary>,
    /// What the player was called in the match, which the viewer needs for a review.
    own_name: Option<String>,
    /// The two players who are compared.
    seats: [Seat; 2],
    /// The round that is charted.
    round: usize,
    /// The position of that round's slider: 0 for its start, and then each of its spikes in turn.
    position: usize,
    is_focus_placed: bool,
}

impl SummaryScreen {
    /// The replay opens this long before a spike, to show how it was set up.
    const LEAD_IN: Micros = Micros::from_secs(2);

    /// Opens on `round`, and compares `seat` with the other player who won most.
    pub fn new(
        replay: Rc<MatchReplay>,
        summary: Rc<MatchSummary>,
        (round, seat): (usize, Seat),
        own_name: Option<String>,
    ) -> Self {
        let others = replay.seats().filter(|&other| other != seat);
        let seats = [seat, others.min_by_key(|&it| Reverse(replay.wins(it))).unwrap_or(seat)];
        Self { replay, summary, own_name, seats, round, position: 0, is_focus_placed: false }
    }

    fn name(&self, seat: Seat) -> String {
        self.replay.entrants[seat.0].name.to_string()
    }

    /// Both players' spikes in the charted round, earliest first.
    fn spikes(&self) -> Vec<(Seat, Spike)> {
        let of_seat = |seat| {
            let board = self.summary.board(self.round, seat);
            board.into_iter().flat_map(|it| &it.spikes).map(move |&spike| (seat, spike))
        };
        let mut spikes = Vec::from_iter(self.seats.into_iter().flat_map(of_seat));
        spikes.sort_by_key(|(_, spike)| spike.at);
        spikes
    }

    fn selected_spike(&self) -> Option<(Seat, Spike)> {
        self.spikes().get(self.position.checked_sub(1)?).copied()
    }

    /// Opens the charted round's replay at `time`.
    fn watch(&self, time: Micros, shared: &mut Shared) -> Next {
        let (replay, place) = (self.replay.clone(), (self.round, self.seats[0]));
        ReplayScreen::over_summary(replay, place, time, self.own_name.clone(), shared)
    }

    fn watch_selected(&mut self, shared: &mut Shared) -> Next {
        let spike = self.selected_spike().map(|(_, spike)| spike);
        self.watch(spike.map_or(Micros::ZERO, |spike| spike.at - Self::LEAD_IN), shared)
    }

    /// A round's row is a slider over its spikes. Only the charted one can be moved, so the others
    /// need not count theirs.
    fn round_row(&self, round: usize, menu: &Menu<'_>) -> Row {
        let is_charted = round == self.round;
        let place = if is_charted { (self.position, self.spikes().len() + 1) } else { (0, 1) };
        let spike = is_charted.then(|| self.describe_selected_spike(menu.words)).flatten();
        let text = spike.clone().unwrap_or_default();
        let dial = Dial::new(DialStyle::Slider, place, text, |position| {
            Command::new(move |it: &mut Self, _| it.position = position)
        });
        let on_choose = Some(Command::new(Self::watch_selected));
        Row {
            label: self.round_caption(round, menu.words),
            help: spike.unwrap_or_else(|| menu.words.get("summary-explained")),
            widget: Widget::Dial(Dial { on_choose, ..dial }),
        }
    }
}

impl Screen for SummaryScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        menu.set_title("match-summary");
        menu.slider_hints = Some(["hint-spike", "hint-watch"]);
        menu.rows = (0..self.replay.rounds.len()).map(|it| self.round_row(it, menu)).collect();
        if self.replay.entrants.len() > 2 {
            let [own, other] = self.seats;
            let others = self.replay.seats().filter(|&seat| seat != own);
            menu.pick("summary-opponent", others, (other, self.name(other)), |seat| {
                Command::new(move |it: &mut Self, _| {
                    it.seats[1] = seat;
                    it.position = 0;
                })
            });
        }
        let watch = Command::new(|it: &mut Self, shared| it.watch(Micros::ZERO, shared));
        menu.button("watch-round", watch);
        menu.back_button();
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        Scene::MatchSummary(Box::new(self.view(&shared.words)), menu())
    }

    fn input(&mut self, _: &mut Shared, input: ScreenInput<'_>) {
        if let ScreenInput::Focus(row) = input
            && row < self.replay.rounds.len()
            && row != self.round
        {
            self.round = row;
            self.position = 0;
        }
    }

    fn advance(&mut self, _: &mut Shared) -> Next {
        let is_placed = std::mem::replace(&mut self.is_focus_placed, true);
        if is_placed { Next::Stay } else { Next::Focus(self.round) }
    }
}
