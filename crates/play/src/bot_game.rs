//! A game that the bot plays, to be watched.
//!
//! The bot works a piece ahead of what is shown. If it is late the game's clock waits for it, so
//! a slow machine shows the same game.

use minofall_engine::{Game, Input, Micros, Setup, SetupError, Timed};
use minofall_search::{MoveChooser, MoveRequest, PlannedMove};

use crate::{GameClock, ShownGame};

pub struct BotGame {
    pub shown: ShownGame,
    pub setup: Setup,
    /// All that the bot has planned. The first `inputs_done` have been played.
    inputs: Vec<Timed<Input>>,
    inputs_done: usize,
    /// The game at the end of the plan. It is away while the bot thinks about it.
    ahead: Option<Game>,
    /// On the game's clock: where the plan ends, and where it should by the pace.
    planned_until: Micros,
    due: Micros,
    clock: GameClock,
    ticket: u64,
}

impl BotGame {
    /// The bot is asked for its next move this long before it is needed.
    const NOTICE: Micros = Micros::from_millis(250);

    /// `ticket` must differ from that of any earlier game of the bot's.
    pub fn new(setup: Setup, ticket: u64, now: Micros) -> Result<Self, SetupError> {
        let mut shown = ShownGame::new(Game::new(setup.clone())?);
        shown.advance_to(Micros::ZERO);
        Ok(Self {
            ahead: Some(shown.game().clone()),
            shown,
            setup,
            inputs: Vec::new(),
            inputs_done: 0,
            planned_until: Micros::ZERO,
            due: Micros::ZERO,
            clock: GameClock::running(Micros::ZERO, now),
            ticket,
        })
    }

    pub fn game(&self) -> &Game {
        self.shown.game()
    }

    /// The game's time, which never passes the end of the plan.
    pub fn time(&self, now: Micros) -> Micros {
        self.clock.time(now).min(self.planned_until)
    }

    pub fn is_playing(&self) -> bool {
        !self.clock.is_stopped()
    }

    pub fn set_playing(&mut self, plays: bool, now: Micros) {
        if plays { self.clock.start(now) } else { self.clock.stop(now) }
    }

    pub fn is_moving(&self, now: Micros) -> bool {
        self.is_playing() && self.time(now) < self.game().now() + ShownGame::AFTERGLOW
    }

    /// The inputs that have brought the game to where it is.
    pub fn past(&self) -> &[Timed<Input>] {
        &self.inputs[..self.inputs_done]
    }

    /// Plays on, at a piece every `period`. Returns work for the bot, if it is time for more.
    pub fn advance_to(&mut self, now: Micros, period: Micros) -> Option<MoveRequest> {
        let time = self.time(now);
        self.clock.set(time, now);
        self.inputs_done += self.shown.apply_due(&self.inputs[self.inputs_done..], time);
        self.shown.advance_to(time);

        let is_wanted = self.planned_until <= time + Self::NOTICE;
        let game = self.ahead.take_if(|game| is_wanted && game.outcome().is_none())?;
        // A slow move, such as a long soft drop, is made up for by the next few.
        self.due = self.due.clamp(game.now() - Micros::from_secs(1), game.now()) + period;
        Some(MoveRequest {
            ticket: self.ticket,
            opponent: None,
            chooser: MoveChooser::Best,
            duration: self.due - game.now(),
            game,
        })
    }

    pub fn follow(&mut self, plan: &PlannedMove) {
        if plan.ticket == self.ticket {
            let afterglow = plan.game.outcome().map_or(Micros::ZERO, |_| ShownGame::AFTERGLOW);
            self.planned_until = plan.game.now() + afterglow;
            self.inputs.extend(&plan.inputs);
            self.ahead = Some(plan.game.clone());
        }
    }
}
