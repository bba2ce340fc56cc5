//! A game that the bot plays, to be watched.
//!
//! The bot works a piece ahead of what is shown. If it is late the game's clock waits for it, so
//! a slow machine shows the same game.

use std::sync::Arc;

use minofall_engine::{Game, Input, Micros, Mode, Setup, SetupError, Timed};
use minofall_search::{MoveChooser, MoveRequest, PlannedMove};

use super::ShownGame;
use crate::look::BlockImage;

/// In tenths of a piece a second.
pub(crate) const PACES: [u64; 7] = [5, 10, 15, 20, 30, 50, 100];

/// What the watcher has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Programme {
    pub mode: Mode,
    /// An index into [`PACES`].
    pub pace: usize,
}

impl Default for Programme {
    fn default() -> Self {
        Self { mode: Mode::Marathon, pace: 3 }
    }
}

pub(crate) struct BotGame {
    pub stage: ShownGame,
    pub setup: Setup,
    pub images: Arc<[Option<BlockImage>]>,
    pub is_playing: bool,
    /// All that the bot has planned. The first `inputs_done` have been played.
    inputs: Vec<Timed<Input>>,
    inputs_done: usize,
    /// The game at the end of the plan. It is away while the bot thinks about it.
    ahead: Option<Game>,
    /// On the game's clock: where the plan ends, and where it should by the pace.
    planned_until: Micros,
    due: Micros,
    /// The game's clock, which runs on a little after the end, and the wall's when it was read.
    time: Micros,
    wall: Micros,
    ticket: u64,
}

impl BotGame {
    /// The bot is asked for its next move this long before it is needed.
    const NOTICE: Micros = Micros::from_millis(250);

    /// `ticket` must differ from that of any earlier exhibition.
    pub fn new(setup: Setup, ticket: u64, now: Micros) -> Result<Self, SetupError> {
        let mut stage = ShownGame::new(Game::new(setup.clone())?);
        stage.advance_to(Micros::ZERO);
        Ok(Self {
            ahead: Some(stage.game().clone()),
            stage,
            setup,
            images: Arc::default(),
            is_playing: true,
            inputs: Vec::new(),
            inputs_done: 0,
            planned_until: Micros::ZERO,
            due: Micros::ZERO,
            time: Micros::ZERO,
            wall: now,
            ticket,
        })
    }

    pub fn game(&self) -> &Game {
        self.stage.game()
    }

    pub fn time(&self) -> Micros {
        self.time
    }

    pub fn is_moving(&self) -> bool {
        self.is_playing && self.time < self.game().now() + ShownGame::AFTERGLOW
    }

    /// The inputs that have brought the game to where it is.
    pub fn past(&self) -> &[Timed<Input>] {
        &self.inputs[..self.inputs_done]
    }

    /// Plays on. Returns work for the bot, if it is time for more.
    pub fn advance_to(&mut self, now: Micros, pace: usize) -> Option<MoveRequest> {
        let passed = now - self.wall;
        self.wall = self.wall.max(now);
        if self.is_playing {
            self.time = self.planned_until.min(self.time + passed);
        }
        self.inputs_done += self.stage.apply_due(&self.inputs[self.inputs_done..], self.time);
        self.stage.advance_to(self.time);

        let is_wanted = self.planned_until <= self.time + Self::NOTICE;
        let game = self.ahead.take_if(|game| is_wanted && game.outcome().is_none())?;
        // A slow move, such as a long soft drop, is made up for by the next few.
        let period = Micros(10_000_000 / PACES[pace]);
        self.due = self.due.clamp(game.now() - Micros::from_secs(1), game.now()) + period;
        Some(MoveRequest {
            ticket: self.ticket,
            mind: MoveChooser::Best,
            leisure: self.due - game.now(),
            game,
        })
    }

    pub fn follow(&mut self, plan: PlannedMove) {
        if plan.ticket == self.ticket {
            let afterglow = plan.game.outcome().map_or(Micros::ZERO, |_| ShownGame::AFTERGLOW);
            self.planned_until = plan.game.now() + afterglow;
            self.inputs.extend(plan.inputs);
            self.ahead = Some(plan.game);
        }
    }
}
