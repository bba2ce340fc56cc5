//! The 1998 arcade game. Frame 0 is the first piece's appearance.

use minofall_engine::*;

use crate::bench::*;

#[test]
fn pieces_appear_and_turn_as_pictured() {
    for (letter, left, pictures) in [
        ("I", 3, "..../XXXX/..../.... ..X./..X./..X./..X."),
        ("T", 3, ".../XXX/.X. .X./XX./.X. .../.X./XXX .X./.XX/.X."),
        ("L", 3, ".../XXX/X.. XX./.X./.X. .../..X/XXX .X./.X./.XX"),
        ("J", 3, ".../XXX/..X .X./.X./XX. .../X../XXX .XX/.X./.X."),
        ("S", 3, ".../.XX/XX. X../XX./.X."),
        ("Z", 3, ".../XX./.XX ..X/.XX/.X."),
        ("O", 4, "XX/XX"),
    ] {
        let pictures: Vec<&str> = pictures.split(' ').collect();
        let side = pictures[0].split('/').count() as i32;
        let mut play = arcade().queue(letter).start();
        assert_eq!((play.left(), play.shape().top()), (left, 19), "{letter}");
        for picture in pictures.iter().cycle().take(5) {
            assert_eq!(play.picture(side), *picture);
            play.tap("cw");
        }
    }
}

#[test]
fn there_is_one_preview_no_hold_or_hard_drop_and_a_ghost_below_level_100() {
    let mut play = arcade().queue("TI").start();
    assert_eq!((play.keys("hold hard @5").letter(), play.bottom()), ('T', 18));
    assert_eq!(play.spell(play.game.previews()), "I");
    assert_eq!(
        [99, 100].map(|level| arcade().level(level).start().game.shows_ghost()),
        [true, false]
    );
    assert_eq!(play.game.rules().start_levels(), 0..=998);
}

/// How far sideways a clockwise turn kicks a piece whose box holds these blocks.
fn kick(letter: char, facing: Facing, blocks: &str) -> Option<i32> {
    let rows: Vec<String> = blocks.split('/').map(|row| format!("...{row}")).collect();
    let scene = arcade().board(&rows.join(" ")).with(|setup| {
        let kind = setup.rules.kind(letter).unwrap();
        setup.first_piece = Some(Placement { kind, facing, corner: Cell::new(3, 0) });
    });
    let piece = scene.start().tap("cw").game.piece().unwrap();
    (piece.facing != facing).then_some(piece.corner.x - 3)
}

#[test]
fn a_turn_tries_in_place_then_right_then_left_but_the_i_never_kicks() {
    assert_eq!(kick('T', Facing::West, ".../.../..."), Some(0));
    assert_eq!(kick('T', Facing::West, ".../X../..."), Some(1));
    assert_eq!(kick('T', Facing::East, ".../.../..X"), Some(-1));
    assert_eq!(kick('Z', Facing::North, "..X/.../..."), Some(1), "both sides are open");
    assert_eq!(kick('T', Facing::East, ".../.../X.X"), None);
    assert_eq!(kick('I', Facing::East, "..../X.../..../...."), None);
}

#[test]
fn a_flat_t_j_or_l_does_not_kick_when_first_blocked_in_the_centre_column() {
    for letter in ['T', 'J', 'L'] {
        assert_eq!(kick(letter, Facing::North, ".X./.../..."), None, "{letter}");
        assert_eq!(kick(letter, Facing::South, ".X./.../..."), None, "{letter}");
    }
    assert_eq!(kick('L', Facing::North, ".../.../.X."), None);
    assert_eq!(kick('J', Facing::South, ".../.X./..."), None);
    // A block at the side comes first in reading order.
    assert_eq!(kick('L', Facing::North, "X../.../.X."), Some(1));
    assert_eq!(kick('J', Facing::South, "..X/.X./..."), Some(-1));
    assert_eq!(kick('Z', Facing::North, ".../.../X.."), Some(0));
    assert_eq!(kick('S', Facing::East, ".../..X/..."), Some(-1));
}

/// The game on the frame when a T appears, with these keys used in the entry delay.
fn second_piece(scene: Scene, keys: &str) -> Play {
    let mut play = scene.piece('O', Facing::North, 0, 0).queue("T").start();
    play.keys("soft @10").keys(keys).keys("@31");
    play
}

#[test]
fn a_turn_key_held_at_spawn_turns_the_piece() {
    assert_eq!(second_piece(arcade(), "+cw").facing(), Facing::East);
    assert_eq!(second_piece(arcade(), "+ccw").facing(), Facing::West);
    assert_eq!(second_piece(arcade(), "cw").facing(), Facing::North);
}

fn lone_block(x: i32, y: i32) -> Scene {
    arcade().with(|setup| setup.board.fill(Cell::new(x, y), Block::Garbage))
}

#[test]
fn a_turn_at_spawn_does_not_kick_where_a_later_one_would() {
    let mut play = lone_block(3, 20).piece('O', Facing::North, 0, 0).queue("L").start();
    assert_eq!(play.keys("soft @10 +cw @31").facing(), Facing::North);
    assert_eq!((play.tap("-cw cw").facing(), play.left()), (Facing::East, 4));
}

#[test]
fn a_blocked_spawn_ends_the_game_unless_the_turned_piece_fits() {
    assert_eq!(second_piece(lone_block(5, 19), "").game.outcome(), Some(Outcome::BlockOut));
    assert_eq!(second_piece(lone_block(5, 19), "+cw").facing(), Facing::East);
}

#[test]
fn gravity_follows_the_table_in_256ths_of_a_row() {
    let table = "0:4 30:6 35:8 40:10 50:12 60:16 70:32 80:48 90:64 100:80 120:96 140:112 160:128 \
        170:144 200:4 220:32 230:64 233:96 236:128 239:160 243:192 247:224 251:256 300:512 \
        330:768 360:1024 400:1280 420:1024 450:768 500:5120 999:0";
    let entries = table.split(' ').map(|entry| entry.split_once(':').unwrap());
    let entries: Vec<(u32, u64)> =
        entries.map(|(from, speed)| (from.parse().unwrap(), speed.parse().unwrap())).collect();
    let tall = variant("arcade", "board.height = 100").queue("O");
    for pair in entries.windows(2) {
        let [(from, speed), (until, _)] = [pair[0], pair[1]];
        for level in [from, until - 1] {
            let mut play = tall.clone().level(level).start();
            for frame in 0..(98 * 256 / speed).min(256) {
                let fallen = 98 - play.run_to_frame(frame).bottom() as u64;
                assert_eq!(fallen, (frame + 1) * speed / 256, "level {level}, frame {frame}");
            }
        }
    }
}

#[test]
fn at_20g_a_piece_lands_on_its_first_frame_and_locks_30_later() {
    let mut play = arcade().level(500).queue("TT").start();
    assert_eq!((play.bottom(), play.game.lock_deadline()), (0, Some(ms(500.0))));
    assert!(play.saw(Event::Landed));
    assert_eq!(play.keys("@10 left @20 cw @61").lock_frames(), [30]);
    assert_eq!(play.spawn_frames(), [0, 60]);
}

#[test]
fn only_falling_restarts_the_lock_timer() {
    let mut play = arcade().level(500).board("....XX....").queue("O").start();
    assert_eq!(play.keys("@10 left @19 left @60").lock_frames(), [20 + 30]);
}

#[test]
fn a_clear_adds_41_frames_to_the_entry_delay() {
    assert_eq!(
        arcade().about_to_clear(1).start().keys("soft @80").spawn_frames(),
        [0, 1 + 41 + 30]
    );
}

#[test]
fn a_held_key_repeats_after_16_frames_and_then_every_frame() {
    assert_eq!(arcade().queue("O").start().keys("+left @40").shift_frames(), [1, 17, 18, 19]);
}

#[test]
fn a_key_charges_in_the_entry_delay_but_not_in_a_clear() {
    assert_eq!(second_piece(arcade(), "+right").keys("@33").shift_frames(), [32, 33]);
    assert_eq!(second_piece(arcade(), "@24 +right").keys("@41").shift_frames(), [25 + 16]);
    // With an entry delay too short to finish the charge, the clear's 41 frames would show.
    let mut play = variant("arcade", "spawn.delay_ms = 100").about_to_clear(1).start();
    assert_eq!(play.keys("soft @5 +left @58").shift_frames(), [1 + 41 + 16]);
}

#[test]
fn soft_drop_is_a_row_a_frame_and_locks_on_contact() {
    let mut play = arcade().queue("O").start();
    assert_eq!(play.keys("+soft @5").bottom(), 13);
    assert_eq!((play.keys("@20").lock_frames(), play.score()), (vec![18], 0));
}

#[test]
fn a_new_piece_adds_a_level_except_at_the_end_of_a_hundred_and_at_998() {
    for (from, to) in
        [(0, 1), (98, 99), (99, 99), (100, 101), (199, 199), (899, 899), (997, 998), (998, 998)]
    {
        let play = second_piece(arcade().level(from), "");
        assert_eq!(play.game.progress().level, to);
        assert!(play.frames_of(|event| matches!(event, Event::LevelUp(_))).is_empty());
    }
}

#[test]
fn lines_add_levels_and_only_a_new_hundred_is_announced() {
    for (from, lines, stage, done, goal, is_announced) in
        [(50, 2, 1, 52, 100, false), (99, 1, 2, 0, 100, true), (898, 4, 10, 2, 99, true)]
    {
        let mut play = arcade().level(from).about_to_clear(lines).start();
        let Progress { level, level_lines, level_goal, .. } = play.tap("soft").game.progress();
        assert_eq!((level, level_lines, level_goal), (from + lines as u32, done, goal));
        assert_eq!((play.game.stage(), play.game.is_on_last_level()), (stage, stage == 10));
        assert_eq!(play.saw(Event::LevelUp(level)), is_announced);
    }
}

#[test]
fn level_999_ends_the_game() {
    let mut play = arcade().level(997).about_to_clear(4).start();
    assert_eq!(play.tap("soft").game.outcome(), Some(Outcome::Finished));
    assert_eq!(play.game.progress().level, 999);
}

#[test]
fn the_score_multiplies_level_soft_drop_lines_combo_and_bravo() {
    let score = |scene: Scene, keys| scene.level(100).start().keys(keys).score();
    assert_eq!(score(arcade().about_to_clear(4), "@30"), 728);
    assert_eq!(score(arcade().about_to_clear(1), "@30"), 26);
    assert_eq!(score(arcade().about_to_clear(4), "soft @1"), (26 + 1) * 4 * 7);
    let from_above = arcade().about_to_clear(4).piece('I', Facing::East, 9, 6);
    assert_eq!(score(from_above, "+soft @5"), (26 + 5 + 1) * 4 * 7);
    let to_empty = arcade().tower("XXXXXXXXX.", 4).piece('I', Facing::East, 9, 1);
    assert_eq!(score(to_empty, "@30"), 728 * 4);
}

#[test]
fn the_combo_grows_with_each_clear_until_a_lock_clears_nothing() {
    let rows = "X......... XXXX..XXXX XXXX..XXXX XXXX..XXX. XXXX..XXX. ".to_owned()
        + &"XXXX..XXXX ".repeat(4);
    let mut play = arcade().level(500).board(&rows).queue("OOOO").start();
    let points: Vec<u64> = play.keys("@300").locks().iter().map(|lock| lock.what.points).collect();
    assert_eq!(points, [126 * 2 * 3, 127 * 2 * 5, 0, 128 * 2 * 3]);
}

#[test]
fn each_grade_begins_at_its_score() {
    let names = "9 8 7 6 5 4 3 2 1 S1 S2 S3 S4 S5 S6 S7 S8 S9".split(' ');
    let hundreds =
        [0, 4, 8, 14, 20, 35, 55, 80, 120, 160, 220, 300, 400, 520, 660, 820, 1000, 1200];
    let game = |score| arcade().with(|setup| setup.score = score).start().game;
    for (name, score) in names.zip(hundreds.map(|score| score * 100)) {
        assert_eq!(game(score).grade(), Some(name));
        assert!(score == 0 || game(score - 1).grade() != Some(name));
    }
    assert_eq!(game(500_000).grade(), Some("S9"));
}

/// Plays flat I pieces on a board four wide, where each clears a line, from the last level
/// before `checkpoint`. The first locks on `frame`, bringing the score to `score`.
fn grade_after(checkpoint: u32, frame: u64, score: u32) -> String {
    // The first piece waits for its frame, and the rest of the game goes by in moments.
    let changes = "board = { width = 4, height = 4 }
        gravity.fall_us = [3_600_000_000]
        lock.down = 'step'
        spawn = { delay_ms = 0, clear_delay_ms = 0 }";
    let rules = variant("arcade", changes).0.rules.edited(|sheet| {
        sheet.grades.as_mut().unwrap().checkpoints.retain(|own| own.level.get() >= checkpoint);
    });
    let first_clear = (checkpoint.div_ceil(4) + 1) * 4;
    let scene = Scene::of(rules.unwrap().into())
        .level(checkpoint - 1)
        .queue(&"I".repeat(400))
        .piece('I', Facing::North, 1, 0)
        .with(|setup| setup.score = score - first_clear);
    let mut play = scene.start();
    assert_eq!(play.run_to_frame(frame - 1).tap("+soft").score(), u64::from(score));
    assert_eq!(play.run_to_frame(frame + 2_000).game.outcome(), Some(Outcome::Finished));
    play.game.grade().unwrap().to_owned()
}

#[test]
fn gm_needs_every_checkpoint_in_time_and_with_its_score() {
    for (level, seconds, score) in
        [(300, 4 * 60 + 15, 12_000), (500, 7 * 60 + 30, 40_000), (999, 13 * 60 + 30, 126_000)]
    {
        assert_eq!(grade_after(level, seconds * 60, score), "GM", "level {level}");
        assert_eq!(grade_after(level, seconds * 60 + 1, score), "S9", "late at {level}");
        assert_eq!(grade_after(level, seconds * 60, score - 1), "S9", "short at {level}");
    }
}

#[test]
fn a_late_start_cannot_earn_gm() {
    let mut play = arcade().level(998).about_to_clear(1).start();
    assert_eq!(play.tap("soft").game.grade(), Some("9"));
}

#[test]
fn the_first_piece_is_i_j_l_or_t_and_the_history_starts_full_of_z() {
    let deals: Vec<_> =
        (0..4_000).map(|seed| arcade().with(|setup| setup.seed = seed).deal(2)).collect();
    let count = |place: usize, letter| deals.iter().filter(|deal| deal[place] == letter).count();
    let openers = ['I', 'J', 'L', 'T'].map(|letter| count(0, letter));
    assert_eq!(openers.iter().sum::<usize>(), 4_000);
    assert!(openers.iter().all(|times| (900..1_100).contains(times)), "{openers:?}");
    // Three misses and then a Z: (2/7)^3 / 7, or 13 in 4,000.
    assert!((3..30).contains(&count(1, 'Z')));
}

#[test]
fn a_recent_piece_comes_only_when_four_draws_in_a_row_are_recent() {
    let dealt = arcade().deal(70_000);
    for distinct in [3, 4] {
        let kinds =
            |run: &[char]| "IOTLJSZ".chars().filter(|letter| run[..4].contains(letter)).count();
        let runs: Vec<&[char]> = dealt.windows(5).filter(|run| kinds(run) == distinct).collect();
        let repeats = runs.iter().filter(|run| run[..4].contains(&run[4])).count();
        let share = repeats as f64 / runs.len() as f64;
        let expected = (distinct as f64 / 7.0).powi(4);
        assert!((share - expected).abs() < 0.005, "{distinct} kinds: {share}");
    }
}

#[test]
fn with_no_checkpoints_nobody_gets_the_top_grade() {
    assert_eq!(variant("arcade", "grades.checkpoints = []").start().game.grade(), Some("9"));
}
