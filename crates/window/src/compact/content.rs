//! What stands above or beside each menu.

use egui::{Align2, Color32, vec2};
use minofall_app::view::{
    DrillView, FieldView, HelpView, Hud, InvitationView, LOGO, PlayerListView, ResultsView,
    ReviewView, RoomView, TableView, TrendView, VersusView,
};

use super::play;
use crate::field::{self, Well};
use crate::pages::{drill, help, player_list, results, review, room, scores, title, trend};
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, MUTED, TEXT};

pub(super) fn title(canvas: &mut Canvas<'_>, tagline: &str, options: &str) {
    let room = canvas.take(canvas.area.height());
    let side = ((room.width() - 20.0) / LOGO[0].len() as f32).floor();
    let centre = (room.center() - vec2(0.0, 26.0), Align2::CENTER_CENTER);
    let logo = title::picture(canvas, &LOGO, centre, side, false, Color32::WHITE);
    let painter = canvas.ui.painter();
    let words = painter.paragraph(
        logo.center_bottom() + vec2(0.0, 8.0),
        tagline,
        17.0,
        MUTED,
        room.width(),
    );
    painter.line_of(
        words.center_bottom(),
        Align2::CENTER_TOP,
        options,
        theme::regular(13.0),
        MUTED,
        room.width(),
    );
}

pub(super) fn well(canvas: &mut Canvas<'_>, field: &FieldView<'_>) {
    let room = canvas.take(canvas.area.height()).shrink(6.0);
    Well::fit(canvas, field, room).paint(canvas.ui.painter(), field);
}

pub(super) fn playfield(canvas: &mut Canvas<'_>, field: &FieldView<'_>, hud: &Hud) {
    let room = canvas.take(canvas.area.height());
    play::with_hud(canvas, field, hud, room);
}

pub(super) fn drill(canvas: &mut Canvas<'_>, view: &DrillView<'_>) {
    let top = canvas.take(0.0);
    let card = drill::coach(canvas, view, top, drill::Wording::Brief);
    canvas.take(card.height());
    let room = canvas.take((canvas.area.height() - card.height()).max(240.0));
    play::with_hud(canvas, &view.field, &view.hud, room);
}

pub(super) fn boards(canvas: &mut Canvas<'_>, view: &VersusView<'_>) {
    let room = canvas.take(canvas.area.height());
    field::boards(canvas, view, room);
}

pub(super) fn trend(canvas: &mut Canvas<'_>, view: &TrendView) {
    let card =
        canvas.take_card(canvas.area.height().max(296.0 + 84.0 * view.notes.len() as f32) - 8.0);
    trend::card(canvas.ui.painter(), view, card);
}

pub(super) fn results(canvas: &mut Canvas<'_>, view: &ResultsView<'_>, table: Option<&TableView>) {
    canvas.add_paragraph(view.remark.as_deref().unwrap_or_default(), 14.0, MUTED);
    let painter = canvas.ui.painter().clone();
    let card = canvas.take_card(320.0);
    results::summary(canvas, view, card);
    if view.chart.is_some() {
        results::chart_card(&painter, view, canvas.take_card(160.0));
    }
    if let Some(table) = table {
        scores(canvas, table);
    }
}

pub(super) fn scores(canvas: &mut Canvas<'_>, view: &TableView) {
    let card = canvas.take_card(if view.empty.is_some() { 200.0 } else { 400.0 });
    scores::table(canvas.ui.painter(), view, card);
}

pub(super) fn help(canvas: &mut Canvas<'_>, view: &HelpView<'_>) {
    match view {
        HelpView::Keys { intro, keys } => {
            canvas.add_paragraph(intro, 15.0, TEXT);
            let list = canvas.take(34.0 * keys.len() as f32).shrink2(vec2(16.0, 0.0));
            help::key_list(canvas.ui.painter(), keys, list);
        }
        HelpView::Scoring(lesson) => {
            let shown = &lesson.lessons[lesson.current];
            canvas.add_paragraph(&format!("{} · {}", shown.label, shown.value), 17.0, ACCENT);
            canvas.add_paragraph(&lesson.explanation, 15.0, TEXT);
            let room = canvas.take((canvas.area.height() - 110.0).max(200.0));
            Well::fit(canvas, &lesson.field, room).paint(canvas.ui.painter(), &lesson.field);
        }
    }
}

pub(super) fn player_list(canvas: &mut Canvas<'_>, view: &PlayerListView) {
    canvas.add_paragraph(&view.subtitle, 14.0, MUTED);
    player_table(canvas, view, 34.0);
}

fn player_table(canvas: &mut Canvas<'_>, view: &PlayerListView, line_height: f32) {
    let card = canvas.take_card(line_height * (view.rows.len() + 1) as f32 + 22.0);
    player_list::table(canvas.ui.painter(), view, card, line_height);
    canvas.add_paragraph(&view.remarks.join("\n"), 13.0, MUTED);
}

/// A phone has little room, so the link comes last once there is someone to talk to.
pub(super) fn room(canvas: &mut Canvas<'_>, view: &RoomView<'_>) {
    let add_invitation = |canvas: &mut Canvas<'_>, is_wanted: bool| {
        if let Some(invitation) = view.invitation.filter(|_| is_wanted) {
            let card = canvas.take_card(96.0);
            room::invitation_card(canvas, invitation, card);
        }
    };
    let is_alone = view.list.rows.len() < 2 && view.chat.is_empty();
    canvas.add_paragraph(&view.list.subtitle, 14.0, MUTED);
    add_invitation(canvas, is_alone);
    player_table(canvas, &view.list, 28.0);
    // The latest line is at the chat's foot, so that must be in view without scrolling.
    let free = canvas.area.height() - canvas.ui.min_rect().height() - 8.0;
    let card = canvas.take_card(if view.chat.is_empty() { 44.0 } else { free.clamp(64.0, 200.0) });
    room::chat(canvas, view, card);
    add_invitation(canvas, !is_alone);
}

pub(super) fn invitation(canvas: &mut Canvas<'_>, view: &InvitationView) {
    let side = (canvas.area.size() - vec2(20.0, 60.0)).min_elem();
    let square = canvas.take_card(side);
    room::qr_code(canvas.ui.painter(), view, square);
    canvas.add_paragraph(&view.link, 16.0, ACCENT);
}

/// The moment comes first, since it is what the menu beside it turns.
pub(super) fn review(canvas: &mut Canvas<'_>, view: &ReviewView<'_>) {
    if let Some(moment) = &view.moment {
        canvas.add_paragraph(
            &format!("{}. {}", moment.heading, moment.sentence),
            15.0,
            review::colour_of(moment.is_praise),
        );
        let room = canvas.take_card(252.0);
        review::diagrams(canvas, moment, room);
        canvas.add_paragraph(moment.keys.as_deref().unwrap_or_default(), 13.0, MUTED);
    }
    let card = canvas.take_card(280.0);
    theme::card(canvas.ui.painter(), card);
    let (chart, summary) = card.split_top_bottom_at_y(card.top() + 140.0);
    review::pinned_chart(canvas, view, chart);
    review::summary(canvas, view, summary.shrink2(vec2(12.0, 4.0)));
    canvas.add_paragraph(&view.subtitle, 13.0, MUTED);
}
