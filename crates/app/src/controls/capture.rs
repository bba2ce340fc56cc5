//! Times when the next presses mean something else: text being typed, or a control being bound.

use minofall_engine::Micros;
use minofall_formats::is_hidden_control;

use super::MenuKey;
use crate::menu::{Field, KeyBinding};
use crate::screen::Command;

/// The focused row is waiting for presses.
pub(crate) enum Capture {
    Text(Typing),
    /// It gives up at `until`, since on a pad no button can be spared for cancelling.
    Binding {
        binding: KeyBinding,
        until: Micros,
    },
}

impl Capture {
    pub fn binding(binding: KeyBinding, now: Micros) -> Self {
        Self::Binding { binding, until: now + Micros::from_secs(5) }
    }

    pub(super) fn deadline(&self) -> Option<Micros> {
        if let Self::Binding { until, .. } = self { Some(*until) } else { None }
    }
}

/// A field that is being typed into.
pub(crate) struct Typing {
    field: Field,
    pub draft: String,
}

impl Typing {
    pub fn new(field: Field) -> Self {
        Self { draft: field.first_draft.clone().unwrap_or_default(), field }
    }

    pub fn type_in(&mut self, more: &str) {
        let room = self.field.longest.saturating_sub(self.draft.chars().count());
        self.draft.extend(more.chars().filter(|c| !is_hidden_control(*c)).take(room));
    }

    /// Writes with a pad, as at an arcade: up and down pick the last letter, right adds one, and
    /// left takes one away.
    pub fn spell(&mut self, key: MenuKey) {
        const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.: ";
        match key {
            MenuKey::Left => drop(self.draft.pop()),
            MenuKey::Right => self.type_in("A"),
            MenuKey::Up | MenuKey::Down => {
                let last = self.draft.pop();
                let place = LETTERS.iter().position(|&letter| Some(letter.into()) == last);
                let step = if key == MenuKey::Down { 1 } else { LETTERS.len() - 1 };
                self.draft.push(LETTERS[place.map_or(0, |it| (it + step) % LETTERS.len())].into());
            }
            MenuKey::Choose | MenuKey::Back => {}
        }
    }

    /// The command that uses the text. A field that was left empty has none, unless it may be.
    pub fn into_command(self) -> Option<Command> {
        let is_usable = self.field.first_draft.is_some() || !self.draft.trim().is_empty();
        is_usable.then(|| (self.field.commit)(self.draft))
    }
}
