//! Drives the whole app at random, and checks what must hold whatever a player does.

use minofall_app::view::{RowKind, Scene};
use minofall_app::*;
use minofall_formats::Recording;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::driver::*;
use crate::slips::a_replay;

/// A comma separates the things that are done as one step.
const KEYS: &str = "Up, Down, Down, Left, Right, Enter, Enter, Escape, Backspace, Space, Space, \
    Space, KeyR, KeyH, KeyC, Delete, F1, +ControlLeft KeyZ -ControlLeft, \
    +ControlLeft KeyC -ControlLeft, +ControlLeft KeyV -ControlLeft, 700";

/// The rows by which a player asks to end a game.
const WAYS_OUT: [&str; 7] = [
    "Main menu",
    "Give up and review",
    "Retry",
    "Start over",
    "Leave it and play on",
    "Leave the match",
    "Back to the replay",
];

#[derive(Clone, Copy, Debug)]
enum Step {
    Keys(&'static str),
    Click(usize),
    DoubleClick(usize),
    Swipe([f32; 2]),
    DropReplay,
    LeaveWindow,
    BrowserBack,
}

/// The row that a step uses, as it was before the step.
struct UsedRow {
    label: String,
    /// It is a dial, a field or a binding, or a button that resets some of those.
    is_setting: bool,
}

struct Monkey {
    game: Driver,
    chance: SplitMix64,
    replay: Recording,
    /// While a solo game with blocks on its board is open: how many screens down it lies.
    game_depth: Option<usize>,
}

impl Monkey {
    fn below(&mut self, count: usize) -> usize {
        self.chance.next_u64() as usize % count
    }

    fn next_step(&mut self) -> Step {
        let keys = Vec::from_iter(KEYS.split(','));
        let rows = self.game.scene().menu().map_or(0, |menu| menu.rows.len());
        match self.below(40) {
            0..10 if rows > 0 => Step::Click(self.below(rows)),
            10..15 if rows > 0 => Step::DoubleClick(self.below(rows)),
            15 | 16 => Step::Swipe([self.below(9), self.below(9)].map(|it| it as f32 - 4.0)),
            17 => Step::DropReplay,
            18 => Step::LeaveWindow,
            19 => Step::BrowserBack,
            _ => Step::Keys(keys[self.below(keys.len())].trim()),
        }
    }

    fn used_row(&self, step: Step) -> Option<UsedRow> {
        let scene = self.game.scene();
        let menu = scene.menu()?;
        let focused = menu.rows.get(menu.focus)?;
        let is_waiting = self.game.app.is_typing()
            || matches!(focused.kind, RowKind::Binding { prompt: Some(_), .. });
        let row = match step {
            Step::Click(row) | Step::DoubleClick(row) => &menu.rows[row],
            Step::Keys("Left" | "Right" | "Enter") if !self.game.app.is_steering() => focused,
            _ if is_waiting => focused,
            _ => return None,
        };
        let is_plain = matches!(row.kind, RowKind::Button | RowKind::Link | RowKind::Entry(_));
        let is_setting = is_waiting || !is_plain || row.label.starts_with("Reset");
        Some(UsedRow { label: row.label.clone(), is_setting })
    }

    fn take(&mut self, step: Step) {
        let game = &mut self.game;
        match step {
            Step::Keys(keys) => game.keys(keys),
            Step::Click(row) => {
                game.keys("510").point(Pointer::Press([0.0; 2])).point(Pointer::Choose(row))
            }
            Step::DoubleClick(row) => {
                game.keys("510").point(Pointer::Press([0.0; 2])).point(Pointer::Choose(row));
                game.keys("120").point(Pointer::Press([0.2; 2])).point(Pointer::Choose(row))
            }
            Step::Swipe(to) => {
                game.keys("510").point(Pointer::Press([0.0; 2])).swipe("30", &[[0.0; 2], to])
            }
            Step::DropReplay => game.reply(Reply::ReplayFile(self.replay.clone())),
            Step::LeaveWindow => game.set_focus(false).keys("300").set_focus(true),
            Step::BrowserBack => {
                game.app.go_back(game.now);
                game
            }
        }
        .keys("20");
    }

    fn screens_open(&self) -> usize {
        self.game.app.depth() - usize::from(self.game.app.is_steering())
    }

    /// Whether a solo game is in view, in which a piece has just locked.
    fn has_just_locked(&self) -> bool {
        matches!(self.game.scene(), Scene::Play(field, _) if field.locks().count() > 0)
    }

    fn run(&mut self, steps: usize, seed: u64) {
        for count in 0..steps {
            let step = self.next_step();
            let row = self.used_row(step);
            let label = row.as_ref().map_or("", |row| &row.label);
            // The rest of the run would be in another language, or would not be at all.
            if ["Language", "Quit"].contains(&label) {
                continue;
            }
            let (settings, screen) = (self.game.app.settings().clone(), self.game.screen());
            let is_over = matches!(self.game.scene(), Scene::Results(..))
                || matches!(self.game.scene(), Scene::Play(field, _) if field.lost_for.is_some());
            if is_over {
                self.game_depth = None;
            } else if self.has_just_locked() {
                self.game_depth = Some(self.screens_open());
            }
            let is_on_game = self.game_depth == Some(self.screens_open());
            let place = format!("seed {seed}, step {count}: {step:?} on {screen}, row {label:?}");
            let presses = |purpose| {
                let Step::Keys(keys) = step else { return false };
                let names = keys
                    .split([' ', '+', '-'])
                    .map(|name| [name.to_owned(), format!("Arrow{name}")]);
                let mut controls = names.flatten().filter_map(|name| name.parse().ok());
                controls.any(|control| settings.keys.controls(purpose).contains(&control))
            };
            self.take(step);

            let may_change =
                row.as_ref().is_some_and(|row| row.is_setting) || presses(Purpose::Fullscreen);
            assert!(
                may_change || *self.game.app.settings() == settings,
                "a setting changed at {place}"
            );
            if WAYS_OUT.contains(&label) || (is_on_game && presses(Purpose::Retry)) {
                self.game_depth = None;
            }
            self.check_game_is_kept(&place);
        }
    }

    /// A game's screen must stay open, and its board may not be found empty of a sudden.
    fn check_game_is_kept(&self, place: &str) {
        let Some(depth) = self.game_depth else { return };
        assert!(self.screens_open() >= depth, "a game was closed at {place}");
        if let Scene::Play(field, hud) = self.game.scene() {
            let has_cleared = hud.main_stat.value != "0";
            assert!(
                !field.board.unwrap().is_empty() || has_cleared,
                "a game was restarted at {place}"
            );
        }
    }

    /// Back leaves every screen, except that it pauses and resumes a game, whose pause has a row
    /// for leaving.
    fn go_home(&mut self, seed: u64) {
        for _ in 0..40 {
            let scene = self.game.scene();
            let is_way_out = |label: &str| label == "Main menu" || label.starts_with("Leave");
            let way_out = scene.menu().and_then(|it| {
                it.rows.iter().position(|row| is_way_out(&row.label) && row.label != WAYS_OUT[3])
            });
            drop(scene);
            match way_out {
                _ if self.game.app.depth() == 0 => return,
                Some(row) => self.take(Step::Click(row)),
                None => self.take(Step::BrowserBack),
            }
        }
        panic!("seed {seed} is stuck on {}", self.game.screen());
    }
}

#[test]
fn no_run_of_inputs_changes_a_setting_loses_a_game_or_traps_the_player() {
    let (replay, mut screens_seen) = (a_replay(), std::collections::BTreeSet::new());
    for seed in 0..60 {
        let launch = Launch {
            entropy: seed,
            is_first: seed % 7 == 0,
            ..launch("player.countdown_seconds = 0")
        };
        let (chance, replay) = (SplitMix64::seed_from_u64(seed), replay.clone());
        let mut monkey = Monkey { game: Driver::start(launch), chance, replay, game_depth: None };
        // The coach's answers are slow to make, and tests of their own cover them.
        monkey.game.world.unanswered = Some(Vec::new());
        for _ in 0..6 {
            monkey.run(40, seed);
            screens_seen.insert(monkey.game.screen());
        }
        monkey.go_home(seed);
    }
    assert!(screens_seen.len() >= 20, "{screens_seen:?}");
}
