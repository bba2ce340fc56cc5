//! The words and figures round the well.

use minofall_engine::{Game, Goal, Input, Micros, Outcome, Timed};
use minofall_play::{ShownGame, Totals, VersusFigures, race_progress};

use super::{ClassicFigures, KeyHint, Stat, seconds};
use crate::shared::Shared;
use crate::words::{Words, clock_time};

/// The heads-up display: all that stands round the well of a solo game.
pub struct Hud {
    pub title: String,
    pub subtitle: String,
    pub hold_label: String,
    pub next_label: String,
    pub pause_label: String,
    /// The figure that this mode is about.
    pub main_stat: Stat,
    pub stats: Vec<Stat>,
    /// The further figures that the player has chosen.
    pub figures: Vec<Stat>,
    pub classic: ClassicFigures,
    /// In a race: the time at every tenth line, and last that at the latest line.
    pub splits: Vec<Split>,
    /// How much of the goal, or of the level, is done.
    pub progress: f32,
    pub banner: Option<Banner>,
    pub key_hints: Vec<KeyHint>,
    /// In a game that is watched: each game key's sign, and whether it is down.
    pub pressed: Vec<(String, bool)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub lines: u32,
    pub time: String,
    /// Seconds against the player's best game at that line, with a sign, and whether that is ahead.
    pub against_best: Option<(String, bool)>,
}

/// Large words over the well.
pub struct Banner {
    pub text: String,
    pub age: f32,
    /// Seconds until it has faded, if it does.
    pub lasts: Option<f32>,
}

impl Hud {
    /// `title` is the key of a message, and `rules` the name of a rule set.
    pub(crate) fn new(shown: &ShownGame, title: &str, rules: &str, shared: &Shared) -> Self {
        let (words, wanted) = (&shared.words, shared.settings.figures);
        let (main_stat, stats, progress) = main_figures(shown.game(), words);
        let classic = ClassicFigures::in_play(shown, words);
        let shows = [wanted.pace, wanted.keys, wanted.attack && classic.is_none(), wanted.finesse];
        let figures = words.figures(shown).into_iter().zip(shows);
        Self {
            title: words.get(title),
            subtitle: words.rules_title(rules),
            stats,
            figures: figures.filter_map(|(stat, is_wanted)| is_wanted.then_some(stat)).collect(),
            classic: classic.filter(|_| wanted.classic).unwrap_or_default(),
            progress: progress.min(1.0),
            ..Self::bare(main_stat, words)
        }
    }

    pub(crate) fn bare(main_stat: Stat, words: &Words) -> Self {
        Self {
            title: String::new(),
            subtitle: String::new(),
            hold_label: words.get("hold"),
            next_label: words.get("next"),
            pause_label: words.get("purpose-pause"),
            main_stat,
            stats: Vec::new(),
            figures: Vec::new(),
            classic: ClassicFigures::default(),
            splits: Vec::new(),
            progress: 0.0,
            banner: None,
            key_hints: Vec::new(),
            pressed: Vec::new(),
        }
    }

    /// Adds the keys of a game that is watched, whose inputs so far are `past`.
    pub(crate) fn with_pressed_keys(
        self,
        game: &Game,
        past: &[Timed<Input>],
        words: &Words,
    ) -> Self {
        Self { pressed: words.pressed_keys(game, past), ..self }
    }
}

impl Banner {
    /// Says how `game` ended. `time` is on its clock.
    pub(crate) fn ending(game: &Game, time: Micros, words: &Words) -> Self {
        Self { text: words.ending(game), age: seconds(time - game.now()), lasts: None }
    }

    /// `since` is the time since a countdown ended, if there was one.
    pub(crate) fn countdown(left: Micros, since: Option<Micros>, words: &Words) -> Option<Self> {
        const GO_LASTS: f32 = 0.45;
        if left > Micros::ZERO {
            let number = seconds(left).ceil();
            return Some(Self {
                text: number.to_string(),
                age: number - seconds(left),
                lasts: Some(1.0),
            });
        }
        let age = since.map(seconds).filter(|&age| age < GO_LASTS)?;
        Some(Self { text: words.get("go"), age, lasts: Some(GO_LASTS) })
    }
}

impl Words {
    pub(crate) fn ending(&self, game: &Game) -> String {
        self.get(match (game.outcome(), game.goal()) {
            (Some(Outcome::Finished), Goal::Time(_)) => "time-up",
            (Some(Outcome::Finished), _) => "finished",
            _ => "game-over",
        })
    }

    /// Gives pieces a second, keys a piece, attack a minute and finesse faults.
    pub(crate) fn figures(&self, shown: &ShownGame) -> [Stat; 4] {
        let [attack, pace] = self.rates(Totals::default().and(shown));
        let keys = f64::from(shown.stats.keys) / f64::from(shown.game().progress().pieces.max(1));
        [
            self.stat("stat-pace", pace),
            self.stat("stat-keys", self.decimal(format!("{keys:.2}"))),
            self.stat("stat-attack", attack),
            self.count("stat-finesse", shown.stats.finesse_faults),
        ]
    }

    /// Gives attack a minute, and pieces a second.
    pub(crate) fn rates(&self, Totals { time, pieces, attack, .. }: Totals) -> [String; 2] {
        let figures = VersusFigures { time, pieces, attack, garbage_rows: 0 };
        let (attack, pace) = (figures.attack_per_minute(), figures.pieces_per_second());
        [format!("{attack:.1}"), format!("{pace:.2}")].map(|rate| self.decimal(rate))
    }
}

/// Gives the main figure, the others, and the share of the goal that is done.
fn main_figures(game: &Game, words: &Words) -> (Stat, Vec<Stat>, f32) {
    let (progress, played) = (game.progress(), game.time_played());
    let score = words.count("stat-score", progress.score);
    let time = |decimals| words.stat("stat-time", clock_time(played, decimals));
    let (lines, pieces) =
        (words.count("stat-lines", progress.lines), words.count("stat-pieces", progress.pieces));
    let share = |done: u32, total: u32| done as f32 / total.max(1) as f32;

    match (game.goal(), race_progress(game)) {
        (goal, Some((done, total))) => {
            let key =
                if matches!(goal, Goal::Dig(_)) { "stat-rows-left" } else { "stat-lines-left" };
            (words.count(key, total - done), vec![pieces, time(2)], share(done, total))
        }
        (Goal::LastLevel, _) => {
            let key = if game.is_on_last_level() { "stat-goal-last" } else { "stat-goal" };
            let second = match game.grade() {
                Some(grade) => words.stat("stat-grade", grade.to_owned()),
                None => words.count(key, progress.level_goal - progress.level_lines),
            };
            let stats = vec![words.count("stat-level", progress.level), second, lines, time(0)];
            (score, stats, share(progress.level_lines, progress.level_goal))
        }
        (Goal::Time(limit), _) => {
            let left = words
                .stat("stat-time-left", clock_time(Micros::from_secs(limit.into()) - played, 1));
            let level = game.has_levels().then(|| words.count("stat-level", progress.level));
            (
                score,
                level.into_iter().chain([lines, left]).collect(),
                seconds(played) / limit.max(1) as f32,
            )
        }
        (Goal::Survive, _) => {
            (time(1), vec![words.count("stat-dug", game.rows_dug()), pieces], 0.0)
        }
        _ => (score, vec![lines, pieces], 0.0),
    }
}
