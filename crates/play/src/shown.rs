//! Turns a game's events into sounds, effects and statistics.

use std::collections::VecDeque;

use minofall_engine::{
    Clear, Direction, Event, Game, Input, Micros, Outcome, Recorded, SetupError, Spin, Timed,
};
use minofall_formats::Replay;

use crate::stats::GameStats;
use minofall_cues::{Cue, Sound};

/// A game with its recent past, which is what effects are drawn from.
#[derive(Clone)]
pub struct ShownGame {
    game: Game,
    /// Oldest first.
    recent: VecDeque<Moment>,
    last_flash: Option<Micros>,
    /// The way that the piece is already leaning, so that a wall is heard once.
    leaning: Option<Direction>,
    /// The warning outlasts the danger a little, so that it cannot flicker.
    in_danger_until: Option<Micros>,
    pub stats: GameStats,
    pub cues: Vec<Cue>,
}

/// An event that has an effect.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub at: Micros,
    pub event: Event,
    pub may_flash: bool,
}

impl ShownGame {
    /// No effect lasts longer, so a board is drawn for this long after its last event.
    pub const AFTERGLOW: Micros = Micros::from_secs(2);
    const MOST_REMEMBERED: usize = 64;
    /// Flashes that come faster than three a second can bring on a seizure.
    const FLASH_GAP: Micros = Micros::from_millis(334);

    pub fn new(game: Game) -> Self {
        Self {
            stats: GameStats::new(&game),
            game,
            recent: VecDeque::new(),
            leaning: None,
            last_flash: None,
            in_danger_until: None,
            cues: Vec::new(),
        }
    }

    /// Where a replay ends. A stranger's must have passed [`Replay::verify`], which bounds the work.
    pub fn at_end(replay: &Replay) -> Result<Self, SetupError> {
        let mut shown = Self::new(Game::new(replay.setup.clone())?);
        shown.apply_due(&replay.script.inputs, replay.script.end);
        shown.advance_to(replay.script.end);
        Ok(shown)
    }

    /// A copy to come back to, with no effects or sounds under way.
    pub fn snapshot(&self) -> Self {
        Self {
            game: self.game.clone(),
            stats: self.stats.clone(),
            recent: VecDeque::new(),
            cues: Vec::new(),
            ..*self
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn recent(&self) -> impl DoubleEndedIterator<Item = &Moment> {
        self.recent.iter()
    }

    pub fn advance_to(&mut self, time: Micros) {
        let events = self.game.advance_to(time);
        self.show(events);
    }

    /// Applies the `inputs` that are due by `time`, and returns how many those were.
    pub fn apply_due(&mut self, inputs: &[Timed<Input>], time: Micros) -> usize {
        let due = inputs.iter().take_while(|input| input.at <= time).count();
        for input in &inputs[..due] {
            self.apply(input.at, input.what);
        }
        due
    }

    pub fn apply(&mut self, time: Micros, input: Input) {
        self.advance_to(time);
        if let Input::Press(action) = input {
            let counts = self.game.rules().allows(action)
                && !self.game.is_down(action)
                && self.game.outcome().is_none();
            self.stats.keys += u32::from(counts);
        }
        if let Input::Attack(1..) | Input::Recorded(Recorded::Attack(1.., _)) = input {
            self.play(Sound::Incoming);
        }
        let events = self.game.apply(time, input);
        self.show(events);
    }

    pub fn is_in_danger(&self) -> bool {
        self.in_danger_until.is_some()
    }

    fn show(&mut self, events: Vec<Timed<Event>>) {
        for event in events {
            self.sound(event.what);
            self.stats.count(&event, &self.game);
            if matches!(
                event.what,
                Event::HardDropped { .. } | Event::Locked(_) | Event::LevelUp(_)
            ) {
                // A drop and its lock are one instant, and so one flash.
                let may_flash = self
                    .last_flash
                    .is_none_or(|last| event.at == last || event.at >= last + Self::FLASH_GAP);
                self.last_flash = if may_flash { Some(event.at) } else { self.last_flash };
                self.recent.push_back(Moment { at: event.at, event: event.what, may_flash });
            }
        }
        let forgotten = self.game.now() - Self::AFTERGLOW;
        while self.recent.len() > Self::MOST_REMEMBERED
            || self.recent.front().is_some_and(|event| event.at < forgotten)
        {
            self.recent.pop_front();
        }

        // Danger is the stack within a fifth of the top.
        let board = self.game.board();
        if board.stack_height() * 5 > board.size().skyline() * 4 {
            if self.in_danger_until.is_none() && self.game.outcome().is_none() {
                self.play(Sound::Danger);
            }
            self.in_danger_until = Some(self.game.now() + Self::FLASH_GAP);
        }
        self.in_danger_until.take_if(|until| *until <= self.game.now());
    }

    fn sound(&mut self, event: Event) {
        let sound = match event {
            Event::Spawned(_) => return self.leaning = None,
            Event::Sent { .. } => return,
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
            Event::Held(_) | Event::Swept => Sound::Hold,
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
