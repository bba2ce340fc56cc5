//! Order, previews, hold, spawning and starting blocks.

use minofall_engine::{Facing, Game, Micros, SetupError};

use crate::bench::*;

/// The first pieces of a game, dropped down a well too deep to fill.
fn dealt(scene: Scene, count: usize) -> String {
    let mut play = scene.start();
    let mut deal = || {
        let letter = play.keys("next").letter();
        play.keys("hard");
        letter
    };
    (0..count).map(|_| deal()).collect()
}

fn deep(base: &str, seed: u64) -> Scene {
    variant(base, "board.height = 100").with(|setup| setup.seed = seed)
}

#[test]
fn a_seed_deals_the_published_splitmix64_queue() {
    for (seed, expected) in [(1, "SZJLIOTOSJT"), (2, "LSZIOTJLOTZ"), (3, "ZOISJLTLZIS")] {
        assert_eq!(dealt(deep("modern", seed), 11), expected);
        assert_eq!(dealt(deep("2009", seed), 11), expected);
    }
}

#[test]
fn each_bag_holds_one_of_every_piece() {
    for seed in 0..50 {
        for bag in dealt(deep("modern", seed), 42).as_bytes().chunks(7) {
            let mut bag = bag.to_vec();
            bag.sort();
            assert_eq!(bag, b"IJLOSTZ");
        }
    }
}

#[test]
fn memoryless_picks_are_even_and_repeat_one_time_in_seven() {
    let games: Vec<String> = (0..200).map(|seed| dealt(deep("jumbo", seed), 36)).collect();
    // Each count is 1029 and the repeats 1000 on average, give or take 30.
    for letter in "IJLOSTZ".chars() {
        assert!((910..1150).contains(&games.concat().matches(letter).count()), "{letter}");
    }
    let repeats = games.iter().flat_map(|game| game.as_bytes().windows(2)).filter(|p| p[0] == p[1]);
    assert!((880..1120).contains(&repeats.count()));
}

#[test]
fn a_chosen_queue_comes_before_the_seeds_own() {
    assert_eq!(dealt(deep("modern", 1).queue("TTO"), 10), "TTOSZJLIOT");
}

#[test]
fn previews_show_as_many_pieces_as_the_rules_say() {
    let shown = |scene: Scene| {
        let play = scene.queue("TIOLJSZ").start();
        play.spell(play.game.previews())
    };
    assert_eq!(shown(guideline()), "IOLJSZ");
    assert_eq!(shown(modern()), "IOLJS");
    assert_eq!(shown(jumbo()), "I");
    for count in 0..=6 {
        assert_eq!(shown(variant("2009", &format!("queue.previews = {count}"))), "IOLJSZ"[..count]);
    }
}

#[test]
fn pieces_appear_above_the_well_and_drop_one_row_at_once() {
    for (letter, cells) in [
        ("I", [(3, 19), (4, 19), (5, 19), (6, 19)]),
        ("O", [(4, 19), (4, 20), (5, 19), (5, 20)]),
        ("T", [(3, 19), (4, 19), (4, 20), (5, 19)]),
        ("S", [(3, 19), (4, 19), (4, 20), (5, 20)]),
        ("Z", [(3, 20), (4, 19), (4, 20), (5, 19)]),
        ("J", [(3, 19), (3, 20), (4, 19), (5, 19)]),
        ("L", [(3, 19), (4, 19), (5, 19), (5, 20)]),
    ] {
        assert_eq!(guideline().queue(letter).start().cells(), cells, "{letter}");
    }
    assert_eq!(guideline().tower("....X.....", 20).queue("T").start().bottom(), 20);
}

#[test]
fn other_sizes_centre_the_box_rounding_left() {
    for (width, height, letter, left) in
        [(4, 4, "I", 0), (4, 4, "T", 0), (7, 9, "O", 2), (64, 100, "T", 30), (64, 100, "I", 30)]
    {
        let scene = variant("modern", &format!("board = {{ width = {width}, height = {height} }}"));
        let play = scene.queue(letter).start();
        assert_eq!((play.left(), play.bottom()), (left, height - 1));
    }
}

#[test]
fn the_next_piece_waits_200_ms_in_2009_and_not_at_all_in_modern() {
    let mut play = guideline().queue("TI").start();
    assert_eq!(play.keys("50 hard 249.999").game.piece(), None);
    assert_eq!(play.keys("250").letter(), 'I');
    assert_eq!(modern().queue("TI").start().keys("50 hard").letter(), 'I');
}

#[test]
fn a_clear_delay_adds_to_the_wait_only_after_a_clear() {
    let scene = variant("2009", "spawn.clear_delay_ms = 300").board("XXX....XXX").queue("III");
    let mut play = scene.start();
    assert_eq!(play.keys("hard next").game.now(), ms(500.0));
    assert_eq!(play.keys("hard next").game.now(), ms(700.0));
}

#[test]
fn hold_swaps_at_once_and_works_once_between_locks() {
    let mut play = guideline().queue("TIO").start();
    assert_eq!(play.keys("cw left 1500 hold").letter(), 'I');
    assert_eq!(play.keys("hold").letter(), 'I');
    assert_eq!(play.spell(play.game.held()), "T");

    assert_eq!(play.keys("hard next hold").letter(), 'T');
    assert_eq!((play.facing(), play.left(), play.bottom()), (Facing::North, 3, 19));
    assert_eq!(play.spell(play.game.held()), "O");
}

#[test]
fn the_countdown_shows_the_first_piece_and_is_not_game_time() {
    let scene = modern().queue("TIOLJ").with(|setup| setup.countdown = Micros::from_secs(3));
    let mut play = scene.start();
    assert_eq!(play.keys("hard cw 2999").game.piece(), None);
    assert_eq!(play.spell(play.game.previews()), "TIOLJ");
    assert_eq!(play.keys("3250").game.time_played(), ms(250.0));
    assert_eq!((play.letter(), play.facing()), ('T', Facing::North));
}

#[test]
fn starting_blocks_are_partly_filled_rows_that_leave_the_deal_alone() {
    let scene = |seed| deep("2009", seed).with(|setup| setup.starting_rows = 9);
    let mut counts = std::collections::BTreeSet::new();
    for seed in 0..30 {
        let rows = scene(seed).start().rows();
        assert_eq!(rows.len(), 9);
        counts.extend(rows.iter().map(|row| row.matches('X').count()));
    }
    assert_eq!(counts, [5, 6, 7].into(), "from a half to three quarters full");
    let wide = variant("2009", "board.width = 16").with(|setup| setup.starting_rows = 16).start();
    assert!(wide.rows().iter().any(|row| row.matches('X').count() > 8));
    assert_ne!(scene(1).start().rows(), scene(2).start().rows());
    assert_eq!(dealt(scene(1), 11), "SZJLIOTOSJT");
}

#[test]
fn a_row_that_starts_full_vanishes_without_scoring() {
    let play = modern().board("X......... XXXXXXXXXX .X........").start();
    assert_eq!(play.rows(), ["X.........", ".X........"]);
    assert_eq!((play.score(), play.game.progress().lines), (0, 0));
}

#[test]
fn a_setup_that_cannot_be_played_is_refused() {
    let refusal = |scene: Scene| Game::new(scene.0).unwrap_err();
    let buried = modern().board("....X.....").piece('T', Facing::North, 4, 0);
    assert_eq!(refusal(buried), SetupError::PieceDoesNotFit);
    assert_eq!(refusal(modern().piece('T', Facing::North, 0, 5)), SetupError::PieceDoesNotFit);
    let flooded = modern().with(|setup| setup.starting_rows = 17);
    assert_eq!(refusal(flooded), SetupError::TooManyStartingRows { most: 16 });
    let mismatched = modern().with(|setup| setup.board = jumbo().0.board);
    assert!(matches!(refusal(mismatched), SetupError::WrongSize { .. }));
}

#[test]
fn ten_thousand_pieces_may_be_chosen_in_advance_and_no_more() {
    let start = |count| Game::new(modern().queue(&"T".repeat(count)).0).err();
    assert_eq!(start(10_000), None);
    assert_eq!(start(10_001), Some(SetupError::QueueTooLong { most: 10_000 }));
}

#[test]
fn the_deal_runs_on_past_the_previews_and_the_bag_shows_what_is_left() {
    let play = deep("modern", 1).start();
    assert_eq!(play.spell(play.game.dealt().take(11)), "SZJLIOTOSJT");
    let left_in_bag = |play: &Play| play.game.left_in_bag().map(|left| play.spell(left));
    assert_eq!(left_in_bag(&play).as_deref(), Some("T"));
    // Once the first bag is all in sight, the whole of the second is left.
    assert_eq!(left_in_bag(deep("modern", 1).start().keys("hard")).unwrap().len(), 7);
    assert_eq!(left_in_bag(&modern().queue("TTTTTTTT").start()), None);
    assert_eq!(left_in_bag(&classic().start()), None);
}
