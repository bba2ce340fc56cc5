//! A match as the people at this screen meet it, wherever it is refereed.

use minofall_cues::{Music, Sound};
use minofall_engine::{Action, Input, Micros, Placement, Seat};
use minofall_formats::{MatchReplay, Recording};
use minofall_history::{GameKey, HistoryRequest};
use minofall_play::{Autosave, Countdown, Totals};
use minofall_settings::{Bindings, Control, PlayerDevice};
use minofall_versus::{Match, RoomClient};

use super::board::BoardPlayback;
use super::standings::Standings;
use crate::choice::BlockImages;
use crate::screen::{Next, ScreenInput, Shortcut, Status};
use crate::shared::Shared;

/// Where a match is refereed: on this machine, or in a room on the network.
pub(super) trait MatchSource {
    fn current_match(&self) -> Option<&Match>;
    fn round_time(&self) -> Micros;
    fn apply(&mut self, seat: Seat, input: Input);

    /// The wait until play goes on after a pause. During a pause there is none.
    fn resumes_in(&self, _now: Micros) -> Option<Micros> {
        Some(Micros::ZERO)
    }

    fn room(&self) -> Option<&RoomClient> {
        None
    }
}

/// Someone at this screen who steers a board.
pub(super) struct Person {
    pub seat: Seat,
    /// A person alone has none, and plays by the usual keys.
    pub own_keys: Option<OwnKeys>,
}

/// The controls of one of several people who share the screen.
pub(super) struct OwnKeys {
    /// Which player of the settings this is.
    pub player: usize,
    pub device: PlayerDevice,
    pub bindings: Bindings,
}

impl OwnKeys {
    fn actions(&self, device: PlayerDevice, control: Control) -> Vec<Action> {
        self.bindings.actions(control).filter(|_| device == self.device).collect()
    }

    fn held_actions(&self, shared: &Shared) -> Vec<Action> {
        let held = shared.controls.held_by_device.iter();
        held.flat_map(|&(device, control)| self.actions(device, control)).collect()
    }
}

/// The boards of the round in view, the people who steer some of them, and at last the standings.
pub(super) struct MatchPlay {
    /// The boards are in the order of their seats.
    pub boards: Vec<BoardPlayback>,
    pub images: BlockImages,
    pub people: Vec<Person>,
    pub is_in_menu: bool,
    /// When the round ended, on the round's clock.
    pub ended_at: Option<Micros>,
    /// Whether people's keys reach their boards.
    is_live: bool,
    round: usize,
    /// When the boards were last brought up to date, on the round's clock.
    time: Micros,
    countdown: Countdown,
    key: GameKey,
    /// Its revision is the round, the pieces that everyone has placed in it, and whether it is over.
    autosave: Autosave<(usize, u32, bool)>,
    /// The first person's totals in the rounds before the one in view.
    earlier_totals: Totals,
    /// They are made as the match ends, and shown once its last boards have been seen.
    standings: Option<Standings>,
    shows_standings: bool,
}

impl MatchPlay {
    pub fn new(
        people: Vec<Person>,
        key: GameKey,
        source: &dyn MatchSource,
        shared: &mut Shared,
    ) -> Self {
        let mut play = Self {
            boards: Vec::new(),
            images: BlockImages::default(),
            people,
            is_in_menu: false,
            ended_at: None,
            is_live: false,
            round: 0,
            time: Micros::ZERO,
            countdown: Countdown::default(),
            key,
            autosave: Autosave::default(),
            earlier_totals: Totals::default(),
            standings: None,
            shows_standings: false,
        };
        play.follow_boards(source, shared);
        play
    }

    pub fn is_over(&self) -> bool {
        self.standings.is_some()
    }

    pub fn standings(&self) -> Option<&Standings> {
        self.standings.as_ref().filter(|_| self.shows_standings)
    }

    pub fn show_standings(&mut self) -> Next {
        if std::mem::replace(&mut self.shows_standings, true) { Next::Stay } else { Next::Focus(0) }
    }

    pub fn show_menu(
        &mut self,
        is_open: bool,
        source: &mut dyn MatchSource,
        shared: &mut Shared,
    ) -> Next {
        self.is_in_menu = is_open;
        // A covered screen is not advanced, so the keys are let go and the match is saved here.
        let _ = self.advance(source, shared);
        Next::Focus(0)
    }

    pub fn is_own(&self, seat: Seat) -> bool {
        self.people.iter().any(|person| person.seat == seat)
    }

    pub fn status(&self) -> Status {
        let is_steering = !self.is_in_menu && !self.shows_standings;
        let music = if is_steering { Music::Game } else { Music::Paused };
        Status {
            is_steering,
            has_game_at_stake: !self.is_over(),
            piece: self.own_board().and_then(|board| board.shown.game().piece()),
            music: (!self.shows_standings).then_some(music),
            ..Status::default()
        }
    }

    pub fn shortcuts(&self) -> Vec<Shortcut> {
        match self.standings() {
            Some(standings) => vec![standings.shortcut()],
            None => vec![Shortcut::pause("purpose-pause").hinted_if(!self.is_in_menu)],
        }
    }

    pub fn shared_key(&self, control: Control) -> Option<(Option<Placement>, Vec<Action>)> {
        self.people.first()?.own_keys.as_ref()?;
        let steered = self.people.iter().find_map(|person| {
            let actions = person.own_keys.as_ref()?.actions(PlayerDevice::Keyboard, control);
            (!actions.is_empty())
                .then(|| (self.boards[person.seat.0].shown.game().piece(), actions))
        });
        Some(steered.unwrap_or_default())
    }

    /// The usual keys steer a person who is alone, and a finger steers the first person.
    pub fn input(&self, source: &mut dyn MatchSource, shared: &Shared, input: ScreenInput<'_>) {
        for (place, person) in self.people.iter().enumerate().filter(|_| self.is_live) {
            let inputs = match (input, &person.own_keys) {
                (ScreenInput::Key(input), None) => vec![input],
                (ScreenInput::Finger(input), _) if place == 0 => vec![input],
                // A second key for the same action acts afresh, though the first is still down.
                (ScreenInput::Control { device, control, is_down: true }, Some(keys)) => {
                    let actions = keys.actions(device, control).into_iter();
                    actions.flat_map(|it| [Input::Release(it), Input::Press(it)]).collect()
                }
                (ScreenInput::Control { device, control, is_down: false }, Some(keys)) => {
                    let (actions, held) =
                        (keys.actions(device, control), keys.held_actions(shared));
                    actions
                        .into_iter()
                        .filter(|it| !held.contains(it))
                        .map(Input::Release)
                        .collect()
                }
                _ => Vec::new(),
            };
            inputs.into_iter().for_each(|input| source.apply(person.seat, input));
        }
    }

    pub fn advance(&mut self, source: &mut dyn MatchSource, shared: &mut Shared) -> Next {
        if self.shows_standings {
            return Next::Stay;
        }
        self.follow_boards(source, shared);
        let wait = source.resumes_in(shared.now);
        self.set_live(wait == Some(Micros::ZERO) && !self.is_in_menu, source, shared);

        let Some(current) = source.current_match() else { return Next::Stay };
        if !current.is_over() {
            if self.take_save_due(wait.is_none(), shared.now) {
                self.save(current.replay(), |_, _| self.own_totals(), shared);
            }
            return Next::Stay;
        }
        if self.standings.is_none() {
            self.save(current.replay(), Totals::of_seat, shared);
            self.standings = Some(Standings::of(current.replay(), self.own_seat()));
            shared.games_played += 1;
        }
        let is_seen = self.ended_at.is_some_and(|end| source.round_time() >= end + Match::INTERVAL);
        if is_seen { self.show_standings() } else { Next::Stay }
    }

    /// A match that was begun but not ended is kept as abandoned.
    pub fn close(&self, source: &dyn MatchSource, shared: &mut Shared) {
        if let Some(current) =
            source.current_match().filter(|_| self.has_begun() && !self.is_over())
        {
            self.save(current.replay(), Totals::of_seat, shared);
        }
    }

    /// The wait until play starts or goes on.
    pub fn countdown_left(source: &dyn MatchSource, current: &Match, now: Micros) -> Micros {
        let of_round = current.referee().setup(Seat(0)).countdown - source.round_time();
        source.resumes_in(now).filter(|&wait| wait > Micros::ZERO).unwrap_or(of_round)
    }

    /// The seat whose side the history takes. A match that is only watched has none.
    pub fn own_seat(&self) -> Option<Seat> {
        self.people.first().map(|person| person.seat)
    }

    fn own_board(&self) -> Option<&BoardPlayback> {
        self.boards.get(self.own_seat()?.0)
    }

    fn own_totals(&self) -> Totals {
        self.own_board().map_or(self.earlier_totals, |board| self.earlier_totals.and(&board.shown))
    }

    fn pieces(&self) -> u32 {
        self.boards.iter().map(|board| board.shown.game().progress().pieces).sum()
    }

    pub fn has_begun(&self) -> bool {
        self.round > 1 || self.pieces() > 0
    }

    /// Whether to save the match though it goes on: twice a minute, in a pause, and after a round.
    fn take_save_due(&mut self, is_paused: bool, now: Micros) -> bool {
        let is_between_rounds = self.ended_at.is_some();
        let revision = (self.round, self.pieces(), is_between_rounds);
        self.has_begun() && self.autosave.take_due(revision, is_paused || is_between_rounds, now)
    }

    fn save(
        &self,
        replay: MatchReplay,
        totals: impl FnOnce(&MatchReplay, Seat) -> Totals,
        shared: &mut Shared,
    ) {
        if let Some(seat) = self.own_seat() {
            let record = Box::new(totals(&replay, seat).match_record(&replay, seat));
            shared.ask(HistoryRequest::Save(self.key, record, Recording::Match(replay)));
        }
    }

    /// As play begins or goes on, each person's handling and held keys take effect. As it stops,
    /// all keys are let go.
    fn set_live(&mut self, is_live: bool, source: &mut dyn MatchSource, shared: &Shared) {
        if std::mem::replace(&mut self.is_live, is_live) == is_live {
            return;
        }
        for Person { seat, own_keys } in &self.people {
            let game = self.boards[seat.0].shown.game();
            let handling = shared.handling(own_keys.as_ref().map(|it| it.player)).input_for(game);
            let held =
                own_keys.as_ref().map_or(shared.held_actions(), |it| it.held_actions(shared));
            let presses = held.into_iter().filter(|it| is_live && it.is_held()).map(Input::Press);
            for input in handling.into_iter().chain(game.releases()).chain(presses) {
                source.apply(*seat, input);
            }
        }
    }

    /// Brings the boards up to date, and plays their sounds.
    fn follow_boards(&mut self, source: &dyn MatchSource, shared: &mut Shared) {
        let Some(current) = source.current_match() else { return };
        let (referee, time) = (current.referee(), source.round_time());
        if std::mem::replace(&mut self.round, current.round_number()) != self.round {
            self.earlier_totals = self.own_totals();
            self.boards = referee.seats().map(|it| BoardPlayback::new(referee.setup(it))).collect();
            self.time = Micros::ZERO;
            self.ended_at = None;
            self.is_live = false;
        }
        let passed = time - std::mem::replace(&mut self.time, time);
        // Whoever comes in late catches up in silence.
        let is_audible = source.room().is_none() || passed < Micros::from_secs(1);
        let mut cues = Vec::new();
        for seat in referee.seats() {
            // With nobody playing here, the first board is heard.
            let is_heard = self.is_own(seat) || (self.people.is_empty() && seat == Seat(0));
            let board = &mut self.boards[seat.0];
            board.follow(seat, current, source.room(), (time, passed));
            cues.extend(board.shown.cues.drain(..).filter(|_| is_heard && is_audible));
        }
        if source.resumes_in(shared.now).is_some() {
            let left = Self::countdown_left(source, current, shared.now);
            cues.extend(self.countdown.beep(left).map(minofall_cues::Cue::from));
        }
        if !current.is_round_on() && self.ended_at.is_none() {
            self.ended_at = Some(time);
            let winner = current.record().rounds.last().and_then(|round| round.winner);
            if winner.is_some_and(|seat| self.is_own(seat)) {
                cues.retain(|cue| cue.sound != Sound::GameOver);
                cues.push(if current.is_over() { Sound::Record } else { Sound::Finished }.into());
            }
        }
        cues.into_iter().for_each(|cue| shared.play(cue));
    }
}
