//! The hints that tell which keys work: under a menu, and beside a board.

use minofall_engine::{Action, Ruleset};
use minofall_settings::{Bindings, Control, Device, KeyCode, PadButton, Purpose};

use super::Menu;
use crate::controls::Capture;
use crate::screen::{Screen, Shortcut, Trigger};
use crate::shared::Shared;
use crate::view::{DialStyle, KeyHint, RowKind, TouchButton, TouchView};

/// A fixed control of the menus, on the keyboard and on a pad.
type MenuControl = (KeyCode, PadButton);

const UP: MenuControl = (KeyCode::ArrowUp, PadButton::Up);
const DOWN: MenuControl = (KeyCode::ArrowDown, PadButton::Down);
const LEFT: MenuControl = (KeyCode::ArrowLeft, PadButton::Left);
const RIGHT: MenuControl = (KeyCode::ArrowRight, PadButton::Right);
const CHOOSE: MenuControl = (KeyCode::Enter, PadButton::South);
const BACK: MenuControl = (KeyCode::Escape, PadButton::East);

impl Menu<'_> {
    pub(super) fn hints(&self, focused: Option<&RowKind>, screen: &dyn Screen) -> Vec<KeyHint> {
        let (shared, controls) = (self.shared, &self.shared.controls);
        let shortcuts = screen.shortcuts(shared).into_iter();
        let shortcuts = shortcuts.filter_map(|shortcut| self.shortcut_hint(&shortcut));
        match &controls.capture {
            _ if controls.is_on_touch => Vec::new(),
            Some(Capture::Binding { .. }) => Vec::new(),
            Some(Capture::Text(_)) => {
                let spell = self.hint("hint-spell", &[UP, DOWN, LEFT, RIGHT]);
                let ends = [self.hint("hint-done", &[CHOOSE]), self.hint("hint-cancel", &[BACK])];
                (controls.device() == Device::Pad)
                    .then_some(spell)
                    .into_iter()
                    .chain(ends)
                    .collect()
            }
            None if screen.status(shared).is_steering => shortcuts.collect(),
            None => {
                let back = self.has_back_hint.then(|| self.hint("hint-back", &[BACK]));
                self.row_hints(focused).into_iter().chain(shortcuts).chain(back).collect()
            }
        }
    }

    fn row_hints(&self, focused: Option<&RowKind>) -> Vec<KeyHint> {
        let own: &[(&str, &[MenuControl])] = match focused {
            Some(RowKind::Entry(_)) if let Some(hint) = self.entry_hint => &[(hint, &[CHOOSE])],
            Some(RowKind::Entry(_)) => &[],
            Some(RowKind::Dial { style: DialStyle::Slider, .. })
                if let Some([slide, choose]) = self.slider_hints =>
            {
                &[(slide, &[LEFT, RIGHT]), (choose, &[CHOOSE])]
            }
            Some(RowKind::Dial { .. }) => &[("hint-change", &[LEFT, RIGHT])],
            Some(RowKind::Binding { .. }) => &[("hint-add", &[CHOOSE]), ("hint-remove", &[LEFT])],
            _ => &[("hint-choose", &[CHOOSE])],
        };
        let own = own.iter().map(|(key, controls)| self.hint(key, controls));
        [self.hint("hint-move", &[UP, DOWN])].into_iter().chain(own).collect()
    }

    fn hint(&self, key: &str, controls: &[MenuControl]) -> KeyHint {
        let on_device = |&(key, button): &MenuControl| match self.shared.controls.device() {
            Device::Keyboard => Control::from(key),
            Device::Pad => Control::from(button),
        };
        self.shared.key_hint(key, &Vec::from_iter(controls.iter().map(on_device)))
    }

    /// A shortcut has no hint if the device in use has no control for it.
    fn shortcut_hint(&self, shortcut: &Shortcut) -> Option<KeyHint> {
        let device = self.shared.controls.device();
        let control = match shortcut.trigger {
            Trigger::Bound(purpose) => *self.settings.keys.on(device, purpose).first()?,
            Trigger::Fixed(control) => Some(control).filter(|it| it.device() == device)?,
        };
        Some(self.shared.key_hint(shortcut.label?, &[control]))
    }
}

impl Shared {
    pub fn key_hint(&self, key: &str, controls: &[Control]) -> KeyHint {
        KeyHint {
            label: self.words.get(key),
            keys: self.controls.names.list(controls, &self.words),
        }
    }

    /// Gives the hints beside a board: each move that the rules allow, then the `shortcuts`.
    pub fn board_hints(
        &self,
        rules: &Ruleset,
        (keys, device): (&Bindings, Device),
        shortcuts: &[Shortcut],
    ) -> Vec<KeyHint> {
        let hint = |purpose: Purpose| {
            let label = match purpose.action() {
                Some(action) => rules.allows(action).then(|| format!("purpose-{purpose}"))?,
                None => {
                    shortcuts.iter().find(|it| it.trigger == Trigger::Bound(purpose))?.label?.into()
                }
            };
            Some(self.brief_hint(&label, purpose, (keys, device)))
        };
        // The buttons on a touch screen speak for themselves.
        Purpose::ALL.into_iter().filter(|_| !self.controls.is_on_touch).filter_map(hint).collect()
    }

    /// The player's usual keys, on the device that was used last.
    pub fn usual_keys(&self) -> (&Bindings, Device) {
        (&self.settings.keys, self.controls.device())
    }

    /// Names a purpose's first two controls, or its button on a touch screen.
    pub fn brief_hint(&self, key: &str, purpose: Purpose, on: (&Bindings, Device)) -> KeyHint {
        let mut controls = on.0.on(on.1, purpose);
        if controls.iter().any(|control| !control.is_on_number_pad()) {
            controls.retain(|control| !control.is_on_number_pad());
        }
        let mut hint = self.key_hint(key, &controls);
        hint.keys.truncate(2);
        if let Some(action) = purpose.action().filter(|_| self.controls.is_on_touch) {
            hint.keys = vec![self.words.get(&format!("sign-{action}"))];
        }
        hint
    }

    pub fn touch_view(&self) -> Option<TouchView> {
        let button = |action| TouchButton {
            action,
            sign: self.words.get(&format!("sign-{action}")),
            is_down: self.controls.fingers.held().any(|held| held == action),
        };
        let actions = Action::ALL.into_iter().filter(|_| self.settings.player.touch_buttons);
        self.controls.is_on_touch.then(|| TouchView { buttons: actions.map(button).collect() })
    }
}
