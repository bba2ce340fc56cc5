//! The layout of each screen that has a menu. Each returns the room that notices may cover.

mod board_with_menu;
mod help;
mod paused;
mod player_list;
mod results;
mod review;
mod room;
mod summary;
mod title;
mod trend;
mod versus;

use minofall_app::view::{FieldView, MenuView, TableView};
use ratatui::layout::{Alignment, Margin, Rect};

pub use self::board_with_menu::{board_with_menu, board_with_menu_size};
pub use self::help::help;
pub use self::paused::paused;
pub use self::player_list::player_list;
pub use self::results::results;
pub use self::review::review;
pub use self::room::{invitation, room};
pub use self::summary::summary;
pub use self::title::title;
pub use self::trend::trend;
pub use self::versus::{versus_paused, versus_replay, versus_replay_size};
use super::canvas::{Canvas, Cut};
use super::field::Well;
use super::theme::{ACCENT, GOLD, MUTED, TEXT, bold};
use super::{SMALLEST, menu, stats, table};

const MENU_WIDTH: u16 = 64;
/// A chart's bar, from one eighth of a row high to the whole of it.
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// A title at the top, help and keys at the bottom, and room between them.
struct PageLayout {
    /// All that is above the row of keys.
    whole: Rect,
    body: Rect,
    /// From the body to the bottom of the screen.
    foot: Rect,
}

impl PageLayout {
    /// `rows` if the terminal has room for a body so tall, and otherwise the least.
    fn all_or_least(canvas: &Canvas<'_>, rows: u16) -> u16 {
        if canvas.area.height >= rows + 10 { rows } else { 20 }
    }

    /// The body has `rows` rows if the terminal allows, and never fewer than 18.
    fn draw(canvas: &mut Canvas<'_>, title: &str, menu: &MenuView, rows: u16) -> Self {
        let roomy = u16::from(canvas.area.height >= 32);
        let head_rows = 2 + roomy;
        let foot_rows = 4 + roomy;
        let area = canvas.area.inner(Margin::new(1, roomy));
        let whole = area.middle(96, head_rows + rows.max(18) + foot_rows);
        let mut body = whole;
        let (head, foot) = (body.cut_top(head_rows), body.cut_bottom(foot_rows));
        canvas.centre(head.middle(head.width, 1), &title.to_uppercase(), bold(ACCENT));
        footer(canvas, foot, menu);
        let foot = Rect { height: canvas.area.height - foot.y, ..foot };
        Self { whole: Rect { height: whole.height - 1, ..whole }, body, foot }
    }
}

/// What the focused row is for, and the keys that work here.
fn footer(canvas: &mut Canvas<'_>, mut area: Rect, menu: &MenuView) {
    stats::key_row(canvas, area.cut_bottom(1), &menu.hints);
    area.cut_top(area.height.saturating_sub(2).min(1));
    if let Some(row) = menu.rows.get(menu.focus) {
        canvas.paragraph(&mut area, &row.help, MUTED, Alignment::Center);
    }
}

/// The menu on a card in the middle of `area`, with the page's note beneath it.
fn menu_card(canvas: &mut Canvas<'_>, mut area: Rect, menu: &MenuView) {
    if let Some(note) = &menu.note {
        let height = textwrap::wrap(note, usize::from(area.width)).len().max(2);
        canvas.paragraph(&mut area.cut_bottom(height as u16), note, GOLD, Alignment::Center);
    }
    let card = area.middle(area.width, menu::height(menu, area.height.saturating_sub(2)) + 2);
    canvas.card(card);
    menu::draw(canvas, card.inner(Margin::new(1, 1)), menu);
}

fn rows_wanted(menu: &MenuView) -> u16 {
    2 * menu.rows.len() as u16 + 1
}

pub fn plain_menu(canvas: &mut Canvas<'_>, menu: &MenuView) -> Rect {
    let layout = PageLayout::draw(canvas, &menu.title, menu, rows_wanted(menu));
    menu_card(canvas, layout.body.middle(MENU_WIDTH, layout.body.height), menu);
    layout.whole
}

pub fn settings_preview(
    canvas: &mut Canvas<'_>,
    field: &FieldView<'_>,
    is_in_hand: bool,
    menu: &MenuView,
) -> Rect {
    let PageLayout { mut body, foot, .. } = PageLayout::draw(canvas, &menu.title, menu, 33);
    let well = Well::fit(field.rules, body.cut_right(if body.height < 33 { 26 } else { 44 }));
    well.draw(canvas, field);
    menu_card(canvas, body, menu);
    if is_in_hand {
        // The keys have left the menu.
        canvas.tint(body, canvas.backdrop, 0.4);
    }
    foot
}

pub fn scores(canvas: &mut Canvas<'_>, table: &TableView, menu: &MenuView) -> Rect {
    let layout = PageLayout::draw(canvas, &menu.title, menu, table::HEIGHT + rows_wanted(menu));
    let mut body = layout.body.middle(72, layout.body.height);
    table::draw(canvas, body.cut_top(table::HEIGHT), table);
    body.cut_top(1);
    menu::draw(canvas, body.middle(40, body.height), menu);
    layout.whole
}

/// When it is only the board that does not fit, the pause menu still offers a way out.
pub fn too_small(canvas: &mut Canvas<'_>, request: &str, menu: Option<&MenuView>) -> Rect {
    let has_room = canvas.area.width >= SMALLEST.width && canvas.area.height >= SMALLEST.height;
    let menu = menu.filter(|_| has_room);
    let (mut area, spare) = match menu {
        Some(menu) => {
            let PageLayout { mut body, foot, .. } = PageLayout::draw(canvas, &menu.title, menu, 0);
            let top = body.cut_top(5);
            menu_card(canvas, body.middle(36, body.height), menu);
            (top.middle(top.width, 3), foot)
        }
        None => (canvas.area.middle(canvas.area.width, 5), Rect::ZERO),
    };
    let (size, advice) = request.split_once('\n').unwrap_or((request, ""));
    canvas.paragraph(&mut area, size, bold(GOLD), Alignment::Center);
    canvas.paragraph(&mut area, advice, TEXT, Alignment::Center);
    spare
}
