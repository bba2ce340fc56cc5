//! The queue, the ratings and the ladder.

use minofall_engine::Action::HardDrop;
use minofall_engine::text::Bounded;
use minofall_engine::{Handicap, Seat};
use minofall_formats::Name;
use minofall_formats::net::{Goal, Part, Phrase, PlayerSecret, Refusal, Remark, ToServer};
use minofall_versus::{Ladder, RatedPlayer, RoomPlan, UnixSeconds};

use crate::world::*;

fn secret(player: u8) -> PlayerSecret {
    PlayerSecret([player; 32])
}

fn queue_of(players: &[u8]) -> World {
    let mut world = World::with(RoomPlan::public(match_rules("", 1)));
    world.queue(players);
    world
}

impl World {
    /// These players take the place of all earlier clients.
    fn queue(&mut self, players: &[u8]) -> &mut Self {
        self.clients.clear();
        for &player in players {
            self.add(hello(Part::default(), Goal::QuickMatch(secret(player))), 0);
        }
        self.wait(600)
    }

    fn let_first_win(&mut self) -> &mut Self {
        self.wait(3_200).tap(1, &[HardDrop; 20]).wait(1_000)
    }

    fn ratings(&self) -> Vec<(i16, Option<i16>)> {
        let ratings = self.room_client(0).roster().members.iter().map(|it| it.rating.unwrap());
        ratings.map(|rating| (rating.points, rating.change)).collect()
    }
}

/// The figures come from Glickman's formulas for one game between two newcomers.
#[test]
fn a_first_match_moves_each_rating_by_162_and_a_rematch_by_nothing() {
    let mut world = queue_of(&[1, 2]);
    assert_eq!(world.let_first_win().ratings(), [(1662, Some(162)), (1338, Some(-162))]);
    assert_eq!(world.get_ready().wait(300).let_first_win().ratings(), [(1662, None), (1338, None)]);
    assert_eq!(world.kept.len(), 2);

    let directory = world.directory(Goal::Browse(Some(secret(2))));
    let rows = directory.ladder.iter().map(|it| (it.rank, it.rating.points, it.wins, it.losses));
    assert_eq!(Vec::from_iter(rows), [(1, 1662, 1, 0), (2, 1338, 0, 1)]);
    assert_eq!(directory.own_row.as_ref(), directory.ladder.last());
}

#[test]
fn close_ratings_are_paired_at_once_and_distant_ones_after_a_wait() {
    let mut world = queue_of(&[1, 2]);
    world.let_first_win().queue(&[1, 3, 2, 4]);
    let is_paired =
        |world: &World| [0, 1, 2, 3].map(|index| world.room_client(index).code().is_some());
    assert_eq!(is_paired(&world), [false, true, false, true]);
    // A gap of 324 is 224 more than at first, which two waits of 7.5 seconds make up.
    assert_eq!(is_paired(world.wait(6_500)), [false, true, false, true]);
    assert_eq!(is_paired(world.wait(1_500)), [true; 4]);
}

#[test]
fn nobody_is_paired_with_themselves() {
    let mut world = queue_of(&[1, 1]);
    assert_eq!(world.wait(20_000).refusal(0), Some(Refusal::Replaced));
    assert_eq!(world.room_client(1).queue_place().map(|(_, others)| others), Some(0));
}

#[test]
fn the_same_two_are_rated_only_five_times_running() {
    let mut world = queue_of(&[]);
    for _ in 0..7 {
        world.queue(&[1, 2]);
        while world.room_client(0).own_board().is_none() {
            world.wait(100);
        }
        world.let_first_win();
    }
    assert_eq!((world.kept.len(), world.directory(Goal::Browse(None)).ladder[0].wins), (7, 5));
}

#[test]
fn leaving_is_a_loss_once_the_countdown_has_ended() {
    for (millis, rows) in [(500, 0), (4_000, 2)] {
        let mut world = queue_of(&[1, 2]);
        world.wait(millis).send(1, ToServer::Leave);
        assert_eq!(world.wait(500).kept[0].winner(), Some(Seat(0)));
        assert_eq!(world.directory(Goal::Browse(None)).ladder.len(), rows);
    }
}

#[test]
fn dropping_out_is_a_loss_unless_both_do() {
    for (cut, rows) in [(1, 2), (2, 0)] {
        let mut world = queue_of(&[1, 2]);
        world.wait(4_000).clients[..cut].iter_mut().for_each(|client| client.is_cut = true);
        assert_eq!(world.wait(20_000).kept.len(), 1);
        assert_eq!(world.directory(Goal::Browse(None)).ladder.len(), rows);
    }
}

#[test]
fn strangers_have_only_set_phrases_no_handicaps_and_no_visitors() {
    let mut world = queue_of(&[1]);
    let handicap = Handicap { attack_percent: Bounded::clamped(400), ..Handicap::default() };
    world.add(hello(Part { is_spectator: false, handicap }, Goal::QuickMatch(secret(2))), 0);
    assert_eq!(world.wait(600).current_match(0).record().entrants[1].handicap, Handicap::default());

    let code = world.room_client(0).code().unwrap().clone();
    world.add(hello(Part::default(), Goal::Join(code)), 0);
    world.send(1, ToServer::Rename("rude".parse().unwrap()));
    assert_eq!(world.room_client(0).roster().members[1].name.to_string(), "Ann (2)");
    world.send(1, ToServer::Say(Remark::Phrase(Phrase::GoodLuck)));
    world.send(1, ToServer::Say(Remark::Text("rude".parse().unwrap())));
    assert_eq!(
        [1, 2].map(|index| world.refusal(index)),
        [Some(Refusal::Foul), Some(Refusal::WrongCode)]
    );
    let heard = Vec::from_iter(world.room_client(0).chat().iter().map(|line| &line.remark));
    assert_eq!(heard, [&Remark::Phrase(Phrase::GoodLuck)]);
}

#[test]
fn an_established_rating_stands_above_a_provisional_one_and_loosens_with_time() {
    let player = |number, rating, deviation| RatedPlayer {
        hash: secret(number).hash(),
        name: Name::default(),
        rating,
        deviation,
        volatility: 0.06,
        wins: 0,
        losses: 0,
        last_played: UnixSeconds(0),
    };
    let ladder = || {
        Ladder::from_iter([
            player(1, 1500.0, 60.0),
            player(2, 1500.0, 60.0),
            player(3, 1900.0, 250.0),
        ])
    };
    assert_eq!(ladder().row_of(secret(3).hash()).unwrap().rank, 3);
    let gain_after = |days: i64| {
        let seats = [1, 2].map(|number| (secret(number).hash(), Name::default()));
        ladder().record(&seats, Some(Seat(0)), UnixSeconds(days * 86_400))[0].1.change.unwrap()
    };
    assert_eq!(gain_after(0), 10);
    assert!(gain_after(365) > 50);
}
