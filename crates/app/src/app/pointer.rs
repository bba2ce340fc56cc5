//! The mouse and fingers, in menus and over the well.

use minofall_cues::Sound;
use minofall_engine::Micros;

use super::App;
use crate::controls::{MenuKey, Pointer, Touch, TouchPhase};
use crate::menu::Widget;
use crate::screen::{Next, ScreenInput};

/// Keeps the second click of a double click from acting on a screen that the first one opened.
#[derive(Default)]
pub(super) struct DoubleClicks {
    /// The latest press that counted: its time, its place, and the screen changes before it.
    first: Option<(Micros, [f32; 2], u64)>,
    /// Whatever the latest press does is ignored.
    is_second: bool,
}

impl DoubleClicks {
    /// The usual double-click time of Windows and macOS.
    const INTERVAL: Micros = Micros::from_millis(500);

    fn note_press(&mut self, at: Micros, place: [f32; 2], screen_changes: u64) {
        self.is_second = self.first.is_some_and(|(first_at, [x, y], changes_before)| {
            let is_near = (place[0] - x).hypot(place[1] - y) < 1.0;
            is_near && at < first_at + Self::INTERVAL && screen_changes != changes_before
        });
        if !self.is_second {
            self.first = Some((at, place, screen_changes));
        }
    }
}

impl App {
    pub fn pointer(&mut self, at: Micros, pointer: Pointer) {
        self.advance_to(at);
        match pointer {
            Pointer::Press(place) => self.double_clicks.note_press(at, place, self.screen_changes),
            Pointer::Lift | Pointer::Aim(_) | Pointer::TurnAim(_) => {
                self.tell(ScreenInput::Pointer(pointer))
            }
            Pointer::Hover(row) if self.shared.controls.capture.is_none() => self.focus(row),
            Pointer::Hover(_) => {}
            _ if self.double_clicks.is_second => {}
            Pointer::Drop | Pointer::Hold => self.tell(ScreenInput::Pointer(pointer)),
            Pointer::DismissNotices => {
                self.shared.notices.clear();
                self.screen_changes += 1;
            }
            Pointer::Back => self.apply(Next::Back),
            Pointer::Choose(row)
            | Pointer::ChooseAt { row, .. }
            | Pointer::Step { row, .. }
            | Pointer::Slide { row, .. }
            | Pointer::Unbind { row, .. } => self.use_row(row, pointer),
        }
    }

    /// Goes back one screen or pauses, as a browser's Back button asks.
    pub fn go_back(&mut self, at: Micros) {
        self.advance_to(at);
        self.apply(Next::Back);
    }

    /// Whether a pointer over the well paints it, rather than playing.
    pub fn is_painting(&self) -> bool {
        self.status().is_painting
    }

    /// Notes that the screen is being touched, so that hints about keys give way to buttons.
    pub fn note_touch(&mut self) {
        self.shared.controls.is_on_touch = true;
    }

    /// Takes a finger that steers the piece. `at` is when it moved, which may be well before this
    /// call.
    pub fn touch(&mut self, at: Micros, touch: Touch) {
        self.advance_to(at);
        if touch.phase != TouchPhase::Down || !self.double_clicks.is_second {
            for input in self.shared.controls.fingers.follow(at, touch) {
                self.steer(ScreenInput::Finger(input));
            }
        }
    }

    fn use_row(&mut self, row: usize, pointer: Pointer) {
        self.commit_text();
        let Some(label) = self.label_of(row) else { return };
        self.focus(row);
        match (pointer, self.focused_widget()) {
            (Pointer::Choose(_), _) => self.menu_key(MenuKey::Choose),
            (Pointer::ChooseAt { position, .. }, Some(Widget::Dial(dial))) => {
                dial.go_to(position).inspect(|command| self.run(command, None));
                self.menu_key(MenuKey::Choose);
            }
            (Pointer::Step { forwards: true, .. }, _) => self.menu_key(MenuKey::Right),
            (Pointer::Step { .. }, _) => self.menu_key(MenuKey::Left),
            (Pointer::Slide { to, .. }, Some(Widget::Dial(dial))) => {
                let command = dial.go_to((to * dial.last as f32).round() as usize);
                command.inspect(|command| self.run(command, Some(Sound::MenuMove)));
            }
            (Pointer::Unbind { index, .. }, Some(Widget::Binding(binding))) => {
                self.unbind(binding, binding.controls(&self.shared).get(index).copied())
            }
            _ => {}
        }
        // A row that has become another, as Play becomes Pause, is as new as a new screen.
        self.screen_changes += u64::from(self.label_of(row) != Some(label));
    }

    fn label_of(&self, row: usize) -> Option<String> {
        self.menu().rows.into_iter().nth(row).map(|row| row.label)
    }
}
