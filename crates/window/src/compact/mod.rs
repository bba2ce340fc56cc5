//! Every screen as a phone shows it, from the same parts as on a desktop. `play` has the boards
//! that are in hand, with their `buttons`. Any other screen is a `sheet`: some content and a menu,
//! each of which scrolls.

mod buttons;
mod content;
mod play;
mod sheet;

use egui::Rect;
use minofall_app::view::{FieldView, KeysOn, Scene};

use self::sheet::Sheet;
use crate::screen::Canvas;

/// Whether the scene is one in which fingers steer a piece.
pub fn is_in_hand(scene: &Scene<'_>) -> bool {
    match scene {
        Scene::Play(..) | Scene::Versus(_) => true,
        Scene::BoardWithMenu(_, _, keys, _) => *keys == KeysOn::Board,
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
        Scene::Versus(view) => play::versus(canvas, view),
        Scene::Drill(drill, _) if !drill.is_in_menu => play::drill(canvas, drill),

        Scene::Menu(menu) | Scene::Paused(.., menu) | Scene::VersusPaused(_, menu) => {
            Sheet::of(menu).show_menu_alone(canvas)
        }
        Scene::Title { menu, tagline, options } => {
            Sheet::of(menu).keeping(130.0).show(canvas, |it| content::title(it, tagline, options))
        }
        Scene::SettingsPreview(field, _, menu) => {
            Sheet::of(menu).keeping(220.0).show(canvas, |it| content::well(it, field))
        }
        Scene::BoardWithMenu(field, hud, _, menu) => Sheet::of(menu)
            .titled(&hud.title)
            .keeping(400.0)
            .show(canvas, |it| content::table(it, field, hud)),
        Scene::Drill(drill, menu) => {
            Sheet::of(menu).keeping(380.0).show(canvas, |it| content::drill(it, drill))
        }
        Scene::VersusReplay(view, menu) => {
            Sheet::of(menu).show(canvas, |it| content::boards(it, view))
        }
        Scene::History(trend, menu) => Sheet::of(menu).show(canvas, |it| content::trend(it, trend)),
        Scene::Results(results, table, menu) => Sheet::of(menu)
            .titled(&results.headline)
            .show(canvas, |it| content::results(it, results, table.as_ref())),
        Scene::Scores(table, menu) => Sheet::of(menu).show(canvas, |it| content::scores(it, table)),
        Scene::Help(help, menu) => Sheet::of(menu).show(canvas, |it| content::help(it, help)),
        Scene::PlayerList(roster, menu) => {
            Sheet::of(menu).titled(&roster.headline).show(canvas, |it| content::roster(it, roster))
        }
        Scene::Review(review, menu) => {
            Sheet::of(menu).keeping(400.0).show(canvas, |it| content::review(it, review))
        }
    }
    None
}
