//! The desktop layout of each screen that is not the game itself.

mod board_with_menu;
pub mod drill;
pub mod help;
pub mod player_list;
pub mod results;
pub mod review;
pub mod room;
pub mod scores;
pub mod summary;
pub mod title;
pub mod trend;

use egui::{Align2, Color32, Mesh, Rect, StrokeKind, vec2};
use minofall_app::view::{FieldView, KeysOn, MenuView, RowKind, Scene, VersusView};

use crate::cut::Cut;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, INK, MUTED, TEXT};
use crate::{field, menu};

const ROW_HEIGHT: f32 = 46.0;
const HEADING_HEIGHT: f32 = 56.0;
/// This has room for two lines about the focused row.
const HELP_HEIGHT: f32 = 48.0;
/// The key hints run along the bottom of the window.
const FOOTER_HEIGHT: f32 = 48.0;
const GAP: f32 = 14.0;

/// Returns the well that a pointer can aim into, if there is one.
pub fn show<'a>(
    canvas: &mut Canvas<'_>,
    scene: &'a Scene<'a>,
) -> Option<(Rect, &'a FieldView<'a>)> {
    let mut well = None;
    match scene {
        Scene::Title { menu, tagline, options } => title::show(canvas, menu, tagline, options),
        Scene::Menu(menu) => {
            let has_keys = menu.rows.iter().any(|row| matches!(row.kind, RowKind::Binding { .. }));
            menu_card(canvas, menu, page(canvas, if has_keys { 744.0 } else { 604.0 }, 700.0));
        }
        Scene::SettingsPreview(field, keys, menu) => settings_preview(canvas, field, *keys, menu),
        Scene::Play(field, hud) => well = Some((field::play(canvas, field, hud), field)),
        Scene::BoardWithMenu(field, hud, keys, menu) => {
            well = Some((board_with_menu::show(canvas, field, hud, *keys, menu), field));
        }
        Scene::Review(review, menu) => review::show(canvas, review, menu),
        Scene::Drill(drill, menu) => drill::show(canvas, drill, menu),
        Scene::Trend(trend, menu) => trend::show(canvas, trend, menu),
        Scene::Paused(field, hud, menu) => {
            paused(canvas, menu, |it| _ = field::with_hud(it, field, hud, it.area))
        }
        Scene::Results(results, table, menu) => {
            results::show(canvas, results, table.as_ref(), menu)
        }
        Scene::Scores(table, menu) => scores::show(canvas, table, menu),
        Scene::Versus(view) => {
            field::boards(canvas, view, canvas.area);
            field::pause_button(canvas, &view.pause_label);
        }
        Scene::VersusPaused(view, menu) => {
            paused(canvas, menu, |it| field::boards(it, view, it.area))
        }
        Scene::VersusReplay(view, menu) => versus_replay(canvas, view, menu),
        Scene::PlayerList(list, menu) => player_list::show(canvas, list, menu),
        Scene::Room(view, menu) => room::show(canvas, view, menu),
        Scene::Invitation(view, menu) => room::show_invitation(canvas, view, menu),
        Scene::MatchSummary(view, menu) => summary::show(canvas, view, menu),
        Scene::Help(help, menu) => help::show(canvas, help, menu),
    }
    if let Some(menu) = scene.menu() {
        menu::hints(canvas, menu);
    }
    well
}

/// Returns the room for a page of at most this size, in the middle of what the key hints leave.
fn page(canvas: &Canvas<'_>, width: f32, height: f32) -> Rect {
    let mut area = canvas.area;
    area.cut_bottom(FOOTER_HEIGHT);
    area.cut_top(8.0);
    area.centred(width.min(area.width() - 32.0), height)
}

/// Cuts a heading from the top of `page`, with a remark beneath it if there is one.
fn heading(canvas: &Canvas<'_>, page: &mut Rect, title: &str, remark: Option<&str>) {
    let painter = canvas.ui.painter();
    let line = page.cut_top(HEADING_HEIGHT - 10.0);
    let width = canvas.area.width() - 32.0;
    painter.line_of(line.center(), Align2::CENTER_CENTER, title, theme::heavy(36.0), TEXT, width);
    if let Some(remark) = remark {
        let words = painter.paragraph(page.center_top(), remark, 14.0, MUTED, width.min(800.0));
        page.cut_top(words.height());
    }
    page.cut_top(10.0);
}

/// Cuts a low heading from the top of `page`, with a remark beside it.
fn heading_in_line(canvas: &Canvas<'_>, page: &mut Rect, title: &str, remark: &str) {
    let (painter, left) = (canvas.ui.painter(), page.cut_top(52.0).left_center());
    let width = page.width() * 0.7;
    let title = painter.line_of(left, Align2::LEFT_CENTER, title, theme::heavy(32.0), TEXT, width);
    let beside = title.right_center() + vec2(16.0, 5.0);
    let width = page.right() - beside.x;
    painter.line_of(beside, Align2::LEFT_CENTER, remark, theme::regular(15.0), MUTED, width);
}

/// Lays out a heading, a card and a bar of menu rows beneath it, and returns the card.
fn card_over_bar(canvas: &mut Canvas<'_>, menu: &MenuView, width: f32) -> Rect {
    let mut page = page(canvas, width, 640.0);
    heading(canvas, &mut page, &menu.title, None);
    menu::help(canvas, menu, page.cut_bottom(HELP_HEIGHT));
    menu::bar(canvas, menu, 0..menu.rows.len(), page.cut_bottom(ROW_HEIGHT));
    page.cut_bottom(GAP);
    page
}

/// Draws a heading over a card of rows.
fn menu_card(canvas: &mut Canvas<'_>, menu: &MenuView, room: Rect) {
    let note_height = menu.note.as_ref().map_or(0.0, |note| 20.0 * (1 + note.len() / 120) as f32);
    let card_height = ROW_HEIGHT * menu.rows.len() as f32 + 24.0;
    let mut room =
        room.centred(room.width(), HEADING_HEIGHT + note_height + card_height + HELP_HEIGHT);
    heading(canvas, &mut room, &menu.title, menu.note.as_deref());
    menu::help(canvas, menu, room.cut_bottom(HELP_HEIGHT).expand2(vec2(16.0, 0.0)));
    theme::card(canvas.ui.painter(), room);
    menu::rows(canvas, menu, room.shrink(12.0));
}

/// Draws settings beside a board that shows what they do.
fn settings_preview(canvas: &mut Canvas<'_>, view: &FieldView<'_>, keys: KeysOn, menu: &MenuView) {
    let mut page = page(canvas, 912.0, 700.0);
    let frame = page.cut_right(page.width() * 0.33).centred(f32::INFINITY, 484.0);
    page.cut_right(GAP);
    menu_card(canvas, menu, page);
    if keys == KeysOn::Board {
        canvas.ui.painter().rect_stroke(frame, 14.0, (2.0, ACCENT), StrokeKind::Inside);
    }
    field::Well::fit(canvas, view, frame.shrink(14.0)).paint(canvas.ui.painter(), view);
}

/// The timeline runs beneath the boards. Beneath it are a line with the dials, and one of buttons.
fn versus_replay(canvas: &mut Canvas<'_>, view: &VersusView<'_>, menu: &MenuView) {
    const BAR_HEIGHT: f32 = 38.0;
    let mut area = canvas.area;
    area.cut_bottom(FOOTER_HEIGHT);
    let bars = area.cut_bottom(3.0 * BAR_HEIGHT).shrink2(vec2(20.0, 0.0));
    let mut bars = bars.centred(1000.0, f32::INFINITY);
    field::boards(canvas, view, area);
    let last_dial = menu.rows.iter().rposition(|row| row.kind != RowKind::Button).unwrap_or(0);
    menu::row(canvas, menu, 0, bars.cut_top(BAR_HEIGHT));
    menu::bar(canvas, menu, 1..last_dial + 1, bars.cut_top(BAR_HEIGHT));
    menu::bar(canvas, menu, last_dial + 1..menu.rows.len(), bars);
}

/// Draws a menu over a dimmed `game`, which fades out before it reaches the key hints.
fn paused(canvas: &mut Canvas<'_>, menu: &MenuView, game: impl FnOnce(&mut Canvas<'_>)) {
    let mut area = canvas.area;
    let clip = canvas.ui.clip_rect();
    canvas.ui.set_clip_rect(area.with_max_y(area.bottom() - FOOTER_HEIGHT));
    game(canvas);
    canvas.ui.set_clip_rect(clip);
    let mut shade = Mesh::default();
    shade.add_colored_rect(area, INK.gamma_multiply(0.72));
    shade.add_colored_rect(area.cut_bottom(1.5 * FOOTER_HEIGHT), INK);
    theme::gradient(&mut shade, area.cut_bottom(280.0), Color32::TRANSPARENT, INK);
    canvas.ui.painter().add(shade);

    let mut room =
        canvas.area.centred(250.0, HEADING_HEIGHT + GAP + ROW_HEIGHT * menu.rows.len() as f32);
    heading(canvas, &mut room, &menu.title, None);
    room.cut_top(GAP);
    menu::rows(canvas, menu, room);
}

/// Draws a card with a name and a line beneath it, and returns the room inside its margins.
fn titled_card(painter: &egui::Painter, card: Rect, title: &str, subtitle: &str) -> Rect {
    theme::card(painter, card);
    let inner = card.shrink2(vec2(24.0, 18.0));
    painter.text(inner.min, Align2::LEFT_TOP, title, theme::heavy(22.0), TEXT);
    painter.line_of(
        inner.min + vec2(0.0, 29.0),
        Align2::LEFT_TOP,
        subtitle,
        theme::regular(14.0),
        MUTED,
        inner.width(),
    );
    inner
}
