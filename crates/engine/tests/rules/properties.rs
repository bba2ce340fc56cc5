//! What must hold for any rules, any handling and any keys.

use minofall_engine::*;
use proptest::prelude::*;
use proptest::sample::select;

use crate::bench::*;
use crate::invariants::apply_and_check;

/// The modes that end if they are left alone.
const PLAIN: &[Mode] = &[Mode::Marathon, Mode::Sprint, Mode::Ultra];

fn setups(modes: &[Mode]) -> impl Strategy<Value = Setup> + use<> {
    let odd_pieces = "pieces = [
        { letter = 'A', shape = 'X', colour = '#FF0000' },
        { letter = 'B', shape = 'X.X/.../X.X', colour = '#00FF00' },
        { letter = 'C', shape = 'XXXX/X.../X.../X.../X...', colour = '#0000FF' },
        { letter = 'T', shape = '.X./XXX', colour = '#FF00FF' }]";
    let changes = (
        select(vec![5, 6, 10, 64]),
        select(vec![8, 20, 100]),
        select(vec!["extended", "infinite", "classic", "step"]),
        select(vec!["", odd_pieces]),
        select(vec!["", "controls = { hold = true, hard_drop = true, half_turn = true }"]),
        select(vec!["", "", "levels.goal = 'variable'", "levels.goal = 'pieces'"]),
    )
        .prop_map(|(width, height, down, pieces, controls, goal)| {
            let gravity = "gravity.fall_us = [1_000_000, 100_000, 10_000, 455]";
            let board = format!("board = {{ width = {width}, height = {height} }}");
            format!("{board}\nlock.down = '{down}'\n{gravity}\n{controls}\n{goal}\n{pieces}")
        });
    let initial = || select(InitialAction::ALL.to_vec());
    let handling = (
        [select(vec![0, 50, 100]), select(vec![0, 1, 50]), select(vec![0, 0, 50])],
        select(vec![SoftDrop::times(20), SoftDrop::INSTANT]),
        any::<[bool; 3]>(),
        [initial(), initial()],
    )
        .prop_map(
            |(delays, soft_drop, [soft_drop_first, das_cancel, hard_drop_guard], [irs, ihs])| {
                let [das, arr, dcd] = delays.map(Delay::from_millis);
                Handling {
                    das,
                    arr,
                    dcd,
                    soft_drop,
                    soft_drop_first,
                    das_cancel,
                    hard_drop_guard,
                    irs,
                    ihs,
                }
            },
        );
    let game = (select(modes.to_vec()), any::<u64>(), 1..5_u32, 0..4_u32);
    (select(BuiltIn::ALL.to_vec()), changes, handling, game).prop_map(
        |(base, changes, handling, (mode, seed, level, starting_rows))| Setup {
            goal: mode.goal(),
            seed,
            handling,
            starting_rows,
            ..variant(base.name(), &changes).level(level).0
        },
    )
}

/// Gaps are mostly multiples of 50 ms, like the deadlines, because chance alone rarely ties.
fn timed_inputs() -> impl Strategy<Value = Vec<Timed<Input>>> {
    let gap = prop_oneof![4 => (0..4_u64).prop_map(|n| n * 50_000), 1 => 0..700_000_u64];
    let action = || select(Action::ALL.to_vec());
    let input = prop_oneof![
        20 => action().prop_map(Input::Press),
        20 => action().prop_map(Input::Release),
        1 => (0..4_u8, any::<u8>()).prop_map(|(rows, gap)| Input::Garbage(Garbage { rows, gap })),
    ];
    prop::collection::vec((gap, input), 0..400).prop_map(|steps| {
        let mut at = Micros::ZERO;
        let stamp = |(gap, what)| {
            at += Micros(gap);
            Timed { at, what }
        };
        steps.into_iter().map(stamp).collect()
    })
}

proptest! {
    #![proptest_config(crate::bench::seeded(200))]

    #[test]
    fn slicing_time_changes_nothing(
        setup in setups(&Mode::ALL),
        inputs in timed_inputs(),
        slice in 5_000..90_000_u64,
    ) {
        let mut whole = Game::new(setup).unwrap();
        let mut sliced = whole.clone();
        for input in inputs {
            let mut events = Vec::new();
            // Stop just before each deadline, on it, and at a beat that has nothing to do with it.
            while let Some(due) = sliced.next_deadline().filter(|_| sliced.now() < input.at) {
                let stop = due.min(sliced.now() + Micros(slice)).min(input.at);
                events.extend(sliced.advance_to(stop - Micros(1)));
                events.extend(sliced.advance_to(stop));
            }
            events.extend(sliced.apply(input.at, input.what));
            prop_assert_eq!(whole.apply(input.at, input.what), events);
            prop_assert_eq!(&whole, &sliced);
        }
    }

    #[test]
    fn no_input_breaks_the_board(setup in setups(&Mode::ALL), inputs in timed_inputs()) {
        let mut game = Game::new(setup).unwrap();
        for input in inputs { apply_and_check(&mut game, input); } }

    #[test]
    fn skipping_idle_frames_changes_nothing(
        set in select(vec![BuiltIn::Classic, BuiltIn::Arcade]),
        mode in select(Mode::ALL.to_vec()),
        level in 0..999_u32,
        inputs in timed_inputs(),
    ) {
        let rules = set.rules();
        let level = Level::clamped(level % (rules.start_levels().end() + 1));
        let mut skipping = Game::new(Setup { level, ..Setup::new(rules, mode) }).unwrap();
        let mut woken = skipping.clone();
        for input in inputs.into_iter().take(100) {
            let mut events = Vec::new();
            // Any input makes the next frame run, even one that changes nothing.
            for time in (woken.now().0..input.at.0).step_by(16_000) {
                events.extend(woken.apply(Micros(time), Input::Handling(woken.handling())));
            }
            events.extend(woken.apply(input.at, input.what));
            prop_assert_eq!(skipping.apply(input.at, input.what), events);
            prop_assert_eq!(skipping.piece(), woken.piece());
            prop_assert_eq!(skipping.lock_deadline(), woken.lock_deadline());
        }
    }

    #[test]
    fn a_game_left_alone_ends(setup in setups(PLAIN), inputs in timed_inputs()) {
        let mut game = Game::new(setup).unwrap();
        for input in inputs.into_iter().take(10) {
            game.apply(input.at, input.what);
        }
        game.advance_to(Micros::from_secs(1_000 * 3_600));
        prop_assert!(game.outcome().is_some());
    }
}
