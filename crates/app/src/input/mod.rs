//! Where each press and release goes: to the game, to a menu, or to whatever is waiting for one.

mod capture;
mod menu_keys;
mod pointer;
mod touch;

use minofall_engine::{Action, Input, Micros, Placement};

pub(crate) use self::capture::{Capture, TextTarget};
use self::menu_keys::MenuKey;
pub use self::pointer::Pointer;
use self::touch::Finger;
pub use self::touch::{Touch, TouchPhase};
use crate::app::{App, CoachAct, Tool};
use crate::bindings::Purpose;
use crate::coaching::DrillAction;
use crate::control::{Control, ControlNames, Device, KeyCode};
use crate::lineup::PlayerDevice;
use crate::menu::{Command, Page};
use crate::pad::{PadEvent, PadPress, Pads};
use minofall_cues::Sound;

/// A control going down.
#[derive(Clone, Copy, Debug)]
pub struct Press<'a> {
    pub control: Control,
    /// The system repeating a held key. Menus follow that; the game has its own repeats.
    pub is_repeat: bool,
    /// What the press would type.
    pub text: &'a str,
}

impl<C: Into<Control>> From<C> for Press<'_> {
    fn from(control: C) -> Self {
        Self { control: control.into(), is_repeat: false, text: "" }
    }
}

/// The state of the player's hands.
#[derive(Default)]
pub(crate) struct Controls {
    /// In the order pressed.
    held: Vec<Control>,
    pads: Pads,
    /// A pad has no repeat of its own, so a held direction gets one here for menus.
    pad_repeat: Option<(Control, Micros)>,
    /// A control that was just bound, which does nothing more until it is pressed again.
    spent: Option<Control>,
    /// Pads report whether or not the window has the focus.
    is_away: bool,
    is_on_pad: bool,
    pub is_on_touch: bool,
    fingers: Vec<Finger>,
    /// So that players can tell which pad is which.
    pub last_pad: Option<PlayerDevice>,
    pub names: ControlNames,
    pub capture: Option<Capture>,
}

impl Controls {
    /// The device that was used last, whose controls the hints show.
    pub fn device(&self) -> Device {
        if self.is_on_pad { Device::Pad } else { Device::Keyboard }
    }

    /// The game keys that fingers are holding.
    pub fn touched(&self) -> impl Iterator<Item = Action> {
        self.fingers.iter().filter_map(|finger| finger.holds)
    }

    pub fn deadline(&self) -> Option<Micros> {
        let capture = self.capture.as_ref().and_then(Capture::deadline);
        self.pad_repeat.map(|(_, due)| due).into_iter().chain(capture).min()
    }
}

impl App {
    /// `at` is when the press arrived, which may be well before this call.
    pub fn press(&mut self, at: Micros, press: Press<'_>) {
        self.advance_to(at);
        self.controls.is_on_pad = press.control.device() == Device::Pad;
        self.controls.is_on_touch = false;
        let is_new = !press.is_repeat && !self.controls.held.contains(&press.control);
        if is_new {
            self.controls.held.push(press.control);
            self.controls.spent = None;
        }
        if is_new && !self.controls.is_on_pad {
            self.share_key(PlayerDevice::Keyboard, press.control, true);
        }
        self.route(at, press, is_new);
    }

    pub fn release(&mut self, at: Micros, control: Control) {
        self.advance_to(at);
        self.controls.held.retain(|&held| held != control);
        self.controls.pad_repeat.take_if(|(held, _)| *held == control);
        if control.device() == Device::Keyboard {
            self.share_key(PlayerDevice::Keyboard, control, false);
        }
        let still_held = self.held_actions();
        let actions: Vec<_> = self.settings.keys.actions(control).collect();
        for action in actions.into_iter().filter(|action| !still_held.contains(action)) {
            self.send(at, Input::Release(action));
        }
    }

    /// Without the focus no key is held any more, pads are not heard, and a game pauses.
    /// With it back, the app looks at what another copy may have stored meanwhile.
    pub fn set_focus(&mut self, at: Micros, has_focus: bool) {
        let was_away = std::mem::replace(&mut self.controls.is_away, !has_focus);
        if has_focus && was_away {
            self.reload();
        }
        if !has_focus {
            self.advance_to(at);
            // A match on the network goes on whatever happens here.
            if self.page().pause_menu().is_some() && self.guest().is_none() {
                self.pointer(at, Pointer::Back);
            }
            self.release_all(at);
        }
    }

    /// Notes what the player's layout prints on a key, so that it is shown by that name.
    pub fn learn_key(&mut self, code: KeyCode, character: char) {
        self.controls.names.learn(code, character);
    }

    /// Whether keys now steer a piece, rather than a menu or a name.
    pub fn is_steering(&self) -> bool {
        matches!(self.page(), Page::Play | Page::Bout | Page::HandlingTest | Page::Drill)
    }

    /// The shift or the soft drop that `control` makes for as long as it is held, if any.
    pub fn held_action(&self, control: Control) -> Option<Action> {
        let usual = || self.settings.keys.actions(control).collect();
        let actions: Vec<_> = self.steered_by(control).map_or_else(usual, |(_, actions)| actions);
        actions.into_iter().find(|action| action.is_held())
    }

    /// The piece that a key of the keyboard would steer.
    pub fn steered_piece(&self, control: Control) -> Option<Placement> {
        match (self.page(), &self.trial, &self.session) {
            (Page::HandlingTest, Some(trial), _) => trial.stage.game().piece(),
            (Page::Play, _, Some(session)) => session.game().piece(),
            _ => self.steered_by(control)?.0,
        }
    }

    /// Lets go of the game's keys, which are about to mean something else.
    pub(crate) fn release_actions(&mut self, at: Micros) {
        self.held_actions().into_iter().for_each(|action| self.send(at, Input::Release(action)));
    }

    pub(crate) fn release_all(&mut self, at: Micros) {
        while let Some(&oldest) = self.controls.held.first() {
            self.release(at, oldest);
        }
    }

    pub(crate) fn held_actions(&self) -> Vec<Action> {
        let keys = self.controls.held.iter().flat_map(|&held| self.settings.keys.actions(held));
        keys.chain(self.controls.touched()).collect()
    }

    pub(crate) fn read_pad(&mut self, event: PadEvent) {
        const FIRST_REPEAT: Micros = Micros::from_millis(380);
        for PadPress { pad, control, is_down, is_alone } in self.controls.pads.read(event) {
            let control = Control::Pad(control);
            if let Some(station) =
                PlayerDevice::of_pad(pad).filter(|_| !is_down || !self.controls.is_away)
            {
                self.advance_to(event.at);
                self.share_key(station, control, is_down);
                self.controls.last_pad = Some(station);
            }
            if !is_alone {
                continue;
            } else if !is_down {
                self.release(event.at, control);
            } else if !self.controls.is_away {
                let repeats =
                    !self.is_steering() && MenuKey::of(control).is_some_and(MenuKey::repeats);
                self.press(event.at, control.into());
                self.controls.pad_repeat = repeats.then_some((control, event.at + FIRST_REPEAT));
            }
        }
    }

    pub(crate) fn run_control_timers(&mut self, now: Micros) {
        const NEXT_REPEAT: Micros = Micros::from_millis(55);
        self.controls.capture.take_if(|capture| capture.deadline().is_some_and(|due| due <= now));
        if let Some((control, _)) = self.controls.pad_repeat.filter(|&(_, due)| due <= now) {
            self.controls.pad_repeat = Some((control, now + NEXT_REPEAT));
            self.route(now, control.into(), false);
        }
    }

    fn route(&mut self, at: Micros, press: Press<'_>, is_new: bool) {
        if self.controls.spent == Some(press.control) {
            return;
        }
        if self.controls.capture.is_some() {
            return self.capture(at, press, is_new);
        }
        if self.use_practice_key(at, press.control) {
            return;
        }
        let (page, menu_key) = (self.page(), MenuKey::of(press.control));
        let purposes: Vec<Purpose> = self.settings.keys.purposes(press.control).collect();
        let actions: Vec<Action> = purposes.iter().filter_map(|purpose| purpose.action()).collect();
        // Whatever a menu key is also bound to, it stays a menu key in menus.
        let is_free = self.is_steering() || menu_key.is_none();
        let is_for = |purpose| is_new && is_free && purposes.contains(&purpose);
        // Esc leaves a game even when nothing is bound to pause, so there is always a way back.
        let is_way_out = is_new && press.control == KeyCode::Escape.into() && purposes.is_empty();

        if is_for(Purpose::Fullscreen) {
            self.edit(at, |settings| settings.screen.fullscreen ^= true);
        } else if let Some(act) = self.coach_key_act().filter(|_| is_for(Purpose::Coach)) {
            self.run_with_sound(at, Some(Command::Coach(act)), Sound::MenuChoose);
        } else if is_for(Purpose::Retry) && self.is_in_drill() {
            self.run(Command::Coach(CoachAct::Drill(DrillAction::Again)), at);
        } else if is_for(Purpose::Retry) && self.can_retry_by_key() {
            self.run(Command::Retry, at);
        } else if (is_for(Purpose::Pause) || is_way_out)
            && (self.is_steering()
                || matches!(page, Page::Pause | Page::BoutMenu | Page::DrillMenu))
        {
            self.pointer(at, Pointer::Back);
        } else if self.is_steering() {
            for action in actions.into_iter().filter(|_| is_new) {
                // A second key for the same action acts afresh, though the first is still down.
                self.send(at, Input::Release(action));
                self.send(at, Input::Press(action));
            }
        } else if is_new && press.control == KeyCode::Delete.into() {
            self.run_with_sound(at, self.delete_key_command(), Sound::MenuChoose);
        } else if page.is_watched() && is_new && press.control == KeyCode::Space.into() {
            self.run_with_sound(at, self.play_or_pause(), Sound::MenuChoose);
        } else if let Some(key) = menu_key.filter(|key| is_new || key.repeats()) {
            let guard = if actions.is_empty() { Self::LAST_LOOK } else { Self::RESULTS_GUARD };
            let is_guarded = match &self.coaching.drill {
                Some(drill) => !actions.is_empty() && drill.is_guarded(at),
                None => page == Page::Results && self.time_since_end(at) < guard,
            };
            if !is_guarded {
                self.menu_key(at, key);
            }
        }
    }

    /// A stray key must not throw away a Zen game or a sandbox that took hours to build.
    pub(crate) fn can_retry_by_key(&self) -> bool {
        let is_elsewhere = matches!(self.page(), Page::HandlingTest | Page::Replay | Page::Review);
        !is_elsewhere && self.session.as_ref().is_some_and(|session| !session.is_precious())
    }

    fn is_in_drill(&self) -> bool {
        matches!(self.page(), Page::Drill | Page::DrillMenu)
    }

    /// What `control` makes with Ctrl, if that is down.
    fn chord(&self, control: Control) -> Option<Control> {
        self.controls
            .names
            .chord(control)
            .filter(|_| self.controls.held.iter().any(|held| held.is_ctrl()))
    }

    /// Undo, redo and paste, in a game that has them. Returns whether the press was used up.
    fn use_practice_key(&mut self, at: Micros, control: Control) -> bool {
        let is_offered = matches!(self.page(), Page::Play | Page::Pause | Page::Results)
            && self.session.as_ref().is_some_and(|session| session.allows_undo());
        let mut purposes = self
            .chord(control)
            .into_iter()
            .chain([control])
            .flat_map(|c| self.settings.keys.purposes(c));
        let command = match purposes.find(|purpose| purpose.is_for_practice()) {
            Some(Purpose::Undo) if self.is_in_drill() => {
                Command::Coach(CoachAct::Drill(DrillAction::TakeBack))
            }
            Some(Purpose::Undo) if is_offered => Command::Tool(Tool::Undo),
            Some(Purpose::Redo) if is_offered => Command::Tool(Tool::Redo),
            Some(_) if is_offered => Command::Tool(Tool::Paste),
            _ => return false,
        };
        drop(purposes);
        self.run_with_sound(at, Some(command), Sound::MenuMove);
        true
    }

    fn send(&mut self, at: Micros, input: Input) {
        match (self.page(), &mut self.trial, &mut self.session) {
            (Page::HandlingTest, Some(trial), _) => trial.stage.apply(trial.time(at), input),
            (Page::Play, _, Some(session)) => {
                session.aim = None;
                session.apply(at, input);
            }
            (Page::Drill, ..) if let Some(drill) = &mut self.coaching.drill => drill.apply(input),
            (Page::Bout, ..) => self.steer(input),
            _ => {}
        }
    }
}
