//! What the drills ask. The app's tests play them with keys.

use minofall_coach::drill::{Deal, DealLength, FinesseQuiz, Spot, Weaknesses};
use minofall_coach::{Answer, Task};
use minofall_engine::{BuiltIn, Game, KeyPlanner, Micros};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;

#[test]
fn every_deal_is_cleared_in_the_engine_by_its_solution() {
    let mut chance = SplitMix64::seed_from_u64(0);
    for length in DealLength::RANGE.flat_map(|length| [length; 4]) {
        let deal = Deal::new(DealLength::clamped(length), &mut chance);
        assert_eq!(deal.setup.queue.len() as u32, length + 1);
        let mut game = Game::new(deal.setup.clone()).unwrap();
        game.advance_to(Micros::ZERO);
        let task = Task::Solve(game.clone(), deal.position(&game).unwrap());
        let Answer::Line(Some(solution)) = task.run() else { panic!("{deal:?}") };
        for play in solution.plays() {
            for input in KeyPlanner::INSTANT.plan(&game, play.what).unwrap().inputs {
                game.apply(input.at, input.what);
            }
        }
        assert!(game.board().is_empty() && game.progress().pieces <= length, "{deal:?}");
    }
}

#[test]
fn the_quiz_asks_for_all_162_placements_and_a_weak_one_far_more_often() {
    let rules = BuiltIn::Modern.rules();
    let mut chance = SplitMix64::seed_from_u64(0);
    let mut quiz = FinesseQuiz::new(&rules, Weaknesses::new(), &mut chance).unwrap();
    let (weak, _) = quiz.mark(false);
    let mut counts = std::collections::BTreeMap::<Spot, u32>::new();
    for _ in 0..5_000 {
        quiz.draw(&mut chance);
        *counts.entry(Spot::of(quiz.target(), &rules)).or_default() += 1;
    }
    // T, J and L have 34 each, S, Z and I have 17, and O has 9.
    assert_eq!(counts.len(), 3 * 34 + 3 * 17 + 9);
    let of_weak = counts.remove(&weak).unwrap();
    assert!(of_weak > 5 * counts.values().max().unwrap(), "{of_weak}");

    quiz.ask_for(&weak);
    assert_eq!([quiz.mark(true).1, quiz.mark(true).1, quiz.weak_count() as u32], [1, 0, 0]);
}
