//! From a bot's move to the keys that make it.
//!
//! The path finder knows nothing of time. The planner plays its steps on a copy of the game, notes
//! each key, and asks for a new path whenever gravity has moved the piece off the old one. Where
//! the piece would not wait for that, it follows a [timed path](TimedPaths) instead.

use crate::event::{Event, Lock, Timed};
use crate::game::Game;
use crate::geometry::Cell;
use crate::handling::{Handling, SoftDrop};
use crate::input::{Action, Input};
use crate::path::{Move, Paths, Reach, Step};
use crate::piece::Placement;
use crate::rules::SoftDropStyle;
use crate::time::Micros;
use crate::timed_path::{Chord, Pace, TimedPaths};

/// Works out the timed key presses that make a move, at a given speed of pressing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPlanner {
    /// The least time before each press of a key, the first included. Against fast gravity a shift
    /// and a turn may go together, and an entry delay counts towards the wait for the first.
    pub key_interval: Micros,
}

/// The keys for one move, and what they were seen to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyPlan {
    /// The inputs in order of time. None is later than the lock, and they leave no key down.
    pub inputs: Vec<Timed<Input>>,
    /// It may come after the last input, where the piece has to lock by itself.
    pub lock: Timed<Lock>,
}

impl KeyPlan {
    /// Plays it in the game that it was planned for, as far as the next piece.
    pub fn play(&self, game: &mut Game) {
        for input in &self.inputs {
            game.apply(input.at, input.what);
        }
        game.advance_to(self.lock.at);
        game.advance_to_next_piece();
    }

    pub fn presses(&self) -> u64 {
        self.inputs.iter().filter(|input| matches!(input.what, Input::Press(_))).count() as u64
    }
}

impl KeyPlanner {
    /// A planner that never pauses between keys. Only soft drops and frames take time.
    pub const INSTANT: Self = Self { key_interval: Micros::ZERO };

    /// Twelve presses a second is quick, but a person can do it.
    pub const HUMAN: Self = Self { key_interval: Micros(83_333) };

    /// The inputs that make `wanted` the game's next lock, if that can be done at this speed. A
    /// move of another kind than the piece in play starts with a hold. Rows that rise on the way
    /// lift the move with the stack.
    pub fn plan(self, game: &Game, wanted: Move) -> Option<KeyPlan> {
        let field = game.playfield();
        if !field.fits(wanted.piece) || !field.is_resting(wanted.piece) {
            return None;
        }
        let attempt = |play: &dyn Fn(&mut MoveSimulation) -> Option<()>| {
            let mut simulation = MoveSimulation::new(self, game, wanted);
            play(&mut simulation);
            simulation.into_key_plan()
        };
        let at_leisure = |reach| attempt(&|simulation| simulation.play(reach));
        // A timed path waits for gravity rather than soft drop, which is slow unless gravity is not.
        let is_racing = game.row_time_now() < Micros::from_millis(200);
        at_leisure(Reach::Tucks)
            .or_else(|| is_racing.then(|| attempt(&MoveSimulation::race))?)
            .or_else(|| at_leisure(Reach::Anywhere))
    }
}

/// A move being tried on a copy of the game. Its methods give `None` once there is no more to
/// do, whether the piece has locked or cannot get there.
struct MoveSimulation {
    planner: KeyPlanner,
    game: Game,
    wanted: Move,
    next_press: Micros,
    inputs: Vec<Timed<Input>>,
    lock: Option<Timed<Lock>>,
    waits_left: u32,
}

impl MoveSimulation {
    /// A piece that a kick lifts and gravity brings back could otherwise be steered for ever.
    const MOST_PATHS: usize = 100;
    /// Each frame of a held key is a wait, and a rule file can make a soft drop last for hours.
    const MOST_WAITS: u32 = 20_000;
    /// A row a frame at the usual rates: brisk, and yet able to stop on any row.
    const SOFT_DROP_FACTOR: u32 = 20;

    fn new(planner: KeyPlanner, game: &Game, wanted: Move) -> Self {
        let next_press = game.now() + planner.key_interval;
        Self {
            planner,
            game: game.clone(),
            wanted,
            next_press,
            inputs: Vec::new(),
            lock: None,
            waits_left: Self::MOST_WAITS,
        }
    }

    fn into_key_plan(self) -> Option<KeyPlan> {
        let Move { piece, spin } = self.wanted;
        let wanted = (piece.kind, self.game.rules().shape(piece), spin);
        let is_exact = |lock: Lock| (lock.piece.kind, lock.shape, lock.clear.spin) == wanted;
        Some(KeyPlan { inputs: self.inputs, lock: self.lock.filter(|lock| is_exact(lock.what))? })
    }

    fn take_the_piece(&mut self) -> Option<()> {
        self.take_the_controls();
        while self.piece().is_none() {
            self.wait_for_a_change()?;
        }
        if self.piece()?.kind != self.wanted.piece.kind {
            self.tap(Action::Hold)?;
            self.piece().filter(|piece| piece.kind == self.wanted.piece.kind)?;
        }
        Some(())
    }

    fn race(&mut self) -> Option<()> {
        self.take_the_piece()?;
        let (rules, mut paths) = (self.game.rules().clone(), TimedPaths::default());
        let pace = Pace::of(&self.game, self.planner.key_interval);
        paths.explore(self.game.playfield(), self.piece()?, pace);
        self.next_press = self.game.now() + pace.first_key(&rules);
        for Chord { shift, turn, row } in
            paths.to(rules.shape(self.wanted.piece), self.wanted.spin)?
        {
            while self.wait_to_press()?.corner.y > row {
                self.wait_for_a_change()?;
            }
            let keys = [shift.map(Action::from), turn.map(Action::from)];
            self.next_press = self.game.now() + pace.key_interval;
            for key in keys.into_iter().flatten() {
                self.input(Input::Press(key));
                self.input(Input::Release(key));
            }
            self.wait_for_the_frame()?;
        }
        self.lock_the_piece()
    }

    fn play(&mut self, reach: Reach) -> Option<()> {
        self.take_the_piece()?;
        for _ in 0..Self::MOST_PATHS {
            let start = self.wait_to_press()?;
            let path = Paths::find(self.game.playfield(), start, reach, self.wanted)?;
            if self.follow(&path)? == PathResult::Followed {
                return self.lock_the_piece();
            }
        }
        None
    }

    /// Lets go of every key, and sets a handling in which one tap is one step. What the rules
    /// decide for a player, they decide for the planner too.
    fn take_the_controls(&mut self) {
        for release in self.game.releases() {
            self.input(release);
        }
        let own = Handling {
            soft_drop: SoftDrop::times(Self::SOFT_DROP_FACTOR),
            hard_drop_guard: false,
            ..Handling::default()
        };
        let handling = own.with(self.game.rules().sheet().handling);
        if handling != self.game.handling() {
            self.input(Input::Handling(handling));
        }
    }

    fn follow(&mut self, path: &[Step]) -> Option<PathResult> {
        // Several rows down are one press of the key.
        for steps in path.chunk_by(|&a, &b| a == Step::Down && b == Step::Down) {
            match steps[0] {
                Step::Drop => self.sink_to(0)?,
                Step::Down => self.sink_to(self.rows_to_fall()? - steps.len() as i32)?,
                step => self.tap(step.key())?,
            }
            let planned = (self.piece()?, self.wanted);
            if (self.wait_to_press()?, self.wanted) != planned {
                return Some(PathResult::Interrupted);
            }
        }
        Some(PathResult::Followed)
    }

    /// Brings the piece down until it has only so many rows left to fall.
    fn sink_to(&mut self, rows_left: i32) -> Option<()> {
        // Where soft drop locks on contact, the last row is left to gravity.
        let frames = self.game.rules().sheet().frames;
        let locks = frames.is_some_and(|frames| frames.soft_drop == SoftDropStyle::Locking);
        let by_key = rows_left.max(locks.into());
        if self.rows_to_fall()? > by_key {
            self.soft_drop_while(|rows| rows > by_key)?;
        }
        while self.rows_to_fall()? > rows_left.max(0) {
            self.wait_for_a_change()?;
        }
        Some(())
    }

    fn lock_the_piece(&mut self) -> Option<()> {
        if !self.game.rules().allows(Action::HardDrop) {
            return self.soft_drop_while(|_| true);
        }
        self.tap(Action::HardDrop)?;
        self.piece()?;
        // Still in play, so the last piece locked by itself and the key is guarded for a moment.
        self.next_press = self.next_press.max(self.game.now() + Handling::HARD_DROP_GUARD);
        self.tap(Action::HardDrop)
    }

    /// Holds soft drop for as long as the rows left to fall pass the test.
    fn soft_drop_while(&mut self, goes_on: impl Fn(i32) -> bool) -> Option<()> {
        self.press(Action::SoftDrop)?;
        while self.rows_to_fall().is_some_and(&goes_on) && self.wait_for_a_change().is_some() {}
        self.input(Input::Release(Action::SoftDrop));
        self.piece().map(drop)
    }

    fn tap(&mut self, key: Action) -> Option<()> {
        self.press(key)?;
        self.input(Input::Release(key));
        self.wait_for_the_frame()
    }

    /// Under rules with frames, a key acts only when the next one comes.
    fn wait_for_the_frame(&mut self) -> Option<()> {
        if self.game.rules().sheet().frames.is_some() {
            self.wait_for_a_change()?;
        }
        Some(())
    }

    fn press(&mut self, key: Action) -> Option<()> {
        self.wait_to_press()?;
        self.next_press = self.game.now() + self.planner.key_interval;
        self.input(Input::Press(key));
        Some(())
    }

    fn input(&mut self, input: Input) {
        let at = self.game.now();
        self.inputs.push(Timed { at, what: input });
        let events = self.game.apply(at, input);
        self.watch(events);
    }

    /// Returns where the piece is by then.
    fn wait_to_press(&mut self) -> Option<Placement> {
        let events = self.game.advance_to(self.next_press);
        self.watch(events);
        self.piece()
    }

    fn wait_for_a_change(&mut self) -> Option<()> {
        self.waits_left = self.waits_left.checked_sub(1)?;
        let due = self.game.next_deadline().filter(|_| self.lock.is_none())?;
        let events = self.game.advance_to(due);
        self.watch(events);
        Some(())
    }

    fn watch(&mut self, events: Vec<Timed<Event>>) {
        for Timed { at, what } in events {
            match what {
                _ if self.lock.is_some() => break,
                Event::Locked(lock) => self.lock = Some(Timed { at, what: lock }),
                Event::GarbageRose { rows } => {
                    self.wanted.piece = self.wanted.piece.moved(Cell::new(0, rows as i32));
                }
                _ => {}
            }
        }
    }

    /// The piece being planned, and never the one after it.
    fn piece(&self) -> Option<Placement> {
        self.game.piece().filter(|_| self.lock.is_none())
    }

    fn rows_to_fall(&self) -> Option<i32> {
        Some(self.piece()?.corner.y - self.game.landing()?.corner.y)
    }
}

/// Whether a path was followed to its end, or the piece or the stack moved from under it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PathResult {
    Followed,
    Interrupted,
}
