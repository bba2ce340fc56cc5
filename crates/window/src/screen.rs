//! Draws one frame of whatever the app shows, and passes the mouse back to it.

use egui::{Context, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use minofall_app::view::TouchView;
use minofall_app::{App, LookSettings, Pointer, TouchPhase};
use minofall_engine::{Action, Micros, Turn};

use crate::blocks::BlockAtlases;
use crate::fingers::{Fingers, Targets};
use crate::layout::Layout;
use crate::{backdrop, compact, notices, pages, theme};

/// A finger moves the piece one column in this many of the system's points.
const FINGER_STRIDE: f32 = 24.0;

/// A screen draws the app's view with egui, and remembers where things were drawn so that the
/// mouse and fingers can be matched to them between frames.
pub struct Screen {
    atlases: Option<BlockAtlases>,
    targets: Targets,
    fingers: Fingers,
    /// A touchpad scrolls in many small steps, which add up to one notch of a wheel.
    scrolled: f32,
}

/// A canvas holds what every part of a frame is drawn with, and collects what the pointer did.
pub(crate) struct Canvas<'a> {
    pub ui: &'a mut Ui,
    /// This is the space that the scene has, which leaves out any notices.
    pub area: Rect,
    /// Panels keep out of this corner, where the pause button and the title of a game go.
    pub pause_corner: Rect,
    pub atlases: &'a mut BlockAtlases,
    pub look: &'a LookSettings,
    pub layout: Layout,
    pub touch: Option<&'a TouchView>,
    /// The interface scale is under 100 %.
    pub is_shrunk: bool,
    /// This is false while the keys are playing, and the menu in view is only for the mouse.
    pub shows_focus: bool,
    /// The app is told of these once the frame is drawn.
    pub pointer: Vec<Pointer>,
    /// These are the touch buttons, and `widgets` are all else that takes a finger.
    pub buttons: Vec<(Action, Rect)>,
    pub widgets: Vec<Rect>,
}

impl Canvas<'_> {
    /// Gives painted words to a screen reader.
    pub fn announce(&mut self, rect: Rect, text: &str) {
        let label = self.ui.interact(rect, Id::unique(text), Sense::hover());
        label.widget_info(|| WidgetInfo::labeled(Role::Status, true, text));
    }

    /// Draws a part of the frame with another `ui`, such as one that scrolls.
    pub fn within(&mut self, ui: &mut Ui, area: Rect, draw: impl FnOnce(&mut Canvas<'_>)) {
        let mut part = Canvas {
            ui,
            area,
            pause_corner: Rect::NOTHING,
            atlases: self.atlases,
            pointer: Vec::new(),
            buttons: Vec::new(),
            widgets: Vec::new(),
            ..*self
        };
        draw(&mut part);
        self.pointer.extend(part.pointer);
        self.widgets.extend(part.widgets.into_iter().map(|rect| rect.intersect(area)));
    }
}

impl Screen {
    pub(crate) const PIXELS_A_NOTCH: f32 = 50.0;

    pub fn new(context: &Context) -> Self {
        theme::install_fonts(context);
        Self {
            atlases: None,
            targets: Targets::default(),
            fingers: Fingers::default(),
            scrolled: 0.0,
        }
    }

    /// Scales the picture to a window of `size`.
    pub fn fit(context: &Context, size: Vec2, app: &App) {
        let zoom = Layout::of(size).zoom(size, app.settings().screen.scale.get());
        context.options_mut(|options| options.zoom_factor = zoom);
    }

    /// Says where a pixel is in the well of a game in play, in cells from its lower left corner.
    pub fn place_in_well(&self, pixel: [f32; 2]) -> Option<[f32; 2]> {
        self.targets.place_in_well(pixel.into())
    }

    /// Returns what to tell the app as a mouse button goes down, before what that button does.
    pub fn press_at(&self, pixel: [f32; 2]) -> Pointer {
        self.targets.press_at(pixel.into())
    }

    /// The wheel went so many pixels away from the player. A whole notch turns the piece aimed at.
    pub fn scroll(&mut self, pixels: f32) -> Option<Pointer> {
        self.scrolled += pixels;
        let is_a_notch = self.scrolled.abs() >= Self::PIXELS_A_NOTCH;
        let notch = is_a_notch.then(|| std::mem::take(&mut self.scrolled))?;
        Some(Pointer::TurnAim(if notch < 0.0 { Turn::Clockwise } else { Turn::CounterClockwise }))
    }

    /// Takes a finger at a pixel. Like keys, it reaches the game on arrival rather than with the next
    /// frame. Returns false if it is for the menus, and so for egui.
    pub fn touch(
        &mut self,
        app: &mut App,
        at: Micros,
        (finger, phase, pixel): (u64, TouchPhase, [f32; 2]),
    ) -> bool {
        self.fingers.follow(app, &self.targets, at, (finger, phase, pixel.into()))
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App, now: Micros) {
        let area = ui.max_rect();
        let view = app.view();
        ui.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label("Minofall"));
        backdrop::paint(ui, area, view.level);
        let atlases = BlockAtlases::reuse(self.atlases.take(), view.skin, view.look);
        let atlases = self.atlases.insert(atlases);
        let is_shrunk = app.settings().screen.scale.get() < 100;
        let layout = Layout::of(area.size() * ui.ctx().zoom_factor());
        let mut canvas = Canvas {
            layout,
            touch: view.touch.as_ref(),
            buttons: Vec::new(),
            widgets: Vec::new(),
            ui,
            area,
            pause_corner: Rect::NOTHING,
            atlases,
            look: view.look,
            is_shrunk,
            shows_focus: true,
            pointer: Vec::new(),
        };
        notices::show(&mut canvas, &view.notices);
        let corner_width = if layout == Layout::Desktop { 280.0 } else { 60.0 };
        canvas.pause_corner = Rect::from_min_size(canvas.area.min, vec2(corner_width, 64.0));
        // Touch buttons leave no room for a desktop's panels, however large the screen is.
        let is_touch_play = view.touch.is_some() && compact::is_playing(&view.scene);
        let well = match layout {
            Layout::Desktop if !is_touch_play => pages::show(&mut canvas, &view.scene),
            _ => compact::show(&mut canvas, &view.scene),
        };

        let scale = canvas.ui.pixels_per_point();
        self.targets = Targets {
            well: well.map(|(rect, field)| {
                (rect * scale, rect.width() * scale / field.rules.size().columns() as f32)
            }),
            buttons: canvas.buttons.into_iter().map(|(it, rect)| (it, rect * scale)).collect(),
            widgets: canvas.widgets.into_iter().map(|rect| rect * scale).collect(),
            middle: area.center().x * scale,
            stride: FINGER_STRIDE * scale / canvas.ui.ctx().zoom_factor(),
        };
        for pointer in canvas.pointer {
            app.pointer(now, pointer);
            ui.ctx().request_repaint();
        }
    }
}
