//! Mouse play. Like keys, it reaches the game on arrival rather than with the next frame.

use minofall_app::Pointer;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};

use crate::screen::Screen;

/// Remembers where the cursor is, since a button's event does not say.
#[derive(Default)]
pub(super) struct Mouse {
    pixel: [f32; 2],
}

impl Mouse {
    pub fn read(&mut self, event: &WindowEvent, screen: &mut Screen) -> Vec<Pointer> {
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.pixel = position.cast::<f32>().into();
                vec![Pointer::Aim(screen.place_in_well(self.pixel))]
            }
            WindowEvent::CursorLeft { .. } => vec![Pointer::Aim(None)],
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => match button {
                MouseButton::Left => vec![screen.press_at(self.pixel), Pointer::Drop],
                MouseButton::Right => vec![Pointer::Hold],
                _ => Vec::new(),
            },
            WindowEvent::MouseInput { state: ElementState::Released, .. } => vec![Pointer::Lift],
            WindowEvent::MouseWheel { delta, .. } => Vec::from_iter(screen.scroll(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches * Screen::PIXELS_A_NOTCH,
                MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32,
            })),
            _ => Vec::new(),
        }
    }
}
