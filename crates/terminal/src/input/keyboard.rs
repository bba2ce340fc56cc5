//! Presses and releases for the app, from a terminal that may report only presses.

use std::mem;

use crossterm::event::{KeyCode as Key, KeyEvent, KeyEventKind, KeyModifiers};
use minofall_app::view::Scene;
use minofall_app::{App, Control, KeyCode, Press, Problem};
use minofall_engine::{Action, Micros};

use super::key_codes::{chord, key_code, typed_text};
use super::soft_drop::TappedSoftDrop;

/// Turns the terminal's key events into presses and releases, and makes up the releases if the
/// terminal sends none.
pub struct Keyboard {
    releases: Releases,
    /// Whether Ctrl and its like have been seen as keys of their own.
    reports_modifiers: bool,
    has_told_player: bool,
    /// Keys that went down before the terminal had kept its promise.
    down_on_trust: Vec<Control>,
    soft_drop: Option<TappedSoftDrop>,
    /// How many times Ctrl-C has been pressed with no other key between.
    interrupts: u32,
}

/// Whether the terminal reports a key going up.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Releases {
    Reported,
    /// It knows the kitty keyboard protocol, but some terminals know only a part of it. Once a
    /// key is down, a release or a repeat is `due`.
    Promised {
        due: Option<Micros>,
    },
    Missing,
}

impl Keyboard {
    /// Longer than a keyboard waits before it repeats.
    const TRUST: Micros = Micros::from_secs(1);
    const INTERRUPTS_TO_LEAVE_A_GAME: u32 = 3;

    pub fn new(promises_releases: bool) -> Self {
        Self {
            releases: if promises_releases {
                Releases::Promised { due: None }
            } else {
                Releases::Missing
            },
            reports_modifiers: false,
            has_told_player: false,
            down_on_trust: Vec::new(),
            soft_drop: None,
            interrupts: 0,
        }
    }

    pub fn deadline(&self) -> Option<Micros> {
        match self.releases {
            Releases::Promised { due } => due,
            _ => None,
        }
    }

    /// Makes up the releases that will never come. Returns whether there is a new notice to show.
    pub fn advance_to(&mut self, app: &mut App, now: Micros) -> bool {
        if let Some(soft_drop) = self.soft_drop.take_if(|drop| drop.is_over(app, now)) {
            app.release(now, soft_drop.control);
        }
        if self.deadline().is_some_and(|due| due <= now) {
            self.releases = Releases::Missing;
            self.down_on_trust.drain(..).for_each(|control| app.release(now, control));
        }
        let is_news =
            self.releases == Releases::Missing && !mem::replace(&mut self.has_told_player, true);
        if is_news {
            app.report(Problem::NoKeyReleases, "", now);
        }
        is_news
    }

    pub fn deliver(&mut self, app: &mut App, at: Micros, event: KeyEvent) {
        let code = key_code(event);
        let text = typed_text(event);
        let is_modifier = matches!(event.code, Key::Modifier(_));
        self.reports_modifiers |= is_modifier;
        if event.kind != KeyEventKind::Press || is_modifier {
            self.releases = Releases::Reported;
        }
        let control = Control::Key(code);
        if event.kind == KeyEventKind::Release {
            return app.release(at, control);
        }
        let is_repeat = event.kind == KeyEventKind::Repeat;
        if !is_repeat && !is_modifier && self.asks_to_quit(app, event) {
            return app.quit(at);
        }

        // Keys without a code cannot be told apart, so they must not be bound to anything.
        let is_typing = app.is_typing();
        if code == KeyCode::Unidentified && !is_typing {
            return;
        }
        let press = Press { control, is_repeat, text: &text };
        if is_typing {
            return strike(app, at, press);
        }
        // A Ctrl press that was made up here would turn the piece, so the chord goes in whole.
        if let Some(chord) = chord(event).filter(|_| !self.reports_modifiers) {
            return self.tap(app, at, Press { control: chord, ..press });
        }
        if self.releases == Releases::Missing {
            return self.tap(app, at, press);
        }
        if let Releases::Promised { due } = &mut self.releases {
            due.get_or_insert(at + Self::TRUST);
            self.down_on_trust.push(control);
        }
        // Its last release may have been lost while text was being typed. But Windows loses none,
        // and reports each repeat as a press.
        if !is_repeat && !cfg!(windows) {
            app.release(at, control);
        }
        app.press(at, press);
    }

    fn tap(&mut self, app: &mut App, at: Micros, press: Press<'_>) {
        if let Some(soft_drop) = self.soft_drop.take_if(|drop| drop.control != press.control) {
            app.release(at, soft_drop.control);
        }
        if let Some(soft_drop) = &mut self.soft_drop {
            return soft_drop.repeat(at);
        }
        if app.is_steering() && app.held_action(press.control) == Some(Action::SoftDrop) {
            self.soft_drop = Some(TappedSoftDrop::new(app, at, press.control));
            return app.press(at, press);
        }
        strike(app, at, press);
    }

    /// Ctrl turns and C holds, so in a game Ctrl-C can be a move. Nobody makes that move three
    /// times running.
    fn asks_to_quit(&mut self, app: &App, event: KeyEvent) -> bool {
        if key_code(event) != KeyCode::KeyC || !event.modifiers.contains(KeyModifiers::CONTROL) {
            self.interrupts = 0;
            return false;
        }
        self.interrupts += 1;
        let is_bound = |code: KeyCode| app.settings().keys.purposes(code.into()).next().is_some();
        // The board stays for a moment after the end, while hands are still playing.
        let is_playing = app.is_steering() || matches!(app.view().scene, Scene::Play(..));
        let may_be_a_move = is_playing
            && self.releases == Releases::Reported
            && !cfg!(windows)
            && is_bound(KeyCode::KeyC)
            && (is_bound(KeyCode::ControlLeft) || is_bound(KeyCode::ControlRight));
        !may_be_a_move || self.interrupts >= Self::INTERRUPTS_TO_LEAVE_A_GAME
    }
}

/// Down and up again at once, whatever the app last heard of this control.
fn strike(app: &mut App, at: Micros, press: Press<'_>) {
    app.release(at, press.control);
    app.press(at, press);
    app.release(at, press.control);
}
