//! The board of a drill, and what an exercise can do with it.

use minofall_coach::Task;
use minofall_engine::{Game, Handling, Input, Micros, Setup};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::Rng;

use crate::play::ShownGame;
use crate::request::Request;

pub(crate) struct DrillBoard {
    pub stage: ShownGame,
    pub chance: SplitMix64,
    pub requests: Vec<Request>,
    /// Of the last question put to the coach. Answers to earlier ones are ignored.
    pub ticket: Option<u64>,
    /// While the keys do nothing.
    pub halt: Option<Wait>,
    /// A moment on the wall clock, and the same on the game's. None until the next key.
    running_from: Option<(Micros, Micros)>,
    handling: Handling,
    now: Micros,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    /// The exercise goes on by itself then.
    Until(Micros),
    /// The player chooses from the menu what comes next.
    Since(Micros),
}

impl DrillBoard {
    pub fn new(game: Game, handling: Handling, chance: SplitMix64, now: Micros) -> Self {
        let (stage, requests) = (ShownGame::new(game), Vec::new());
        Self {
            stage,
            chance,
            requests,
            ticket: None,
            halt: None,
            running_from: None,
            handling,
            now,
        }
    }

    pub fn game(&self) -> &Game {
        self.stage.game()
    }

    /// The wall clock's `now` on the game's clock. It runs on in a halt, so that effects finish.
    pub fn time(&self, now: Micros) -> Micros {
        self.running_from.map_or(self.game().now(), |(wall, game)| game + (now - wall))
    }

    /// Puts `game` on the bench, with the player's own handling and no key down.
    pub fn set(&mut self, game: Game) {
        self.requests.extend(self.stage.cues.drain(..).map(Request::Play));
        let handling = self.handling.with(game.rules().sheet().handling);
        (self.stage, self.halt, self.ticket) = (ShownGame::new(game.at_leisure()), None, None);
        self.stage.apply(self.game().now(), Input::Handling(handling));
        self.pause();
    }

    pub fn set_up(&mut self, setup: Setup) {
        self.set(Game::new(setup).expect("a drill's board is built for its rules"));
    }

    /// Stops the clock until the next key.
    pub fn pause(&mut self) {
        for release in self.game().releases() {
            self.stage.apply(self.game().now(), release);
        }
        self.running_from = None;
    }

    pub fn halt(&mut self) {
        self.halt = Some(Wait::Since(self.now));
    }

    pub fn halt_for(&mut self, millis: u64) {
        self.halt = Some(Wait::Until(self.now + Micros::from_millis(millis)));
    }

    pub fn ask(&mut self, task: Task) {
        let ticket = *self.ticket.insert(self.chance.next_u64());
        self.requests.push(Request::Coach(ticket, Box::new(task)));
    }

    pub fn advance_to(&mut self, now: Micros) {
        self.now = now;
        if self.halt.is_none() {
            self.stage.advance_to(self.time(now));
        }
    }

    pub fn apply(&mut self, input: Input) {
        if self.halt.is_none() {
            if let Input::Press(_) = input {
                self.running_from.get_or_insert((self.now, self.stage.game().now()));
            }
            self.stage.apply(self.time(self.now), input);
        }
    }
}
