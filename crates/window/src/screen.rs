//! Draws one frame of whatever the app shows, and passes the mouse back to it.

use egui::{
    Align2, Context, Id, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};
use minofall_app::view::{FieldView, KeysOn, Scene, TouchView};
use minofall_app::{App, LookSettings, Pointer, TouchPhase};
use minofall_engine::{Action, Micros, Turn};

use crate::blocks::BlockSheets;
use crate::fingers::{Fingers, Targets};
use crate::layout::Layout;
use crate::text::Write;
use crate::theme::{self, GOLD, TEXT};
use crate::{backdrop, compact, field, pages};

/// In the system's points: about a column of a phone's well.
const FINGER_STRIDE: f32 = 24.0;

pub struct Screen {
    sheets: Option<BlockSheets>,
    targets: Targets,
    fingers: Fingers,
    /// A touchpad scrolls in many small steps, which add up to one notch of a wheel.
    scrolled: f32,
}

/// What every part of a frame is drawn with.
pub(crate) struct Canvas<'a> {
    pub ui: &'a mut Ui,
    pub area: Rect,
    pub sheets: &'a mut BlockSheets,
    pub look: &'a LookSettings,
    pub layout: Layout,
    pub touch: Option<&'a TouchView>,
    /// The interface scale is under 100 %.
    pub is_shrunk: bool,
    /// False while the keys are playing, and the menu in view is only for the mouse.
    pub shows_focus: bool,
    /// What the mouse did, for the app to hear once the frame is drawn.
    pub pointer: Vec<Pointer>,
    /// Where the touch buttons are, and all else that takes a finger.
    pub buttons: Vec<(Action, Rect)>,
    pub widgets: Vec<Rect>,
}

impl Canvas<'_> {
    /// A point of the design, from the centre. At a large interface scale the window has fewer
    /// points than the design, and layouts draw together while their letters keep their size.
    pub fn at(&self, x: f32, y: f32) -> Pos2 {
        self.area.center() + vec2(x, y) * self.squeeze()
    }

    /// A rectangle of the design, by its left, top, width and height.
    pub fn region(&self, [left, top, width, height]: [f32; 4]) -> Rect {
        Rect::from_min_max(self.at(left, top), self.at(left + width, top + height))
    }

    /// Gives painted words to a screen reader.
    pub fn announce(&mut self, rect: Rect, text: &str) {
        let label = self.ui.interact(rect, Id::unique(text), Sense::hover());
        label.widget_info(|| WidgetInfo::labeled(Role::Status, true, text));
    }

    pub fn squeeze(&self) -> Vec2 {
        (self.area.size() / Layout::Desktop.design_size()).min(Vec2::ONE)
    }

    /// Draws a part of the frame with another `ui`, such as one that scrolls.
    pub fn within(&mut self, ui: &mut Ui, area: Rect, draw: impl FnOnce(&mut Canvas<'_>)) {
        let (pointer, buttons, widgets) = Default::default();
        let mut part = Canvas { ui, area, sheets: self.sheets, pointer, buttons, widgets, ..*self };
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
            sheets: None,
            targets: Targets::default(),
            fingers: Fingers::default(),
            scrolled: 0.0,
        }
    }

    /// Scales the picture to a window of `size`.
    pub fn fit(context: &Context, size: Vec2, app: &App) {
        let layout = Layout::of(size);
        // A phone has no room to spare, and no need of more.
        let percent =
            if layout == Layout::Desktop { app.settings().screen.scale.get() } else { 100 };
        let scale = percent as f32 / 100.0;
        // In steps, because each new scale has all its letters drawn afresh.
        let zoom =
            ((size / layout.design_size()).min_elem() * scale * 24.0 + 0.01).floor().max(6.0)
                / 24.0;
        context.options_mut(|options| options.zoom_factor = zoom);
    }

    /// Where a pixel is in the well of a game in play, in cells from its lower left corner.
    pub fn place_in_well(&self, pixel: [f32; 2]) -> Option<[f32; 2]> {
        self.targets.place_in_well(pixel.into())
    }

    /// What to tell the app as a mouse button goes down, before what that button does.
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

    /// A finger at a pixel. Like keys, it reaches the game on arrival rather than with the next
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
        let (area, view) = (ui.max_rect(), app.view(now));
        ui.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label("Minofall"));
        backdrop::paint(ui, area, view.level);
        let sheets = BlockSheets::reuse(self.sheets.take(), view.skin, view.look);
        let sheets = self.sheets.insert(sheets);
        let is_shrunk = app.settings().screen.scale.get() < 100;
        let layout = Layout::of(area.size() * ui.ctx().zoom_factor());
        let mut canvas = Canvas {
            layout,
            touch: view.touch.as_ref(),
            buttons: Vec::new(),
            widgets: Vec::new(),
            ui,
            area,
            sheets,
            look: view.look,
            is_shrunk,
            shows_focus: true,
            pointer: Vec::new(),
        };
        // The buttons leave no room for a desktop's panels, however large the screen is.
        let is_thumbed = view.touch.is_some() && compact::is_in_hand(&view.scene);
        let well = match canvas.layout {
            Layout::Desktop if !is_thumbed => desktop(&mut canvas, &view.scene),
            _ => compact::show(&mut canvas, &view.scene),
        };
        notices(&mut canvas, &view.notices);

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

/// Returns the well that a pointer can aim into, if there is one.
fn desktop<'a>(canvas: &mut Canvas<'_>, scene: &'a Scene<'a>) -> Option<(Rect, &'a FieldView<'a>)> {
    let mut well = None;
    match scene {
        Scene::Title { menu, tagline, options } => {
            pages::title::show(canvas, menu, tagline, options)
        }
        Scene::Menu(menu) => pages::plain_menu(canvas, menu),
        Scene::SettingsPreview(field, keys, menu) => {
            pages::trial(canvas, field, *keys == KeysOn::Board, menu)
        }
        Scene::Play(field, hud) => well = Some((field::play(canvas, field, hud), field)),
        Scene::BoardWithMenu(field, hud, keys, menu) => {
            well = Some((pages::workbench(canvas, field, hud, *keys == KeysOn::Menu, menu), field));
        }
        Scene::Review(review, menu) => pages::review::show(canvas, review, menu),
        Scene::Drill(drill, menu) => pages::drill::show(canvas, drill, menu),
        Scene::History(trend, menu) => pages::history::show(canvas, trend, menu),
        Scene::Paused(field, hud, menu) => pages::paused(canvas, field, hud, menu),
        Scene::Results(results, table, menu) => {
            pages::results::show(canvas, results, table.as_ref(), menu)
        }
        Scene::Scores(table, menu) => pages::scores::show(canvas, table, menu),
        Scene::Versus(view) => field::versus(canvas, view),
        Scene::VersusPaused(view, menu) => pages::versus_paused(canvas, view, menu),
        Scene::VersusReplay(view, menu) => pages::versus_replay(canvas, view, menu),
        Scene::PlayerList(roster, menu) => pages::roster::show(canvas, roster, menu),
        Scene::Help(help, menu) => pages::help::show(canvas, help, menu),
    }
    well
}

/// Problems, in the top right corner, where they cover no part of the well. A click clears them.
fn notices(canvas: &mut Canvas<'_>, notices: &[&str]) {
    const WIDTH: f32 = 270.0;
    let painter = canvas.ui.painter().clone();
    let mut top = canvas.area.top() + 14.0;
    for &notice in notices {
        let plate = painter.add(egui::Shape::Noop);
        let centre = canvas.area.right() - 14.0 - WIDTH / 2.0;
        let text = painter.paragraph(pos2(centre, top + 10.0), notice, 13.0, TEXT, WIDTH - 24.0);
        let rect =
            Align2::CENTER_TOP.anchor_size(pos2(centre, top), vec2(WIDTH, text.height() + 18.0));
        let border = Stroke::new(1.0, GOLD.gamma_multiply(0.5));
        painter.set(
            plate,
            egui::epaint::RectShape::new(rect, 10.0, theme::INK, border, StrokeKind::Inside),
        );

        let response = canvas.ui.interact(rect, Id::unique(notice), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Alert, true, notice));
        if response.clicked() {
            canvas.pointer.push(Pointer::DismissNotices);
        }
        canvas.widgets.push(rect);
        top = rect.bottom() + 8.0;
    }
}
