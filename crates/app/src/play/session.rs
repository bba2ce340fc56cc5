//! One attempt at a game, from its countdown to its record.

use std::sync::Arc;

use minofall_engine::{Action, Game, Input, Micros, Setup, SetupError};

use super::{Aim, Stage};
use crate::look::BlockImage;
use crate::record::{Name, Record, TableId};
use crate::sound::Sound;

pub(crate) struct Session {
    pub stage: Stage,
    pub table: TableId,
    pub images: Arc<[Option<BlockImage>]>,
    pub is_ranked: bool,
    pub aim: Option<Aim>,
    seed: u64,
    clock: Clock,
    /// The last number of a countdown that was sounded.
    last_count: Option<u64>,
}

/// Ties the game's clock, which stops in a pause, to the wall clock, which does not.
#[derive(Clone, Copy)]
enum Clock {
    Running {
        wall: Micros,
        game: Micros,
    },
    Paused,
    /// Counting down to go on after a pause.
    Resuming {
        at: Micros,
    },
}

impl Session {
    pub fn new(
        setup: Setup,
        table: TableId,
        images: Arc<[Option<BlockImage>]>,
        is_ranked: bool,
        now: Micros,
    ) -> Result<Self, SetupError> {
        Ok(Self {
            seed: setup.seed,
            stage: Stage::new(Game::new(setup)?),
            table,
            images,
            is_ranked,
            aim: None,
            clock: Clock::Running { wall: now, game: Micros::ZERO },
            last_count: None,
        })
    }

    pub fn game(&self) -> &Game {
        self.stage.game()
    }

    /// The wall clock's `now` on the game's clock. Unlike [`Game::now`] it runs on after the end.
    pub fn game_time(&self, now: Micros) -> Micros {
        match self.clock {
            Clock::Running { wall, game } => game + (now - wall),
            Clock::Paused | Clock::Resuming { .. } => self.game().now(),
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.clock, Clock::Paused)
    }

    /// The wait until play starts or goes on.
    pub fn countdown_left(&self, now: Micros) -> Micros {
        match self.clock {
            Clock::Resuming { at } => at - now,
            _ => self.game().countdown_left(),
        }
    }

    /// Runs the game up to `now`. `held` are the game keys that are down, in the order pressed.
    pub fn advance_to(&mut self, now: Micros, held: &[Action]) {
        if let Clock::Resuming { at } = self.clock
            && at <= now
        {
            self.clock = Clock::Running { wall: at, game: self.game().now() };
            self.carry_over(at, held);
        }
        if let Clock::Running { .. } = self.clock {
            self.stage.advance_to(self.game_time(now));
        }

        let count = self.countdown_left(now).0.div_ceil(1_000_000);
        if !self.is_paused() && self.last_count.replace(count) != Some(count) {
            self.stage.play(if count > 0 { Sound::Countdown } else { Sound::GameStart });
        }
    }

    pub fn apply(&mut self, now: Micros, input: Input) {
        let is_running = matches!(self.clock, Clock::Running { .. });
        if is_running || !matches!(input, Input::Press(_)) {
            self.stage.apply(self.game_time(now), input);
        }
    }

    /// Presses the keys that act for as long as they are held. A turn or a drop needs a new press.
    pub fn carry_over(&mut self, now: Micros, held: &[Action]) {
        for &action in held.iter().filter(|action| action.is_held()) {
            self.apply(now, Input::Press(action));
        }
    }

    /// Applies a whole move of one instant, in which only its end is heard.
    pub fn apply_quietly(&mut self, now: Micros, inputs: &[Input]) {
        inputs.iter().for_each(|&input| self.apply(now, input));
        let steps = [Sound::Shift, Sound::Turn, Sound::SoftDrop, Sound::Landing];
        self.stage.cues.retain(|cue| !steps.contains(&cue.sound));
    }

    /// Stops the clock and lets go of every key, since their releases may never reach us.
    pub fn pause(&mut self, now: Micros) {
        for release in self.game().releases() {
            self.apply(now, release);
        }
        self.aim = None;
        self.clock = Clock::Paused;
    }

    pub fn resume(&mut self, now: Micros, countdown: Micros) {
        let has_started = self.game().countdown_left() == Micros::ZERO;
        self.clock = Clock::Resuming { at: if has_started { now + countdown } else { now } };
    }

    pub fn record(&self, name: &Name) -> Record {
        let game = self.game();
        let (progress, time) = (game.progress(), game.time_played());
        let ranked_outcome = game.outcome().filter(|_| self.is_ranked);
        Record {
            table: self.table.clone(),
            rank: ranked_outcome
                .and_then(|end| Record::rank_of(game.goal(), end, progress.score, time)),
            name: name.to_string(),
            seed: self.seed,
            score: progress.score,
            lines: progress.lines,
            level: progress.level,
            pieces: progress.pieces,
            time,
            outcome: game.outcome(),
        }
    }
}
