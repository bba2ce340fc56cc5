//! Working a menu: moving its focus, using its rows, typing into a field and binding a key.

use minofall_cues::Sound;
use minofall_engine::{Input, Micros};
use minofall_settings::{Control, KeyCode, Purpose};

use super::App;
use crate::controls::{Capture, MenuKey, Press, Typing};
use crate::menu::{KeyBinding, Widget};
use crate::request::ClipboardRequest;
use crate::screen::{Next, ScreenInput};
use crate::view::DialStyle;

impl App {
    pub fn is_typing(&self) -> bool {
        matches!(self.shared.controls.capture, Some(Capture::Text(_)))
    }

    /// Ends the typing with a whole text from the system's own keyboard, or with none to cancel.
    pub fn finish_typing(&mut self, at: Micros, whole: Option<&str>) {
        self.shared.now = at;
        match (self.shared.controls.typing(), whole) {
            (Some(typing), Some(whole)) => {
                typing.draft.clear();
                typing.type_in(whole);
                self.commit_text();
            }
            _ => self.shared.controls.capture = None,
        }
    }

    /// Ends any capture, and uses what was typed.
    pub(super) fn commit_text(&mut self) {
        if let Some(Capture::Text(typing)) = self.shared.controls.capture.take()
            && let Some(command) = typing.into_command()
        {
            self.run(&command, None);
        }
    }

    pub(super) fn focus(&mut self, row: usize) {
        if row != self.top().focus && row < self.menu().rows.len() {
            self.set_focus_row(row);
            self.shared.play(Sound::MenuMove);
        }
    }

    /// A menu can lose rows from under the focus, which then falls on the last.
    pub(super) fn focused_widget(&self) -> Option<Widget> {
        let rows = self.menu().rows.into_iter();
        rows.take(self.top().focus + 1).next_back().map(|row| row.widget)
    }

    pub(super) fn menu_key(&mut self, key: MenuKey) {
        let count = self.menu().rows.len().max(1);
        let focus = self.top().focus.min(count - 1);
        match (key, self.focused_widget()) {
            (MenuKey::Up, _) => self.focus((focus + count - 1) % count),
            (MenuKey::Down, _) => self.focus((focus + 1) % count),
            (MenuKey::Back, _) => self.apply(Next::Back),
            (
                MenuKey::Choose,
                Some(Widget::Button(command) | Widget::Link(command) | Widget::Entry(command, _)),
            ) => self.run(&command, Some(Sound::MenuChoose)),
            (MenuKey::Choose, Some(Widget::Field(field))) => {
                // The game's keys are about to mean letters, so the piece is let go of.
                for action in self.shared.held_actions() {
                    self.steer(ScreenInput::Key(Input::Release(action)));
                }
                self.begin_capture(Capture::Text(Typing::new(field)));
            }
            (MenuKey::Choose, Some(Widget::Binding(binding))) => {
                self.begin_capture(Capture::binding(binding, self.shared.now))
            }
            (MenuKey::Left, Some(Widget::Binding(binding))) => {
                self.unbind(binding, binding.controls(&self.shared).last().copied())
            }
            (MenuKey::Choose, Some(Widget::Dial(dial)))
                if matches!(dial.style, DialStyle::Slider | DialStyle::Timeline) =>
            {
                dial.on_choose.inspect(|command| self.run(command, Some(Sound::MenuChoose)));
            }
            (_, Some(Widget::Dial(dial))) => {
                dial.step(key != MenuKey::Left).inspect(|it| self.run(it, Some(Sound::MenuMove)));
            }
            _ => {}
        }
    }

    pub(super) fn unbind(&mut self, binding: KeyBinding, control: Option<Control>) {
        if let Some(control) = control {
            self.shared.edit_for(binding.player, |it| it.keys.remove(binding.purpose, control));
            self.shared.play(Sound::MenuBack);
        }
    }

    /// Gives a press to the field or the binding that waits for one.
    pub(super) fn capture(&mut self, press: Press<'_>, is_new: bool) {
        let controls = &mut self.shared.controls;
        let (control, chord) = (press.control, controls.chord(press.control));
        match (&mut controls.capture, MenuKey::of(control)) {
            (Some(Capture::Text(_)), _) if chord.unwrap_or(control) == Control::Chord('V') => {
                self.shared.ask(ClipboardRequest::Paste)
            }
            (Some(Capture::Text(typing)), _) if control == KeyCode::Backspace.into() => {
                typing.draft.pop();
            }
            (Some(Capture::Text(_)), Some(MenuKey::Back)) => controls.capture = None,
            (Some(Capture::Text(_)), Some(MenuKey::Choose)) if is_new => self.commit_text(),
            (Some(Capture::Text(typing)), Some(key)) if matches!(control, Control::Pad(_)) => {
                typing.spell(key)
            }
            (Some(Capture::Text(typing)), _) => typing.type_in(press.text),
            (&mut Some(Capture::Binding { binding, .. }), _) if is_new => {
                self.bind(binding, control, chord)
            }
            _ => {}
        }
    }

    fn bind(&mut self, binding: KeyBinding, control: Control, chord: Option<Control>) {
        let KeyBinding { purpose, device, player } = binding;
        // Only undo and its like may have a chord, and for them Ctrl is the start of one.
        let may_have_chord = purpose.is_for_practice();
        let is_unusable =
            if may_have_chord { control.is_ctrl() } else { matches!(control, Control::Chord(_)) };
        // Esc cancels, except for the one purpose that a player may want it for.
        let cancels = control == KeyCode::Escape.into() && purpose != Purpose::Pause;
        if control.device() == device && !cancels && !is_unusable {
            let bound = chord.filter(|_| may_have_chord).unwrap_or(control);
            self.shared.edit_for(player, |settings| settings.keys.add(purpose, bound));
            self.shared.play(Sound::MenuChoose);
        } else if MenuKey::of(control) != Some(MenuKey::Back) {
            return;
        }
        self.shared.controls.capture = None;
        self.shared.controls.just_bound = Some(control);
    }

    fn begin_capture(&mut self, capture: Capture) {
        self.shared.controls.capture = Some(capture);
        self.shared.play(Sound::MenuChoose);
    }
}
