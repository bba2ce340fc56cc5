//! Starting, steering and ending a match, wherever it is refereed.

use minofall_engine::{Action, Input, Micros, Placement, Seat};
use minofall_formats::net::MatchRules;
use minofall_formats::{Entrant, MatchReplay, Name, Recording, Retirement};
use minofall_history::HistoryRequest;
use minofall_search::Skill;
use minofall_versus::{LocalMatch, Match};
use rand_xoshiro::rand_core::Rng;

use super::App;
use crate::control::Control;
use crate::lineup::{PLAYERS, PlayerDevice, Who};
use crate::menu::Page;
use crate::play::Totals;
use crate::request::Request;
use crate::versus::{Bout, Home, OwnKeys, Person, Standings, Venue};

impl App {
    pub(super) fn start_match(&mut self, now: Micros) {
        self.leave_match(now);
        let lineup = self.settings.versus.clone();
        let players: Vec<usize> =
            (0..PLAYERS).filter(|&it| lineup.who(it) != Who::Nobody).collect();
        if players.len() < 2 {
            return self.notify(self.words.get("versus-too-few"), now);
        }
        let (mut entrants, mut people, mut programs) =
            (Vec::<(Entrant, _)>::new(), Vec::new(), Vec::new());
        for (seat, index) in (0..).map(Seat).zip(players) {
            let (who, player) = (lineup.who(index), lineup.player(index));
            let name =
                self.player_name(index).unlike(|name| entrants.iter().any(|it| it.0.name == *name));
            let skill = (who != Who::Person).then(|| Skill::new(player.level.get()));
            entrants.push((Entrant::new(name, player.handicap), skill));
            programs.push(
                (who == Who::Program).then(|| (self.seeds.next_u64(), player.command.clone())),
            );
            if who == Who::Person {
                let own_keys = || OwnKeys {
                    player: index,
                    station: lineup.station(index),
                    bindings: lineup.keys(index),
                };
                people.push(Person::new(seat, lineup.is_shared().then(own_keys)));
            }
        }
        let seed = self.practice.seed.unwrap_or(self.seeds.next_u64());
        let table = LocalMatch::new(self.terms(), entrants, self.countdown(), seed);
        self.venue = Some(Venue::Home(Box::new(Home::new(table, programs, now))));
        let key = self.fresh_key();
        self.show_bout(Bout::new(people, None, key), now);
        self.advance_match(now);
    }

    /// Back to the versus menu.
    pub(super) fn leave_match(&mut self, now: Micros) {
        let focus =
            self.pages.get(1).filter(|(page, _)| *page == Page::Versus).map_or(0, |it| it.1);
        self.commit_text(now);
        self.leave_game();
        self.pages.push((Page::Versus, focus));
    }

    /// A match that was begun but not ended is kept as abandoned.
    pub(super) fn close_venue(&mut self) {
        let contest = self.venue.as_ref().and_then(Venue::current_match);
        let has_begun = |contest: &&Match| {
            let referee = contest.referee();
            contest.round_number() > 1
                || referee.seats().any(|it| referee.game(it).progress().pieces > 0)
        };
        if contest.filter(has_begun).is_some() && self.standings.is_none() {
            self.save_match(Totals::of_seat);
        }
        self.requests.extend(self.venue.take().into_iter().flat_map(Venue::close));
        self.bout = None;
    }

    pub(super) fn terms(&self) -> MatchRules {
        let (rules_name, rules) = (self.entry().name.clone(), self.rules.clone());
        MatchRules { rules_name, rules, first_to: self.settings.versus.first_to }
    }

    pub(crate) fn player_name(&self, index: usize) -> Name {
        let (lineup, player) = (&self.settings.versus, self.settings.versus.player(index));
        let text = match (lineup.who(index), &player.name) {
            (Who::Bot, _) => self.words.with("who-bot", [("level", player.level.get())]),
            (_, Some(name)) => return name.clone(),
            (Who::Program, None) => self.words.get("who-program"),
            _ if index == 0 => return self.settings.player.name.clone(),
            _ => self.words.with("player-number", [("number", index + 1)]),
        };
        text.parse().unwrap_or_default()
    }

    /// Takes the screen from whatever was open above the room or the versus menu.
    pub(super) fn show_bout(&mut self, bout: Bout, now: Micros) {
        self.return_to(|page| matches!(page, Page::Versus | Page::Room), now);
        self.pages.push((Page::Bout, 0));
        (self.bout, self.standings) = (Some(bout), None);
    }

    pub(super) fn return_to(&mut self, is_wanted: impl Fn(Page) -> bool, now: Micros) {
        self.commit_text(now);
        let last = self.pages.iter().rposition(|&(page, _)| is_wanted(page));
        self.pages.truncate(last.unwrap_or(0) + 1);
        (self.demo, self.trial, self.viewer, self.gallery) = (None, None, None, None);
    }

    pub(super) fn advance_match(&mut self, now: Micros) {
        if let Some(venue) = &mut self.venue {
            venue.advance_to(now);
        }
        self.follow_room(now);
        self.follow_boards(now);
        let is_running =
            self.venue.as_ref().and_then(|it| it.resumes_in(now)) == Some(Micros::ZERO);
        self.set_keys_live(is_running && self.page() == Page::Bout);
        self.requests.extend(self.venue.iter_mut().flat_map(Venue::take_requests));

        self.save_match_as_it_goes(now);

        let (Some(bout), Some(venue)) = (&self.bout, &self.venue) else { return };
        let Some(contest) = venue.current_match().filter(|contest| contest.is_over()) else {
            return;
        };
        let has_been_seen =
            bout.ended_at.is_some_and(|end| venue.round_time() >= end + Match::INTERVAL);
        if self.standings.is_none() {
            let standings = Standings::of(contest.replay(), bout.own_seat());
            self.save_match(|_, seat| standings.figures[seat.0]);
            (self.standings, self.games_played) = (Some(standings), self.games_played + 1);
        }
        if has_been_seen {
            self.show_standings(now);
        }
    }

    pub(super) fn show_standings(&mut self, now: Micros) {
        self.return_to(|page| matches!(page, Page::Versus | Page::Room), now);
        self.pages.push((Page::Standings, 0));
        self.bout = None;
    }

    pub(super) fn drop_program(&mut self, program: u64, cause: String, now: Micros) {
        let Some(Venue::Home(home)) = &mut self.venue else { return };
        let is_it = |it: &Option<(u64, String)>| it.as_ref().is_some_and(|it| it.0 == program);
        if let Some(seat) = home.programs.iter().position(is_it).map(Seat) {
            home.table.retire(seat, Retirement::Broke);
            let name = home.table.current_match().record().entrants[seat.0].name.to_string();
            self.notify(
                self.words.with("program-forfeits", [("name", name), ("cause", cause)]),
                now,
            );
        }
    }

    /// An input of the one person who plays by the usual keys.
    pub(crate) fn steer(&mut self, input: Input) {
        let (Some(bout), Some(venue)) = (&self.bout, &mut self.venue) else { return };
        for person in bout.people.iter().filter(|it| bout.is_live && it.own_keys.is_none()) {
            venue.apply(person.seat, input);
        }
    }

    /// A control that may be one of several people's own.
    pub(crate) fn share_key(&mut self, from: PlayerDevice, control: Control, is_down: bool) {
        let (Some(bout), Some(venue)) = (&mut self.bout, &mut self.venue) else { return };
        for person in &mut bout.people {
            let inputs = person.key(from, control, is_down).into_iter().filter(|_| bout.is_live);
            inputs.for_each(|input| venue.apply(person.seat, input));
        }
    }

    /// In a match: whose board a key of the keyboard steers, and how.
    pub(crate) fn steered_by(&self, control: Control) -> Option<(Option<Placement>, Vec<Action>)> {
        let bout = self.bout.as_ref().filter(|_| self.page() == Page::Bout)?;
        let steers = |person: &Person| {
            let actions = match person.own_keys {
                Some(_) => person.actions(PlayerDevice::Keyboard, control),
                None => self.settings.keys.actions(control).collect(),
            };
            (!actions.is_empty())
                .then(|| (bout.boards[person.seat.0].stage.game().piece(), actions))
        };
        Some(bout.people.iter().find_map(steers).unwrap_or_default())
    }

    /// Tells each person's board of their handling.
    pub(super) fn hand_out_handling(&mut self) {
        let (Some(bout), Some(venue)) = (&self.bout, &mut self.venue) else { return };
        let Some(fixed) = venue.current_match().map(|it| it.terms().rules.sheet().handling) else {
            return;
        };
        for person in &bout.people {
            let own =
                person.own_keys.as_ref().map(|it| self.settings.as_seen_by(it.player).handling);
            let handling =
                own.unwrap_or(self.settings.handling).with(self.practice.handling).with(fixed);
            if handling != bout.boards[person.seat.0].stage.game().handling() {
                venue.apply(person.seat, Input::Handling(handling));
            }
        }
    }

    fn follow_boards(&mut self, now: Micros) {
        if let (Some(bout), Some(venue)) = (&mut self.bout, &self.venue)
            && let Some(contest) = venue.current_match()
        {
            self.requests.extend(bout.follow(venue, contest, now).into_iter().map(Request::Play));
        }
    }

    /// As play begins or goes on, keys that are being held take effect. As it stops, all let go.
    fn set_keys_live(&mut self, is_live: bool) {
        let Some(bout) = self.bout.as_mut().filter(|bout| bout.is_live != is_live) else { return };
        bout.is_live = is_live;
        self.hand_out_handling();
        let usual = self.held_actions();
        let (Some(bout), Some(venue)) = (&self.bout, &mut self.venue) else { return };
        for person in &bout.people {
            let held =
                if person.own_keys.is_some() { person.held_actions() } else { usual.clone() };
            let presses = held.into_iter().filter(|it| is_live && it.is_held()).map(Input::Press);
            let releases = bout.boards[person.seat.0].stage.game().releases();
            releases.into_iter().chain(presses).for_each(|input| venue.apply(person.seat, input));
        }
    }

    fn save_match_as_it_goes(&mut self, now: Micros) {
        let (Some(bout), Some(venue)) = (&mut self.bout, &self.venue) else { return };
        let is_under_way = venue.current_match().is_some_and(|contest| !contest.is_over());
        if is_under_way && bout.take_save_due(venue.resumes_in(now).is_none(), now) {
            let figures = bout.own_figures();
            self.save_match(|_, _| figures);
        }
    }

    /// A match that was only watched goes into no history.
    fn save_match(&mut self, figures: impl FnOnce(&MatchReplay, Seat) -> Totals) {
        let contest = self.venue.as_ref().and_then(Venue::current_match);
        let (Some(bout), Some(contest)) = (&self.bout, contest) else { return };
        if let Some(seat) = bout.own_seat() {
            let replay = contest.replay();
            let record = Box::new(figures(&replay, seat).match_record(&replay, seat));
            self.ask_history(HistoryRequest::Save(bout.key, record, Recording::Match(replay)));
        }
    }
}
