//! One attempt at a game, from its countdown to its record.

use std::sync::Arc;

use minofall_cues::Sound;
use minofall_engine::{
    Action, Edit, Game, Goal, Input, Micros, Progress, Recorded, Setup, SetupError, Timed, Timing,
    Turn,
};
use minofall_formats::{Name, Replay, ReplayUsage};
use minofall_history::{GameKey, HistoryRequest, TableId};

use crate::input_log::{InputLog, OpenFumen};
use crate::{Aim, Autosave, Countdown, GameClock, ShownGame, Totals};

/// A solo game that a person plays, with its clock, its undo and its saves.
#[derive(Clone)]
pub struct Session {
    pub shown: ShownGame,
    pub table: TableId,
    pub aim: Option<Aim>,
    /// When the player's best game in this table had cleared each line.
    pub best_line_times: Vec<Micros>,
    /// It was taken up from the middle of a replay.
    pub is_played_on: bool,
    /// Its key in the history, which all of its saves share.
    pub key: GameKey,
    autosave: Autosave<(Progress, u64)>,
    /// Changes by hand to a sandbox's cells and pieces, which its progress does not show.
    edits: u64,
    replay_usage: ReplayUsage,
    /// Whether a piece has locked since the app last asked.
    has_locked: bool,
    setup: Setup,
    log: InputLog,
    /// The game and the log's place before a Ctrl that may yet prove to be the start of a shortcut.
    checkpoint: Option<(ShownGame, (usize, usize))>,
    clock: GameClock,
    /// Whether keys reach the game, which they do not in a pause or in the countdown after one.
    is_live: bool,
    countdown: Countdown,
}

impl Session {
    pub fn new(
        setup: Setup,
        table: TableId,
        key: GameKey,
        now: Micros,
    ) -> Result<Self, SetupError> {
        let mut shown = ShownGame::new(Game::new(setup.clone())?);
        shown.advance_to(Micros::ZERO);
        Ok(Self {
            shown: shown.clone(),
            clock: GameClock::running(Micros::ZERO, now),
            is_played_on: false,
            key,
            ..Self::played_on(setup, table, &shown, &[])
        })
    }

    /// Paused at `shown`, which `inputs` led to. It gets its key as it is [rewound](Self::rewind).
    pub fn played_on(
        setup: Setup,
        table: TableId,
        shown: &ShownGame,
        inputs: &[Timed<Input>],
    ) -> Self {
        let (mut shown, mut inputs) = (shown.snapshot(), inputs.to_vec());
        if shown.game().timing() == Timing::Recorded {
            let (at, what) = (shown.game().now(), Input::Recorded(Recorded::TakeOver));
            shown.apply(at, what);
            inputs.push(Timed { at, what });
        }
        let mut replay_usage = ReplayUsage::default();
        inputs.iter().for_each(|input| replay_usage.add_input(input.what));
        Self {
            log: InputLog::new(&shown, inputs),
            table,
            aim: None,
            best_line_times: Vec::new(),
            is_played_on: true,
            key: GameKey::from(0),
            autosave: Autosave::default(),
            edits: 0,
            replay_usage,
            has_locked: false,
            setup,
            checkpoint: None,
            clock: GameClock::stopped(shown.game().now()),
            is_live: false,
            countdown: Countdown::default(),
            shown,
        }
    }

    pub fn game(&self) -> &Game {
        self.shown.game()
    }

    /// The wall clock's `now` on the game's clock. Unlike [`Game::now`] it runs on after the end.
    pub fn game_time(&self, now: Micros) -> Micros {
        self.clock.time(now)
    }

    pub fn is_paused(&self) -> bool {
        self.clock.is_stopped()
    }

    pub fn is_sandbox(&self) -> bool {
        self.game().goal() == Goal::Sandbox
    }

    /// A game with no end can hold hours of work, which no slip or crash should cost.
    pub fn is_endless(&self) -> bool {
        matches!(self.game().goal(), Goal::Endless | Goal::Sandbox)
    }

    /// Whether to save it though it goes on: twice a minute, at each pause, and an endless one as
    /// soon as it has begun.
    pub fn take_save_due(&mut self, now: Micros) -> bool {
        let is_urgent = self.is_paused() || (self.is_endless() && !self.autosave.has_saved());
        let is_under_way = self.has_begun() && self.game().outcome().is_none();
        let revision = (self.game().progress(), self.edits);
        is_under_way && self.autosave.take_due(revision, is_urgent, now)
    }

    /// Whether it must stop here, so that its replay can still be read. A Zen game goes on in a new
    /// sitting, so it stops much sooner, at a lock, and its saves stay quick.
    pub fn take_is_full(&mut self) -> bool {
        let is_good_moment = std::mem::take(&mut self.has_locked) && self.is_zen();
        let most_percent = if is_good_moment { 10 } else { 98 };
        self.game().outcome().is_none()
            && self.replay_usage.percent_used(self.game()) >= most_percent
    }

    /// Whether it is a Zen game of the player's own, rather than one taken up from a replay.
    pub fn is_zen(&self) -> bool {
        self.game().goal() == Goal::Endless && !self.is_played_on
    }

    /// Goes back to its first step, as a new attempt.
    pub fn rewind(&mut self, key: GameKey, now: Micros) {
        self.pause(now);
        self.travel(now, isize::MIN);
        self.key = key;
        self.autosave = Autosave::default();
    }

    /// Only games that are in no table anyway may be undone.
    pub fn allows_undo(&self) -> bool {
        self.is_sandbox() || self.is_played_on
    }

    /// The wait until play starts or goes on.
    pub fn countdown_left(&self, now: Micros) -> Micros {
        let after_pause = self.clock.wait(now).filter(|&wait| wait > Micros::ZERO);
        after_pause.unwrap_or(self.game().countdown_left())
    }

    /// Runs the game up to `now`. `held` are the game keys that are down, in the order pressed.
    pub fn advance_to(&mut self, now: Micros, held: &[Action]) {
        if let Some(at) = self.clock.runs_from().filter(|&at| !self.is_live && at <= now) {
            self.is_live = true;
            // Keys that act while they are held take effect. A turn or a drop needs a new press.
            for &action in held.iter().filter(|action| action.is_held()) {
                self.apply(at, Input::Press(action));
            }
        }
        self.step(|session| session.shown.advance_to(session.game_time(now)));

        if !self.is_paused()
            && let Some(beep) = self.countdown.beep(self.countdown_left(now))
        {
            self.shown.play(beep);
        }
    }

    pub fn apply(&mut self, now: Micros, input: Input) {
        // A stamp from before the game's clock is raised to it, and recorded so.
        let at = self.game_time(now).max(self.game().now());
        self.step(|session| session.shown.advance_to(at));
        let has_effect = match input {
            Input::Press(action) => self.is_live && !self.game().is_down(action),
            Input::Release(action) => self.game().is_down(action),
            Input::Handling(handling) => handling != self.game().handling(),
            Input::Attack(_) | Input::Garbage(_) | Input::Edit(_) | Input::Recorded(_) => true,
        };
        if has_effect && self.game().outcome().is_none() {
            self.log.record(Timed { at, what: input });
            self.replay_usage.add_input(input);
            self.step(|session| session.shown.apply(at, input));
        }
    }

    /// Changes a sandbox, as a step of its own or as more of the last one.
    pub fn edit(
        &mut self,
        now: Micros,
        inputs: impl IntoIterator<Item = Input>,
        is_new_step: bool,
    ) {
        inputs.into_iter().for_each(|input| self.apply(now, input));
        self.edits += 1;
        self.checkpoint = None;
        if is_new_step { self.log.mark(&self.shown) } else { self.log.extend(&self.shown) }
    }

    /// Shows a fumen's page by `inputs`. In a sandbox with nothing to lose, a new fumen is where
    /// undo stops.
    pub fn open_page(&mut self, now: Micros, fumen: OpenFumen, inputs: Vec<Input>) {
        let is_new = self.fumen().is_none_or(|open| !Arc::ptr_eq(&open.pages, &fumen.pages));
        let is_start = is_new && !self.has_begun();
        self.edit(now, inputs, true);
        if is_start {
            self.log = InputLog::new(&self.shown, self.log.inputs());
        }
        self.log.set_fumen(fumen);
    }

    pub fn fumen(&self) -> Option<&OpenFumen> {
        self.log.fumen()
    }

    pub fn edits(&self) -> u64 {
        self.edits
    }

    /// Undoes or redoes steps. The clock goes with the game; the player's hands and handling do not.
    pub fn travel(&mut self, now: Micros, steps: isize) {
        if steps > 0 && !self.log.can_redo() {
            return;
        }
        let (handling, has_gravity) = (self.game().handling(), self.game().has_gravity());
        self.shown = self.log.travel(steps);
        self.edits += u64::from(self.is_sandbox());
        self.checkpoint = None;
        self.clock.set(self.game().now(), now);
        self.let_go(now);
        self.apply(now, Input::Handling(handling));
        if has_gravity != self.game().has_gravity() {
            self.apply(now, Input::Edit(Edit::Gravity(has_gravity)));
        }
    }

    /// Notes the position as Ctrl goes down, in a game that has shortcuts with Ctrl.
    pub fn set_checkpoint(&mut self) {
        self.checkpoint = self.allows_undo().then(|| (self.shown.snapshot(), self.log.place()));
    }

    /// Takes back the turn that Ctrl made, as if the key had never reached the game.
    pub fn return_to_checkpoint(&mut self, now: Micros) {
        if let Some((shown, place)) = self.checkpoint.take()
            && self.log.cut_back_to(place)
        {
            self.shown = shown;
            self.clock.set(self.game().now(), now);
            self.let_go(now);
        }
    }

    /// Follows the mouse over the well, in cells from its lower left corner, or out of it.
    pub fn aim_at(&mut self, place: Option<[f32; 2]>) {
        self.aim = place.map(|at| Aim { at, facing: self.aim.and_then(|aim| aim.facing) });
    }

    pub fn turn_aim(&mut self, turn: Turn) {
        let Some(aim) = self.aim else { return };
        let facing = aim.facing.or_else(|| Some(aim.target(self.game())?.0.facing));
        self.aim = Some(Aim { facing: facing.map(|facing| facing.turned(turn)), ..aim });
    }

    /// Drops the piece where the mouse is aiming, or else `holds` it.
    pub fn click(&mut self, holds: bool, now: Micros) {
        let Some(aim) = self.aim else { return };
        let inputs = match holds {
            true => vec![Input::Press(Action::Hold), Input::Release(Action::Hold)],
            false => aim.target(self.game()).map(|(_, inputs)| inputs).unwrap_or_default(),
        };
        inputs.into_iter().for_each(|input| self.apply(now, input));
        // The whole move takes one instant, so only its end is heard.
        let steps = [Sound::Shift, Sound::Turn, Sound::SoftDrop, Sound::Landing];
        self.shown.cues.retain(|cue| !steps.contains(&cue.sound));
        self.aim = Some(Aim { facing: None, ..aim });
    }

    /// Stops the clock and lets go of every key, since their releases may never reach us.
    pub fn pause(&mut self, now: Micros) {
        self.let_go(now);
        self.aim = None;
        self.checkpoint = None;
        self.clock = GameClock::stopped(self.game().now());
        self.is_live = false;
    }

    pub fn resume(&mut self, now: Micros, countdown: Micros) {
        let is_under_way = self.game().countdown_left() == Micros::ZERO && !self.is_sandbox();
        self.clock.start(if is_under_way { now + countdown } else { now });
    }

    pub fn replay(&self) -> Replay {
        let TableId { mode, rules, .. } = &self.table;
        Replay::new(*mode, rules.clone(), self.setup.clone(), self.log.inputs(), self.game())
    }

    /// Whether the player has done anything that is worth keeping.
    pub fn has_begun(&self) -> bool {
        self.autosave.has_saved()
            || self.log.has_work()
            || self.game().progress().pieces > self.log.first().game().progress().pieces
    }

    /// The request that saves it as it stands.
    pub fn save(&self, name: &Name) -> HistoryRequest {
        let totals = Totals::default().and(&self.shown);
        let record = totals.record(self.table.clone(), &self.setup, name);
        HistoryRequest::Save(self.key, Box::new(record), self.replay().into())
    }

    fn let_go(&mut self, now: Micros) {
        for release in self.game().releases() {
            self.apply(now, release);
        }
    }

    /// Runs `play`, and ends a step of undo if it locked or held a piece.
    fn step(&mut self, play: impl FnOnce(&mut Self)) {
        let standing = |game: &Game| (game.progress().pieces, game.can_hold());
        let before = standing(self.game());
        play(self);
        let (pieces, can_hold) = standing(self.game());
        self.has_locked |= pieces > before.0;
        if self.allows_undo() && (pieces > before.0 || (before.1 && !can_hold)) {
            self.log.mark(&self.shown);
        }
    }
}
