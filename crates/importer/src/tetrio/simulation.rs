//! TETR.IO's main loop. It runs 60 frames a second, and each key cuts its frame into slices. A
//! slice repeats a held shift, and then lets the piece fall.

use minofall_engine::{
    Action, Delay, Direction, Event, Garbage, Lock, Micros, Outcome, Recorded, Timed,
};

use super::auto_shift::AutoShift;
use super::events::{Attack, FrameEvent, Happening, Key};
use super::falling::FallingPiece;
use super::garbage::GarbageQueue;
use super::options::Options;
use super::totals::Tally;
use super::{Era, frames_to_micros};
use crate::recorder::Recorder;

pub(super) struct Simulation<'a> {
    options: &'a Options,
    pub recorder: Recorder,
    pub tally: Tally,
    frame: u32,
    /// How much of the frame has passed, from 0 to 1.
    subframe: f64,
    /// In rows a frame.
    gravity: f64,
    auto_shift: AutoShift<'a>,
    piece: FallingPiece,
    /// The slices for which hard drop is still ignored, after a piece has locked by itself.
    guarded_slices: u32,
    garbage: GarbageQueue,
    /// Where garbage enters row by row, the frame of the next row.
    next_entry: u32,
}

impl<'a> Simulation<'a> {
    const GUARDED_SLICES: u32 = 7;
    /// In rows a frame.
    const INSTANT_SOFT_DROP: f64 = 400.0;

    pub fn new(options: &'a Options, era: Era, recorder: Recorder) -> Self {
        Self {
            options,
            gravity: options.gravity_at(recorder.game().progress().level),
            recorder,
            tally: Tally::default(),
            frame: 0,
            subframe: 0.0,
            auto_shift: AutoShift::new(&options.handling),
            piece: FallingPiece::default(),
            guarded_slices: 0,
            garbage: GarbageQueue::new(options.seed, era.cancelling_moves_gap),
            next_entry: 0,
        }
    }

    /// Plays so many whole frames, and the keys of one more, in which a game may end. Returns the
    /// time on TETR.IO's own clock, which adds the last frame's subframe to the count of frames.
    pub fn run(&mut self, events: &[FrameEvent], frames: u32) -> Micros {
        self.record(Recorded::Spawn);
        let mut events = events.iter().peekable();
        let mut last_subframe = 0.0;
        loop {
            while let Some(event) = events.next_if(|event| event.frame <= self.frame) {
                match event.what {
                    Happening::Key(key) => self.take_key(key),
                    Happening::Attack(attack) => self.take_attack(attack),
                }
            }
            if self.frame == frames || self.recorder.is_over() {
                return frames_to_micros(f64::from(frames) + last_subframe).max(self.now());
            }
            let is_last = self.frame + 1 == frames;
            last_subframe = if is_last { self.subframe } else { 0.0 };
            self.finish_frame();
            self.pass_quiet_frames(events.peek().map_or(frames, |next| next.frame.min(frames)));
        }
    }

    fn now(&self) -> Micros {
        frames_to_micros(f64::from(self.frame) + self.subframe)
    }

    /// TETR.IO counts a frame before it runs the last slice of it.
    fn frames_counted(&self) -> u32 {
        self.frame + u32::from(self.subframe == 1.0)
    }

    pub fn finish_frame(&mut self) {
        self.run_slice_to(1.0);
        if self.frames_counted() >= self.next_entry
            && let Some(gap) = self.garbage.next_entering()
        {
            self.record(Recorded::Rise(Garbage { rows: 1, gap }));
            self.pause_entry(self.options.garbageare);
        }
        self.begin_next_frame();
    }

    /// In most frames a piece only sinks a little within its row. This is a quick way through them.
    fn pass_quiet_frames(&mut self, until: u32) {
        let is_quiet = !(self.auto_shift.is_held()
            || self.recorder.game().is_down(Action::SoftDrop)
            || self.garbage.is_entering()
            || self.guarded_slices > 0);
        while is_quiet && self.frame < until && self.piece.sink_within_row(self.gravity) {
            self.begin_next_frame();
        }
    }

    fn begin_next_frame(&mut self) {
        (self.frame, self.subframe) = (self.frame + 1, 0.0);
        if f64::from(self.frame) > self.options.gmargin {
            self.gravity += self.options.gincrease / 60.0;
        }
    }

    fn pause_entry(&mut self, frames: u32) {
        self.next_entry = self.next_entry.max(self.frames_counted().saturating_add(frames));
    }

    fn take_key(&mut self, Key { action, is_down, subframe, is_hoisted }: Key) {
        if subframe > self.subframe {
            self.run_slice_to(subframe);
        }
        let Some(action) = action else { return };
        match (action.direction(), is_down) {
            (Some(direction), true) => self.auto_shift.press(direction, is_hoisted),
            (Some(direction), false) => self.auto_shift.release(direction),
            (None, _) => {}
        }
        if !is_down {
            self.recorder.release(self.now(), action);
        } else if action != Action::HardDrop || self.guarded_slices == 0 {
            let events = self.recorder.press(self.now(), action);
            self.follow(events);
        }
    }

    fn take_attack(&mut self, attack: Attack) {
        let rows = self.garbage.receive(attack);
        if rows > 0 {
            let ready = frames_to_micros(GarbageQueue::ready_frame(attack).into());
            self.record(Recorded::Attack(rows, Delay::clamped(ready - self.now())));
        }
    }

    fn run_slice_to(&mut self, subframe: f64) {
        let frames = subframe - std::mem::replace(&mut self.subframe, subframe);
        let (direction, repeats) = self.auto_shift.advance(frames);
        _ = (0..repeats).all(|_| self.repeat_shift(direction));
        self.fall(frames);
    }

    /// Returns whether the piece moved.
    fn repeat_shift(&mut self, direction: Direction) -> bool {
        let game = self.recorder.game();
        let moved = game.piece().and_then(|piece| game.playfield().moved(piece, direction.step()));
        match moved {
            Some(_) => self.record(Recorded::Repeat(direction, 1)),
            None => self.auto_shift.is_at_wall = true,
        }
        moved.is_some()
    }

    fn fall(&mut self, frames: f64) {
        self.guarded_slices = self.guarded_slices.saturating_sub(1);
        let handling = &self.options.handling;
        let distance = match self.recorder.game().is_down(Action::SoftDrop) {
            false => self.gravity * frames,
            true if handling.is_soft_drop_instant() => Self::INSTANT_SOFT_DROP * frames,
            // The least distance is the same for a slice of any length.
            true => (self.gravity * frames * handling.sdf).max(0.05 * handling.sdf),
        };
        let is_blocked = self.fall_by(distance + self.piece.extra_gravity() * frames);
        if is_blocked && self.piece.rest_for(frames) {
            self.guarded_slices = if handling.safelock { Self::GUARDED_SLICES } else { 0 };
            self.record(Recorded::Lock);
        }
    }

    /// Returns whether the piece was stopped.
    fn fall_by(&mut self, distance: f64) -> bool {
        let fall = self.piece.fall(distance);
        if fall.rows > 0 {
            self.recorder.record(self.now(), Recorded::Fall(fall.rows));
        }
        fall.is_blocked
    }

    /// Whether a piece goes straight to the floor as it appears or shifts.
    fn is_gravity_instant(&self) -> bool {
        let (handling, game) = (&self.options.handling, self.recorder.game());
        let height = f64::from(self.options.boardheight);
        if handling.may20g && game.is_down(Action::SoftDrop) {
            handling.is_soft_drop_instant() || self.gravity * handling.sdf > height
        } else {
            self.options.gravitymay20g && self.gravity > height
        }
    }

    fn record(&mut self, recorded: Recorded) {
        let events = self.recorder.record(self.now(), recorded);
        self.follow(events);
    }

    /// Keeps in step with what an input did to the game.
    fn follow(&mut self, events: Vec<Timed<Event>>) {
        let corner = self.recorder.game().piece().map_or_else(Default::default, |it| it.corner);
        let (mut lock, mut may_drop) = (None, false);
        for Timed { what, .. } in events {
            match what {
                Event::Spawned(piece) => {
                    self.auto_shift.cut();
                    self.auto_shift.is_at_wall = false;
                    self.piece = FallingPiece::new(piece.corner);
                    may_drop = true;
                }
                Event::Shifted { .. } => {
                    self.auto_shift.is_at_wall = false;
                    self.piece.note_shift(corner);
                    may_drop = true;
                }
                Event::ShiftBlocked { .. } => self.auto_shift.is_at_wall = true,
                Event::Turned { .. } => {
                    self.auto_shift.cut();
                    self.piece.note_turn(corner);
                }
                Event::GarbageRose { .. } => self.piece.note_lift(corner),
                Event::Locked(locked) => lock = Some(locked),
                Event::Sent { rows } => self.garbage.note_sent(rows),
                Event::LevelUp(level) => self.gravity = self.options.gravity_at(level),
                _ => {}
            }
        }
        if let Some(lock) = lock {
            self.bring_next_piece(lock);
        } else if let Some(landing) = self.recorder.game().landing() {
            self.piece.landing_row = landing.corner.y;
            if may_drop && self.is_gravity_instant() {
                self.fall_by(f64::INFINITY);
            }
        }
    }

    fn bring_next_piece(&mut self, lock: Lock) {
        self.tally.count(lock);
        self.garbage.cancel_down_to(self.recorder.game().incoming_rows());
        let is_above_well = lock.shape.bottom() >= self.recorder.game().rules().size().skyline();
        if lock.clear.lines > 0 {
            self.pause_entry(self.options.garbagearebump);
        } else if is_above_well && !self.options.nolockout {
            return self.record(Recorded::End(Outcome::LockOut));
        } else {
            self.garbage.let_in(self.frame);
            self.pause_entry(self.options.garbageare);
        }
        while self.options.garbageentry == "instant"
            && let Some(gap) = self.garbage.next_entering()
        {
            self.record(Recorded::Rise(Garbage { rows: 1, gap }));
        }
        self.record(Recorded::Spawn);
    }
}
