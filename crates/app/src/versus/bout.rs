//! The boards of the round in view, and the people who steer some of them.

use minofall_engine::{Action, Game, Input, Micros, Seat, Setup, Timed};
use minofall_history::GameKey;
use minofall_versus::Match;

use super::Venue;
use crate::bindings::Bindings;
use crate::control::Control;
use crate::lineup::PlayerDevice;
use crate::play::Countdown;
use crate::play::{Autosave, ShownGame, Totals};
use minofall_cues::{Cue, Sound};

pub(crate) struct Bout {
    /// By seat.
    pub boards: Vec<BoardPlayback>,
    pub people: Vec<Person>,
    /// Tells one match of a room from the next.
    pub number: Option<usize>,
    /// Whether people's keys reach their boards.
    pub is_live: bool,
    round: usize,
    /// On the round's clock: when the boards were last brought up to date, and when it ended.
    time: Micros,
    pub ended_at: Option<Micros>,
    countdown: Countdown,
    /// The match's key in the history.
    pub key: GameKey,
    /// Its revision is the round, the pieces that everyone has placed in it, and whether it is over.
    autosave: Autosave<(usize, u32, bool)>,
    /// Of the first person here, in the rounds before the one in view.
    earlier_figures: Totals,
}

pub(crate) struct Person {
    pub seat: Seat,
    /// None for a person alone, who plays by the usual keys.
    pub own_keys: Option<OwnKeys>,
    /// Their own controls that are down, in the order pressed.
    held: Vec<Control>,
}

/// The controls of one of several people who share the screen.
pub(crate) struct OwnKeys {
    /// Which player of the settings this is.
    pub player: usize,
    pub station: PlayerDevice,
    pub bindings: Bindings,
}

/// A board with its sounds and effects, playing along with the referee's.
pub(crate) struct BoardPlayback {
    pub stage: ShownGame,
    /// It runs on after the game's end.
    pub time: Micros,
    inputs_done: usize,
}

impl Person {
    pub fn new(seat: Seat, own_keys: Option<OwnKeys>) -> Self {
        Self { seat, own_keys, held: Vec::new() }
    }

    /// What a control going down or up means for this person's board.
    pub fn key(&mut self, from: PlayerDevice, control: Control, is_down: bool) -> Vec<Input> {
        let actions = self.actions(from, control);
        self.held.retain(|&held| held != control || actions.is_empty());
        if is_down {
            self.held.extend(actions.first().map(|_| control));
            // A second key for the same action acts afresh, though the first is still down.
            return actions.iter().flat_map(|&it| [Input::Release(it), Input::Press(it)]).collect();
        }
        let still_held = self.held_actions();
        actions.into_iter().filter(|it| !still_held.contains(it)).map(Input::Release).collect()
    }

    pub fn actions(&self, from: PlayerDevice, control: Control) -> Vec<Action> {
        let own = self.own_keys.iter().filter(|it| it.station == from);
        own.flat_map(|it| it.bindings.actions(control)).collect()
    }

    pub fn held_actions(&self) -> Vec<Action> {
        let Some(own) = &self.own_keys else { return Vec::new() };
        self.held.iter().flat_map(|&control| own.bindings.actions(control)).collect()
    }
}

impl Bout {
    pub fn new(people: Vec<Person>, number: Option<usize>, key: GameKey) -> Self {
        Self {
            boards: Vec::new(),
            people,
            number,
            is_live: false,
            round: 0,
            time: Micros::ZERO,
            ended_at: None,
            countdown: Countdown::default(),
            key,
            autosave: Autosave::default(),
            earlier_figures: Totals::default(),
        }
    }

    /// The seat whose side the history takes. None for a match that is only watched.
    pub fn own_seat(&self) -> Option<Seat> {
        self.people.first().map(|person| person.seat)
    }

    /// That seat's figures so far, without playing anything again.
    pub fn own_figures(&self) -> Totals {
        let board = self.own_seat().and_then(|seat| self.boards.get(seat.0));
        board.map_or(self.earlier_figures, |board| self.earlier_figures.and(&board.stage))
    }

    /// Whether to save the match though it goes on: twice a minute, in a pause, and after a round.
    pub fn take_save_due(&mut self, is_paused: bool, now: Micros) -> bool {
        let pieces = self.boards.iter().map(|board| board.stage.game().progress().pieces).sum();
        let is_between_rounds = self.ended_at.is_some();
        let revision = (self.round, pieces, is_between_rounds);
        (self.round > 1 || pieces > 0)
            && self.autosave.take_due(revision, is_paused || is_between_rounds, now)
    }

    pub fn is_own(&self, seat: Seat) -> bool {
        self.people.iter().any(|person| person.seat == seat)
    }

    /// The wait until play starts or goes on.
    pub fn countdown_left(&self, venue: &Venue, contest: &Match, now: Micros) -> Micros {
        let own = contest.referee().setup(Seat(0)).countdown - venue.round_time();
        venue.resumes_in(now).filter(|&wait| wait > Micros::ZERO).unwrap_or(own)
    }

    /// Brings the boards up to date, and returns what is to be heard.
    pub fn follow(&mut self, venue: &Venue, contest: &Match, now: Micros) -> Vec<Cue> {
        let (referee, time) = (contest.referee(), venue.round_time());
        if std::mem::replace(&mut self.round, contest.round_number()) != self.round {
            self.earlier_figures = self.own_figures();
            self.boards =
                referee.seats().map(|seat| BoardPlayback::new(referee.setup(seat))).collect();
            (self.time, self.ended_at, self.is_live) = (Micros::ZERO, None, false);
        }
        let passed = time - std::mem::replace(&mut self.time, time);
        let mut cues = Vec::new();
        for seat in referee.seats() {
            // With nobody playing here, the first board is heard.
            let is_heard = self.is_own(seat) || (self.people.is_empty() && seat == Seat(0));
            let (board, (inputs, clock)) = (&mut self.boards[seat.0], venue.log(contest, seat));
            board.time = match venue.is_distant(seat) {
                true => board.smoothed_time(passed, clock, contest.is_playing(seat)),
                false => time,
            };
            board.follow(referee.setup(seat), inputs, clock);
            cues.extend(board.stage.cues.drain(..).filter(|_| is_heard));
        }

        if venue.resumes_in(now).is_some() {
            let left = self.countdown_left(venue, contest, now);
            cues.extend(self.countdown.beep(left).map(Cue::from));
        }
        if !contest.is_round_on() && self.ended_at.is_none() {
            self.ended_at = Some(time);
            let winner = contest.record().rounds.last().and_then(|round| round.winner);
            if winner.is_some_and(|seat| self.is_own(seat)) {
                cues.retain(|cue| cue.sound != Sound::GameOver);
                cues.push(if contest.is_over() { Sound::Record } else { Sound::Finished }.into());
            }
        }
        cues
    }
}

impl BoardPlayback {
    fn new(setup: &Setup) -> Self {
        let game = Game::new(setup.clone()).expect("the referee is playing this setup");
        Self { stage: ShownGame::new(game), time: Micros::ZERO, inputs_done: 0 }
    }

    /// A distant board plays at its true speed, a little behind what is known of it.
    fn smoothed_time(&self, passed: Micros, clock: Micros, is_playing: bool) -> Micros {
        const MOST_BEHIND: Micros = Micros::from_millis(300);
        let time = (self.time + passed).max(clock - MOST_BEHIND);
        if is_playing { time.min(clock) } else { time }
    }

    fn follow(&mut self, setup: &Setup, inputs: &[Timed<Input>], clock: Micros) {
        // A guest's own board plays on until it hears that the round is over.
        let has_overrun = inputs.len() < self.inputs_done || clock < self.stage.game().now();
        if has_overrun {
            *self = Self { time: self.time, ..Self::new(setup) };
        }
        let until = self.time.min(clock);
        self.inputs_done += self.stage.apply_due(&inputs[self.inputs_done..], until);
        self.stage.advance_to(until);
        self.stage.cues.retain(|_| !has_overrun);
    }
}
