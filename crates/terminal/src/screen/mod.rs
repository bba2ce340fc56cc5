//! Lays out whatever the app shows as a grid of characters. Nothing here touches the terminal.

mod canvas;
mod field;
mod menu;
mod notices;
mod numerals;
mod pages;
mod stats;
mod table;
#[cfg(test)]
mod tests;
mod theme;
mod tiles;

use minofall_app::App;
use minofall_app::view::{KeysOn, Scene};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use self::canvas::Canvas;
pub use self::canvas::Hotspots;

/// Every layout is written to fit this.
pub const SMALLEST: Size = Size::new(80, 24);

/// One frame, and what a click on it would do.
pub fn draw(app: &App, size: Size, has_true_colour: bool) -> (Buffer, Hotspots) {
    let view = app.view();
    let mut whole = Canvas::new(size, view.look, view.level, has_true_colour);
    let canvas = &mut whole;
    // Each layout gives back the room that it can spare for notices.
    let spare = match &view.scene {
        scene if !fits(scene, size) => {
            let Size { width, height } = size_needed(scene);
            pages::too_small(canvas, &app.ask_for_room(width, height), scene.menu())
        }
        Scene::Title { menu, tagline, options } => pages::title(canvas, menu, tagline, options),
        Scene::Review(view, menu) => pages::review(canvas, view, menu),
        Scene::Menu(menu) | Scene::Drill(_, menu) => pages::plain_menu(canvas, menu),
        Scene::Trend(trend, menu) => pages::trend(canvas, trend, menu),
        Scene::BoardWithMenu(field, hud, keys, menu) => {
            pages::board_with_menu(canvas, field, hud, *keys == KeysOn::Menu, menu)
        }
        Scene::SettingsPreview(field, keys, menu) => {
            pages::settings_preview(canvas, field, *keys == KeysOn::Board, menu)
        }
        Scene::Play(field, hud) => field::play(canvas, field, hud),
        Scene::Paused(field, hud, menu) => pages::paused(canvas, field, hud, menu),
        Scene::Results(results, table, menu) => {
            pages::results(canvas, results, table.as_ref(), menu)
        }
        Scene::Scores(table, menu) => pages::scores(canvas, table, menu),
        Scene::Versus(view) => field::versus(canvas, view, canvas.area),
        Scene::VersusPaused(view, menu) => pages::versus_paused(canvas, view, menu),
        Scene::VersusReplay(view, menu) => pages::versus_replay(canvas, view, menu),
        Scene::PlayerList(player_list, menu) => pages::player_list(canvas, player_list, menu),
        Scene::Room(view, menu) => pages::room(canvas, view, menu),
        Scene::Invitation(view, menu) => pages::invitation(canvas, view, menu),
        Scene::MatchSummary(view, menu) => pages::summary(canvas, view, menu),
        Scene::Help(help, menu) => pages::help(canvas, help, menu),
    };
    notices::draw(canvas, spare, &view.notices);
    whole.finish()
}

pub fn fits(scene: &Scene<'_>, size: Size) -> bool {
    let needed = size_needed(scene);
    size.width >= needed.width && size.height >= needed.height
}

fn size_needed(scene: &Scene<'_>) -> Size {
    let board = match scene {
        Scene::Play(field, ..) | Scene::Paused(field, ..) => field::size_needed(field.rules),
        Scene::BoardWithMenu(field, ..) => pages::board_with_menu_size(field.rules),
        Scene::Versus(view) | Scene::VersusPaused(view, _) => field::versus_size(view),
        Scene::VersusReplay(view, menu) => pages::versus_replay_size(view, menu),
        _ => Size::ZERO,
    };
    Size::new(board.width.max(SMALLEST.width), board.height.max(SMALLEST.height))
}
