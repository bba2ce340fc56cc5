//! The board of a drill, and what an exercise can do with it.

use minofall_coach::Task;
use minofall_engine::{BuiltIn, Game, Input, Micros, Mode, Setup};
use minofall_play::{GameClock, ShownGame};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::choice::PlayerHandling;
use crate::request::{Request, SearchRequest, SoundRequest};

pub(crate) struct DrillBoard {
    pub shown: ShownGame,
    pub chance: SplitMix64,
    pub requests: Vec<Request>,
    /// The ticket of the last question put to the coach. Answers to earlier ones are ignored.
    pub ticket: Option<u64>,
    /// While there is one, the keys do nothing.
    pub wait: Option<Wait>,
    /// It stands until the player's next key, and runs on in a wait so that effects finish.
    pub clock: GameClock,
    pub handling: PlayerHandling,
    now: Micros,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    /// The exercise goes on by itself at this time.
    Until(Micros),
    /// Since this time the player has been choosing from the menu what comes next.
    ForChoice(Micros),
}

impl DrillBoard {
    pub fn new(seed: u64, handling: PlayerHandling, now: Micros) -> Self {
        let empty = Game::new(Setup::new(BuiltIn::Modern.rules(), Mode::Sandbox));
        Self {
            shown: ShownGame::new(empty.expect("an empty board is playable")),
            chance: SplitMix64::seed_from_u64(seed),
            requests: Vec::new(),
            ticket: None,
            wait: None,
            clock: GameClock::stopped(Micros::ZERO),
            handling,
            now,
        }
    }

    pub fn game(&self) -> &Game {
        self.shown.game()
    }

    /// Puts `game` on the board, with the player's handling and no key down.
    pub fn set(&mut self, game: Game) {
        self.requests.extend(self.shown.cues.drain(..).map(|cue| SoundRequest::Play(cue).into()));
        self.shown = ShownGame::new(game.at_leisure());
        if let Some(handling) = self.handling.input_for(self.game()) {
            self.shown.apply(self.game().now(), handling);
        }
        self.wait = None;
        self.ticket = None;
        self.pause();
    }

    pub fn set_up(&mut self, setup: Setup) {
        self.set(Game::new(setup).expect("a drill's board is built for its rules"));
    }

    /// Stops the clock until the next key.
    pub fn pause(&mut self) {
        for release in self.game().releases() {
            self.shown.apply(self.game().now(), release);
        }
        self.clock = GameClock::stopped(self.game().now());
    }

    pub fn wait_for_choice(&mut self) {
        self.wait = Some(Wait::ForChoice(self.now));
    }

    pub fn wait_for(&mut self, millis: u64) {
        self.wait = Some(Wait::Until(self.now + Micros::from_millis(millis)));
    }

    pub fn ask(&mut self, task: Task) {
        let ticket = *self.ticket.insert(self.chance.next_u64());
        self.requests.push(SearchRequest::Coach(ticket, Box::new(task)).into());
    }

    pub fn advance_to(&mut self, now: Micros) {
        self.now = now;
        if self.wait.is_none() {
            self.shown.advance_to(self.clock.time(now));
        }
    }

    pub fn apply(&mut self, input: Input) {
        if self.wait.is_none() {
            if let Input::Press(_) = input {
                self.clock.start(self.now);
            }
            self.shown.apply(self.clock.time(self.now), input);
        }
    }
}
