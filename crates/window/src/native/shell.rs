//! The event loop: takes input as it comes, and hands the renderer a frame when it wants one.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::ViewportId;
use egui_winit::accesskit_winit::WindowEvent as ScreenReaderEvent;
use minofall_app::{App, FramePacer, Platform, TouchPhase};
use minofall_engine::Micros;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::{Fullscreen, Icon, Theme, Window, WindowId};

use super::renderer::{Frame, Renderer};
use super::{Signal, WindowError, keys, mouse};
use crate::screen::Screen;
use crate::tiles::icon;

pub(super) struct Shell<'a> {
    app: App,
    platform: &'a mut dyn Platform,
    signals: EventLoopProxy<Signal>,
    display: Option<Display>,
    failure: Option<WindowError>,
    /// Files that are dropped together come as an event each, and are opened as one batch.
    dropped_files: Vec<PathBuf>,
}

/// The window, once it is open.
struct Display {
    window: Arc<Window>,
    renderer: Renderer,
    egui: egui_winit::State,
    screen: Screen,
    has_focus: bool,
    mouse: mouse::Mouse,
    is_fullscreen: bool,
    /// The next frame must be drawn even if it is like the last.
    is_exposed: bool,
    pacer: FramePacer,
}

impl<'a> Shell<'a> {
    pub fn new(app: App, platform: &'a mut dyn Platform, signals: EventLoopProxy<Signal>) -> Self {
        Self { app, platform, signals, display: None, failure: None, dropped_files: Vec::new() }
    }

    pub fn finish(mut self) -> Result<(), WindowError> {
        self.failure.take().map_or(Ok(()), Err)
    }

    fn save(&mut self) {
        self.app.quit(self.platform.now());
        self.app.update(self.platform.now(), self.platform);
        self.platform.finish_saving();
    }

    fn open(&self, event_loop: &ActiveEventLoop) -> Result<Display, WindowError> {
        let icon = icon();
        let attributes = Window::default_attributes()
            .with_title("Minofall")
            .with_window_icon(Icon::from_rgba(icon.to_vec(), icon.width(), icon.height()).ok())
            .with_theme(Some(Theme::Dark))
            .with_inner_size(LogicalSize::new(1080, 720))
            .with_min_inner_size(LogicalSize::new(640, 480))
            // Screen readers must be connected before the window first shows.
            .with_visible(false);
        let (window, renderer) = Renderer::start(event_loop, attributes, self.signals.clone())
            .map_err(|error| WindowError::Graphics(error.to_string()))?;

        let context = egui::Context::default();
        let screen = Screen::new(&context);
        let scale = Some(window.scale_factor() as f32);
        let mut egui =
            egui_winit::State::new(context, ViewportId::ROOT, &window, scale, None, None);
        egui.init_accesskit(event_loop, &window, self.signals.clone());
        window.set_visible(true);
        Ok(Display {
            pacer: FramePacer::new(frame_time(&window)),
            window,
            renderer,
            egui,
            screen,
            has_focus: false,
            mouse: mouse::Mouse::default(),
            is_fullscreen: false,
            is_exposed: false,
        })
    }
}

/// Saves the game in progress, however the loop ended: winit panics if its window is destroyed.
impl Drop for Shell<'_> {
    fn drop(&mut self) {
        self.save();
    }
}

impl ApplicationHandler<Signal> for Shell<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            match self.open(event_loop) {
                Ok(display) => self.display = Some(display),
                Err(error) => self.failure = Some(error),
            }
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let now = self.platform.now();
        let Some(display) = &mut self.display else { return };
        match &event {
            // Gaining the focus makes up presses for keys that were meant for another window.
            WindowEvent::KeyboardInput { is_synthetic: true, event, .. }
                if event.state.is_pressed() =>
            {
                return;
            }
            WindowEvent::KeyboardInput { event, .. } => {
                self.app.update(now, self.platform);
                keys::deliver(&mut self.app, now, event);
                display.pacer.mark_stale(now);
                if event.state.is_pressed() && !event.repeat {
                    display.pacer.hurry(now);
                }
                return;
            }
            // A window that has only just opened also reports having no focus.
            &WindowEvent::Focused(has_focus) => {
                let had_focus = std::mem::replace(&mut display.has_focus, has_focus);
                if had_focus != has_focus {
                    self.app.set_focus(now, has_focus);
                }
                // The layout may have been switched meanwhile.
                #[cfg(target_os = "linux")]
                if has_focus {
                    super::layout::learn(&mut self.app);
                }
            }
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    winit::event::TouchPhase::Started => TouchPhase::Down,
                    winit::event::TouchPhase::Moved => TouchPhase::Move,
                    winit::event::TouchPhase::Ended => TouchPhase::Up,
                    winit::event::TouchPhase::Cancelled => TouchPhase::Cancel,
                };
                let pixel = touch.location.cast::<f32>().into();
                if display.screen.touch(&mut self.app, now, (touch.id, phase, pixel)) {
                    return display.pacer.mark_stale(now);
                }
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return self.app.quit(now),
            WindowEvent::RedrawRequested | WindowEvent::Occluded(false) => {
                display.is_exposed = true
            }
            WindowEvent::DroppedFile(path) => self.dropped_files.push(path.clone()),
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => {
                display.pacer.frame_time = frame_time(&display.window);
            }
            _ => {}
        }
        for pointer in display.mouse.read(&event, &mut display.screen) {
            self.app.pointer(now, pointer);
        }
        if display.egui.on_window_event(&display.window, &event).repaint {
            display.pacer.mark_stale(now);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, signal: Signal) {
        let Some(display) = &mut self.display else { return };
        match signal {
            Signal::RendererIdle => return display.pacer.mark_painter_idle(),
            Signal::RendererFailed(cause) => self.failure = Some(WindowError::Drawing(cause)),
            Signal::ReplyReady => {}
            Signal::ScreenReader(ScreenReaderEvent::InitialTreeRequested) => {
                display.egui.egui_ctx().enable_accesskit();
            }
            Signal::ScreenReader(ScreenReaderEvent::AccessibilityDeactivated) => {
                display.egui.egui_ctx().disable_accesskit();
            }
            Signal::ScreenReader(ScreenReaderEvent::ActionRequested(request)) => {
                display.egui.on_accesskit_action_request(request);
            }
        }
        display.pacer.mark_stale(Micros::ZERO);
    }

    /// Runs after each batch of events, so sounds start at once and a frame shows every key so far.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = self.platform.now();
        if !self.dropped_files.is_empty() {
            self.app.open_files(std::mem::take(&mut self.dropped_files));
        }
        self.app.update(now, self.platform);
        let Some(display) = self.display.as_mut().filter(|_| self.failure.is_none()) else {
            return event_loop.exit();
        };
        if display.pacer.is_due(now) {
            display.draw(&mut self.app, now);
            self.app.update(now, self.platform);
        }
        display.follow_settings(&self.app);
        if self.app.has_quit() {
            return event_loop.exit();
        }

        let flow = display.pacer.wake_at(now).map(|time| {
            ControlFlow::WaitUntil(Instant::now() + Duration::from(time - self.platform.now()))
        });
        event_loop.set_control_flow(flow.unwrap_or(ControlFlow::Wait));
    }

    /// After Quit in macOS's menu, the process ends as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.save();
        if let Some(display) = self.display.take() {
            display.renderer.stop();
        }
    }
}

impl Display {
    fn draw(&mut self, app: &mut App, now: Micros) {
        self.pacer.begin_frame(now);
        let size = self.window.inner_size();
        let (Some(width), Some(height)) =
            (NonZeroU32::new(size.width), NonZeroU32::new(size.height))
        else {
            return;
        };

        let context = self.egui.egui_ctx().clone();
        let points = size.to_logical::<f32>(self.window.scale_factor());
        Screen::fit(&context, egui::vec2(points.width, points.height), app);
        let input = self.egui.take_egui_input(&self.window);
        let output = context.run_ui(input, |ui| self.screen.show(ui, app, now));
        self.egui.handle_platform_output(&self.window, output.platform_output);

        let is_animating =
            output.viewport_output.values().any(|viewport| viewport.repaint_delay.is_zero());
        self.pacer.hand_over(if is_animating { Some(now) } else { app.next_change(now) });
        self.renderer.show(Frame {
            pixels: [width, height],
            vsync: app.settings().screen.vsync,
            pixels_per_point: output.pixels_per_point,
            primitives: context.tessellate(output.shapes, output.pixels_per_point),
            textures: output.textures_delta,
            is_exposed: std::mem::take(&mut self.is_exposed),
        });
    }

    fn follow_settings(&mut self, app: &App) {
        let is_wanted = app.settings().screen.fullscreen;
        if std::mem::replace(&mut self.is_fullscreen, is_wanted) != is_wanted {
            self.window.set_fullscreen(is_wanted.then_some(Fullscreen::Borderless(None)));
        }
    }
}

/// A little under the monitor's, so that pacing never makes a frame miss its refresh.
fn frame_time(window: &Window) -> Micros {
    let rate = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
    Micros(950_000_000 / u64::from(rate.filter(|&rate| rate >= 24_000).unwrap_or(60_000)))
}
