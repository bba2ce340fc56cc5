//! The mouse, in menus and over the well.

use minofall_engine::{Action, Cell, Input, Micros, Turn};

use super::MenuKey;
use crate::app::App;
use crate::menu::{Command, Page, Widget};
use crate::play::Aim;
use minofall_cues::Sound;

/// What the mouse did. Numbers are rows of the menu in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    /// A button or a finger goes down anywhere. It comes before whatever the press does, so that
    /// the second click of a double click can be told. A fingertip is about 1 wide in these units.
    Press([f32; 2]),
    Hover(usize),
    Choose(usize),
    Step {
        row: usize,
        forwards: bool,
    },
    /// Drags a slider to a fraction of its length.
    Slide {
        row: usize,
        to: f32,
    },
    /// Clicks one of the keys that a row shows.
    Unbind {
        row: usize,
        index: usize,
    },
    /// The corner button: back from a menu, or pause in a game.
    Back,
    DismissNotices,

    /// Moves over the well, in cells from its lower left corner, or leaves it.
    Aim(Option<[f32; 2]>),
    /// The wheel, which turns the placement aimed at.
    TurnAim(Turn),
    /// The left button goes down: a drop, or in a sandbox the start of a stroke.
    Drop,
    /// The right button goes down: a hold, or a stroke that erases.
    Hold,
    /// Either comes up.
    Lift,
}

impl App {
    pub fn pointer(&mut self, at: Micros, pointer: Pointer) {
        self.advance_to(at);
        let mut use_row = |row, key| {
            self.commit_text(at);
            self.focus(row);
            self.menu_key(at, key);
        };
        match pointer {
            Pointer::Choose(row) => use_row(row, MenuKey::Choose),
            Pointer::Step { row, forwards } => {
                use_row(row, if forwards { MenuKey::Right } else { MenuKey::Left })
            }
            Pointer::Hover(row) if self.controls.capture.is_none() => self.focus(row),
            Pointer::Hover(_) | Pointer::Press(_) => {}
            Pointer::Slide { row, .. } | Pointer::Unbind { row, .. } => {
                self.commit_text(at);
                self.focus(row);
                match (pointer, self.focused_widget()) {
                    (Pointer::Slide { to, .. }, Some(Widget::Dial(dial))) => {
                        let command = dial.go_to((to * dial.last as f32).round() as u32);
                        self.run_with_sound(at, command, Sound::MenuMove);
                    }
                    (Pointer::Unbind { index, .. }, Some(Widget::Binding(purpose, device))) => {
                        self.unbind(at, purpose, device, index);
                    }
                    _ => {}
                }
            }
            Pointer::Back if let Some(menu) = self.page().pause_menu() => {
                self.run_with_sound(at, Some(Command::Open(menu)), Sound::Pause);
            }
            Pointer::Back => {
                self.commit_text(at);
                self.menu_key(at, MenuKey::Back);
            }
            Pointer::DismissNotices => self.notices.clear(),
            Pointer::Lift => self.end_stroke(),
            Pointer::Aim(place) if self.is_painting() => {
                self.move_brush(place.map(|[x, y]| Cell::new(x as i32, y as i32)), at);
            }
            Pointer::Drop | Pointer::Hold if self.is_painting() => {
                self.start_stroke(pointer == Pointer::Hold, at)
            }
            Pointer::Aim(_) | Pointer::TurnAim(_) | Pointer::Drop | Pointer::Hold => {
                self.play_by_mouse(at, pointer)
            }
        }
    }

    /// Whether a pointer over the well paints it, rather than playing.
    pub fn is_painting(&self) -> bool {
        let is_in_sandbox = self.session.as_ref().is_some_and(|session| session.is_sandbox());
        is_in_sandbox
            && matches!(self.page(), Page::Play | Page::Pause)
            && self.sandbox.brush.is_some()
    }

    fn play_by_mouse(&mut self, at: Micros, pointer: Pointer) {
        let is_allowed = self.page() == Page::Play && self.settings.player.mouse_play;
        let Some(session) = self.session.as_mut().filter(|_| is_allowed) else { return };
        let target = |aim: Aim| aim.target(session.game());
        match (pointer, session.aim) {
            (Pointer::Aim(place), aim) => {
                session.aim = place.map(|at| Aim { at, facing: aim.and_then(|aim| aim.facing) });
            }
            (Pointer::TurnAim(turn), Some(aim)) => {
                let facing = aim.facing.or_else(|| Some(target(aim)?.0.facing));
                session.aim = Some(Aim { facing: facing.map(|facing| facing.turned(turn)), ..aim });
            }
            (Pointer::Drop | Pointer::Hold, Some(aim)) => {
                let inputs = match pointer {
                    Pointer::Hold => vec![Input::Press(Action::Hold), Input::Release(Action::Hold)],
                    _ => target(aim).map(|(_, inputs)| inputs).unwrap_or_default(),
                };
                session.apply_quietly(at, &inputs);
                session.aim = Some(Aim { facing: None, ..aim });
            }
            _ => {}
        }
    }
}
