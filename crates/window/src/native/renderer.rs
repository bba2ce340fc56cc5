//! The thread that owns OpenGL.

use std::error::Error;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use egui_glow::glow::{self, HasContext};
use glutin::config::{Config, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, NotCurrentContext};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{Surface, SwapInterval, WindowSurface};
use glutin_winit::{DisplayBuilder, GlWindow};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::raw_window_handle::HasWindowHandle;
use winit::window::{Window, WindowAttributes};

use super::Signal;

/// A picture, as triangles.
pub(super) struct Frame {
    pub pixels: [NonZeroU32; 2],
    pub vsync: bool,
    pub pixels_per_point: f32,
    pub primitives: Vec<egui::ClippedPrimitive>,
    pub textures: egui::TexturesDelta,
}

pub(super) struct Renderer {
    frames: Sender<Frame>,
    /// Closes when the thread ends.
    ended: Receiver<()>,
}

impl Renderer {
    /// Makes the window too, since X11 must know the pixel format first.
    pub fn start(
        event_loop: &ActiveEventLoop,
        attributes: WindowAttributes,
        signals: EventLoopProxy<Signal>,
    ) -> Result<(Arc<Window>, Self), Box<dyn Error>> {
        let template = ConfigTemplateBuilder::new().with_depth_size(0).with_stencil_size(0);
        let (window, config) = DisplayBuilder::new()
            .with_window_attributes(Some(attributes))
            .build(event_loop, template.with_alpha_size(0), |configs| {
                configs.min_by_key(Config::num_samples).expect("glutin offers at least one")
            })?;
        let window = Arc::new(window.ok_or("no window was made")?);
        let (context, surface) = create_context(&config, &window)?;

        let ((frames, inbox), (alive, ended)) = (channel(), channel());
        let kept_window = window.clone();
        std::thread::spawn(move || {
            if let Err(error) = paint_frames(context, surface, &inbox, &signals) {
                signals.send_event(Signal::RendererFailed(error.to_string())).ok();
            }
            // The surface is gone by now, so the window may go.
            drop((kept_window, alive));
        });
        Ok((window, Self { frames, ended }))
    }

    /// [`Signal::RendererIdle`] follows once the frame is on screen.
    pub fn show(&self, frame: Frame) {
        if let Err(mut unsent) = self.frames.send(frame) {
            unsent.0.textures.clear();
        }
    }

    /// Does not wait for ever: Wayland holds a hidden window's frame until it shows again.
    pub fn stop(self) {
        drop(self.frames);
        self.ended.recv_timeout(Duration::from_secs(1)).ok();
    }
}

#[expect(unsafe_code, reason = "glutin cannot know that the window outlives what is made for it")]
fn create_context(
    config: &Config,
    window: &Window,
) -> Result<(NotCurrentContext, Surface<WindowSurface>), Box<dyn Error>> {
    let (display, handle) = (config.display(), Some(window.window_handle()?.as_raw()));
    let desktop = ContextAttributesBuilder::new().build(handle);
    let embedded =
        ContextAttributesBuilder::new().with_context_api(ContextApi::Gles(None)).build(handle);
    let surface = window.build_surface_attributes(Default::default())?;
    // SAFETY: the render thread holds the window until it has dropped both of these.
    unsafe {
        let context = display.create_context(config, &desktop);
        let context = context.or_else(|_| display.create_context(config, &embedded))?;
        Ok((context, display.create_window_surface(config, &surface)?))
    }
}

#[expect(unsafe_code, reason = "every OpenGL call needs a current context")]
fn paint_frames(
    context: NotCurrentContext,
    surface: Surface<WindowSurface>,
    frames: &Receiver<Frame>,
    signals: &EventLoopProxy<Signal>,
) -> Result<(), Box<dyn Error>> {
    let context = context.make_current(&surface)?;
    let load = |name: &_| context.display().get_proc_address(name);
    // SAFETY: the context stays current on this thread for the rest of the function.
    let gl = Arc::new(unsafe { glow::Context::from_loader_function_cstr(load) });
    let mut painter = egui_glow::Painter::new(gl.clone(), "", None, true)?;

    let (mut size, mut vsync) = (None, None);
    let painted = frames.iter().try_for_each(|mut frame| {
        if size.replace(frame.pixels) != Some(frame.pixels) {
            surface.resize(&context, frame.pixels[0], frame.pixels[1]);
        }
        if vsync.replace(frame.vsync) != Some(frame.vsync) {
            let interval = if frame.vsync {
                SwapInterval::Wait(NonZeroU32::MIN)
            } else {
                SwapInterval::DontWait
            };
            // Where the driver has no vertical sync, the shell's own pacing still holds the rate.
            surface.set_swap_interval(&context, interval).ok();
        }
        let pixels = frame.pixels.map(NonZeroU32::get);
        painter.clear(pixels, [0.0, 0.0, 0.0, 1.0]);
        painter.paint_and_update_textures(
            pixels,
            frame.pixels_per_point,
            &frame.primitives,
            &mut frame.textures,
        );
        surface.swap_buffers(&context)?;
        // A driver left to queue frames would show each key that many frames late.
        // SAFETY: as above.
        unsafe { gl.finish() };
        signals.send_event(Signal::RendererIdle).ok();
        Ok(())
    });
    painter.destroy();
    painted
}
