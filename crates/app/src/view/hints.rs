//! The line of keys that work on the page in view.

use super::{KeyHint, RowKind};
use crate::app::{App, CoachAct};
use crate::bindings::Purpose;
use crate::coaching::DrillAction;
use crate::control::{Control, Device, KeyCode};
use crate::input::Capture;
use crate::menu::{Command, Page, Widget};
use crate::pad::PadButton;

/// A fixed control of the menus, on the keyboard and on a pad.
type Fixed = (KeyCode, PadButton);

const UP: Fixed = (KeyCode::ArrowUp, PadButton::Up);
const DOWN: Fixed = (KeyCode::ArrowDown, PadButton::Down);
const LEFT: Fixed = (KeyCode::ArrowLeft, PadButton::Left);
const RIGHT: Fixed = (KeyCode::ArrowRight, PadButton::Right);
const CHOOSE: Fixed = (KeyCode::Enter, PadButton::South);
const BACK: Fixed = (KeyCode::Escape, PadButton::East);
const PLAY: Fixed = (KeyCode::Space, PadButton::South);

impl App {
    pub(super) fn menu_hints(&self, focused: Option<&RowKind>) -> Vec<KeyHint> {
        match &self.controls.capture {
            _ if self.controls.is_on_touch => Vec::new(),
            Some(Capture::Binding { .. }) => Vec::new(),
            Some(Capture::Text(..)) => self.typing_hints(),
            None if self.is_steering() => self.steering_hints(),
            None => self.row_hints(focused).into_iter().chain(self.page_hints()).collect(),
        }
    }

    fn typing_hints(&self) -> Vec<KeyHint> {
        let spelling = self.fixed_hint("hint-spell", &[UP, DOWN, LEFT, RIGHT]);
        let spelling = (self.controls.device() == Device::Pad).then_some(spelling);
        let ends =
            [self.fixed_hint("hint-done", &[CHOOSE]), self.fixed_hint("hint-cancel", &[BACK])];
        spelling.into_iter().chain(ends).collect()
    }

    /// While the keys play a board that has a menu beside it.
    fn steering_hints(&self) -> Vec<KeyHint> {
        let purposes = match self.page() {
            Page::HandlingTest => vec![("stop-testing", Purpose::Pause)],
            Page::Drill => {
                let shows = |widget: &Widget| {
                    matches!(
                        widget,
                        Widget::Button(Command::Coach(CoachAct::Drill(DrillAction::Show)))
                    )
                };
                let offers_help = self.rows(Page::Drill).iter().any(|row| shows(&row.widget));
                let help = offers_help.then_some(("drill-show", Purpose::Coach));
                help.into_iter()
                    .chain([("drill-again", Purpose::Retry), ("hint-menu", Purpose::Pause)])
                    .collect()
            }
            _ => vec![
                ("hint", Purpose::Coach),
                ("purpose-undo", Purpose::Undo),
                ("purpose-redo", Purpose::Redo),
                ("hint-tools", Purpose::Pause),
            ],
        };
        purposes.into_iter().filter_map(|(key, purpose)| self.bound_hint(key, purpose)).collect()
    }

    fn row_hints(&self, focused: Option<&RowKind>) -> Vec<KeyHint> {
        let own: &[(&str, &[Fixed])] = match focused {
            Some(RowKind::Entry(_)) => &[("watch", &[CHOOSE])],
            Some(RowKind::Dial { .. }) => &[("hint-change", &[LEFT, RIGHT])],
            Some(RowKind::Binding { .. }) => &[("hint-add", &[CHOOSE]), ("hint-remove", &[LEFT])],
            _ => &[("hint-choose", &[CHOOSE])],
        };
        let own = own.iter().map(|(key, controls)| self.fixed_hint(key, controls));
        [self.fixed_hint("hint-move", &[UP, DOWN])].into_iter().chain(own).collect()
    }

    fn page_hints(&self) -> Vec<KeyHint> {
        let (page, mut hints) = (self.page(), Vec::new());
        if matches!(page, Page::Pause | Page::Results) && self.can_retry_by_key() {
            hints.extend(self.bound_hint("purpose-retry", Purpose::Retry));
        }
        if self.coach_key_act() == Some(CoachAct::Review) {
            hints.extend(self.bound_hint("review", Purpose::Coach));
        }
        if self.delete_key_command().is_some() && self.controls.device() == Device::Keyboard {
            hints.push(self.fixed_hint("hint-delete", &[(KeyCode::Delete, PadButton::West)]));
        }
        if page.is_watched() {
            hints.push(self.fixed_hint("hint-play", &[PLAY]));
        }
        if !matches!(page, Page::Title | Page::Welcome | Page::Room) {
            hints.push(self.fixed_hint("hint-back", &[BACK]));
        }
        hints
    }

    fn fixed_hint(&self, key: &str, controls: &[Fixed]) -> KeyHint {
        let on_device = |&(key, button): &Fixed| match self.controls.device() {
            Device::Keyboard => Control::from(key),
            Device::Pad => Control::from(button),
        };
        let controls = Vec::from_iter(controls.iter().map(on_device));
        KeyHint {
            label: self.words.get(key),
            keys: self.controls.names.list(&controls, &self.words),
        }
    }

    /// None if nothing on the device in use is bound to `purpose`.
    fn bound_hint(&self, key: &str, purpose: Purpose) -> Option<KeyHint> {
        let first = *self.settings.keys.on(self.controls.device(), purpose).first()?;
        Some(KeyHint { label: self.words.get(key), ..self.key_hint(purpose, &[first]) })
    }
}
