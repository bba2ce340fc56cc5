//! Draws one frame of whatever the app shows, and passes the mouse back to it.

use egui::{
    Align2, Context, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use minofall_app::view::Scene;
use minofall_app::{App, Pointer};
use minofall_engine::Micros;

use crate::blocks::BlockSheets;
use crate::text::Write;
use crate::theme::{self, GOLD, TEXT};
use crate::{backdrop, field, pages};

/// Layouts are written for this many points, and the picture is scaled until they fill the window.
const DESIGN_SIZE: Vec2 = vec2(960.0, 720.0);

pub struct Screen {
    sheets: BlockSheets,
}

/// What every part of a frame is drawn with.
pub(crate) struct Canvas<'a> {
    pub ui: &'a mut Ui,
    pub area: Rect,
    pub sheets: &'a mut BlockSheets,
    /// What the mouse did, for the app to hear once the frame is drawn.
    pub pointer: Vec<Pointer>,
}

impl Screen {
    pub fn new(context: &Context) -> Self {
        theme::install_fonts(context);
        Self { sheets: BlockSheets::default() }
    }

    /// Scales the picture to a window of `size`.
    pub fn fit(context: &Context, size: Vec2) {
        // In steps, because each new scale has all its letters drawn afresh.
        let zoom = ((size / DESIGN_SIZE).min_elem() * 24.0 + 0.01).floor().max(6.0) / 24.0;
        context.options_mut(|options| options.zoom_factor = zoom);
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App, now: Micros) {
        let (area, view) = (ui.max_rect(), app.view(now));
        backdrop::paint(ui, area, view.level);
        let mut canvas = Canvas { ui, area, sheets: &mut self.sheets, pointer: Vec::new() };
        match &view.scene {
            Scene::Title { menu, tagline, options } => {
                pages::title(&mut canvas, menu, tagline, options)
            }
            Scene::Menu(menu) => pages::plain_menu(&mut canvas, menu),
            Scene::Play(field, hud) => field::play(&mut canvas, field, hud),
            Scene::Paused(field, hud, menu) => pages::paused(&mut canvas, field, hud, menu),
            Scene::Results(results, table, menu) => {
                pages::results(&mut canvas, results, table.as_ref(), menu)
            }
            Scene::Scores(table, menu) => pages::scores(&mut canvas, table, menu),
            Scene::Help(help, menu) => pages::help(&mut canvas, help, menu),
        }
        notices(&mut canvas, &view.notices);

        for pointer in canvas.pointer {
            app.pointer(now, pointer);
            ui.ctx().request_repaint();
        }
    }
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
        top = rect.bottom() + 8.0;
    }
}
