//! A replay, cut into its pieces.

use minofall_engine::{
    Event, FinesseJudge, Game, Input, KeyPlanner, Lock, Micros, Move, SetupError, Timed, Verdict,
};
use minofall_formats::Replay;

use super::shift_speed::ShiftSpeed;
use crate::board_facts::BoardFacts;

/// One piece, from its appearing to its lock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// The game when the piece appeared, or when the board last changed beneath it.
    pub game: Game,
    pub lock: Lock,
    pub finesse: Option<Verdict>,
    /// The rows of garbage that came up beneath it as it locked.
    pub rows_risen: u32,
    pub is_fatal: bool,
    /// How fast the player can steer. No move is suggested that needs more.
    pub keys: KeyPlanner,
}

impl Placing {
    /// `after` is what `game` had become by the `lock`.
    pub fn new(game: Game, lock: Lock, after: &Game) -> Self {
        let facts = BoardFacts { rules: game.rules(), board: game.board().clone() };
        let rows_risen = facts.after(lock.piece).0.rows_risen(after.board());
        let mut next = after.clone();
        next.advance_to_next_piece();
        let keys = ShiftSpeed::default().keys(game.rules());
        Self { game, lock, finesse: None, rows_risen, is_fatal: next.is_lost(), keys }
    }

    /// The number of the piece in its game, counted from 1.
    pub fn number(&self) -> u32 {
        self.game.progress().pieces + 1
    }

    pub fn played(&self) -> Move {
        Move { piece: self.lock.piece, spin: self.lock.clear.spin }
    }

    /// Whether `other` fills the same cells with the same piece, and scores the same.
    pub fn is(&self, other: Move) -> bool {
        let Lock { piece, shape, clear, .. } = self.lock;
        (piece.kind, shape) == (other.piece.kind, self.game.rules().shape(other.piece))
            && (clear.spin == other.spin || clear.lines == 0)
    }
}

/// The placings of a replay, played as they are asked for. A piece that locks in the instant of its
/// appearing gave the player no choice, and is left out.
#[derive(Clone, Debug)]
pub struct Placings {
    replay: Replay,
    game: Game,
    inputs_done: usize,
    judge: FinesseJudge,
    speed: ShiftSpeed,
    /// The game as the placing under way began.
    began: Option<Game>,
}

impl Placings {
    pub fn of(replay: Replay) -> Result<Self, SetupError> {
        let game = Game::new(replay.setup.clone())?;
        let judge = FinesseJudge::new(game.rules().clone());
        Ok(Self { replay, game, inputs_done: 0, judge, speed: ShiftSpeed::default(), began: None })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The replay as far as the last placing given.
    pub fn replay_so_far(&self) -> Replay {
        let Replay { mode, rules_name, setup, script, .. } = &self.replay;
        let inputs = script.inputs[..self.inputs_done].to_vec();
        Replay::new(*mode, rules_name.clone(), setup.clone(), inputs, &self.game)
    }

    /// Plays the next timer or input. None at the end.
    fn step(&mut self) -> Option<Vec<Timed<Event>>> {
        let input = self.replay.script.inputs.get(self.inputs_done);
        let until: Micros = input.map_or(self.replay.script.end, |input| input.at);
        if let Some(due) = self.game.next_deadline().filter(|&due| due <= until) {
            return Some(self.game.advance_to(due));
        }
        let &Timed { at, what } = input?;
        self.inputs_done += 1;
        self.began.take_if(|_| matches!(what, Input::Edit(_)));
        let mut events = self.game.apply(at, what);
        // What our timers would do in the instant of a lock, a recording does by further inputs.
        while self.game.piece().is_none()
            && let Some(&Timed { at, what: what @ Input::Recorded(_) }) =
                self.replay.script.inputs.get(self.inputs_done).filter(|next| next.at == at)
        {
            self.inputs_done += 1;
            events.extend(self.game.apply(at, what));
        }
        Some(events)
    }
}

impl Iterator for Placings {
    type Item = Placing;

    fn next(&mut self) -> Option<Placing> {
        let mut placing = None;
        while placing.is_none() {
            for Timed { at, what } in self.step()? {
                self.speed.observe(at, &what);
                let finesse = self.judge.observe(&what);
                match what {
                    Event::Locked(lock) if let Some(began) = self.began.take() => {
                        let keys = self.speed.keys(began.rules());
                        placing = Some(Placing {
                            finesse,
                            keys,
                            ..Placing::new(began, lock, &self.game)
                        });
                    }
                    Event::GarbageRose { .. } | Event::Swept => self.began = None,
                    _ => {}
                }
            }
            if self.began.is_none() && self.game.piece().is_some() {
                self.began = Some(self.game.clone().taken_over());
            }
        }
        placing
    }
}
