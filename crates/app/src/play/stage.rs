//! Turns a game's events into sounds, effects and tallies.

use std::collections::VecDeque;

use minofall_engine::{Clear, Direction, Event, Game, Input, Micros, Outcome, Spin, Timed};

use crate::sound::{Cue, Sound};

/// A game with its recent past, which is what effects are drawn from.
pub(crate) struct Stage {
    game: Game,
    /// The events that have an effect, stamped by the game's clock, oldest first.
    recent: VecDeque<Timed<Event>>,
    /// The way that the piece is already leaning, so that a wall is heard once.
    leaning: Option<Direction>,
    was_in_danger: bool,
    pub tally: Tally,
    pub cues: Vec<Cue>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub quads: u32,
    pub spins: u32,
    pub best_combo: u32,
}

impl Stage {
    /// No effect lasts longer.
    const MEMORY: Micros = Micros::from_secs(2);
    const MOST_REMEMBERED: usize = 64;

    pub fn new(game: Game) -> Self {
        Self {
            game,
            recent: VecDeque::new(),
            leaning: None,
            was_in_danger: false,
            tally: Tally::default(),
            cues: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn recent(&self) -> impl DoubleEndedIterator<Item = &Timed<Event>> {
        self.recent.iter()
    }

    pub fn advance_to(&mut self, time: Micros) {
        let events = self.game.advance_to(time);
        self.show(events);
    }

    pub fn apply(&mut self, time: Micros, input: Input) {
        let events = self.game.apply(time, input);
        self.show(events);
    }

    /// Whether the stack is within a fifth of the top.
    pub fn is_in_danger(&self) -> bool {
        let board = self.game.board();
        board.stack_height() * 5 > board.size().skyline() * 4
    }

    fn show(&mut self, events: Vec<Timed<Event>>) {
        for event in events {
            self.sound(event.what);
            if let Event::Locked(lock) = event.what {
                self.tally.count(lock.clear);
            }
            if matches!(
                event.what,
                Event::HardDropped { .. } | Event::Locked(_) | Event::LevelUp(_)
            ) {
                self.recent.push_back(event);
            }
        }
        let forgotten = self.game.now() - Self::MEMORY;
        while self.recent.len() > Self::MOST_REMEMBERED
            || self.recent.front().is_some_and(|event| event.at < forgotten)
        {
            self.recent.pop_front();
        }

        let is_in_danger = self.is_in_danger();
        if is_in_danger && !self.was_in_danger && self.game.outcome().is_none() {
            self.play(Sound::Danger);
        }
        self.was_in_danger = is_in_danger;
    }

    fn sound(&mut self, event: Event) {
        let sound = match event {
            Event::Spawned(_) => return self.leaning = None,
            Event::Shifted { .. } => {
                self.leaning = None;
                Sound::Shift
            }
            Event::ShiftBlocked { direction, repeat } => {
                if self.leaning.replace(direction) == Some(direction) && repeat {
                    return;
                }
                Sound::WallTouch
            }
            Event::Turned { .. } => Sound::Turn,
            Event::TurnFailed(_) => Sound::FailedTurn,
            Event::SoftDropped { .. } => Sound::SoftDrop,
            Event::HardDropped { .. } => Sound::HardDrop,
            Event::Landed | Event::GarbageRose { .. } => Sound::Landing,
            Event::Held(_) => Sound::Hold,
            Event::Locked(lock) => return self.sound_lock(lock.clear),
            Event::LevelUp(_) => Sound::LevelUp,
            Event::Over(Outcome::Finished) => Sound::Finished,
            Event::Over(_) => Sound::GameOver,
        };
        self.play(sound);
    }

    fn sound_lock(&mut self, clear: Clear) {
        let sound = match clear.lines {
            0 => Sound::Lock,
            1 => Sound::Single,
            2 => Sound::Double,
            3 => Sound::Triple,
            _ => Sound::Quad,
        };
        self.play(Cue { sound, rise: clear.combo });
        for (earned, sound) in [
            (clear.spin != Spin::None, Sound::TSpin),
            (clear.back_to_back, Sound::BackToBack),
            (clear.perfect, Sound::PerfectClear),
        ] {
            if earned {
                self.play(sound);
            }
        }
    }

    /// A slide of nine columns in one instant is one sound.
    pub fn play(&mut self, cue: impl Into<Cue>) {
        let cue = cue.into();
        if !self.cues.contains(&cue) {
            self.cues.push(cue);
        }
    }
}

impl Tally {
    fn count(&mut self, clear: Clear) {
        self.quads += u32::from(clear.lines >= 4);
        self.spins += u32::from(clear.spin != Spin::None);
        self.best_combo = self.best_combo.max(clear.combo);
    }
}
