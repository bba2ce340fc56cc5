//! From winit's key events to the app's presses.
//!
//! Keys never pass through egui: it merges the number pad with the top row, and turns Ctrl+X,
//! two ordinary game keys, into Cut.

use minofall_app::{App, Control, KeyCode, Press};
use minofall_engine::Micros;
use winit::event::KeyEvent;
use winit::keyboard::PhysicalKey;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

pub(super) fn deliver(app: &mut App, at: Micros, event: &KeyEvent) {
    let Some(code) = key_code(event.physical_key) else { return };
    if !event.state.is_pressed() {
        return app.release(at, Control::Key(code));
    }
    if let Some(Ok(character)) = event.key_without_modifiers().to_text().map(str::parse) {
        app.learn_key(code, character);
    }
    let text = event.text.as_deref().unwrap_or_default();
    app.press(at, Press { control: Control::Key(code), is_repeat: event.repeat, text });
}

/// Both libraries use the names of the W3C's key codes, but for the one that winit calls Super.
pub(super) fn key_code(key: PhysicalKey) -> Option<KeyCode> {
    let PhysicalKey::Code(code) = key else { return None };
    format!("{code:?}").replace("Super", "Meta").parse().ok()
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode as Winit;

    use super::*;

    #[test]
    fn keys_that_look_alike_stay_apart() {
        for (key, code) in [
            (Winit::Numpad4, KeyCode::Numpad4),
            (Winit::Digit4, KeyCode::Digit4),
            (Winit::ShiftRight, KeyCode::ShiftRight),
            (Winit::ControlLeft, KeyCode::ControlLeft),
            (Winit::SuperLeft, KeyCode::MetaLeft),
            (Winit::KeyX, KeyCode::KeyX),
            (Winit::F11, KeyCode::F11),
        ] {
            assert_eq!(key_code(PhysicalKey::Code(key)), Some(code));
        }
    }
}
