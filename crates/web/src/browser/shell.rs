//! The page's loop: runs the app with each of the browser's frames, and draws if anything changed.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use egui::{CursorIcon, Pos2, RawInput, Rect, ViewportId, vec2};
use egui_glow::{Painter, glow};
use js_sys::Promise;

use minofall_app::view::{RowKind, RowView};
use minofall_app::{App, Reply};
use minofall_engine::Micros;
use minofall_window::Screen;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlCanvasElement, WebGlContextAttributes};

use super::back_button::BackButton;
use super::pads::Pads;
use super::platform::Browser;
use super::text_box::TextBox;
use super::{now, window};

pub(super) struct Shell {
    pub app: App,
    pub browser: Browser,
    pub screen: Screen,
    pub canvas: HtmlCanvasElement,
    pub context: egui::Context,
    /// What the pointer has done to the menus since the last frame.
    pub menu_events: Vec<egui::Event>,
    /// When the picture is next out of date, if ever.
    pub stale_at: Option<Micros>,
    pub back_button: BackButton,
    pub text_box: TextBox,
    painter: Painter,
    pads: Pads,
    is_fullscreen: bool,
}

pub(super) fn run(shell: Rc<RefCell<Shell>>) -> Result<(), JsValue> {
    // A hidden page gets no frames, but must still dial its room again after a drop.
    let hidden = shell.clone();
    let tick =
        Closure::<dyn Fn()>::new(move || hidden.try_borrow_mut().map_or((), |mut it| it.update()));
    window().set_interval_with_callback_and_timeout_and_arguments_0(
        tick.into_js_value().unchecked_ref(),
        250,
    )?;

    spawn_local(async move {
        loop {
            let frame =
                Promise::new(&mut |resolve, _| _ = window().request_animation_frame(&resolve));
            JsFuture::from(frame).await.ok();
            shell.borrow_mut().frame();
        }
    });
    Ok(())
}

impl Shell {
    pub fn new(app: App, browser: Browser, canvas: HtmlCanvasElement) -> Result<Self, JsValue> {
        let options = WebGlContextAttributes::new();
        options.set_alpha(false);
        options.set_antialias(false);
        options.set_depth(false);
        let gl = canvas.get_context_with_context_options("webgl2", &options)?;
        let gl = glow::Context::from_webgl2_context(
            gl.ok_or("this browser has no WebGL 2")?.unchecked_into(),
        );
        #[allow(clippy::arc_with_non_send_sync, reason = "the painter asks for one")]
        let painter = Painter::new(Arc::new(gl), "", None, true).map_err(|it| it.to_string())?;
        let context = egui::Context::default();
        Ok(Self {
            is_fullscreen: app.settings().screen.fullscreen,
            app,
            browser,
            screen: Screen::new(&context),
            canvas,
            context,
            menu_events: Vec::new(),
            stale_at: Some(Micros::ZERO),
            back_button: BackButton::new(),
            text_box: TextBox::find().ok_or("the page has no text box")?,
            painter,
            pads: Pads::default(),
        })
    }

    pub fn mark_stale(&mut self) {
        self.stale_at = Some(Micros::ZERO);
    }

    /// The canvas's pixels to each of the page's. Past two, a phone only gets warmer.
    pub fn density(&self) -> f32 {
        window().device_pixel_ratio().min(2.0) as f32
    }

    fn update(&mut self) {
        self.pads.poll().into_iter().for_each(|event| self.browser.replies.send(Reply::Pad(event)));
        if self.browser.has_replies() {
            self.mark_stale();
        }
        self.app.update(now(), &mut self.browser);
        self.back_button.follow(&self.app);
    }

    fn frame(&mut self) {
        self.follow_text_box();
        self.update();
        let (now, density) = (now(), self.density());
        let size = vec2(self.canvas.client_width() as f32, self.canvas.client_height() as f32);
        let pixels = [size.x, size.y].map(|length| ((length * density).round() as u32).max(1));
        if [self.canvas.width(), self.canvas.height()] != pixels {
            self.canvas.set_width(pixels[0]);
            self.canvas.set_height(pixels[1]);
        } else if self.stale_at.is_none_or(|due| due > now) {
            return;
        }

        Screen::fit(&self.context, size, &self.app);
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size / self.context.zoom_factor())),
            max_texture_side: Some(self.painter.max_texture_side()),
            time: Some(now.as_secs_f64()),
            events: std::mem::take(&mut self.menu_events),
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(density);
        let mut output = self.context.run_ui(input, |ui| self.screen.show(ui, &mut self.app, now));
        let primitives = self.context.tessellate(output.shapes, output.pixels_per_point);
        self.painter.clear(pixels, [0.0, 0.0, 0.0, 1.0]);
        self.painter.paint_and_update_textures(
            pixels,
            output.pixels_per_point,
            &primitives,
            &mut output.textures_delta,
        );

        let is_pointing = output.platform_output.cursor_icon == CursorIcon::PointingHand;
        self.canvas.style().set_property("cursor", if is_pointing { "pointer" } else { "" }).ok();
        let is_animating = output.viewport_output.values().any(|it| it.repaint_delay.is_zero());
        self.stale_at = if is_animating { Some(now) } else { self.app.next_change(now) };
        self.update();
        self.follow_settings();
        self.describe();
    }

    /// Tells a screen reader of the menu's focus, or of the screen if it has no menu.
    fn describe(&self) {
        if self.app.is_steering() && !self.app.is_typing() {
            return self.say("");
        }
        let view = self.app.view();
        if let Some(menu) = view.scene.menu()
            && let Some(row) = menu.rows.get(menu.focus)
        {
            self.say([menu.title.as_str(), &row.spoken()].join("\n").trim());
        }
    }

    /// Opens the text box for a finger that has chosen a field, or for a text to copy by hand.
    fn follow_text_box(&mut self) {
        let (app, text_box) = (&mut self.app, &mut self.text_box);
        if let Some(answer) = text_box.take_answer() {
            app.finish_typing(now(), answer.as_deref());
            self.mark_stale();
        } else if let Some(text) = self.browser.uncopied.take() {
            text_box.show(&app.copy_by_hand_label(), &text);
        } else if text_box.is_open() {
            // A match can begin at any moment, and must not be hidden.
            if !app.is_typing() && (app.is_steering() || text_box.is_asking()) {
                text_box.close();
            }
        } else if app.is_typing()
            && let view = app.view()
            && let Some(menu) = view.scene.menu().filter(|_| view.touch.is_some())
            && let Some(RowView { label, kind: RowKind::Field { text, .. }, .. }) =
                menu.rows.get(menu.focus)
        {
            text_box.ask(label, text);
        }
    }

    fn say(&self, text: &str) {
        let status = window().document().and_then(|it| it.get_element_by_id("status"));
        if let Some(status) = status.filter(|it| it.text_content().as_deref() != Some(text)) {
            status.set_text_content(Some(text));
        }
    }

    /// Enters or leaves full screen when the setting changes.
    fn follow_settings(&mut self) {
        let is_wanted = self.app.settings().screen.fullscreen;
        let Some(document) = window().document() else { return };
        if std::mem::replace(&mut self.is_fullscreen, is_wanted) != is_wanted {
            match (is_wanted, document.fullscreen_element()) {
                (true, _) => _ = self.canvas.request_fullscreen(),
                (false, Some(_)) => document.exit_fullscreen(),
                (false, None) => {}
            }
        }
    }
}
