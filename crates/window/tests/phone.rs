//! What a player does and sees on a phone.

mod support;

use egui::{Pos2, Vec2, pos2, vec2};
use minofall_app::view::{KeysOn, Scene};
use minofall_app::{Launch, Settings};
use minofall_engine::text::Bounded;
use minofall_engine::{BuiltIn, Game, Handicap, Mode, Setup};
use minofall_formats::{Entrant, MatchReplay, Recording, Replay, Round, WinsNeeded};
use support::{Display, Run, SIDEWAYS, UPRIGHT, faults};

const WIDEST_NAME: &str = "WWWWWWWWWWWWWWWW";
const TO_HANDLING: &str = "Down*11 Enter Enter";

/// Opens the handling page, and finds a point on the track of its slider for soft drop.
fn soft_drop_slider() -> (Run, Display, Pos2) {
    let mut run = Run::new(Launch::default());
    let mut display = Display::new(UPRIGHT);
    run.keys(TO_HANDLING);
    display.draw(&mut run);
    let track = pos2(215.0, soft_drop_height(&mut run, &mut display));
    (run, display, track)
}

fn soft_drop_height(run: &mut Run, display: &mut Display) -> f32 {
    let label = run.app.view().scene.menu().unwrap().rows[4].label.clone();
    display.find(run, &label).center().y
}

fn line(start: Pos2, step: Vec2) -> Vec<Pos2> {
    (0..10).map(|index| start + step * index as f32).collect()
}

#[test]
fn a_swipe_up_from_a_slider_scrolls_and_leaves_the_value_even_if_it_wanders() {
    let (mut run, mut display, track) = soft_drop_slider();
    run.app.note_touch();
    display.draw(&mut run);
    let mut path = line(track, vec2(1.0, -5.0));
    path.extend(line(path[9], vec2(-12.0, 0.0)));
    display.finger(&mut run, &path);
    assert_eq!(run.app.settings().handling, Settings::default().handling);
    assert!(soft_drop_height(&mut run, &mut display) < track.y - 30.0);
}

#[test]
fn a_sideways_drag_or_a_tap_sets_a_slider_and_the_list_stands_still() {
    for step in [vec2(-4.0, -1.5), Vec2::ZERO] {
        let (mut run, mut display, track) = soft_drop_slider();
        display.finger(&mut run, &line(track, step));
        assert_ne!(run.app.settings().handling.soft_drop, Settings::default().handling.soft_drop);
        assert!((soft_drop_height(&mut run, &mut display) - track.y).abs() < 5.0);
    }
}

#[test]
fn the_mouse_sets_a_slider_whichever_way_it_moves() {
    let (mut run, mut display, track) = soft_drop_slider();
    display.mouse(&mut run, &line(track, vec2(0.0, -5.0)));
    assert_ne!(run.app.settings().handling.soft_drop, Settings::default().handling.soft_drop);
}

#[test]
fn the_handling_test_has_buttons_that_steer_and_one_that_stops_it() {
    let state = |run: &Run| match run.app.view().scene {
        Scene::SettingsPreview(field, keys, _) => (keys, field.piece),
        _ => panic!("this is not the handling page"),
    };
    for size in [UPRIGHT, SIDEWAYS] {
        let mut run = Run::new(Launch::default());
        let mut display = Display::new(size);
        run.keys(&format!("{TO_HANDLING} Up*2 Enter 500"));
        run.app.note_touch();
        let (keys, piece) = state(&run);
        assert_eq!(keys, KeysOn::Board);

        display.draw(&mut run);
        let left = display.find(&mut run, "←").center();
        display.finger(&mut run, &[left]);
        assert_ne!(state(&run).1, piece);
        display.finger(&mut run, &[pos2(36.0, 36.0)]);
        assert_eq!(state(&run).0, KeysOn::Menu);
    }
}

#[test]
fn every_step_of_the_interface_scale_changes_the_size() {
    for size in [UPRIGHT, SIDEWAYS, vec2(320.0, 568.0), vec2(390.0, 760.0)] {
        let zoom_at = |percent| {
            let mut launch = Launch::default();
            launch.settings.screen.scale = Bounded::clamped(percent);
            let mut display = Display::new(size);
            display.draw(&mut Run::new(launch));
            display.context.zoom_factor()
        };
        let zooms = Vec::from_iter((60..=120).step_by(10).map(zoom_at));
        assert!(zooms.windows(2).all(|pair| pair[1] > 1.03 * pair[0]), "{zooms:?}");
    }
}

#[test]
fn the_widest_name_of_a_winner_is_shown_whole() {
    let mut launch = Launch::default();
    launch.settings.player.name = WIDEST_NAME.parse().unwrap();
    let mut run = Run::new(launch);
    // The second player is a person too, who drops pieces until the stack tops out.
    run.keys("Down*3 Enter Down*2 Left Up*2 Enter 3500 Up*20 500");
    for size in [UPRIGHT, SIDEWAYS] {
        let mut display = Display::new(size);
        let texts = display.draw(&mut run);
        let banner = texts.iter().find(|it| it.words == format!("{WIDEST_NAME} wins the round"));
        let banner = banner.unwrap_or_else(|| panic!("no banner in {texts:#?}"));
        assert!(!banner.is_cut_short && !banner.is_off_screen, "{banner:?}");
    }
}

#[test]
fn each_of_eight_players_has_a_whole_name() {
    let names = [
        "Ana",
        "Player 2",
        "Player 3",
        "Christopher1",
        "Christopher2",
        "Bo",
        "Maximiliane Roth",
        WIDEST_NAME,
    ];
    let setup = Setup::new(BuiltIn::Modern.rules(), Mode::Versus);
    let game = Game::new(setup.clone()).unwrap();
    let board = Replay::new(Mode::Versus, "modern".to_owned(), setup, Vec::new(), &game);
    let replay = MatchReplay {
        first_to: WinsNeeded::clamped(3),
        entrants: names.map(|it| Entrant::new(it.parse().unwrap(), Handicap::default())).into(),
        rounds: vec![Round::new(vec![board; 8], None)],
    };
    let mut run =
        Run::new(Launch { replay: Some(Recording::Match(replay).into()), ..Launch::default() });
    for size in [UPRIGHT, SIDEWAYS] {
        let mut display = Display::new(size);
        for name in names {
            display.find(&mut run, name);
        }
        assert_eq!(faults(&display.draw(&mut run)), [""; 0]);
    }
}
