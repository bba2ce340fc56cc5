//! A bot that plays a live game by pressing keys.
//!
//! The game does not wait while the bot thinks. So the bot is asked about the game as it will be
//! a moment from now, and its keys begin then. Garbage rises only at a lock, so nothing that
//! arrives meanwhile can spoil the plan.

use std::collections::VecDeque;

use minofall_engine::{Game, Input, Micros, Move, Timed};
use minofall_search::{MoveChooser, MoveRequest, PlannedMove, Skill};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Paces a bot like a person: it asks for a move when one is due, and gives out that move's keys as
/// their times come. The caller runs the search, so it can do so on another thread.
#[derive(Clone, Debug)]
pub struct BotPlayer {
    skill: Skill,
    random: SplitMix64,
    /// How long its last answer took.
    latency: Micros,
    pending: Option<PendingRequest>,
    /// A move that came too late for its keys, with the count of pieces that it was for.
    late_move: Option<(u32, Move)>,
    keys: VecDeque<Timed<Input>>,
    /// When the current move ends.
    busy_until: Micros,
    /// When the current move should end, to keep the pace of the bot's skill.
    due: Micros,
}

/// A [`MoveRequest`] that has not been answered yet.
#[derive(Clone, Copy, Debug)]
struct PendingRequest {
    ticket: u64,
    pieces: u32,
    asked_at: Micros,
    keys_begin: Micros,
}

impl BotPlayer {
    const LONGEST_LEAD: Micros = Micros::from_millis(300);

    /// Makes a player for one round.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            random: SplitMix64::seed_from_u64(seed),
            latency: Micros::ZERO,
            pending: None,
            late_move: None,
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

    /// Asks for the next move, if it is time to. Pass the answer to [`Self::follow`].
    pub fn move_request(&mut self, game: &Game, opponent: Option<&Game>) -> Option<MoveRequest> {
        let now = game.now();
        let period = self.skill.period();
        let pieces = game.progress().pieces;
        if self.pending.is_some() || now < self.busy_until || game.piece().is_none() {
            return None;
        }
        let lead = Micros(period.0 / 4).max(Micros(self.latency.0 * 3 / 2)).min(Self::LONGEST_LEAD);
        let ticket = self.random.next_u64();
        let keys_begin = now + lead;
        self.pending = Some(PendingRequest { ticket, pieces, asked_at: now, keys_begin });
        let chooser = match self.late_move.take() {
            Some((then, chosen)) if then == pieces => MoveChooser::Given(vec![chosen]),
            _ => {
                // A move that ran over its time is made up for by the next few.
                let time = self.skill.piece_time(self.random.next_u32());
                self.due = self.due.clamp(now - period, now) + time;
                MoveChooser::Skilled(self.skill)
            }
        };
        let mut game = game.clone();
        game.advance_to(keys_begin);
        Some(MoveRequest {
            ticket,
            game,
            opponent: opponent.cloned(),
            chooser,
            duration: self.due - keys_begin,
        })
    }

    /// Queues the keys of `plan` if it answers this player's request, and ignores it otherwise.
    pub fn follow(&mut self, plan: &PlannedMove, game: &Game) {
        let Some(pending) = self.pending.take_if(|it| it.ticket == plan.ticket) else { return };
        self.latency = game.now() - pending.asked_at;
        if game.now() > pending.keys_begin {
            self.late_move = plan.chosen.map(|chosen| (pending.pieces, chosen));
        } else {
            self.keys = plan.inputs.clone().into();
            self.busy_until = plan.game.now();
        }
    }
}
