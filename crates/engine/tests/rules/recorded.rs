//! Games whose timing was recorded in another program.

use minofall_engine::*;

use crate::bench::{Play, Scene, modern};

fn recorded(scene: Scene) -> Play {
    let mut play = scene.with(|setup| setup.timing = Timing::Recorded).start();
    play.input(Input::Recorded(Recorded::Spawn));
    play
}

#[test]
fn keys_act_but_no_timer_runs_until_the_game_is_taken_over() {
    let mut play = recorded(modern().queue("T"));
    play.keys("+left 60000");
    assert_eq!((play.left(), play.bottom()), (2, 19));
    play.input(Input::Recorded(Recorded::Repeat(Direction::Left, 1)));
    play.input(Input::Recorded(Recorded::Fall(19))).keys("120000");
    assert_eq!((play.left(), play.bottom(), play.locks().len()), (1, 0, 0));

    // The held key is let go, and the lock delay starts afresh.
    play.input(Input::Recorded(Recorded::TakeOver)).keys("120499");
    assert_eq!((play.left(), play.locks().len()), (1, 0));
    assert_eq!(play.keys("120500").locks().len(), 1);
}

#[test]
fn a_game_that_runs_by_the_rules_ignores_what_is_recorded() {
    let mut play = modern().start();
    let before = play.game.clone();
    let rise = Recorded::Rise(Garbage { rows: 1, gap: 0 });
    for recorded in [Recorded::Fall(3), rise, Recorded::End(Outcome::Finished), Recorded::TakeOver]
    {
        assert_eq!(play.input(Input::Recorded(recorded)).game, before);
    }
}

#[test]
fn bags_that_were_shuffled_in_advance_show_only_what_is_left_of_the_present_one() {
    let rules = BuiltIn::Modern.rules();
    let bags = "IOTLJSZZSJLTOI".chars().map(|letter| rules.kind(letter).unwrap()).collect();
    let mut play = modern().with(|setup| setup.bags = bags).start();
    let left = |play: &Play| play.spell(play.game.left_in_bag().unwrap());
    assert_eq!((play.spell(play.game.previews()), left(&play)), ("OTLJS".into(), "Z".into()));
    play.keys("hard hard");
    assert_eq!(play.spell(play.game.previews()), "LJSZZ");
    assert!(left(&play).len() == 6 && !left(&play).contains('Z'));
}
