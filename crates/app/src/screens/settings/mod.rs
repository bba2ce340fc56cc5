//! The screens of settings.

mod handling;
mod look;

use minofall_engine::text::Bounded;
use minofall_settings::{Bindings, Device, InterfaceScale, KeyHints, Language, Purpose};

pub(super) use self::handling::HandlingScreen;
use self::look::LookScreen;
use super::import::ImportScreen;
use crate::menu::{KeyBinding, Menu, Widget};
use crate::request::StorageRequest;
use crate::screen::{Command, Next, Screen};

#[derive(Clone)]
pub(super) struct SettingsScreen;

impl Screen for SettingsScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let (shared, player) = (menu.shared, &menu.settings.player);
        menu.set_title("settings");
        let note = if shared.is_in_browser { "drop-files-browser" } else { "drop-files" };
        let can_drop = !shared.controls.is_on_touch && !shared.is_text_only;
        menu.note = can_drop.then(|| menu.words.get(note));

        menu.link("handling", HandlingScreen::command(None));
        menu.link("keyboard", Command::open(KeysScreen { device: Device::Keyboard, player: None }));
        menu.link("gamepad", Command::open(KeysScreen { device: Device::Pad, player: None }));
        menu.link("look", Command::shared(|shared| Next::push(LookScreen::new(shared))));
        menu.link("screen", Command::open(DisplayScreen));
        menu.link("figures", Command::open(FiguresScreen));
        menu.link("data", Command::open(DataScreen));
        menu.percent("music", |it| &mut it.sound.music);
        menu.percent("effects", |it| &mut it.sound.effects);
        let countdown = match player.countdown_seconds.get() {
            0 => (0, menu.words.get("off")),
            seconds => (seconds, menu.words.with("seconds", [("count", seconds)])),
        };
        menu.slider("countdown", (0..=3, 1), countdown, |it, seconds| {
            it.player.countdown_seconds = Bounded::clamped(seconds);
        });
        if shared.controls.is_on_touch {
            menu.switch("touch-buttons", |it| &mut it.player.touch_buttons);
        } else if !shared.is_text_only {
            menu.switch("mouse-play", |it| &mut it.player.mouse_play);
        }
        let languages = [None].into_iter().chain(Language::ALL.map(Some));
        let name = player.language.map(|language| language.own_name().to_owned());
        let current = (player.language, name.unwrap_or(menu.words.get("language-system")));
        menu.pick("language", languages, current, menu.setter(|it, to| it.player.language = to));
        menu.back_button();
    }
}

/// Shows and changes what each key or button does.
#[derive(Clone, Copy)]
pub(super) struct KeysScreen {
    pub device: Device,
    /// One of several people who share the screen, who has only the keys that move a piece.
    pub player: Option<usize>,
}

impl Screen for KeysScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let Self { device, player } = *self;
        edit_player(menu, if device == Device::Pad { "gamepad" } else { "keyboard" }, player);
        menu.note = player.and_then(|_| menu.shared.key_clash());
        let is_theirs = |purpose: &Purpose| player.is_none() || purpose.action().is_some();
        for purpose in Purpose::offered(menu.shared.is_text_only).filter(is_theirs) {
            let binding = KeyBinding { purpose, device, player };
            menu.add(&format!("purpose-{purpose}"), Widget::Binding(binding));
        }
        let standard = player.map(Bindings::for_player).unwrap_or_default();
        menu.button("standard-controls", menu.edit(move |it| it.keys.reset(device, &standard)));
        menu.back_button();
    }
}

/// Makes the menu's rows change `player`'s own settings, and says so in its title.
fn edit_player(menu: &mut Menu<'_>, title: &str, player: Option<usize>) {
    menu.player = player;
    menu.set_title(title);
    if let Some(index) = player {
        menu.title = format!("{} · {}", menu.title, menu.shared.player_name(index));
    }
}

#[derive(Clone)]
struct DisplayScreen;

impl Screen for DisplayScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let (shared, screen) = (menu.shared, &menu.settings.screen);
        menu.set_title("screen");
        menu.percent("effect-strength", |it| &mut it.look.effects);
        menu.choice("key-hints", &KeyHints::ALL, screen.key_hints, |it, when| {
            it.screen.key_hints = when
        });
        menu.switch("reduced-motion", |it| &mut it.look.reduced_motion);
        if !shared.is_text_only {
            // A slider would slip from under the pointer as the picture changed size.
            let scale = screen.scale.get();
            let current =
                (scale.next_multiple_of(10), menu.words.with("percent", [("count", scale)]));
            let set = menu.setter(|it, scale| it.screen.scale = Bounded::clamped(scale));
            menu.pick("scale", InterfaceScale::RANGE.step_by(10), current, set);
            menu.switch("fullscreen", |it| &mut it.screen.fullscreen);
        }
        if !shared.is_text_only && !shared.is_in_browser {
            menu.switch("vsync", |it| &mut it.screen.vsync);
        }
        menu.back_button();
    }
}

#[derive(Clone)]
struct FiguresScreen;

impl Screen for FiguresScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        menu.set_title("figures");
        menu.switch("stat-pace", |it| &mut it.figures.pace);
        menu.switch("stat-keys", |it| &mut it.figures.keys);
        menu.switch("stat-attack", |it| &mut it.figures.attack);
        menu.switch("stat-finesse", |it| &mut it.figures.finesse);
        menu.switch("splits", |it| &mut it.figures.splits);
        menu.switch("classic-figures", |it| &mut it.figures.classic);
        menu.back_button();
    }
}

/// Backs up and imports.
#[derive(Clone)]
struct DataScreen;

impl Screen for DataScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        menu.set_title("data");
        menu.note = Some(menu.words.get(match menu.shared {
            shared if shared.is_in_browser => "data-note-browser",
            shared if shared.is_text_only => "data-note-terminal",
            _ => "data-note",
        }));
        menu.button("back-up", Command::ask(StorageRequest::BackUp));
        menu.link("import-games", Command::open(ImportScreen));
        menu.back_button();
    }
}
