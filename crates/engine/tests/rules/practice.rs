//! Dig, Survival, Zen and the sandbox.

use minofall_engine::*;

use crate::bench::*;

fn with_goal(scene: Scene, goal: Goal) -> Scene {
    scene.with(|setup| setup.goal = goal)
}

/// With nothing but single blocks, any gap can be filled.
fn dots(goal: Goal, seed: u64) -> Play {
    let scene = variant("modern", "pieces = [{ letter = 'A', shape = 'X', colour = '#FFFFFF' }]");
    with_goal(scene, goal).with(|setup| setup.seed = seed).start()
}

fn drop_in_column(play: &mut Play, x: i32) {
    let way = if x < play.left() { "left " } else { "right " };
    play.keys(&way.repeat(x.abs_diff(play.left()) as usize)).keys("hard");
}

fn gaps(play: &Play) -> Vec<i32> {
    let garbage = play.rows().into_iter().filter(|row| row.matches('.').count() == 1);
    garbage.map(|row| row.find('.').unwrap() as i32).collect()
}

#[test]
fn dig_starts_on_ten_rows_whose_gaps_never_line_up() {
    for seed in 0..50 {
        let gaps = gaps(&dots(Goal::Dig(100), seed));
        assert_eq!(gaps.len(), 10);
        assert!(gaps.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn dig_refills_only_after_a_lock_that_clears_nothing_and_ends_when_all_rows_are_gone() {
    let mut play = dots(Goal::Dig(18), 3);
    for standing in (1..=10).rev() {
        let gaps = gaps(&play);
        assert_eq!(gaps.len(), standing);
        drop_in_column(&mut play, gaps[0]);
    }
    assert_eq!((play.game.rows_dug(), play.game.outcome()), (10, None));

    // Ten blocks along the top make a line of the player's own, which does not count.
    play.keys("hard");
    assert_eq!(gaps(&play).len(), 8);
    let top_gap = gaps(&play)[0];
    for _ in 0..200 {
        let rows = play.rows();
        let Some(row) = rows.first().filter(|_| play.game.outcome().is_none()) else { break };
        let free = (0..10).filter(|&x| row.as_bytes()[x as usize] == b'.');
        let x = free.min_by_key(|&x| x == top_gap).unwrap();
        drop_in_column(&mut play, x);
    }
    assert_eq!((play.game.rows_dug(), play.game.outcome()), (18, Some(Outcome::Finished)));
    assert!(play.game.progress().lines > 18);
}

#[test]
fn survival_raises_a_row_each_second_and_lifts_a_piece_that_is_in_the_way() {
    let scene = with_goal(variant("modern", "lock.delay_ms = 60000"), Goal::Survive);
    let mut play = scene.piece('I', Facing::North, 4, 0).start();
    assert_eq!((play.keys("999.999").rows().len(), play.bottom()), (0, 0));
    assert_eq!((play.keys("3000").rows().len(), play.bottom()), (3, 3));
    assert_eq!(play.keys("100000").game.outcome(), Some(Outcome::TopOut));
    assert_eq!(play.game.time_played(), Micros::from_secs(40));
}

#[test]
fn zen_sweeps_a_full_board_and_goes_on() {
    for scene in [modern(), guideline(), jumbo()] {
        let mut play = with_goal(scene, Goal::Endless).start();
        assert_eq!(play.keys("3000000").game.outcome(), None);
        assert!(play.saw(Event::Swept) && play.game.progress().level == 1);
    }
}

#[test]
fn the_next_sitting_has_the_board_the_hold_the_score_and_the_rest_of_the_bag() {
    let mut first = with_goal(modern(), Goal::Endless).with(|setup| setup.seed = 1).start();
    first.keys("hard hold hard");
    let second = Scene(first.game.next_sitting(99)).start();
    assert_eq!((second.rows(), second.score()), (first.rows(), first.score()));
    // The seed deals SZJLIOT OSJT.
    assert_eq!((second.spell(second.game.held()), second.letter()), ("Z".to_owned(), 'L'));
    assert_eq!(second.spell(second.game.previews()), "IOTOS");
}

#[test]
fn in_a_sandbox_nothing_falls_or_locks_until_gravity_is_asked_for() {
    let mut play = with_goal(modern(), Goal::Sandbox).queue("O").start();
    assert_eq!(play.keys("60000").bottom(), 19);
    assert_eq!(play.keys("+soft 70000 -soft").keys(&"left right ".repeat(20)).bottom(), 0);
    assert_eq!(play.input(Input::Edit(Edit::Gravity(true))).first_lock_time(), ms(70_500.0));
}

#[test]
fn only_a_sandbox_takes_edits_and_none_can_bury_the_piece() {
    let paint = |x, y, block| Input::Edit(Edit::Paint(Cell::new(x, y), block));
    let block = Some(Block::Garbage);
    assert!(modern().start().input(paint(0, 0, block)).rows().is_empty());

    let mut play = with_goal(modern(), Goal::Sandbox).queue("O").start();
    play.input(paint(0, 0, block)).input(paint(1, 3, block)).input(paint(1, 3, None));
    assert_eq!(play.input(paint(4, 19, block)).input(paint(-1, 99, block)).rows(), ["X........."]);

    let t = play.game.rules().kind('T').unwrap();
    for edit in [
        Edit::FreshQueue,
        Edit::Queue(0, t),
        Edit::Piece(play.game.rules().spawn_placement(t)),
        Edit::Wipe,
    ] {
        play.input(Input::Edit(edit));
    }
    assert_eq!((play.letter(), play.game.previews().next(), play.rows().len()), ('T', Some(t), 0));
}

#[test]
fn a_seed_always_gives_the_same_rows_to_dig() {
    // Worked out from SplitMix64's definition, apart from the engine.
    assert_eq!(gaps(&dots(Goal::Dig(100), 1)), [8, 0, 4, 3, 2, 3, 2, 0, 8, 4]);
}

#[test]
fn a_lifted_piece_earns_time_by_falling_to_where_it_was() {
    let dot = "pieces = [{ letter = 'A', shape = 'X', colour = '#FFFFFF' }]";
    let scene =
        variant("modern", &format!("{dot}\nlock = {{ down = 'classic', delay_ms = 1500 }}"));
    let scene = with_goal(scene, Goal::Survive).with(|setup| setup.seed = 1).handling("sdf = inf");
    let scene = scene.piece('A', Facing::North, 7, 0);
    assert_eq!(scene.clone().start().first_lock_time(), ms(1500.0));
    // The row that rises after one second has its gap in column 8.
    assert_eq!(scene.start().keys("1200 right soft").first_lock_time(), ms(2700.0));
}

#[test]
fn the_next_sitting_keeps_the_goal_level_and_lines_and_takes_the_new_seed() {
    let scene = with_goal(modern(), Goal::Sandbox).level(3).about_to_clear(2).piece(
        'I',
        Facing::East,
        9,
        2,
    );
    let setup = scene.start().keys("hard").game.next_sitting(99);
    assert_eq!((setup.goal, setup.level.get(), setup.lines, setup.seed), (Goal::Sandbox, 3, 2, 99));
}

#[test]
fn at_leisure_no_time_runs_out_no_row_rises_and_hard_drop_is_ready() {
    let leisurely = |play: &Play| Play { game: play.game.clone().at_leisure(), events: Vec::new() };
    for goal in [Goal::Time(1), Goal::Survive] {
        let mut play = leisurely(&with_goal(modern(), goal).start());
        assert_eq!((play.keys("5000").game.outcome(), play.rows().len()), (None, 0));
    }
    assert_eq!(leisurely(&with_goal(modern(), Goal::Dig(5)).start()).game.goal(), Goal::Dig(5));

    let mut guarded = modern().piece('O', Facing::North, 0, 0).start();
    assert_eq!(leisurely(guarded.keys("500")).keys("hard").locks().len(), 1);
    assert_eq!(guarded.keys("hard").locks().len(), 1, "only the piece that locked by itself");
}

#[test]
fn a_fresh_queue_forgets_the_pieces_that_were_chosen() {
    let mut play = with_goal(modern(), Goal::Sandbox).queue("OOOOOOO").start();
    let mut previews: Vec<_> = play.input(Input::Edit(Edit::FreshQueue)).game.previews().collect();
    previews.sort();
    previews.dedup();
    assert_eq!(previews.len(), 5);
}

#[test]
fn being_lifted_earns_no_time() {
    let scene = variant("modern", "lock = { down = 'classic', delay_ms = 1500 }");
    let scene = with_goal(scene, Goal::Survive).tower("XXXXXXXX..", 3);
    let mut play = scene.piece('O', Facing::North, 4, 3).start();
    assert_eq!(play.keys("1200 left").first_lock_time(), ms(1500.0));
}

#[test]
fn a_game_tells_its_rows_to_dig_and_whether_it_has_gravity() {
    let facts = |goal| {
        let game = dots(goal, 1).game;
        (game.rows_to_dig(), game.has_gravity())
    };
    assert_eq!([Goal::Dig(7), Goal::Sandbox].map(facts), [(7, true), (0, false)]);
}

#[test]
fn after_a_sweep_the_next_piece_comes_a_quarter_of_a_second_later() {
    let mut play = with_goal(modern(), Goal::Endless).tower("XXXXXXXXX.", 22).start();
    assert!(play.saw(Event::Swept) && play.keys("249").game.piece().is_none());
    assert!(play.keys("250").game.piece().is_some());
}

#[test]
fn an_edit_with_a_foreign_piece_or_one_that_does_not_fit_does_nothing() {
    let foreign = BuiltIn::Modern.rules().kinds().nth(1).unwrap();
    let mut play = dots(Goal::Sandbox, 1);
    let (before, own) = (play.game.clone(), play.game.piece().unwrap());
    for edit in [
        Edit::Paint(Cell::new(0, 0), Some(Block::Piece(foreign))),
        Edit::Queue(0, foreign),
        Edit::Hold(Some(foreign)),
        Edit::Piece(Placement { kind: foreign, ..own }),
        Edit::Piece(own.moved(Cell::new(20, 0))),
    ] {
        assert!(play.input(Input::Edit(edit)).game == before, "{edit:?}");
    }
}

#[test]
fn a_sandboxs_queue_grows_to_ten_thousand_pieces_and_no_further() {
    let mut play =
        with_goal(modern(), Goal::Sandbox).queue(&format!("O{}", "T".repeat(9_998))).start();
    let square = play.game.piece().unwrap().kind;
    let more = Input::Edit(Edit::Queue(0, square));
    let coming = play.input(more).input(more).input(more).game.dealt().skip(1);
    assert_eq!(coming.take_while(|&kind| kind == square).count(), 2);
}
