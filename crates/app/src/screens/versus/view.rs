//! What a match in play shows.

use minofall_engine::{Micros, Seat};
use minofall_versus::Match;

use super::play::{MatchPlay, MatchSource};
use crate::shared::Shared;
use crate::view::{Banner, BoardView, FieldView, KeyHint, MenuView, Scene, VersusView, seconds};

impl MatchPlay {
    pub(super) fn scene<'a>(
        &'a self,
        source: &dyn MatchSource,
        shared: &Shared,
        menu: &dyn Fn() -> MenuView,
    ) -> Scene<'a> {
        if let Some(standings) = self.standings() {
            return Scene::PlayerList(standings.view(&shared.words), menu());
        }
        let Some(current) = source.current_match() else { return Scene::Menu(menu()) };
        let boards =
            current.referee().seats().map(|seat| self.board_view(seat, source, current, shared));
        let (round, rules) = (current.round_number(), &current.match_rules().rules_name);
        let view = VersusView::new(boards.collect(), current.record(), round, rules, &shared.words);
        match self.is_in_menu {
            true => Scene::VersusPaused(view, menu()),
            false => {
                Scene::Versus(VersusView { banner: self.banner(source, current, shared), ..view })
            }
        }
    }

    fn board_view(
        &self,
        seat: Seat,
        source: &dyn MatchSource,
        current: &Match,
        shared: &Shared,
    ) -> BoardView<'_> {
        let (board, words) = (&self.boards[seat.0], &shared.words);
        let (record, referee) = (current.record(), current.referee());
        let field = FieldView::new(&board.shown, &self.images, board.time, words);
        let field = if source.resumes_in(shared.now).is_none() { field.hidden() } else { field };
        let plain = BoardView::new(record, record.rounds.len(), seat, &board.shown, field, words);

        let is_crowd = referee.seats().filter(|&seat| current.is_playing(seat)).count() > 2;
        let target_of =
            |seat| referee.target_of(seat).filter(|_| is_crowd && current.is_playing(seat));
        let is_away = current.is_playing(seat) && source.room().is_some_and(|it| it.is_away(seat));
        let retired =
            record.entrants[seat.0].retirement.map(|why| words.get(&format!("status-{why}")));
        let is_about_to_begin =
            current.round_number() == 1 && source.round_time() < referee.setup(seat).countdown;
        BoardView {
            status: retired.or(plain.status).or(is_away.then(|| words.get("status-away"))),
            is_own: self.is_own(seat),
            target: target_of(seat).map(|target| record.entrants[target.0].name.to_string()),
            is_target: matches!(&self.people[..], [alone] if target_of(alone.seat) == Some(seat)),
            key_hints: if is_about_to_begin { self.key_hints(seat, shared) } else { Vec::new() },
            ..plain
        }
    }

    fn banner(&self, source: &dyn MatchSource, current: &Match, shared: &Shared) -> Option<Banner> {
        let (record, time) = (current.record(), source.round_time());
        let Some(end) = self.ended_at else {
            let countdown = current.referee().setup(Seat(0)).countdown;
            let left = Self::countdown_left(source, current, shared.now);
            return Banner::countdown(
                left,
                (countdown > Micros::ZERO).then(|| time - countdown),
                &shared.words,
            );
        };
        let winner = if current.is_over() { record.winner() } else { record.rounds.last()?.winner };
        let text = shared.words.winner(record, winner, current.is_over());
        Some(Banner { text, age: seconds(time - end), lasts: None })
    }

    fn key_hints(&self, seat: Seat, shared: &Shared) -> Vec<KeyHint> {
        let is_new = shared.settings.screen.key_hints.show_after(shared.games_played);
        let keys = match self.people.iter().find(|it| it.seat == seat).map(|it| &it.own_keys) {
            Some(Some(own)) => (&own.bindings, own.device.kind()),
            Some(None) if is_new => shared.usual_keys(),
            _ => return Vec::new(),
        };
        let rules = self.boards[seat.0].shown.game().rules();
        let mut hints = shared.board_hints(rules, keys, &self.shortcuts());
        hints.retain(|hint| !hint.keys.is_empty());
        hints
    }
}
