//! From a menu to what a front end draws of it.

use minofall_settings::Device;

use super::{KeyBinding, Menu, Row, Widget};
use crate::controls::Capture;
use crate::screen::Screen;
use crate::view::{BoundKey, MenuView, RowKind, RowView};

impl Menu<'_> {
    pub fn into_view(mut self, focus: usize, screen: &dyn Screen) -> MenuView {
        let focus = focus.min(self.rows.len().saturating_sub(1));
        let rows = std::mem::take(&mut self.rows).into_iter().enumerate();
        let rows = Vec::from_iter(rows.map(|(index, row)| self.row_view(row, index == focus)));
        let hints = self.hints(rows.get(focus).map(|row| &row.kind), screen);
        let Self { title, note, ways_to_play, .. } = self;
        MenuView { title, note, rows, focus, ways_to_play, hints }
    }

    fn row_view(&self, Row { label, mut help, widget }: Row, has_focus: bool) -> RowView {
        let capture = self.shared.controls.capture.as_ref().filter(|_| has_focus);
        let kind = match (widget, capture) {
            (Widget::Button(_), _) => RowKind::Button,
            (Widget::Link(_), _) => RowKind::Link,
            (Widget::Entry(_, cells), _) => RowKind::Entry(cells),
            (Widget::Field(field), Some(Capture::Text(typing))) => {
                help = self.words.get(field.prompt);
                RowKind::Field { text: typing.draft.clone(), is_editing: true }
            }
            (Widget::Field(field), _) => RowKind::Field { text: field.text, is_editing: false },
            (Widget::Dial(dial), _) => {
                let fraction = dial.position as f32 / dial.last.max(1) as f32;
                RowKind::Dial { style: dial.style, text: dial.text, fraction }
            }
            (Widget::Binding(binding), capture) => {
                let prompt =
                    if binding.device == Device::Pad { "press-button" } else { "press-key" };
                let (keys, conflicts) = self.bound_keys(binding);
                help = conflicts.join(" ");
                RowKind::Binding { keys, prompt: capture.map(|_| self.words.get(prompt)) }
            }
        };
        RowView { label, help, kind }
    }

    /// Gives a purpose's controls, and a sentence for each other thing that one of them does.
    fn bound_keys(&self, binding: KeyBinding) -> (Vec<BoundKey>, Vec<String>) {
        let (words, keys) = (self.words, self.settings.keys_of(binding.player));
        let mut conflicts = Vec::new();
        let key = |control| {
            let name = self.shared.controls.names.of(control, words);
            let before = conflicts.len();
            for other in keys.purposes(control).filter(|&other| other != binding.purpose) {
                let other = words.get(&format!("purpose-{other}"));
                conflicts.push(words.with("conflict", [("key", &name), ("other", &other)]));
            }
            BoundKey { name, is_in_conflict: conflicts.len() > before }
        };
        (binding.controls(self.shared).into_iter().map(key).collect(), conflicts)
    }
}
