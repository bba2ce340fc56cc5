//! Mouse play. Like keys, it reaches the game on arrival rather than with the next frame.

use minofall_app::Pointer;
use minofall_engine::Turn;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};

use crate::screen::Screen;

#[derive(Default)]
pub(super) struct Mouse {
    /// A touchpad scrolls in many small steps, which add up to one notch of a wheel.
    scrolled: f32,
}

impl Mouse {
    pub fn read(&mut self, event: &WindowEvent, screen: &Screen) -> Option<Pointer> {
        const PIXELS_A_NOTCH: f32 = 50.0;
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                Some(Pointer::Aim(screen.place_in_well([position.x as f32, position.y as f32])))
            }
            WindowEvent::CursorLeft { .. } => Some(Pointer::Aim(None)),
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => match button {
                MouseButton::Left => Some(Pointer::Drop),
                MouseButton::Right => Some(Pointer::Hold),
                _ => None,
            },
            WindowEvent::MouseInput { state: ElementState::Released, .. } => Some(Pointer::Lift),
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled += match delta {
                    MouseScrollDelta::LineDelta(_, notches) => notches,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_NOTCH,
                };
                let notch =
                    (self.scrolled.abs() >= 1.0).then(|| std::mem::take(&mut self.scrolled))?;
                Some(Pointer::TurnAim(if notch < 0.0 {
                    Turn::Clockwise
                } else {
                    Turn::CounterClockwise
                }))
            }
            _ => None,
        }
    }
}
