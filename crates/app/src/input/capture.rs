//! Times when the next presses mean something else: a name being typed, or a control being bound.

use minofall_engine::Micros;

use super::{MenuKey, Press};
use crate::app::App;
use crate::bindings::Purpose;
use crate::control::{Control, Device, KeyCode};
use crate::record::Name;
use crate::request::Request;
use crate::sound::Sound;

pub(crate) enum Capture {
    Name(String),
    /// It gives up at `until`, since on a pad no button can be spared for that.
    Binding {
        purpose: Purpose,
        device: Device,
        until: Micros,
    },
}

impl Capture {
    pub fn binding(purpose: Purpose, device: Device, now: Micros) -> Self {
        Self::Binding { purpose, device, until: now + Micros::from_secs(5) }
    }

    pub(super) fn deadline(&self) -> Option<Micros> {
        match self {
            Self::Name(_) => None,
            Self::Binding { until, .. } => Some(*until),
        }
    }
}

impl App {
    pub(super) fn capture(&mut self, at: Micros, press: Press<'_>, is_new: bool) {
        match (&mut self.controls.capture, press.control, MenuKey::of(press.control)) {
            (Some(Capture::Name(name)), Control::Key(KeyCode::Backspace), _) => drop(name.pop()),
            (Some(Capture::Name(_)), _, Some(MenuKey::Back)) => self.controls.capture = None,
            (Some(Capture::Name(_)), _, Some(MenuKey::Choose)) if is_new => {
                self.commit_name(at);
                self.focus(0);
            }
            (Some(Capture::Name(name)), Control::Pad(_), Some(key)) => spell(name, key),
            (Some(Capture::Name(name)), ..) => {
                let room = Name::LONGEST - name.chars().count();
                name.extend(press.text.chars().filter(|c| !c.is_control()).take(room));
            }
            (&mut Some(Capture::Binding { purpose, device, .. }), control, menu_key) if is_new => {
                // Esc cancels, except where a player may well want Esc itself.
                let cancels = control == KeyCode::Escape.into() && purpose.action().is_some();
                if control.device() == device && !cancels {
                    self.edit(at, |settings| settings.keys.add(purpose, control));
                    self.play(Sound::MenuChoose);
                } else if menu_key != Some(MenuKey::Back) {
                    return;
                }
                self.controls.capture = None;
                self.controls.spent = Some(control);
            }
            _ => {}
        }
    }

    /// Ends any capture. A typed name goes on the game that just ended, and on those to come.
    pub(crate) fn commit_name(&mut self, now: Micros) {
        let Some(Capture::Name(draft)) = self.controls.capture.take() else { return };
        let Ok(name) = draft.parse::<Name>() else { return };
        self.requests.push(Request::NameLatestGame(name.clone()));
        self.requests.extend(self.scores.wanted().cloned().map(Request::LoadTable));
        self.edit(now, |settings| settings.player.name = name);
    }

    /// Removes one of a purpose's controls on a device, by its place among them.
    pub(super) fn unbind(&mut self, at: Micros, purpose: Purpose, device: Device, index: usize) {
        if let Some(&control) = self.settings.keys.on(device, purpose).get(index) {
            self.edit(at, |settings| settings.keys.remove(purpose, control));
            self.play(Sound::MenuBack);
        }
    }
}

/// Writing with a pad, as at an arcade: up and down pick the last letter, right adds one, and
/// left takes one away.
fn spell(name: &mut String, key: MenuKey) {
    const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
    match key {
        MenuKey::Left => drop(name.pop()),
        MenuKey::Right if name.chars().count() < Name::LONGEST => name.push('A'),
        MenuKey::Up | MenuKey::Down => {
            let place =
                name.pop().and_then(|last| LETTERS.iter().position(|&c| char::from(c) == last));
            let step = if key == MenuKey::Down { 1 } else { LETTERS.len() - 1 };
            name.push(LETTERS[place.map_or(0, |place| (place + step) % LETTERS.len())].into());
        }
        _ => {}
    }
}
