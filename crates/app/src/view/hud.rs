//! The words and figures round the well.

use minofall_engine::{Action, Game, Goal, Input, Micros, Ruleset, Timed};

use super::{KeyHint, Stat, seconds};
use crate::app::{App, CoachAct};
use crate::bindings::{Bindings, Purpose};
use crate::control::Device;
use crate::play::Totals;
use crate::play::{BotGame, Session, ShownGame, Viewer, race_progress};
use crate::words::{Words, clock_time};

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

impl App {
    pub(super) fn hud(&self, session: &Session, now: Micros) -> Hud {
        let shows_keys =
            self.settings.screen.key_hints.show_after(self.games_played) && !session.is_sandbox();
        let mut splits =
            if self.settings.figures.splits { self.splits(session) } else { Vec::new() };
        let done = session.stage.tally.line_times.len();
        if self.settings.figures.splits && !done.is_multiple_of(10) {
            splits.extend(
                split(session, done, &self.words).filter(|split| split.against_best.is_some()),
            );
        }
        Hud {
            title: self.words.get(session.table.mode.name()),
            subtitle: self.rules_title(&session.table.rules),
            splits,
            banner: self.banner(session, now),
            key_hints: if shows_keys {
                self.short_key_hints(
                    session.game().rules(),
                    &self.settings.keys,
                    self.controls.device(),
                )
            } else {
                Vec::new()
            },
            ..self.bare_hud(&session.stage)
        }
    }

    pub(super) fn replay_hud(&self, viewer: &Viewer) -> Hud {
        let replay = &viewer.timeline.replay;
        let past = &replay.script.inputs[..viewer.cursor.inputs_done];
        Hud {
            title: self.words.get(replay.mode.name()),
            subtitle: self.rules_title(&replay.rules_name),
            pressed: self.pressed_keys(viewer.game(), past),
            ..self.bare_hud(&viewer.cursor.stage)
        }
    }

    pub(super) fn exhibition_hud(&self, shown: &BotGame) -> Hud {
        let game = shown.game();
        let age = seconds(shown.time() - game.now());
        Hud {
            title: self.words.get("bot"),
            subtitle: self.rules_title(&self.entry().name),
            banner: game.outcome().map(|_| Banner { text: self.headline(game), age, lasts: None }),
            pressed: if game.outcome().is_none() {
                self.pressed_keys(game, shown.past())
            } else {
                Vec::new()
            },
            ..self.bare_hud(&shown.stage)
        }
    }

    fn pressed_keys(&self, game: &Game, past: &[Timed<Input>]) -> Vec<(String, bool)> {
        /// A tap can be shorter than a frame, so it shows for this long.
        const LEAST_SHOWN: Micros = Micros::from_millis(60);
        let lately = past.iter().rev().take_while(|input| input.at + LEAST_SHOWN > game.now());
        let sign = |action: Action| {
            let was_tapped =
                lately.clone().take(64).any(|input| input.what == Input::Press(action));
            (self.words.get(&format!("sign-{action}")), game.is_down(action) || was_tapped)
        };
        Action::ALL.into_iter().filter(|&action| game.rules().allows(action)).map(sign).collect()
    }

    /// At every tenth line of a race.
    pub(super) fn splits(&self, session: &Session) -> Vec<Split> {
        (10..).step_by(10).map_while(|lines| split(session, lines, &self.words)).collect()
    }

    /// Pieces a second, keys a piece, attack a minute and finesse faults.
    pub(super) fn figures(&self, stage: &ShownGame) -> [Stat; 4] {
        let (game, tally) = (stage.game(), &stage.tally);
        let ([attack, pace], pieces) =
            (rates(Totals::default().and(stage), &self.words), f64::from(game.progress().pieces));
        [
            self.stat("stat-pace", pace),
            self.stat(
                "stat-keys",
                self.words.decimal(format!("{:.2}", f64::from(tally.keys) / pieces.max(1.0))),
            ),
            self.stat("stat-attack", attack),
            self.stat("stat-finesse", self.words.number(tally.finesse_faults)),
        ]
    }

    pub(super) fn bare_hud(&self, stage: &ShownGame) -> Hud {
        let (main_stat, stats, progress) = self.standing(stage.game());
        let wanted = self.settings.figures;
        let wanted = [wanted.pace, wanted.keys, wanted.attack, wanted.finesse];
        Hud {
            title: String::new(),
            subtitle: String::new(),
            hold_label: self.words.get("hold"),
            next_label: self.words.get("next"),
            pause_label: self.words.get("purpose-pause"),
            main_stat,
            stats,
            figures: self
                .figures(stage)
                .into_iter()
                .zip(wanted)
                .filter_map(|(stat, is_wanted)| is_wanted.then_some(stat))
                .collect(),
            splits: Vec::new(),
            progress: progress.min(1.0),
            banner: None,
            key_hints: Vec::new(),
            pressed: Vec::new(),
        }
    }

    /// The main figure, the others, and the share of the goal that is done.
    fn standing(&self, game: &Game) -> (Stat, Vec<Stat>, f32) {
        let (progress, played) = (game.progress(), game.time_played());
        let count = |key, number: u32| self.stat(key, self.words.number(number));
        let score = self.stat("stat-score", self.words.number(progress.score));
        let time = |decimals| self.stat("stat-time", clock_time(played, decimals));
        let (lines, pieces) =
            (count("stat-lines", progress.lines), count("stat-pieces", progress.pieces));
        let share = |done: u32, total: u32| done as f32 / total.max(1) as f32;

        match (game.goal(), race_progress(game)) {
            (goal, Some((done, total))) => {
                let key =
                    if matches!(goal, Goal::Dig(_)) { "stat-rows-left" } else { "stat-lines-left" };
                (count(key, total - done), vec![pieces, time(2)], share(done, total))
            }
            (Goal::LastLevel, _) => {
                let key = if game.is_on_last_level() { "stat-goal-last" } else { "stat-goal" };
                let second = match game.grade() {
                    Some(grade) => self.stat("stat-grade", grade.to_owned()),
                    None => count(key, progress.level_goal - progress.level_lines),
                };
                let stats = vec![count("stat-level", progress.level), second, lines, time(0)];
                (score, stats, share(progress.level_lines, progress.level_goal))
            }
            (Goal::Time(limit), _) => {
                let left = self.stat(
                    "stat-time-left",
                    clock_time(Micros::from_secs(limit.into()) - played, 1),
                );
                (score, vec![lines, left], seconds(played) / limit.max(1) as f32)
            }
            (Goal::Survive, _) => (time(1), vec![count("stat-dug", game.rows_dug()), pieces], 0.0),
            _ => (score, vec![lines, pieces], 0.0),
        }
    }

    fn banner(&self, session: &Session, now: Micros) -> Option<Banner> {
        let game = session.game();
        if session.is_paused() {
            None
        } else if game.outcome().is_some() {
            let age = seconds(self.time_since_end(now));
            Some(Banner { text: self.headline(game), age, lasts: None })
        } else {
            let had_countdown = game.now() > game.time_played();
            self.countdown_banner(
                session.countdown_left(now),
                had_countdown.then(|| game.time_played()),
            )
        }
    }

    /// `since` is the time since a countdown ended, if there was one.
    pub(super) fn countdown_banner(&self, left: Micros, since: Option<Micros>) -> Option<Banner> {
        const GO_LASTS: f32 = 0.45;
        if left > Micros::ZERO {
            let number = seconds(left).ceil();
            return Some(Banner {
                text: number.to_string(),
                age: number - seconds(left),
                lasts: Some(1.0),
            });
        }
        let age = since.map(seconds).filter(|&age| age < GO_LASTS)?;
        Some(Banner { text: self.words.get("go"), age, lasts: Some(GO_LASTS) })
    }

    /// The first few keys of each thing that these rules let a player do.
    pub(super) fn short_key_hints(
        &self,
        rules: &Ruleset,
        keys: &Bindings,
        device: Device,
    ) -> Vec<KeyHint> {
        let is_usable = |purpose: &Purpose| match purpose.action() {
            Some(action) => rules.allows(action),
            None => {
                *purpose == Purpose::Pause
                    || (*purpose == Purpose::Retry && self.can_retry_by_key())
                    || (*purpose == Purpose::Coach && self.coach_key_act() == Some(CoachAct::Hint))
            }
        };
        let hint = |purpose| self.short_key_hint(purpose, keys, device);
        // The buttons on a touch screen speak for themselves.
        Purpose::ALL
            .into_iter()
            .filter(|it| !self.controls.is_on_touch && is_usable(it))
            .map(hint)
            .collect()
    }

    pub(super) fn short_key_hint(
        &self,
        purpose: Purpose,
        keys: &Bindings,
        device: Device,
    ) -> KeyHint {
        let mut controls = keys.on(device, purpose);
        if controls.iter().any(|control| !control.is_on_number_pad()) {
            controls.retain(|control| !control.is_on_number_pad());
        }
        let mut hint = self.key_hint(purpose, &controls);
        hint.keys.truncate(2);
        if let Some(action) = purpose.action().filter(|_| self.controls.is_on_touch) {
            hint.keys = vec![self.words.get(&format!("sign-{action}"))];
        }
        if purpose == Purpose::Coach {
            hint.label = self.words.get("hint");
        }
        hint
    }
}

/// Attack a minute, and pieces a second.
pub(super) fn rates(Totals { time, pieces, attack, .. }: Totals, words: &Words) -> [String; 2] {
    // The first second would show wild figures.
    let seconds = time.as_secs_f64().max(1.0);
    [
        format!("{:.1}", f64::from(attack) * 60.0 / seconds),
        format!("{:.2}", f64::from(pieces) / seconds),
    ]
    .map(|rate| words.decimal(rate))
}

fn split(session: &Session, lines: usize, words: &Words) -> Option<Split> {
    let time = *session.stage.tally.line_times.get(lines.checked_sub(1)?)?;
    let against = |best: &Micros| {
        let (sign, gap) = if time <= *best { ('−', *best - time) } else { ('+', time - *best) };
        (words.decimal(format!("{sign}{:.2}", gap.as_secs_f64())), time <= *best)
    };
    let against_best = session.best_line_times.get(lines - 1).map(against);
    Some(Split { lines: lines as u32, time: clock_time(time, 2), against_best })
}
