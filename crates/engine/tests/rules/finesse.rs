//! The fewest keys for a placement, and faults.

use minofall_engine::*;

use crate::bench::*;

/// For each leftmost column in turn.
fn fewest(set: BuiltIn, letter: char, facing: Facing) -> Vec<usize> {
    let rules = &*set.rules();
    let kind = rules.kind(letter).unwrap();
    let board = &Board::new(rules.size());
    let paths =
        Paths::explore(Playfield { rules, board }, rules.spawn_placement(kind), Reach::OpenAir);
    let shape = rules.piece(kind).shape(facing);
    let at = |x: i32| shape.moved(Cell::new(x - shape.left(), -shape.bottom()));
    (0..=10 - shape.width()).map(|x| paths.to(at(x)).unwrap().len()).collect()
}

#[test]
fn the_fewest_inputs_match_the_published_table() {
    use Facing::*;
    let table: [(&str, &[Facing], &[usize]); 9] = [
        ("O", &[North], &[1, 2, 2, 1, 0, 1, 2, 2, 1]),
        ("I", &[North, South], &[1, 2, 1, 0, 1, 2, 1]),
        ("I", &[East, West], &[2, 2, 2, 2, 1, 1, 2, 2, 2, 2]),
        ("SZ", &[North, South], &[1, 2, 1, 0, 1, 2, 2, 1]),
        ("SZ", &[East, West], &[2, 2, 2, 1, 1, 2, 3, 2, 2]),
        ("TJL", &[North], &[1, 2, 1, 0, 1, 2, 2, 1]),
        ("TJL", &[East], &[2, 2, 3, 2, 1, 2, 3, 3, 2]),
        ("TJL", &[West], &[2, 3, 2, 1, 2, 3, 3, 2, 2]),
        ("TJL", &[South], &[3, 4, 3, 2, 3, 4, 4, 3]),
    ];
    for (letters, facings, expected) in table {
        for (letter, &facing) in letters.chars().flat_map(|l| facings.iter().map(move |f| (l, f))) {
            assert_eq!(
                fewest(BuiltIn::Guideline2009, letter, facing),
                expected,
                "{letter} {facing}"
            );
        }
    }
    assert_eq!(fewest(BuiltIn::Modern, 'T', South), [2, 3, 2, 1, 2, 3, 3, 2]);
}

/// Used and fewest inputs for each piece that was judged.
fn verdicts(scene: Scene, keys: &str) -> Vec<(u32, u32)> {
    let mut play = scene.start();
    let mut judge = FinesseJudge::new(play.game.rules().clone());
    let verdicts = play.keys(keys).events.iter().filter_map(|event| judge.observe(&event.what));
    verdicts.map(|verdict| (verdict.used, verdict.fewest)).collect()
}

#[test]
fn a_hold_to_the_wall_is_one_input_and_each_tap_is_another() {
    let t = || modern().queue("TT");
    assert_eq!(verdicts(t(), "+left 500 -left hard"), [(1, 1)]);
    assert_eq!(verdicts(t(), "left left left hard"), [(3, 1)]);
    assert_eq!(verdicts(t(), "+left 500 -left left hard"), [(2, 1)]);
}

#[test]
fn soft_drop_excuses_only_placements_that_need_it() {
    assert_eq!(verdicts(modern().queue("T"), "left right soft hard"), [(2, 0)]);
    let roof = modern().board("XXX....... .......... ..........").queue("O").handling("sdf = inf");
    assert_eq!(verdicts(roof, "soft left left left left hard"), []);
}

#[test]
fn a_key_held_over_costs_one_input_once_it_moves_the_next_piece() {
    let t = || modern().queue("TT");
    assert_eq!(verdicts(t(), "+left 500 hard 900 hard"), [(1, 1), (1, 1)]);
    assert_eq!(verdicts(t(), "+left 20 hard 40 -left hard"), [(1, 1), (0, 0)]);
}

#[test]
fn hold_restarts_the_count() {
    assert_eq!(verdicts(modern().queue("TO"), "left right cw hold hard"), [(0, 0)]);
}

#[test]
fn each_turn_is_an_input_whether_or_not_it_works() {
    assert_eq!(verdicts(modern().queue("T"), "cw cw cw hard"), [(3, 1)]);
    let no_room = variant("modern", "board.width = 4\nrotation.kicks = 'none'").queue("I");
    assert_eq!(verdicts(no_room, "cw left left ccw hard"), [(4, 2)]);
}

#[test]
fn only_more_than_the_fewest_is_a_fault() {
    assert_eq!([1, 2, 3].map(|used| Verdict { used, fewest: 2 }.is_fault()), [false, false, true]);
}

#[test]
fn a_piece_beside_a_taller_stack_is_still_judged() {
    let walls = modern().tower("XXXX..XXX.", 6).queue("O");
    assert_eq!(verdicts(walls, "left right hard"), [(2, 0)]);
    let one_block_over = modern().board("..X....... .......... ..........").queue("O");
    assert_eq!(verdicts(one_block_over.handling("sdf = inf"), "soft left left hard"), []);
}
