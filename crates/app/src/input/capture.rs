//! Times when the next presses mean something else: text being typed, or a control being bound.

use minofall_engine::Micros;
use minofall_formats::{Name, is_hidden_control};

use super::{MenuKey, Press};
use crate::app::App;
use crate::bindings::Purpose;
use crate::choice::RuleEntry;
use crate::control::{Control, Device, KeyCode};
use crate::request::{Problem, Request};
use minofall_cues::Sound;

pub(crate) enum Capture {
    Text(TextTarget, String),
    /// It gives up at `until`, since on a pad no button can be spared for that.
    Binding {
        purpose: Purpose,
        device: Device,
        until: Micros,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextTarget {
    /// For the game that just ended, and those to come.
    Name,
    /// Only for those to come.
    OwnName,
    PlayerName(usize),
    Command(usize),
    Address,
    Code,
    Queue,
    RuleName,
}

impl TextTarget {
    fn longest(self) -> usize {
        match self {
            Self::Name | Self::OwnName | Self::PlayerName(_) => Name::LONGEST,
            Self::Queue | Self::Address => 200,
            Self::Command(_) => 1_000,
            Self::RuleName => 24,
            Self::Code => 32,
        }
    }

    fn may_be_empty(self) -> bool {
        matches!(self, Self::PlayerName(_) | Self::Command(_))
    }

    pub fn prompt_key(self) -> &'static str {
        match self {
            Self::Name | Self::OwnName | Self::PlayerName(_) | Self::RuleName => "name-editing",
            Self::Command(_) | Self::Address | Self::Code => "text-editing",
            Self::Queue => "queue-editing",
        }
    }
}

impl Capture {
    pub fn binding(purpose: Purpose, device: Device, now: Micros) -> Self {
        Self::Binding { purpose, device, until: now + Micros::from_secs(5) }
    }

    pub(super) fn deadline(&self) -> Option<Micros> {
        match self {
            Self::Text(..) => None,
            Self::Binding { until, .. } => Some(*until),
        }
    }
}

impl App {
    pub(super) fn capture(&mut self, at: Micros, press: Press<'_>, is_new: bool) {
        let is_paste = self.chord(press.control).unwrap_or(press.control) == Control::Chord('V');
        match (&mut self.controls.capture, press.control, MenuKey::of(press.control)) {
            (Some(Capture::Text(..)), ..) if is_paste => {
                self.requests.push(Request::Paste);
            }
            (Some(Capture::Text(_, name)), Control::Key(KeyCode::Backspace), _) => drop(name.pop()),
            (Some(Capture::Text(..)), _, Some(MenuKey::Back)) => self.controls.capture = None,
            (&mut Some(Capture::Text(target, _)), _, Some(MenuKey::Choose)) if is_new => {
                self.commit_text(at);
                if target == TextTarget::Name {
                    self.focus(0);
                }
            }
            (Some(Capture::Text(target, text)), Control::Pad(_), Some(key)) => {
                spell(text, target.longest(), key)
            }
            (Some(Capture::Text(..)), ..) => self.type_in(press.text),
            (&mut Some(Capture::Binding { purpose, device, .. }), control, menu_key) if is_new => {
                // Esc cancels, except where a player may well want Esc itself.
                let cancels = control == KeyCode::Escape.into() && purpose.action().is_some();
                // Ctrl may be the start of a chord, which only undo and its like can have.
                let is_chord = matches!(control, Control::Chord(_));
                if (purpose.is_for_practice() && control.is_ctrl())
                    || (!purpose.is_for_practice() && is_chord)
                {
                    return;
                } else if control.device() == device && !cancels {
                    let control = self
                        .chord(control)
                        .filter(|_| purpose.is_for_practice())
                        .unwrap_or(control);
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

    /// Ends the typing with a whole text from the system's own keyboard, or with none to cancel.
    pub fn finish_typing(&mut self, at: Micros, whole: Option<&str>) {
        match (&mut self.controls.capture, whole) {
            (Some(Capture::Text(_, draft)), Some(whole)) => {
                draft.clear();
                self.type_in(whole);
                self.commit_text(at);
            }
            _ => self.controls.capture = None,
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.controls.capture, Some(Capture::Text(..)))
    }

    pub(crate) fn type_in(&mut self, more: &str) {
        let Some(Capture::Text(target, text)) = &mut self.controls.capture else { return };
        let room = target.longest().saturating_sub(text.chars().count());
        text.extend(more.chars().filter(|c| !is_hidden_control(*c)).take(room));
    }

    /// What a player may also leave empty starts as it stands, so that emptying it is a choice.
    pub(crate) fn first_draft(&self, target: TextTarget) -> String {
        match target {
            TextTarget::Command(index) => self.settings.versus.player(index).command.clone(),
            TextTarget::PlayerName(index) => self
                .settings
                .versus
                .player(index)
                .name
                .as_ref()
                .map(Name::to_string)
                .unwrap_or_default(),
            _ => String::new(),
        }
    }

    /// Ends any capture, and uses what was typed.
    pub(crate) fn commit_text(&mut self, now: Micros) {
        match self.controls.capture.take() {
            Some(Capture::Text(target, text))
                if text.trim().is_empty() && !target.may_be_empty() => {}
            Some(Capture::Text(
                TextTarget::Name | TextTarget::OwnName | TextTarget::PlayerName(_),
                text,
            )) if !text.trim().is_empty() && text.parse::<Name>().is_err() => {
                self.report(Problem::BadName, "", now)
            }
            Some(Capture::Text(TextTarget::Name, text)) => {
                // It goes on the game that just ended, and on those to come.
                let Ok(name) = text.parse::<Name>() else { return };
                self.name_latest_game(name.clone());
                self.edit(now, |settings| settings.player.name = name);
            }
            Some(Capture::Text(TextTarget::OwnName, text)) => {
                self.edit(now, |settings| settings.player.name = text.parse().unwrap_or_default());
            }
            Some(Capture::Text(TextTarget::PlayerName(index), text)) => {
                self.edit(now, |settings| {
                    settings.versus.player_mut(index).name = text.parse().ok()
                });
            }
            Some(Capture::Text(TextTarget::Command(index), text)) => {
                self.edit(now, |settings| settings.versus.player_mut(index).command = text);
            }
            Some(Capture::Text(TextTarget::Address, text)) => self.join_form.take_address(&text),
            Some(Capture::Text(TextTarget::Code, text)) => {
                self.join_form.code = text.trim().to_uppercase()
            }
            Some(Capture::Text(TextTarget::Queue, letters)) => self.type_queue(&letters, now),
            Some(Capture::Text(TextTarget::RuleName, name)) => {
                let rules = RuleEntry { rules: self.rules.clone(), ..self.entry().clone() };
                self.requests.push(Request::SaveRules { name: name.trim().to_owned(), rules });
            }
            Some(Capture::Binding { .. }) | None => {}
        }
    }

    /// Removes one of a purpose's controls on a device, by its place among them.
    pub(super) fn unbind(&mut self, at: Micros, purpose: Purpose, device: Device, index: usize) {
        if let Some(&control) = self.settings_in_view().keys.on(device, purpose).get(index) {
            self.edit(at, |settings| settings.keys.remove(purpose, control));
            self.play(Sound::MenuBack);
        }
    }
}

/// Writing with a pad, as at an arcade: up and down pick the last letter, right adds one, and
/// left takes one away.
fn spell(name: &mut String, longest: usize, key: MenuKey) {
    const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.: ";
    match key {
        MenuKey::Left => drop(name.pop()),
        MenuKey::Right if name.chars().count() < longest => name.push('A'),
        MenuKey::Up | MenuKey::Down => {
            let place =
                name.pop().and_then(|last| LETTERS.iter().position(|&c| char::from(c) == last));
            let step = if key == MenuKey::Down { 1 } else { LETTERS.len() - 1 };
            name.push(LETTERS[place.map_or(0, |place| (place + step) % LETTERS.len())].into());
        }
        _ => {}
    }
}
