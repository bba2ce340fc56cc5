//! Tables of players: those in a room, and those of a match that has ended.

use std::cmp::Reverse;

use minofall_engine::Seat;
use minofall_formats::net::Member;

use super::Stat;
use super::hud::rates;
use crate::app::App;
use crate::versus::{Standings, Venue};
use crate::words::clock_time;

pub struct PlayerListView {
    pub headline: String,
    pub subtitle: String,
    /// To be read across a room: its address and code.
    pub facts: Vec<Stat>,
    /// The first is of names. Each row has a text for each.
    pub columns: Vec<String>,
    /// Eight at most, each with a remark to go beside its name.
    pub rows: Vec<(Vec<String>, String)>,
    /// The winner, or the player here.
    pub highlight: Option<usize>,
    /// To go beneath the rows.
    pub remarks: Vec<String>,
}

impl App {
    pub(super) fn room_view(&self) -> Option<PlayerListView> {
        let Some(Venue::Visit(visit)) = &self.venue else { return None };
        let (guest, words) = (&visit.guest, &self.words);
        let (spectators, players): (Vec<&Member>, Vec<_>) =
            guest.members().iter().partition(|it| it.part.is_spectator);
        let row = |member: &&Member| {
            let status = match member {
                Member { is_away: true, .. } => "status-away",
                Member { is_ready: true, .. } => "status-ready",
                _ => "status-not-ready",
            };
            (
                vec![member.name.to_string(), words.get(status)],
                self.describe_handicap(member.part.handicap),
            )
        };
        let waiting = match players.len() {
            _ if !guest.is_live() => "room-connecting",
            0 | 1 => "room-waits-for-players",
            _ => "room-waits-for-ready",
        };
        let list = |key, names: Vec<String>| {
            (!names.is_empty()).then(|| words.with(key, [("names", names.join(", "))]))
        };
        // The last address is this machine's own, which is no use to others.
        let others =
            visit.addresses.iter().take(visit.addresses.len() - 1).skip(1).cloned().collect();
        let remarks = [
            Some(words.get(waiting)),
            list("room-spectators", spectators.iter().map(|it| it.name.to_string()).collect()),
            list("room-other-addresses", others),
        ];
        Some(PlayerListView {
            headline: words.get("room"),
            subtitle: guest
                .terms()
                .map(|it| self.describe_terms(&it.rules_name, it.first_to.get()))
                .unwrap_or_default(),
            facts: vec![
                self.stat("address", visit.addresses[0].clone()),
                self.stat("room-code", guest.code().to_string()),
            ],
            columns: vec![words.get("column-name"), String::new()],
            rows: players.iter().take(8).map(row).collect(),
            highlight: players.iter().position(|&member| Some(member) == guest.me()),
            remarks: remarks.into_iter().flatten().collect(),
        })
    }

    pub(super) fn standings_view(
        &self,
        Standings { replay, figures, .. }: &Standings,
    ) -> PlayerListView {
        let (words, winner) = (&self.words, replay.winner());
        let mut seats: Vec<Seat> = replay.seats().collect();
        seats.sort_by_key(|&seat| {
            Reverse((Some(seat) == winner, replay.wins(seat), figures[seat.0].time))
        });
        let row = |seat: Seat| {
            let (entrant, own) = (&replay.entrants[seat.0], figures[seat.0]);
            let [attack, pace] = rates(own, &self.words);
            let texts = [
                words.number(replay.wins(seat)),
                attack,
                pace,
                words.number(own.attack),
                clock_time(own.time, 0),
            ];
            let remark = entrant.retirement.map_or_else(
                || self.describe_handicap(entrant.handicap),
                |why| self.retirement(why),
            );
            ([entrant.name.to_string()].into_iter().chain(texts).collect(), remark)
        };
        let columns =
            ["column-name", "column-wins", "stat-apm", "stat-pps", "column-attack", "stat-time"];
        PlayerListView {
            headline: self.winner_words(replay, winner, true),
            subtitle: self
                .describe_terms(&replay.rounds[0].boards[0].rules_name, replay.first_to.get()),
            facts: Vec::new(),
            columns: columns.map(|key| words.get(key)).into(),
            rows: seats.into_iter().map(row).collect(),
            highlight: winner.map(|_| 0),
            remarks: vec![words.get("rates-explained")],
        }
    }
}
