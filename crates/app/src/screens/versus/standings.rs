//! The results of a match that has ended.

use std::cmp::Reverse;
use std::rc::Rc;

use minofall_engine::Seat;
use minofall_formats::{MatchReplay, Recording};
use minofall_play::MatchSummary;

use super::own_seat;
use crate::menu::Menu;
use crate::screen::{Command, Shortcut};
use crate::screens::ReplayScreen;
use crate::screens::review::ReviewScreen;
use crate::screens::summary::SummaryScreen;
use crate::view::PlayerListView;
use crate::words::{Words, clock_time};

pub(super) struct Standings {
    replay: Rc<MatchReplay>,
    summary: Rc<MatchSummary>,
    /// The name of the first person here who played in it.
    own_name: Option<String>,
}

impl Standings {
    pub fn of(replay: MatchReplay, own_seat: Option<Seat>) -> Self {
        let summary = Rc::new(MatchSummary::of(&replay));
        let own_name = own_seat.map(|seat| replay.entrants[seat.0].name.to_string());
        Self { replay: Rc::new(replay), summary, own_name }
    }

    pub fn rows(&self, menu: &mut Menu<'_>) {
        let seat = own_seat(&self.replay, self.own_name.as_deref(), menu.shared);
        let (replay, summary) = (self.replay.clone(), self.summary.clone());
        let screen = SummaryScreen::new(replay, summary, (0, seat), self.own_name.clone());
        menu.button("match-summary", Command::open(screen));
        menu.button("review", self.review());
        let (replay, name) = (self.replay.clone(), self.own_name.clone());
        let watch = Command::shared(move |shared| {
            ReplayScreen::watch(Recording::Match((*replay).clone()), name.clone(), shared)
        });
        menu.button("watch", watch);
    }

    pub fn shortcut(&self) -> Shortcut {
        ReviewScreen::shortcut(self.review())
    }

    fn review(&self) -> Command {
        let (replay, name) = (self.replay.clone(), self.own_name.clone());
        Command::shared(move |shared| {
            ReviewScreen::open(Recording::Match((*replay).clone()), name.clone(), shared)
        })
    }

    pub fn view(&self, words: &Words) -> PlayerListView {
        let (replay, winner) = (&self.replay, self.replay.winner());
        let totals = Vec::from_iter(replay.seats().map(|seat| self.summary.total(seat)));
        let mut seats: Vec<Seat> = replay.seats().collect();
        seats.sort_by_key(|&it| Reverse((Some(it) == winner, replay.wins(it), totals[it.0].time)));
        let row = |seat: Seat| {
            let (entrant, own) = (&replay.entrants[seat.0], totals[seat.0]);
            let (name, wins) = (entrant.name.to_string(), words.number(replay.wins(seat)));
            let [attack, pace, ..] = words.versus_figures(own);
            let remark = match entrant.retirement {
                Some(why) => words.get(&format!("status-{why}")),
                None => words.describe_handicap(entrant.handicap),
            };
            (
                vec![name, wins, attack, pace, words.number(own.attack), clock_time(own.time, 0)],
                remark,
            )
        };
        let columns =
            ["column-name", "column-wins", "stat-apm", "stat-pps", "column-attack", "stat-time"];
        PlayerListView {
            headline: words.winner(replay, winner, true),
            subtitle: words
                .describe_match(&replay.rounds[0].boards[0].rules_name, replay.first_to.get()),
            columns: columns.map(|key| words.get(key)).into(),
            rows: seats.into_iter().map(row).collect(),
            highlight: winner.map(|_| 0),
            remarks: vec![words.get("rates-explained")],
        }
    }
}
