use minofall_app::*;
use minofall_engine::{Event, Mode};

use crate::driver::*;

#[test]
fn nothing_flashes_more_than_three_times_in_a_second_however_fast_the_play() {
    for gap in [40, 111, 250, 333, 400] {
        let mut game = Driver::start(game_of(Mode::Ultra, "XXXX", "board.width = 4"));
        let mut flashes = Vec::new();
        for piece in 0..40 {
            let effects = game.keys(&format!("{gap} Space")).play().0.effects;
            let lock =
                effects.iter().rfind(|effect| matches!(effect.event, Event::Locked(_))).unwrap();
            flashes.extend(lock.may_flash.then_some(piece * gap));
        }
        assert!(
            flashes.len() >= 4 && flashes.windows(4).all(|four| four[3] - four[0] > 1000),
            "{gap}"
        );
    }
}

#[test]
fn a_palette_for_colour_blindness_brings_patterns_with_it() {
    let mut game = Driver::start(Launch::default());
    let look =
        game.click("Settings").click("Blocks and colours").click("Palette").saved_settings().look;
    assert_eq!((look.palette, look.patterns), (Palette::RedGreen, true));
    assert_eq!(*game.app.view().look, look);
}

#[test]
fn a_skin_file_is_asked_for_when_it_is_chosen_or_dropped() {
    let mut game =
        Driver::start(Launch { skin_files: vec!["mine.png".to_owned()], ..Launch::default() });
    game.click("Settings").click("Blocks and colours").keys("Right");
    assert_eq!(*game.app.view().skin, Skin::BuiltIn(BuiltInSkin::Flat));
    assert!(
        game.keys("Right Right")
            .world
            .requests
            .contains(&Request::Storage(StorageRequest::LoadSkin("mine.png".to_owned())))
    );

    game.reply(Reply::SkinAdded("new.png".to_owned()));
    assert!(
        game.world
            .requests
            .contains(&Request::Storage(StorageRequest::LoadSkin("new.png".to_owned())))
    );
    assert_eq!(game.saved_settings().look.skin, "new.png");
}

#[test]
fn a_long_notice_waits_to_be_read_but_does_not_follow_the_player_into_a_game() {
    let mut game = Driver::start(Launch::default());
    game.reply(Reply::Problem(Problem::NoKeyReleases, String::new()));
    assert_eq!(game.keys("5000").notices().len(), 1);
    assert!(game.click("Marathon").notices().is_empty());
}
