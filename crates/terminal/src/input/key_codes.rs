//! From the keys that a terminal names to the app's key codes.
//!
//! A key must get the same code whatever modifiers are down. Shift and Ctrl are game keys, so
//! they often change between another key's press and its release.

use crossterm::event::{KeyCode as Key, KeyEvent, KeyEventState, KeyModifiers, ModifierKeyCode};
use minofall_app::{Control, KeyCode};

pub fn key_code(event: KeyEvent) -> KeyCode {
    let on_keypad = event.state.contains(KeyEventState::KEYPAD);
    let code = if on_keypad { keypad_key(event.code) } else { main_key(event.code) };
    code.unwrap_or(KeyCode::Unidentified)
}

/// Ctrl with a letter, as one control.
pub fn chord(event: KeyEvent) -> Option<Control> {
    let is_ctrl_alone = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    let letter = event.code.as_char().filter(char::is_ascii_alphabetic)?;
    is_ctrl_alone.then(|| Control::Chord(letter.to_ascii_uppercase()))
}

/// What the key would add to a name.
pub fn typed_text(event: KeyEvent) -> String {
    let has = |modifier| event.modifiers.contains(modifier);
    match event.code {
        // Windows reports AltGr as both.
        _ if has(KeyModifiers::CONTROL) != has(KeyModifiers::ALT) => String::new(),
        Key::Char(letter) if has(KeyModifiers::SHIFT) => letter.to_uppercase().collect(),
        Key::Char(character) => character.into(),
        _ => String::new(),
    }
}

fn main_key(key: Key) -> Option<KeyCode> {
    Some(match key {
        Key::Char(character) => return character_key(character),
        Key::F(number) => return format!("F{number}").parse().ok(),
        Key::Left => KeyCode::ArrowLeft,
        Key::Right => KeyCode::ArrowRight,
        Key::Up => KeyCode::ArrowUp,
        Key::Down => KeyCode::ArrowDown,
        Key::Esc => KeyCode::Escape,
        Key::BackTab => KeyCode::Tab,
        Key::Menu => KeyCode::ContextMenu,
        Key::KeypadBegin => KeyCode::Numpad5,
        Key::Modifier(modifier) => match modifier {
            ModifierKeyCode::LeftShift => KeyCode::ShiftLeft,
            ModifierKeyCode::RightShift => KeyCode::ShiftRight,
            ModifierKeyCode::LeftControl => KeyCode::ControlLeft,
            ModifierKeyCode::RightControl => KeyCode::ControlRight,
            ModifierKeyCode::LeftAlt => KeyCode::AltLeft,
            ModifierKeyCode::RightAlt | ModifierKeyCode::IsoLevel3Shift => KeyCode::AltRight,
            ModifierKeyCode::LeftSuper => KeyCode::MetaLeft,
            ModifierKeyCode::RightSuper => KeyCode::MetaRight,
            _ => return None,
        },
        // Enter, Tab, Home and the like have the same name in both libraries.
        _ => return format!("{key:?}").parse().ok(),
    })
}

/// A terminal does not say where a key is, so this is the key of a US keyboard that types it.
fn character_key(character: char) -> Option<KeyCode> {
    Some(match character.to_ascii_uppercase() {
        letter @ 'A'..='Z' => return format!("Key{letter}").parse().ok(),
        digit @ '0'..='9' => return format!("Digit{digit}").parse().ok(),
        ' ' => KeyCode::Space,
        '`' => KeyCode::Backquote,
        '-' => KeyCode::Minus,
        '=' => KeyCode::Equal,
        '[' => KeyCode::BracketLeft,
        ']' => KeyCode::BracketRight,
        '\\' => KeyCode::Backslash,
        ';' => KeyCode::Semicolon,
        '\'' => KeyCode::Quote,
        ',' => KeyCode::Comma,
        '.' => KeyCode::Period,
        '/' => KeyCode::Slash,
        _ => return None,
    })
}

/// Num Lock and Shift each swap a keypad key between its two meanings.
fn keypad_key(key: Key) -> Option<KeyCode> {
    Some(match key {
        Key::Char('0') | Key::Insert => KeyCode::Numpad0,
        Key::Char('1') | Key::End => KeyCode::Numpad1,
        Key::Char('2') | Key::Down => KeyCode::Numpad2,
        Key::Char('3') | Key::PageDown => KeyCode::Numpad3,
        Key::Char('4') | Key::Left => KeyCode::Numpad4,
        Key::Char('5') | Key::KeypadBegin => KeyCode::Numpad5,
        Key::Char('6') | Key::Right => KeyCode::Numpad6,
        Key::Char('7') | Key::Home => KeyCode::Numpad7,
        Key::Char('8') | Key::Up => KeyCode::Numpad8,
        Key::Char('9') | Key::PageUp => KeyCode::Numpad9,
        Key::Char('.' | ',') | Key::Delete => KeyCode::NumpadDecimal,
        Key::Char('/') => KeyCode::NumpadDivide,
        Key::Char('*') => KeyCode::NumpadMultiply,
        Key::Char('-') => KeyCode::NumpadSubtract,
        Key::Char('+') => KeyCode::NumpadAdd,
        Key::Char('=') => KeyCode::NumpadEqual,
        Key::Enter => KeyCode::NumpadEnter,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_has_one_code_whatever_else_is_down() {
        let (plain, keypad) = (KeyEventState::NONE, KeyEventState::KEYPAD);
        for (meanings, state, code) in [
            ([Key::Char('z'), Key::Char('Z')], plain, KeyCode::KeyZ),
            ([Key::Tab, Key::BackTab], plain, KeyCode::Tab),
            ([Key::Char('4'), Key::Left], keypad, KeyCode::Numpad4),
        ] {
            for (key, modifiers) in
                meanings.into_iter().zip([KeyModifiers::NONE, KeyModifiers::all()])
            {
                assert_eq!(key_code(KeyEvent { state, ..KeyEvent::new(key, modifiers) }), code);
            }
        }
    }
}
