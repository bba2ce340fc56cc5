//! Versus: cancelling, routing and who wins.

use minofall_engine::*;

use crate::bench::*;

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);

fn table<const N: usize>(scenes: [Scene; N]) -> Referee {
    Referee::new(scenes.map(|scene| scene.0)).unwrap()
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
    let [Timed { at, what: Input::Garbage(Garbage { rows: 4, gap }) }] = referee.deliver(B)[..]
    else {
        panic!("a quad sends one attack of four rows");
    };
    assert_eq!(at, ms(150.0));
    assert!(referee.game(B).board().is_empty());

    hard_drop(&mut referee, B, 200.0);
    let board = referee.game(B).board();
    assert_eq!(board.stack_height(), 4 + 2);
    assert!((0..4).all(|y| board.row(y) == 0b11_1111_1111 & !(1 << gap)));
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
        referee
    });
    assert_eq!(games[0], games[1]);
}

#[test]
fn a_seed_gives_either_seat_the_same_gaps() {
    let first_gaps = |attacker: Seat, target| -> Vec<_> {
        let gap = |seed| {
            let scene = about_to_clear(4).with(|setup| setup.seed = seed);
            let mut referee = table([scene.clone(), scene]);
            hard_drop(&mut referee, attacker, 0.0);
            referee.deliver(target)[0].what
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
