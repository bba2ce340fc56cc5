//! The handling settings, beside a board that shows each change and that the player can try.

use minofall_engine::{
    Action, Delay, Handling, HandlingOverrides, InitialAction, Input, Micros, SoftDrop, Timed,
};
use minofall_play::{ScriptedGame, small_game};
use minofall_settings::KeySpeeds;

use crate::menu::Menu;
use crate::screen::{Command, Next, Screen, ScreenInput, Shortcut, Status};
use crate::shared::Shared;
use crate::view::{FieldView, KeysOn, MenuView, Scene};

/// Each has a name, a DAS, an ARR and a soft-drop factor, which is none for an instant one.
const PRESETS: [(&str, u32, u32, Option<u32>); 5] = [
    ("preset-relaxed", 250, 60, Some(4)),
    ("preset-standard", 167, 33, Some(6)),
    ("preset-quick", 133, 17, Some(20)),
    ("preset-fast", 117, 0, None),
    ("preset-expert", 83, 0, None),
];

pub(crate) struct HandlingScreen {
    player: Option<usize>,
    board: ScriptedGame,
    /// The player's keys play the board, which otherwise plays itself.
    is_testing: bool,
}

impl HandlingScreen {
    /// Opens the usual handling, or that of one of several people who share the screen.
    pub fn command(player: Option<usize>) -> Command {
        Command::shared(move |shared| {
            let board = demonstration(shared.settings.handling_of(player), shared.now);
            Next::push(Self { player, board, is_testing: false })
        })
    }

    fn set_testing(&mut self, is_testing: bool, shared: &mut Shared) {
        let handling = shared.settings.handling_of(self.player);
        self.is_testing = is_testing;
        self.board = match is_testing {
            true => {
                ScriptedGame::new(small_game("", "", handling, shared.fresh_seed()), [], shared.now)
            }
            false => demonstration(handling, shared.now),
        };
    }
}

impl Screen for HandlingScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        /// The slider's last position, one past its highest factor.
        const INSTANT: u32 = 41;
        let (words, options) = (menu.words, &menu.shared.options);
        let handling = menu.settings.handling_of(self.player);
        super::edit_player(menu, "handling", self.player);
        if options.rules.sheet().handling != HandlingOverrides::default() {
            let rules = words.rules_title(&options.entry.name);
            menu.note = Some(words.with("handling-fixed", [("rules", rules)]));
        }

        preset_row(menu, handling);
        menu.delay("das", (0..=350, 1), handling.das, |it, delay| it.handling.das = delay);
        menu.delay("arr", (0..=100, 1), handling.arr, |it, delay| it.handling.arr = delay);
        menu.delay("dcd", (0..=350, 1), handling.dcd, |it, delay| it.handling.dcd = delay);
        let times = || words.with("times", [("count", handling.soft_drop.to_string())]);
        let factor = match handling.soft_drop.whole_factor() {
            None => (INSTANT, words.get("instant")),
            Some(whole) => (whole.min(INSTANT - 1), times()),
        };
        menu.slider("sdf", (1..=INSTANT, 1), factor, |it, factor| {
            it.handling.soft_drop =
                if factor == INSTANT { SoftDrop::INSTANT } else { SoftDrop::times(factor) };
        });
        menu.switch("soft-drop-first", |it| &mut it.handling.soft_drop_first);
        menu.switch("das-cancel", |it| &mut it.handling.das_cancel);
        menu.switch("hard-drop-guard", |it| &mut it.handling.hard_drop_guard);
        menu.choice("irs", &InitialAction::ALL, handling.irs, |it, when| it.handling.irs = when);
        menu.choice("ihs", &InitialAction::ALL, handling.ihs, |it, when| it.handling.ihs = when);
        let switch = Command::new(|it: &mut Self, shared| it.set_testing(!it.is_testing, shared));
        menu.button(if self.is_testing { "stop-testing" } else { "test" }, switch);
        menu.back_button();
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        let field = FieldView::of_script(&self.board, shared);
        match self.is_testing {
            true => Scene::SettingsPreview(field, KeysOn::Board, menu()),
            false => Scene::SettingsPreview(field.at_rest(), KeysOn::Menu, menu()),
        }
    }

    fn status(&self, _: &Shared) -> Status {
        Status {
            is_steering: self.is_testing,
            is_moving: !self.board.is_played_out(),
            piece: self.board.shown.game().piece(),
            ..Status::default()
        }
    }

    fn shortcuts(&self, _: &Shared) -> Vec<Shortcut> {
        Vec::from_iter(self.is_testing.then(|| Shortcut::pause("stop-testing")))
    }

    fn input(&mut self, shared: &mut Shared, input: ScreenInput<'_>) {
        if let ScreenInput::Key(input) | ScreenInput::Finger(input) = input {
            self.board.apply(input, shared.now);
        }
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        let (handling, game) = (shared.settings.handling_of(self.player), self.board.shown.game());
        if game.outcome().is_some() || (handling != game.handling() && !self.is_testing) {
            self.set_testing(self.is_testing, shared);
        } else if handling != game.handling() {
            self.board.apply(Input::Handling(handling), shared.now);
        }
        if self.is_testing || !self.board.is_played_out() {
            self.board.advance_to(shared.now);
        }
        // The board that only shows a change is silent, so as not to talk over the menu.
        self.board.shown.cues.retain(|_| self.is_testing);
        shared.play_sounds_of(&mut self.board.shown);
        Next::Stay
    }

    fn interrupt(&mut self, shared: &mut Shared) -> Next {
        self.set_testing(false, shared);
        Next::Stay
    }

    fn back(&mut self, shared: &mut Shared) -> Next {
        if self.is_testing { self.interrupt(shared) } else { Next::Pop }
    }
}

/// The player's own speeds are the last choice, and stay on offer while a preset is in use.
fn preset_row(menu: &mut Menu<'_>, handling: Handling) {
    let presets = PRESETS.map(|(_, das, arr, factor)| KeySpeeds {
        das_ms: Delay::from_millis(das),
        arr_ms: Delay::from_millis(arr),
        dcd_ms: Delay::ZERO,
        sdf: factor.map_or(SoftDrop::INSTANT, SoftDrop::times),
    });
    let current = KeySpeeds::of(handling);
    let preset = presets.iter().position(|&preset| preset == current);
    let own = preset.map_or(Some(current), |_| menu.settings.as_seen_by(menu.player).own_handling);
    let set = menu.setter(move |it, speeds: KeySpeeds| {
        it.handling = speeds.in_place_of(it.handling);
        it.own_handling = own;
    });
    let text = menu.words.get(preset.map_or("preset-own", |index| PRESETS[index].0));
    menu.pick("preset", presets.into_iter().chain(own), (current, text), set);
}

/// Holds left, then right, then soft drop, to show how `handling` feels.
fn demonstration(handling: Handling, now: Micros) -> ScriptedGame {
    let slide = handling.das.get() + handling.arr.get() * 7 + Micros::from_millis(250);
    let fall = Micros::from_millis(750);
    let mut at = Micros::from_millis(200);
    let holds = [(Action::Left, slide), (Action::Right, slide), (Action::SoftDrop, fall)];
    let inputs = holds.into_iter().flat_map(|(action, length)| {
        let press = Timed { at, what: Input::Press(action) };
        at += length;
        [press, Timed { at, what: Input::Release(action) }]
    });
    ScriptedGame::new(small_game("", "T", handling, 0), inputs, now)
}
