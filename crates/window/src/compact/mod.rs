//! Every screen as a phone shows it, from the same parts as on a desktop. `play` has the boards
//! that are being played, with their `buttons`. Any other screen is a `menu_page`: some content
//! and a menu, each of which scrolls.

mod buttons;
mod content;
mod menu_page;
mod play;
mod summary;

use egui::Rect;
use minofall_app::view::{FieldView, KeysOn, Scene};

use self::menu_page::MenuPage;
use crate::screen::Canvas;

/// Returns whether the scene is one in which the player steers a piece.
pub fn is_playing(scene: &Scene<'_>) -> bool {
    match scene {
        Scene::Play(..) | Scene::Versus(_) => true,
        Scene::BoardWithMenu(_, _, keys, _) | Scene::SettingsPreview(_, keys, _) => {
            *keys == KeysOn::Board
        }
        Scene::Drill(drill, _) => !drill.is_in_menu,
        _ => false,
    }
}

/// Returns the well that a pointer can aim into, if there is one.
pub fn show<'a>(
    canvas: &mut Canvas<'_>,
    scene: &'a Scene<'a>,
) -> Option<(Rect, &'a FieldView<'a>)> {
    match scene {
        Scene::Play(field, hud) | Scene::BoardWithMenu(field, hud, KeysOn::Board, _) => {
            return Some((play::game(canvas, field, hud), field));
        }
        Scene::SettingsPreview(field, KeysOn::Board, menu) => {
            play::handling_test(canvas, field, menu)
        }
        Scene::Versus(view) => play::versus(canvas, view),
        Scene::Drill(drill, _) if !drill.is_in_menu => play::drill(canvas, drill),

        Scene::Menu(menu) | Scene::Paused(.., menu) | Scene::VersusPaused(_, menu) => {
            MenuPage::of(menu).show_menu_alone(canvas)
        }
        Scene::Title { menu, tagline, options } => MenuPage::of(menu)
            .with_content_height(130.0)
            .show(canvas, |it| content::title(it, tagline, options)),
        Scene::SettingsPreview(field, _, menu) => MenuPage::of(menu)
            .with_content_height(220.0)
            .show(canvas, |it| content::well(it, field)),
        Scene::BoardWithMenu(field, hud, _, menu) => MenuPage::of(menu)
            .titled(&hud.title)
            .with_content_height(400.0)
            .show(canvas, |it| content::playfield(it, field, hud)),
        Scene::Drill(drill, menu) => MenuPage::of(menu)
            .with_content_height(380.0)
            .show(canvas, |it| content::drill(it, drill)),
        Scene::VersusReplay(view, menu) => MenuPage::of(menu)
            .with_content_height(380.0)
            .show(canvas, |it| content::boards(it, view)),
        Scene::Trend(trend, menu) => {
            MenuPage::of(menu).show(canvas, |it| content::trend(it, trend))
        }
        Scene::Results(results, table, menu) => MenuPage::of(menu)
            .titled(&results.headline)
            .show(canvas, |it| content::results(it, results, table.as_ref())),
        Scene::Scores(table, menu) => {
            MenuPage::of(menu).show(canvas, |it| content::scores(it, table))
        }
        Scene::Help(help, menu) => MenuPage::of(menu).show(canvas, |it| content::help(it, help)),
        Scene::PlayerList(player_list, menu) => MenuPage::of(menu)
            .titled(&player_list.headline)
            .show(canvas, |it| content::player_list(it, player_list)),
        Scene::Room(view, menu) => MenuPage::of(menu)
            .titled(&view.list.headline)
            .with_content_height(380.0)
            .show(canvas, |it| content::room(it, view)),
        Scene::Invitation(view, menu) => {
            MenuPage::of(menu).show(canvas, |it| content::invitation(it, view))
        }
        Scene::MatchSummary(view, menu) => summary::show(canvas, view, menu),
        Scene::Review(review, menu) => MenuPage::of(menu)
            .with_content_height(400.0)
            .show(canvas, |it| content::review(it, review)),
    }
    None
}
