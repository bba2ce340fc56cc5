//! What each key and button is called on screen.

use std::collections::HashMap;

use minofall_settings::{Control, KeyCode, PadControl};

use crate::words::Words;

/// What to call each control. A key has its US name until the player's layout tells us better.
#[derive(Default)]
pub(crate) struct ControlNames(HashMap<KeyCode, char>);

impl ControlNames {
    /// Notes the character that the player's layout puts on a key.
    pub fn learn(&mut self, code: KeyCode, character: char) {
        if !character.is_whitespace() && !character.is_control() {
            self.0.insert(code, character);
        }
    }

    /// The chord that a key makes with Ctrl. On a layout with no Latin letters, they go by place.
    pub fn chord(&self, control: Control) -> Option<Control> {
        let Control::Key(code) = control else { return None };
        let by_place = || code.to_string().strip_prefix("Key")?.parse().ok();
        let letter = self.0.get(&code).copied().filter(char::is_ascii).or_else(by_place)?;
        letter.is_ascii_alphabetic().then(|| Control::Chord(letter.to_ascii_uppercase()))
    }

    /// Names for a list of controls, in which a left and a right Shift are just "Shift".
    pub fn list(&self, controls: &[Control], words: &Words) -> Vec<String> {
        let codes: Vec<String> = controls.iter().map(Control::to_string).collect();
        let name = |(&control, code): (&Control, &String)| match modifier(code) {
            Some((key, _)) if codes.iter().filter(|other| other.starts_with(key)).count() == 2 => {
                words.get(&format!("key-{key}"))
            }
            _ => self.of(control, words),
        };
        let mut names: Vec<String> = controls.iter().zip(&codes).map(name).collect();
        names.dedup();
        names
    }

    pub fn of(&self, control: Control, words: &Words) -> String {
        let key = match control {
            Control::Key(key) => key,
            Control::Chord(letter) => return format!("{}+{letter}", words.get("key-Control")),
            Control::Pad(PadControl::Standard(button)) => {
                return words.get(&format!("pad-{button}"));
            }
            Control::Pad(PadControl::Other(number)) => {
                return words.with("pad-other", [("number", number)]);
            }
        };
        let code = key.to_string();
        if let Some(pad_key) = code.strip_prefix("Numpad") {
            words.with("key-numpad", [("key", pad_key)])
        } else if let Some((key, side)) = modifier(&code) {
            words.with(side, [("key", words.get(&format!("key-{key}")))])
        } else if words.has(&format!("key-{code}")) {
            words.get(&format!("key-{code}"))
        } else if let Some(character) = self.0.get(&key) {
            // The capital of ß is two letters, which no key shows.
            let mut capital = character.to_uppercase();
            capital.next().filter(|_| capital.len() == 0).unwrap_or(*character).to_string()
        } else {
            code.trim_start_matches("Key").trim_start_matches("Digit").to_owned()
        }
    }
}

/// Splits a code such as `ShiftLeft` into the key and the message for its side.
fn modifier(code: &str) -> Option<(&'static str, &'static str)> {
    ["Shift", "Control", "Alt", "Meta"].into_iter().find_map(|key| {
        match code.strip_prefix(key)? {
            "Left" => Some((key, "key-left")),
            "Right" => Some((key, "key-right")),
            _ => None,
        }
    })
}
