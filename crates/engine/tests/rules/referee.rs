//! Versus: cancelling, routing and who wins.

use minofall_engine::*;

use crate::bench::*;

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);

fn table<const N: usize>(scenes: [Scene; N]) -> Referee {
    Referee::new(scenes.map(|scene| (scene.0, Handicap::default()))).unwrap()
}

fn hard_drop(referee: &mut Referee, seat: Seat, millis: f64) {
    referee.apply(seat, ms(millis), Input::Press(Action::HardDrop));
    referee.apply(seat, ms(millis), Input::Release(Action::HardDrop));
}

/// Delivers every attack, and tells the rows in each player's meter.
fn meters(referee: &mut Referee) -> Vec<u32> {
    let seats = referee.seats();
    let deliver = |seat| {
        referee.deliver(seat);
        referee.game(seat).incoming_rows()
    };
    seats.map(deliver).collect()
}

fn about_to_clear(lines: usize) -> Scene {
    modern().about_to_clear(lines).piece('I', Facing::East, 9, 2)
}

/// Its first lock, where the piece appears, leaves no room for the next.
fn about_to_lose() -> Scene {
    modern().tower("XXXXXXXXX.", 20)
}

#[test]
fn an_attack_waits_in_the_meter_and_rises_after_the_next_lock() {
    let mut referee = table([about_to_clear(4), modern().queue("O")]);
    hard_drop(&mut referee, A, 100.0);
    referee.advance_to(B, ms(150.0));
    referee.deliver(B);
    assert_eq!(referee.inputs(B), [Timed { at: ms(150.0), what: Input::Attack(4) }]);
    assert!(referee.game(B).board().is_empty());

    hard_drop(&mut referee, B, 200.0);
    let board = referee.game(B).board();
    assert_eq!(board.stack_height(), 4 + 2);
    assert!((0..4).all(|y| board.row(y) == board.row(0) && board.row(y).count_ones() == 9));
}

#[test]
fn an_attack_first_cancels_the_senders_meter() {
    let mut referee = table([about_to_clear(2), about_to_clear(4)]);
    hard_drop(&mut referee, A, 100.0);
    assert_eq!(meters(&mut referee), [0, 1]);
    hard_drop(&mut referee, B, 200.0);
    assert_eq!(meters(&mut referee), [3, 0]);
}

#[test]
fn attacks_that_cross_cancel_whichever_is_heard_first() {
    let games = [[A, B], [B, A]].map(|order| {
        let mut referee = table([about_to_clear(3), about_to_clear(4)]);
        for seat in order {
            hard_drop(&mut referee, seat, 100.0);
        }
        assert_eq!(meters(&mut referee), [4 - 2, 0]);
        [A, B].map(|seat| referee.game(seat).clone())
    });
    assert_eq!(games[0], games[1]);
}

#[test]
fn a_seed_gives_either_seat_the_same_gaps() {
    let first_gaps = |attacker: Seat, target| -> Vec<_> {
        let gap = |seed| {
            let mut scenes =
                [about_to_clear(4), modern()].map(|it| it.with(|setup| setup.seed = seed));
            scenes.swap(0, attacker.0);
            let mut referee = table(scenes);
            hard_drop(&mut referee, attacker, 0.0);
            referee.deliver(target);
            hard_drop(&mut referee, target, 2.0);
            referee.game(target).board().row(0)
        };
        (0..8).map(gap).collect()
    };
    let gaps = first_gaps(A, B);
    assert_eq!(gaps, first_gaps(B, A));
    assert!(gaps.iter().any(|&gap| gap != gaps[0]));
}

#[test]
fn a_player_cannot_give_garbage() {
    let mut referee = table([modern(), modern()]);
    referee.apply(A, ms(10.0), Input::Garbage(Garbage { rows: 4, gap: 0 }));
    referee.apply(A, ms(10.0), Input::Attack(4));
    assert_eq!(meters(&mut referee), [0, 0]);
}

#[test]
fn an_attack_passes_over_a_player_who_is_out() {
    let mut referee = table([about_to_clear(4), modern(), modern()]);
    referee.forfeit(B);
    hard_drop(&mut referee, A, 100.0);
    assert_eq!(meters(&mut referee), [0, 0, 4]);
    assert_eq!(referee.decision(), None);
    referee.forfeit(C);
    assert_eq!(referee.decision(), Some(Decision::Won(A)));
}

#[test]
fn the_last_player_wins_once_their_clock_has_caught_up() {
    let mut referee = table([about_to_lose(), modern()]);
    hard_drop(&mut referee, A, 100.0);
    assert_eq!(referee.decision(), None);
    referee.advance_to(B, ms(100.0));
    assert_eq!(referee.decision(), Some(Decision::Won(B)));
}

#[test]
fn when_all_are_out_the_later_wins_and_one_instant_is_a_draw() {
    for (millis, decision) in
        [(99.0, Decision::Won(A)), (100.0, Decision::Draw), (101.0, Decision::Won(B))]
    {
        let mut referee = table([about_to_lose(), about_to_lose()]);
        hard_drop(&mut referee, A, 100.0);
        hard_drop(&mut referee, B, millis);
        assert_eq!(referee.decision(), Some(decision));
    }
}

/// Two quads, one after the other.
fn two_quads() -> Scene {
    modern().tower("XXXX.XXXXX", 9).queue("II")
}

fn quad(referee: &mut Referee, seat: Seat, millis: f64) {
    referee.apply(seat, ms(millis), Input::Press(Action::CounterClockwise));
    referee.apply(seat, ms(millis), Input::Release(Action::CounterClockwise));
    hard_drop(referee, seat, millis);
}

#[test]
fn attacks_go_to_each_opponent_in_turn() {
    let mut referee = table([two_quads(), modern(), modern()]);
    assert_eq!(referee.target_of(A), Some(B));
    quad(&mut referee, A, 100.0);
    assert_eq!(referee.target_of(A), Some(C));
    quad(&mut referee, A, 200.0);
    assert_eq!((meters(&mut referee), referee.target_of(A)), (vec![0, 4, 5], Some(B)));
}

#[test]
fn a_handicap_scales_attacks_and_keeps_the_fractions() {
    for (percent, first, both) in [(30, 1, 2), (35, 1, 3), (200, 8, 18), (0, 0, 0)] {
        let attack_percent = text::Bounded::clamped(percent);
        let handicaps = [Handicap { attack_percent, ..Handicap::default() }, Handicap::default()];
        let mut referee =
            Referee::new([two_quads().0, modern().0].into_iter().zip(handicaps)).unwrap();
        quad(&mut referee, A, 100.0);
        assert_eq!(referee.attacks().is_empty(), first == 0);
        assert_eq!(meters(&mut referee)[1], first);
        quad(&mut referee, A, 200.0);
        assert_eq!(meters(&mut referee)[1], both);
    }
}

#[test]
fn a_handicap_adds_garbage_and_gravity() {
    let handicap: Handicap =
        text::Document::parse("garbage_rows = 5\nextra_gravity = 4").unwrap().read().unwrap();
    let mut referee =
        Referee::new([(modern().0, handicap), (modern().0, Handicap::default())]).unwrap();
    let board = referee.game(A).board();
    assert!(board.stack_height() == 5 && (0..5).all(|y| board.row(y).count_ones() == 9));
    // Level 5 takes 355 ms a row, and level 1 a second.
    let heights = [A, B].map(|seat| {
        referee.advance_to(seat, ms(1_100.0));
        referee.game(seat).piece().unwrap().corner.y
    });
    assert_eq!(heights[1] - heights[0], 3 - 1);
}

#[test]
fn a_board_that_is_ahead_of_the_referee_cancels_as_the_referee_will() {
    let mut referee = table([about_to_clear(4), two_quads()]);
    let mut ahead = Game::new(two_quads().0).unwrap();
    hard_drop(&mut referee, A, 100.0);
    let attack = referee.attacks()[0];
    assert_eq!(AttacksInFlight::default().land(attack, &ahead), 4);

    for key in [Action::CounterClockwise, Action::HardDrop] {
        ahead.apply(ms(120.0), Input::Press(key));
    }
    let mut in_flight = AttacksInFlight::default();
    // The quad's four rows are spent on the first attack, and do nothing to a second.
    assert_eq!([attack; 2].map(|attack| in_flight.land(attack, &ahead)), [0, 4]);
    quad(&mut referee, B, 120.0);
    assert_eq!(referee.oncoming(B), Some(0));
}
