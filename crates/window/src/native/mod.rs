//! The desktop window. One thread receives keys and lays out frames, which is quick; another
//! does all that can be slow (the graphics driver, waiting for the screen). So a key is
//! stamped when it arrives, however long a frame takes.

mod keys;
#[cfg(target_os = "linux")]
mod layout;
mod mouse;
mod renderer;
mod shell;

use egui_winit::accesskit_winit;
use minofall_app::{App, Launch, Platform};
use winit::event_loop::EventLoop;

use self::shell::Shell;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("no window can be opened here: there is no display, or its libraries are missing")]
    NoDisplay,
    #[error("the window failed")]
    EventLoop(#[from] winit::error::EventLoopError),
    #[error("the window needs OpenGL 2 or newer: {0}")]
    Graphics(String),
    #[error("the window can no longer be drawn: {0}")]
    Drawing(String),
}

/// What other threads tell the event loop.
enum Signal {
    /// The renderer can take a frame.
    RendererIdle,
    RendererFailed(String),
    ReplyReady,
    ScreenReader(accesskit_winit::WindowEvent),
}

impl From<accesskit_winit::Event> for Signal {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event.window_event)
    }
}

/// Opens the window, and returns when it closes.
pub fn run(launch: Launch, platform: &mut dyn Platform) -> Result<(), WindowError> {
    let mut builder = EventLoop::with_user_event();
    // winit reports dropped files under XWayland, but not under Wayland itself.
    #[cfg(target_os = "linux")]
    if std::env::var_os("WAYLAND_DISPLAY").is_some() && x11rb::connect(None).is_ok() {
        winit::platform::x11::EventLoopBuilderExtX11::with_x11(&mut builder);
    }
    let event_loop = builder.build().map_err(|_| WindowError::NoDisplay)?;
    let waker = event_loop.create_proxy();
    platform.on_reply(Box::new(move || drop(waker.send_event(Signal::ReplyReady))));

    let mut shell =
        Shell::new(App::new(launch, platform.now()), platform, event_loop.create_proxy());
    let ran = event_loop.run_app(&mut shell);
    shell.finish().and(ran.map_err(WindowError::from))
}
