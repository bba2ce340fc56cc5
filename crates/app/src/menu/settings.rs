//! The pages of settings.

use minofall_engine::text::Bounded;
use minofall_engine::{Delay, InitialAction, SoftDrop};

use super::rows::Rows;
use super::{Command, Page, Widget};
use crate::bindings::{Bindings, Purpose};
use crate::control::Device;
use crate::language::Language;
use crate::look::{BuiltInSkin, Palette};
use crate::request::Request;
use crate::settings::{InterfaceScale, KeyHints, KeySpeeds};

pub(super) fn overview(menu: &mut Rows<'_>, is_on_touch: bool) {
    for (key, page) in [
        ("handling", Page::Handling),
        ("keyboard", Page::Controls(Device::Keyboard)),
        ("gamepad", Page::Controls(Device::Pad)),
        ("look", Page::Look),
        ("screen", Page::Screen),
        ("figures", Page::Totals),
        ("data", Page::Data),
    ] {
        menu.add(key, Widget::Link(Command::Open(page)));
    }
    menu.percent("music", |settings| &mut settings.sound.music);
    menu.percent("effects", |settings| &mut settings.sound.effects);
    let countdown = match menu.settings.player.countdown_seconds.get() {
        0 => (0, menu.words.get("off")),
        seconds => (seconds, menu.words.with("seconds", [("count", seconds)])),
    };
    menu.slider("countdown", (0..=3, 1), countdown, |settings, seconds| {
        settings.player.countdown_seconds = Bounded::clamped(seconds);
    });
    if is_on_touch {
        menu.switch("touch-buttons", |settings| &mut settings.player.touch_buttons);
    } else if !menu.is_text_only {
        menu.switch("mouse-play", |settings| &mut settings.player.mouse_play);
    }
    let chosen = menu.settings.player.language;
    let languages = Vec::from_iter([None].into_iter().chain(Language::ALL.map(Some)));
    let choose = |&language: &_| menu.changed(|settings| settings.player.language = language);
    let text = chosen.map_or(menu.words.get("language-system"), |it| it.own_name().to_owned());
    let position = languages.iter().position(|&it| it == chosen).unwrap_or(0);
    menu.pick_one("language", position, text, languages.iter().map(choose).collect());
}

pub(super) fn data(menu: &mut Rows<'_>) {
    menu.button("back-up", Command::Ask(Request::BackUp));
    if menu.is_in_browser {
        menu.button("import", Command::Ask(Request::ChooseFiles));
    }
}

/// Name, DAS, ARR and soft-drop factor (none for instant).
const PRESETS: [(&str, u32, u32, Option<u32>); 5] = [
    ("preset-relaxed", 250, 60, Some(4)),
    ("preset-standard", 167, 33, Some(6)),
    ("preset-quick", 133, 17, Some(20)),
    ("preset-fast", 117, 0, None),
    ("preset-expert", 83, 0, None),
];

/// The player's own speeds are the last choice, and stay on offer while a preset is in use.
fn preset_row(menu: &mut Rows<'_>) {
    let presets = PRESETS.map(|(_, das, arr, factor)| KeySpeeds {
        das_ms: Delay::from_millis(das),
        arr_ms: Delay::from_millis(arr),
        dcd_ms: Delay::ZERO,
        sdf: factor.map_or(SoftDrop::INSTANT, SoftDrop::times),
    });
    let current = KeySpeeds::of(menu.settings.handling);
    let position = presets.iter().position(|&preset| preset == current);
    let own = if position.is_some() { menu.settings.own_handling } else { Some(current) };
    let choose = |speeds: KeySpeeds| {
        menu.changed(|settings| {
            (settings.handling, settings.own_handling) =
                (speeds.in_place_of(settings.handling), own)
        })
    };
    let commands = presets.into_iter().chain(own).map(choose).collect();
    let text = menu.words.get(position.map_or("preset-own", |index| PRESETS[index].0));
    menu.pick_one("preset", position.unwrap_or(PRESETS.len()), text, commands);
}

pub(super) fn handling(menu: &mut Rows<'_>, is_testing: bool) {
    /// The slider's last position, one past its highest factor.
    const INSTANT: u32 = 41;
    let (handling, words) = (menu.settings.handling, menu.words);

    preset_row(menu);
    menu.delay("das", (0..=350, 1), handling.das, |settings, delay| settings.handling.das = delay);
    menu.delay("arr", (0..=100, 1), handling.arr, |settings, delay| settings.handling.arr = delay);
    menu.delay("dcd", (0..=350, 1), handling.dcd, |settings, delay| settings.handling.dcd = delay);
    let factor = match handling.soft_drop.whole_factor() {
        None => (INSTANT, words.get("instant")),
        Some(whole) => (
            whole.min(INSTANT - 1),
            words.with("times", [("count", handling.soft_drop.to_string())]),
        ),
    };
    menu.slider("sdf", (1..=INSTANT, 1), factor, |settings, factor| {
        settings.handling.soft_drop =
            if factor == INSTANT { SoftDrop::INSTANT } else { SoftDrop::times(factor) };
    });
    menu.switch("soft-drop-first", |settings| &mut settings.handling.soft_drop_first);
    menu.switch("das-cancel", |settings| &mut settings.handling.das_cancel);
    menu.switch("hard-drop-guard", |settings| &mut settings.handling.hard_drop_guard);
    menu.choice("irs", &InitialAction::ALL, handling.irs, |settings, when| {
        settings.handling.irs = when
    });
    menu.choice("ihs", &InitialAction::ALL, handling.ihs, |settings, when| {
        settings.handling.ihs = when
    });
    if is_testing {
        menu.button("stop-testing", Command::Back);
    } else {
        menu.button("test", Command::Open(Page::HandlingTest));
    }
}

pub(super) fn controls(menu: &mut Rows<'_>, device: Device, player: Option<usize>) {
    let is_theirs = |purpose: &Purpose| player.is_none() || purpose.action().is_some();
    for purpose in Purpose::offered(menu.is_text_only).filter(is_theirs) {
        menu.add(&format!("purpose-{purpose}"), Widget::Binding(purpose, device));
    }
    let standard = player.map(Bindings::for_player).unwrap_or_default();
    menu.button(
        "standard-controls",
        menu.changed(|settings| settings.keys.reset(device, &standard)),
    );
}

pub(super) fn look(menu: &mut Rows<'_>, skin_files: &[String]) {
    let look = &menu.settings.look;
    if !menu.is_text_only {
        let built_in = BuiltInSkin::ALL.map(BuiltInSkin::name);
        let names: Vec<&str> =
            built_in.into_iter().chain(skin_files.iter().map(String::as_str)).collect();
        let position =
            names.iter().position(|name| name.eq_ignore_ascii_case(&look.skin)).unwrap_or(0);
        let title = match look.skin.parse::<BuiltInSkin>() {
            Ok(skin) => menu.words.get(&format!("skin-{skin}")),
            Err(_) => look.skin.clone(),
        };
        let commands =
            names.iter().map(|&name| menu.changed(|settings| settings.look.skin = name.to_owned()));
        menu.pick_one("skin", position, title, commands.collect());
    }
    menu.choice("palette", &Palette::ALL, look.palette, |settings, palette| {
        settings.look.palette = palette;
        // Those who need a palette gain more still from patterns.
        settings.look.patterns = palette != Palette::Standard;
    });
    menu.switch("patterns", |settings| &mut settings.look.patterns);
    menu.percent("ghost", |settings| &mut settings.look.ghost);
    menu.percent("grid", |settings| &mut settings.look.grid);
}

pub(super) fn screen(menu: &mut Rows<'_>) {
    let screen = &menu.settings.screen;
    menu.percent("effect-strength", |settings| &mut settings.look.effects);
    menu.choice("key-hints", &KeyHints::ALL, screen.key_hints, |settings, when| {
        settings.screen.key_hints = when
    });
    menu.switch("reduced-motion", |settings| &mut settings.look.reduced_motion);
    if !menu.is_text_only {
        // A choice, since a slider would slip from under the pointer as the picture changed size.
        let scales: Vec<u32> = InterfaceScale::RANGE.step_by(10).collect();
        let position = scales.iter().position(|&scale| scale >= screen.scale.get()).unwrap_or(0);
        let set =
            |&scale: &u32| menu.changed(|settings| settings.screen.scale = Bounded::clamped(scale));
        let text = menu.words.with("percent", [("count", screen.scale.get())]);
        menu.pick_one("scale", position, text, scales.iter().map(set).collect());
        menu.switch("fullscreen", |settings| &mut settings.screen.fullscreen);
    }
    if !menu.is_text_only && !menu.is_in_browser {
        menu.switch("vsync", |settings| &mut settings.screen.vsync);
    }
}

pub(super) fn figures(menu: &mut Rows<'_>) {
    menu.switch("stat-pace", |settings| &mut settings.figures.pace);
    menu.switch("stat-keys", |settings| &mut settings.figures.keys);
    menu.switch("stat-attack", |settings| &mut settings.figures.attack);
    menu.switch("stat-finesse", |settings| &mut settings.figures.finesse);
    menu.switch("splits", |settings| &mut settings.figures.splits);
}
