//! The figures of a game that the rules do not need.

use minofall_engine::{Event, FinesseJudge, Game, Goal, Lock, Micros, Spin, Timed, Verdict};

use crate::classic_stats::ClassicStats;

/// Counts what a player did in one game, such as keys, quads and finesse faults.
#[derive(Clone)]
pub struct GameStats {
    pub keys: u32,
    pub attack: u32,
    pub finesse_faults: u32,
    pub quads: u32,
    pub spins: u32,
    pub best_combo: u32,
    pub classic: ClassicStats,
    /// In a race, the time at which each of its lines was cleared.
    pub line_times: Vec<Micros>,
    /// The first lock since a drill last took one from here, with its finesse.
    pub unjudged_lock: Option<(Lock, Option<Verdict>)>,
    judge: FinesseJudge,
}

impl GameStats {
    /// The longest race has this many lines.
    const MOST_LINE_TIMES: u32 = 1_000;

    pub fn new(game: &Game) -> Self {
        let judge = FinesseJudge::new(game.rules().clone());
        Self {
            keys: 0,
            attack: 0,
            finesse_faults: 0,
            quads: 0,
            spins: 0,
            best_combo: 0,
            classic: ClassicStats::new(game.rules()),
            line_times: Vec::new(),
            unjudged_lock: None,
            judge,
        }
    }

    /// `game` is as it stands after the event.
    pub fn count(&mut self, event: &Timed<Event>, game: &Game) {
        let verdict = self.judge.observe(&event.what);
        self.finesse_faults += u32::from(verdict.is_some_and(Verdict::is_fault));
        let Event::Locked(lock) = event.what else { return };
        self.unjudged_lock.get_or_insert((lock, verdict));
        self.attack += lock.attack;
        self.quads += u32::from(lock.clear.lines >= 4);
        self.spins += u32::from(lock.clear.spin != Spin::None);
        self.best_combo = self.best_combo.max(lock.clear.combo);
        self.classic.count(&lock, game.rules());
        if let Some((done, _)) = race_progress(game) {
            let countdown = game.now() - game.time_played();
            self.line_times.resize(done.min(Self::MOST_LINE_TIMES) as usize, event.at - countdown);
        }
    }
}

/// The lines done and the lines in all, if the game is a race.
pub fn race_progress(game: &Game) -> Option<(u32, u32)> {
    match game.goal() {
        Goal::Lines(total) => Some((game.progress().lines.min(total), total)),
        Goal::Dig(total) => Some((game.rows_dug().min(total), total)),
        _ => None,
    }
}
