//! The thread that owns OpenGL.

use std::error::Error;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use egui::ClippedPrimitive;
use egui::epaint::Primitive;
use egui_glow::glow::{self, HasContext};
use glutin::config::{Config, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, NotCurrentContext, Version};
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
    pub primitives: Vec<ClippedPrimitive>,
    pub textures: egui::TexturesDelta,
    /// The system has lost what the window showed.
    pub is_exposed: bool,
}

impl Frame {
    /// Whether drawing this after `shown` would change nothing.
    fn repeats(&self, shown: &Self) -> bool {
        let is_same = |(new, old): (&ClippedPrimitive, &ClippedPrimitive)| {
            new.clip_rect == old.clip_rect
                && matches!(
                    (&new.primitive, &old.primitive),
                    (Primitive::Mesh(new), Primitive::Mesh(old)) if new == old
                )
        };
        !self.is_exposed
            && self.textures.is_empty()
            && (self.pixels, self.pixels_per_point) == (shown.pixels, shown.pixels_per_point)
            && self.primitives.len() == shown.primitives.len()
            && self.primitives.iter().zip(&shown.primitives).all(is_same)
    }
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
        // On macOS, dropping the surface waits for this very thread.
        if !cfg!(target_os = "macos") {
            self.ended.recv_timeout(Duration::from_secs(1)).ok();
        }
    }
}

#[expect(unsafe_code, reason = "glutin cannot know that the window outlives what is made for it")]
fn create_context(
    config: &Config,
    window: &Window,
) -> Result<(NotCurrentContext, Surface<WindowSurface>), Box<dyn Error>> {
    let (display, handle) = (config.display(), Some(window.window_handle()?.as_raw()));
    let asking_for = |api| ContextAttributesBuilder::new().with_context_api(api).build(handle);
    let surface = window.build_surface_attributes(Default::default())?;
    // SAFETY: the render thread holds the window until it has dropped both of these.
    unsafe {
        let create = |api| display.create_context(config, &asking_for(api));
        // With no version named, glutin asks for 3.3.
        let context = create(ContextApi::OpenGl(None))
            .or_else(|_| create(ContextApi::Gles(None)))
            .or_else(|_| create(ContextApi::OpenGl(Some(Version::new(2, 1)))))?;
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
    let mut shown = None;
    let painted = frames.iter().try_for_each(|mut frame| {
        // Most frames of a game are like the last. Drawing one would only keep a key waiting.
        if shown.as_ref().is_some_and(|shown| frame.repeats(shown)) {
            signals.send_event(Signal::RendererIdle).ok();
            return Ok(());
        }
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
        shown = Some(frame);
        signals.send_event(Signal::RendererIdle).ok();
        Ok(())
    });
    painter.destroy();
    painted
}

#[cfg(test)]
mod tests {
    use egui::{Color32, Mesh, Rect, TextureId};

    use super::*;

    fn frame(colour: Color32) -> Frame {
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(Rect::ZERO, colour);
        let primitive = Primitive::Mesh(mesh);
        Frame {
            pixels: [NonZeroU32::MIN; 2],
            vsync: true,
            pixels_per_point: 1.0,
            primitives: vec![ClippedPrimitive { clip_rect: Rect::EVERYTHING, primitive }],
            textures: egui::TexturesDelta::default(),
            is_exposed: false,
        }
    }

    #[test]
    fn a_frame_is_left_out_only_if_the_screen_shows_it_already() {
        let red = || frame(Color32::RED);
        assert!(red().repeats(&red()));

        let changes: [fn(&mut Frame); 7] = [
            |new| *new = frame(Color32::BLUE),
            |new| new.primitives.clear(),
            |new| new.primitives[0].clip_rect = Rect::ZERO,
            |new| new.pixels = [NonZeroU32::MAX; 2],
            |new| new.pixels_per_point = 2.0,
            |new| new.textures.free.extend([TextureId::Managed(1)]),
            |new| new.is_exposed = true,
        ];
        for (index, change) in changes.into_iter().enumerate() {
            let mut new = red();
            change(&mut new);
            assert!(!new.repeats(&red()), "change {index}");
            new.textures.clear();
        }
    }
}
