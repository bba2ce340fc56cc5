//! A bot at the keys of a live game.
//!
//! The game does not wait while the bot thinks. So the bot is asked about the game as it will be
//! a moment from now, and its keys begin then. Garbage rises only at a lock, so nothing that
//! arrives meanwhile can spoil the plan.

use std::collections::VecDeque;

use minofall_engine::{Game, Input, Micros, Move, Timed};
use minofall_search::{MoveChooser, MoveRequest, PlannedMove, Skill};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[derive(Clone, Debug)]
pub struct Hands {
    skill: Skill,
    chance: SplitMix64,
    /// How long its last answer took.
    latency: Micros,
    question: Option<Question>,
    /// A move that came too late for its keys, with the count of pieces that it was for.
    belated: Option<(u32, Move)>,
    keys: VecDeque<Timed<Input>>,
    /// When the plan ends, and when it should by the pace.
    busy_until: Micros,
    due: Micros,
}

#[derive(Clone, Copy, Debug)]
struct Question {
    ticket: u64,
    pieces: u32,
    asked_at: Micros,
    keys_begin: Micros,
}

impl Hands {
    const LONGEST_LOOK: Micros = Micros::from_millis(300);

    /// For one round.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            chance: SplitMix64::seed_from_u64(seed),
            latency: Micros::ZERO,
            question: None,
            belated: None,
            keys: VecDeque::new(),
            busy_until: Micros::ZERO,
            due: Micros::ZERO,
        }
    }

    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// The next key, if it is due by `time`.
    pub fn next_key(&mut self, time: Micros) -> Option<Timed<Input>> {
        self.keys.pop_front_if(|key| key.at <= time)
    }

    /// Work for the bot, if it is time for more.
    pub fn errand(&mut self, game: &Game) -> Option<MoveRequest> {
        let (now, period, pieces) = (game.now(), self.skill.period(), game.progress().pieces);
        if self.question.is_some() || now < self.busy_until || game.piece().is_none() {
            return None;
        }
        let look = Micros(period.0 / 4).max(Micros(self.latency.0 * 3 / 2)).min(Self::LONGEST_LOOK);
        let (ticket, keys_begin) = (self.chance.next_u64(), now + look);
        self.question = Some(Question { ticket, pieces, asked_at: now, keys_begin });
        let mind = match self.belated.take() {
            Some((then, chosen)) if then == pieces => MoveChooser::MadeUp(vec![chosen]),
            _ => {
                // Nobody keeps perfect time. A slow move is made up for by the next few.
                let percent = 75 + self.chance.next_u64() % 51;
                self.due = self.due.clamp(now - period, now) + Micros(period.0 * percent / 100);
                MoveChooser::Skilled(self.skill)
            }
        };
        let mut game = game.clone();
        game.advance_to(keys_begin);
        Some(MoveRequest { ticket, game, mind, leisure: self.due - keys_begin })
    }

    /// Takes the answer to its errand, and passes over any other.
    pub fn follow(&mut self, plan: &PlannedMove, game: &Game) {
        let Some(question) = self.question.take_if(|it| it.ticket == plan.ticket) else { return };
        self.latency = game.now() - question.asked_at;
        if game.now() > question.keys_begin {
            self.belated = plan.chosen.map(|chosen| (question.pieces, chosen));
        } else {
            (self.keys, self.busy_until) = (plan.inputs.clone().into(), plan.game.now());
        }
    }
}
