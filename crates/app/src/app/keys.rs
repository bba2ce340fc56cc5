//! Where each press and release goes: to a piece, a shortcut, a menu, or whatever waits for one.

use minofall_cues::Sound;
use minofall_engine::{Action, Input, Micros, Placement};
use minofall_settings::{Control, Device, KeyCode, PlayerDevice, Purpose};

use super::App;
use crate::controls::{MenuKey, PadEvent, PadPress, Press};
use crate::screen::{KeyGuard, Next, ScreenInput, Trigger};

impl App {
    /// `at` is when the press arrived, which may be well before this call.
    pub fn press(&mut self, at: Micros, press: Press<'_>) {
        self.advance_to(at);
        let is_new = self.shared.controls.note_press(press);
        if is_new && press.control.device() == Device::Keyboard {
            self.note_on_device(PlayerDevice::Keyboard, press.control, true);
        }
        self.route(press, is_new);
    }

    pub fn release(&mut self, at: Micros, control: Control) {
        self.advance_to(at);
        self.shared.controls.note_release(control);
        if control.device() == Device::Keyboard {
            self.note_on_device(PlayerDevice::Keyboard, control, false);
        }
        let still_held = self.shared.held_actions();
        let actions: Vec<_> = self.settings().keys.actions(control).collect();
        for action in actions.into_iter().filter(|action| !still_held.contains(action)) {
            self.steer(ScreenInput::Key(Input::Release(action)));
        }
    }

    /// Without the focus no key is held any more, pads are not heard, and a game pauses.
    /// With it back, the app looks at what another copy may have stored meanwhile.
    pub fn set_focus(&mut self, at: Micros, has_focus: bool) {
        let was_away = std::mem::replace(&mut self.shared.controls.is_away, !has_focus);
        if has_focus && was_away {
            self.reload();
        }
        if !has_focus {
            self.advance_to(at);
            if self.is_steering() {
                self.interrupt();
            }
            self.release_all();
        }
    }

    /// Notes what the player's layout prints on a key, so that it is shown by that name.
    pub fn learn_key(&mut self, code: KeyCode, character: char) {
        self.shared.controls.names.learn(code, character);
    }

    /// Whether keys now steer a piece, rather than a menu or a name.
    pub fn is_steering(&self) -> bool {
        self.status().is_steering
    }

    /// The shift or the soft drop that `control` makes for as long as it is held, if any.
    pub fn held_action(&self, control: Control) -> Option<Action> {
        let usual = || self.settings().keys.actions(control).collect();
        let actions = self.top().screen.shared_key(control).map_or_else(usual, |(_, own)| own);
        actions.into_iter().find(|action| action.is_held())
    }

    /// The piece that a key of the keyboard would steer.
    pub fn steered_piece(&self, control: Control) -> Option<Placement> {
        let shared_key = self.top().screen.shared_key(control);
        let piece = shared_key.map_or(self.status().piece, |(piece, _)| piece);
        piece.filter(|_| self.is_steering())
    }

    pub(super) fn steer(&mut self, input: ScreenInput<'_>) {
        if self.is_steering() {
            self.tell(input);
        }
    }

    pub(super) fn release_all(&mut self) {
        while let Some(&oldest) = self.shared.controls.held.first() {
            self.release(self.shared.now, oldest);
        }
    }

    pub(super) fn read_pad(&mut self, event: PadEvent) {
        for PadPress { pad, control, is_down, is_alone } in self.shared.controls.pads.read(event) {
            let control = Control::Pad(control);
            if is_down && self.shared.controls.is_away {
                continue;
            }
            if let Some(device) = PlayerDevice::of_pad(pad) {
                self.advance_to(event.at);
                self.note_on_device(device, control, is_down);
                self.shared.controls.last_pad = Some(device);
            }
            if is_alone && is_down {
                let is_in_menu = !self.is_steering();
                self.press(event.at, control.into());
                self.shared.controls.start_pad_repeat(control, is_in_menu, event.at);
            } else if is_alone {
                self.release(event.at, control);
            }
        }
    }

    pub(super) fn run_control_timers(&mut self) {
        if let Some(repeated) = self.shared.controls.advance_to(self.shared.now) {
            self.route(repeated.into(), false);
        }
    }

    fn note_on_device(&mut self, device: PlayerDevice, control: Control, is_down: bool) {
        self.shared.controls.note_on_device(device, control, is_down);
        self.tell(ScreenInput::Control { device, control, is_down });
    }

    fn route(&mut self, press: Press<'_>, is_new: bool) {
        let control = press.control;
        if self.shared.controls.just_bound == Some(control) {
            return;
        }
        if self.shared.controls.capture.is_some() {
            return self.capture(press, is_new);
        }
        let (status, menu_key) = (self.status(), MenuKey::of(control));
        let purposes: Vec<Purpose> = self.settings().keys.purposes(control).collect();
        let actions: Vec<Action> = purposes.iter().filter_map(|purpose| purpose.action()).collect();
        // Whatever a menu key is also bound to, it stays a menu key in menus.
        let is_free = status.is_steering || menu_key.is_none();

        if is_free && is_new && purposes.contains(&Purpose::Fullscreen) {
            let is_on = self.settings().screen.fullscreen;
            self.shared.edit(|settings| settings.screen.fullscreen = !is_on);
        } else if is_free && self.use_shortcut(control, is_new) {
            // The screen has used the key.
        } else if status.is_steering && is_new {
            // Esc leaves a game even when nothing is bound to pause, so there is always a way back.
            if control == KeyCode::Escape.into() && actions.is_empty() {
                return self.apply(Next::Back);
            }
            if control.is_ctrl() {
                self.tell(ScreenInput::CtrlDown);
            }
            // A second key for the same action acts afresh, though the first is still down.
            for input in actions.iter().flat_map(|&it| [Input::Release(it), Input::Press(it)]) {
                self.tell(ScreenInput::Key(input));
            }
        } else if let Some(key) = menu_key.filter(|key| is_new || key.repeats()) {
            let is_guarded = status.guard == KeyGuard::AllKeys
                || (status.guard == KeyGuard::GameKeys && !actions.is_empty());
            if !status.is_steering && !is_guarded {
                self.menu_key(key);
            }
        }
    }

    /// Runs the top screen's shortcut for `control`, and returns whether it has one.
    fn use_shortcut(&mut self, control: Control, is_new: bool) -> bool {
        let (keys, chord) = (&self.settings().keys, self.shared.controls.chord(control));
        let shortcuts = self.top().screen.shortcuts(&self.shared);
        let find = |control: Control| {
            shortcuts.iter().find(|shortcut| match shortcut.trigger {
                Trigger::Bound(purpose) => keys.controls(purpose).contains(&control),
                Trigger::Fixed(fixed) => fixed == control,
            })
        };
        let by_chord = chord.and_then(find);
        let Some(shortcut) = by_chord.or_else(|| find(control)) else { return false };
        if by_chord.is_some() {
            self.tell(ScreenInput::CtrlWasChord);
        }
        match shortcut.trigger {
            // Undo and redo follow the key's repeats.
            Trigger::Bound(purpose) if purpose.is_for_practice() => {
                self.run(&shortcut.command, Some(Sound::MenuMove))
            }
            _ if !is_new => {}
            Trigger::Bound(Purpose::Retry) => self.run(&shortcut.command, None),
            _ => self.run(&shortcut.command, Some(Sound::MenuChoose)),
        }
        true
    }
}
