use minofall_app::Sound::*;
use minofall_app::*;
use minofall_engine::{BuiltIn, Mode};
use minofall_formats::{read_board, read_placement, read_queue};

use crate::driver::*;

fn sounds(game: &mut Driver, keys: &str) -> Vec<Sound> {
    game.hear(keys).iter().map(|cue| cue.sound).collect()
}

fn position(board: &str, piece: &str, queue: &str) -> Driver {
    let rules = BuiltIn::Modern.rules();
    let practice = Practice {
        board: Some(read_board(&board.replace(' ', "\n"), &rules).unwrap()),
        first_piece: Some(read_placement(piece, &rules).unwrap()),
        queue: read_queue(queue, &rules).unwrap(),
        ..Practice::default()
    };
    Driver::start(Launch {
        practice,
        mode: Some(Mode::Marathon),
        ..launch("player.countdown_seconds = 0")
    })
}

#[test]
fn each_move_has_its_sound() {
    let mut game = position("", "T,north,2,2", "O");
    assert_eq!(sounds(&mut game, "Left"), [Shift]);
    assert_eq!(sounds(&mut game, "+Left 500 -Left"), [WallTouch]);
    assert_eq!(sounds(&mut game, "Up"), [Turn]);
    assert_eq!(sounds(&mut game, "+Down 60 -Down"), [SoftDrop, Landing]);
    assert_eq!(sounds(&mut game, "500"), [Lock]);
    assert_eq!(sounds(&mut game, "KeyC"), [Hold]);
    assert_eq!(sounds(&mut game, "200 Space"), [HardDrop, Lock]);
    assert_eq!(sounds(&mut game, "Escape"), [Pause]);
}

#[test]
fn a_failed_turn_has_a_sound_of_its_own() {
    let mut game = position(&"XXXX.XXXXX ".repeat(8), "I,east,4,2", "");
    assert_eq!(sounds(&mut game, "Up"), [FailedTurn]);
}

#[test]
fn each_size_of_clear_has_its_sound() {
    for (lines, sound) in [(1, Single), (2, Double), (3, Triple), (4, Quad)] {
        let board = format!("X......... {}", "XXXXXXXXX. ".repeat(lines));
        assert_eq!(sounds(&mut position(&board, "I,east,9,9", ""), "Space"), [HardDrop, sound]);
    }
}

#[test]
fn spins_chains_perfect_clears_and_levels_add_their_sounds_and_combos_rise() {
    let mut game = position("XXXX...... XXX...XXXX XXXX.XXXXX", "T,east,4,1", "");
    assert_eq!(sounds(&mut game, "Up Space"), [Turn, HardDrop, Double, TSpin]);

    let mut game = position(&"XXXXX.XXXX ".repeat(12), "I,east,5,14", "II");
    game.keys("Space");
    assert!(game.hear("Up Space").contains(&Cue { sound: Quad, rise: 1 }));
    assert_eq!(
        sounds(&mut game, "Up Space"),
        [Turn, HardDrop, Quad, BackToBack, PerfectClear, LevelUp]
    );
}

#[test]
fn the_start_and_both_ends_are_heard() {
    let mut game = Driver::start(Launch::default());
    let heard = sounds(&mut game, "Enter 1000 1000 1000");
    assert_eq!(heard, [MenuChoose, Countdown, Countdown, Countdown, GameStart]);
    assert!(game.world.requests.contains(&Request::Sound(SoundRequest::SetMusic(Music::Game))));

    let heard = sounds(&mut Driver::start(squares()), &format!("{} 1500", "Space ".repeat(11)));
    assert!(heard.ends_with(&[GameOver, Record]) && heard.contains(&Danger));
    let mut sprint = Driver::start(game_of(Mode::Sprint, "XXXX", "board.width = 4"));
    assert!(sounds(&mut sprint, &"Space ".repeat(40)).ends_with(&[Finished]));
}
