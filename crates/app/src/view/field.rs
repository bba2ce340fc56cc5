//! The well and what stands round it.

use std::sync::Arc;

use minofall_engine::{
    Action, Board, Event, Goal, Lock, Micros, Outcome, PieceKind, Placement, Ruleset, Spin,
};

use super::{KeyHint, Stat};
use crate::app::App;
use crate::bindings::Purpose;
use crate::look::BlockImage;
use crate::play::{Session, Stage};
use crate::words::{Words, clock_time};

pub struct FieldView<'a> {
    pub rules: &'a Arc<Ruleset>,
    pub images: &'a [Option<BlockImage>],
    /// None while the game is paused.
    pub board: Option<&'a Board>,
    pub piece: Option<Placement>,
    pub ghost: Option<Placement>,
    /// Where a click would put the piece.
    pub target: Option<Placement>,
    /// How near the piece is to locking, from 0 to 1.
    pub lock_progress: f32,
    pub held: Option<PieceKind>,
    pub can_hold: bool,
    pub previews: Vec<PieceKind>,
    pub is_in_danger: bool,
    /// Seconds since the game was lost, if it was.
    pub lost_for: Option<f32>,
    pub effects: Vec<Effect>,
    pub callout: Option<Callout>,
}

/// Something that happened `age` seconds ago and may still be showing.
#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub event: Event,
    pub age: f32,
    /// False if a flash now would be more than three in a second.
    pub may_flash: bool,
}

/// The name of the latest clear or spin.
pub struct Callout {
    /// Smaller words above the name, such as "T-spin".
    pub above: Vec<String>,
    pub name: String,
    pub below: Vec<String>,
    /// Whether it is a spin, a quad or better.
    pub is_special: bool,
    pub kind: PieceKind,
    pub age: f32,
}

pub struct Hud {
    pub title: String,
    pub subtitle: String,
    pub hold_label: String,
    pub next_label: String,
    pub pause_label: String,
    /// The figure that this mode is about.
    pub main_stat: Stat,
    pub stats: Vec<Stat>,
    /// How much of the goal, or of the level, is done.
    pub progress: f32,
    pub banner: Option<Banner>,
    pub key_hints: Vec<KeyHint>,
}

/// Large words over the well.
pub struct Banner {
    pub text: String,
    pub age: f32,
    /// Seconds until it has faded, if it does.
    pub lasts: Option<f32>,
}

fn seconds(time: Micros) -> f32 {
    time.as_secs_f64() as f32
}

impl<'a> FieldView<'a> {
    /// `time` is on the game's clock.
    pub(super) fn new(
        stage: &'a Stage,
        images: &'a [Option<BlockImage>],
        time: Micros,
        words: &Words,
    ) -> Self {
        let game = stage.game();
        let sheet = game.rules().sheet();
        let effects: Vec<Effect> = stage
            .recent()
            .map(|moment| Effect {
                event: moment.event,
                age: seconds(time - moment.at),
                may_flash: moment.may_flash,
            })
            .collect();
        let callout = effects.iter().rev().find_map(|effect| match effect.event {
            Event::Locked(lock) => Callout::new(game.rules(), lock, effect.age, words),
            _ => None,
        });
        let time_to_lock = game.lock_deadline().map(|due| seconds(due - time));
        let has_lost = game.outcome().is_some_and(|outcome| outcome != Outcome::Finished);
        Self {
            rules: game.rules(),
            images,
            board: Some(game.board()),
            piece: game.piece(),
            ghost: game.landing().filter(|_| sheet.controls.ghost),
            target: None,
            lock_progress: time_to_lock
                .map_or(0.0, |left| (1.0 - left / seconds(sheet.lock.delay_ms.get())).max(0.0)),
            held: game.held(),
            can_hold: game.can_hold(),
            previews: game.previews().collect(),
            is_in_danger: stage.is_in_danger(),
            lost_for: has_lost.then(|| seconds(time - game.now())),
            effects,
            callout,
        }
    }

    /// For a board whose clock may stop, on which nothing should be caught half done.
    pub(super) fn at_rest(self) -> Self {
        Self { lock_progress: 0.0, effects: Vec::new(), callout: None, ..self }
    }

    /// With nothing that would let a player plan during a pause.
    pub(super) fn hidden(self) -> Self {
        Self {
            board: None,
            piece: None,
            ghost: None,
            held: None,
            previews: Vec::new(),
            is_in_danger: false,
            ..self.at_rest()
        }
    }
}

impl Callout {
    fn new(rules: &Ruleset, lock: Lock, age: f32, words: &Words) -> Option<Self> {
        let (clear, scoring) = (lock.clear, &rules.sheet().scoring);
        let spin = match clear.spin {
            Spin::None => None,
            Spin::Mini => Some(words.get("clear-mini")),
            Spin::Full => Some(words.get("clear-spin")),
        };
        let lines = (clear.lines > 0).then(|| words.with("clear-lines", [("lines", clear.lines)]));
        // A bonus that these rules do not pay is not announced.
        let back_to_back = clear.back_to_back && scoring.back_to_back_percent.get() > 0;
        let combo = clear.combo > 0 && scoring.combo.get() > 0;

        let above = [back_to_back.then(|| words.get("clear-back-to-back")), spin, lines];
        let mut above: Vec<String> = above.into_iter().flatten().collect();
        let below = [
            clear.perfect.then(|| words.get("clear-perfect")),
            combo.then(|| words.with("clear-combo", [("count", clear.combo)])),
            Some(words.with("points", [("points", words.number(lock.points))])),
        ];
        Some(Self {
            name: above.pop()?,
            above,
            below: below.into_iter().flatten().collect(),
            is_special: clear.spin != Spin::None || clear.lines >= 4 || clear.perfect,
            kind: lock.piece.kind,
            age,
        })
    }
}

impl App {
    pub(super) fn hud(&self, session: &Session, now: Micros) -> Hud {
        let (game, words) = (session.game(), &self.words);
        let progress = game.progress();
        let count = |key, number: u32| self.stat(key, words.number(number));
        let score = self.stat("stat-score", words.number(progress.score));
        let time = |decimals| self.stat("stat-time", clock_time(game.time_played(), decimals));
        let lines = count("stat-lines", progress.lines);
        let pieces = count("stat-pieces", progress.pieces);

        let (main_stat, stats, done, total) = match game.goal() {
            Goal::LastLevel => {
                let level = count("stat-level", progress.level);
                let is_last = progress.level >= game.rules().sheet().levels.last.get();
                let key = if is_last { "stat-goal-last" } else { "stat-goal" };
                let to_go = count(key, progress.level_goal - progress.level_lines);
                let (done, total) = (progress.level_lines.into(), progress.level_goal.into());
                (score, vec![level, to_go, lines, time(0)], done, total)
            }
            Goal::Lines(goal) => {
                let left = count("stat-lines-left", goal.saturating_sub(progress.lines));
                (left, vec![pieces, self.pace(game), time(2)], progress.lines.into(), goal.into())
            }
            Goal::Time(limit) => {
                let left = self.stat("stat-time-left", clock_time(limit - game.time_played(), 1));
                (score, vec![lines, self.pace(game), left], game.time_played().0, limit.0)
            }
        };
        let shows_keys = self.settings.screen.key_hints.show_after(self.games_played);
        Hud {
            title: words.get(session.table.mode.name()),
            subtitle: self.rules_title(&session.table.rules),
            hold_label: words.get("hold"),
            next_label: words.get("next"),
            pause_label: words.get("purpose-pause"),
            main_stat,
            stats,
            progress: (done as f32 / total as f32).min(1.0),
            banner: self.banner(session, now),
            key_hints: if shows_keys { self.short_key_hints(game.rules()) } else { Vec::new() },
        }
    }

    fn banner(&self, session: &Session, now: Micros) -> Option<Banner> {
        const GO_LASTS: f32 = 0.45;
        let game = session.game();
        let countdown = seconds(session.countdown_left(now));
        if session.is_paused() {
            None
        } else if game.outcome().is_some() {
            let age = seconds(self.time_since_end(now));
            Some(Banner { text: self.headline(game), age, lasts: None })
        } else if countdown > 0.0 {
            let number = countdown.ceil();
            Some(Banner { text: number.to_string(), age: number - countdown, lasts: Some(1.0) })
        } else {
            let age = seconds(game.time_played());
            let had_countdown = game.now() > game.time_played();
            (had_countdown && age < GO_LASTS).then(|| Banner {
                text: self.words.get("go"),
                age,
                lasts: Some(GO_LASTS),
            })
        }
    }

    /// The first few keys of each thing that these rules let a player do.
    fn short_key_hints(&self, rules: &Ruleset) -> Vec<KeyHint> {
        let is_usable = |purpose: &Purpose| {
            *purpose != Purpose::Fullscreen
                && purpose.action().is_none_or(|a: Action| rules.allows(a))
        };
        let hint = |purpose| {
            let controls = &self.settings.keys.on(self.controls.device(), purpose);
            let mut hint = self.key_hint(purpose, controls);
            let main = controls.iter().filter(|key| !key.to_string().starts_with("Numpad"));
            let main = self.key_hint(purpose, &main.copied().collect::<Vec<_>>()).keys;
            if !main.is_empty() {
                hint.keys = main;
            }
            hint.keys.truncate(2);
            hint
        };
        Purpose::ALL.into_iter().filter(is_usable).map(hint).collect()
    }
}
