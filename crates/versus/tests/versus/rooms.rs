//! Honest players on bad connections.

use minofall_engine::Action::{HardDrop, Hold, Left};
use minofall_engine::{Handicap, Input, Micros, Seat, text::Bounded};
use minofall_formats::net::{Goal, Part, Refusal, ToServer};
use minofall_formats::{Recording, Retirement};
use minofall_versus::{Connection, DisconnectReason, Order};

use crate::world::*;

const SPECTATOR: fn() -> Part = || Part { is_spectator: true, ..Part::default() };

#[test]
fn attacks_of_four_and_six_that_cross_in_150_ms_leave_two() {
    let slabs = "
        board.width = 4
        attack = { lines = [0, 0, 0, 4, 6], combo = [0], perfect_clear = 0, perfect_clear_replaces = false }
        pieces = [
            { letter = 'A', shape = 'XXXX/XXXX/XXXX', colour = '#FFFFFF' },
            { letter = 'B', shape = 'XXXX/XXXX/XXXX/XXXX', colour = '#FFFFFF' },
        ]";
    let mut world = World::playing(&match_rules(slabs, 1), &[0, 0]);
    // Either piece clears itself. The first bag has both, so a hold brings the other.
    let game = world.wait(3_000).room_client(0).own_board().unwrap().0;
    let is_small_first = game.rules().kind('A') == Ok(game.piece().unwrap().kind);
    world.tap(usize::from(is_small_first), &[Hold]);
    world.tap(0, &[HardDrop]).wait(20).tap(1, &[HardDrop]).wait(1_000);

    for (index, sent, waiting) in [(0, 4, 2), (1, 6, 0)] {
        let own = world.room_client(index).own_board().unwrap().0;
        let seen = world.current_match(1 - index).referee().game(Seat(index));
        assert_eq!(
            (own.rows_sent(), own.incoming_rows(), seen.incoming_rows()),
            (sent, waiting, waiting)
        );
    }
}

#[test]
fn everyone_agrees_on_every_board_through_lag_and_cuts() {
    let mut world = World::playing(&match_rules("garbage.delay_ms = 300", 2), &[7, 6, 4]);
    let mut second = 0;
    world.finish(1, |world| {
        second += 1;
        for (index, client) in (0..).zip(&mut world.clients) {
            client.is_cut = (second + 9 * index) % 40 < 1 + index;
            client.delay = Micros::from_millis(40 + (second * 37 + index * 91) % 200);
        }
        if second == 20 {
            world.join(SPECTATOR(), 0);
        }
    });
    let replay = &world.kept[0];
    assert_eq!(replay.wins(replay.winner().unwrap()), 2);
    assert!(replay.entrants.iter().all(|entrant| entrant.retirement.is_none()));
    assert!((0..4).all(|index| world.current_match(index).replay() == *replay));

    let recording = Recording::Match(replay.clone());
    let stored = Recording::from_bytes(&recording.to_bytes().unwrap()).unwrap();
    stored.verify().unwrap();
    assert_eq!(stored, recording);
}

#[test]
fn a_board_plays_on_while_cut_off_and_the_referee_catches_up() {
    let mut world = World::playing(&match_rules("", 1), &[0, 0]);
    world.wait(3_000).clients[0].is_cut = true;
    for placed in 1..=5 {
        world.tap(0, &[HardDrop]);
        assert_eq!(world.room_client(0).own_board().unwrap().0.progress().pieces, placed);
        world.wait(2_800);
    }
    assert!(world.room_client(1).is_away(Seat(0)));
    world.clients[0].is_cut = false;
    world.wait(2_500);
    assert!(!world.room_client(1).is_away(Seat(0)));
    let own = world.room_client(0).own_board().unwrap().0;
    let seen = world.current_match(1).referee().game(Seat(0));
    assert_eq!((own.board(), seen.progress().pieces), (seen.board(), 5));
}

#[test]
fn a_player_who_stays_away_forfeits_and_comes_back_to_the_result() {
    let mut world = World::playing(&match_rules("", 3), &[0, 0]);
    world.wait(3_000).clients[0].is_cut = true;
    assert!(world.wait(16_000).kept.is_empty());
    world.wait(1_500).clients[0].is_cut = false;
    assert_eq!(world.kept[0].winner(), Some(Seat(1)));
    assert_eq!(world.kept[0].entrants[0].retirement, Some(Retirement::Gone));
    assert!(world.wait(4_000).room_client(0).is_live());
    assert_eq!(world.current_match(0).replay(), world.kept[0]);
    assert_eq!(world.room_client(1).roster().members.len(), 2);
}

#[test]
fn a_reloaded_player_has_their_seat_back_at_any_moment_of_a_match() {
    let mut world = World::playing(&match_rules("garbage.delay_ms = 300", 2), &[8, 7]);
    let (mut second, mut reloads) = (0, 0);
    world.finish(1, |world| {
        second += 1;
        // Every other reload comes after a blip, in which inputs and attacks were lost.
        world.clients[0].is_cut = second % 14 == 6;
        if second % 7 == 0 {
            world.reload(0, 8);
            reloads += 1;
        }
    });
    let replay = &world.kept[0];
    assert!(reloads > 4 && replay.entrants.iter().all(|entrant| entrant.retirement.is_none()));
    assert_eq!(world.current_match(1).replay(), *replay);
    assert_eq!(world.room_client(1).roster().members.len(), 2);
    Recording::Match(replay.clone()).verify().unwrap();
}

#[test]
fn a_reload_lets_go_of_held_keys_and_takes_the_attacks_that_it_missed() {
    let mut world = World::playing(&match_rules(SLABS, 1), &[0, 0]);
    world.wait(3_000).clients[0].room_client.apply(Input::Press(Left));
    world.wait(500).clients[0].is_cut = true;
    world.tap(1, &[HardDrop]).wait(1_000).reload(0, 0).wait(1_000);
    let (game, _) = world.room_client(0).own_board().unwrap();
    assert_eq!((game.is_down(Left), game.incoming_rows()), (false, 4));
    assert_eq!(world.current_match(1).referee().game(Seat(0)).incoming_rows(), 4);
}

#[test]
fn a_second_tab_takes_the_seat_and_the_first_does_not_fight_for_it() {
    let mut world = World::playing(&match_rules("", 1), &[0, 0]);
    let goal = Goal::Rejoin(world.room_client(0).way_back().unwrap());
    world.add(hello(Part::default(), goal), 0);
    assert_eq!(world.wait(5_000).refusal(0), Some(Refusal::Replaced));
    assert!(world.room_client(2).is_live() && world.room_client(2).own_seat() == Some(Seat(0)));
}

#[test]
fn a_tab_that_comes_back_after_a_copy_has_played_takes_up_the_copys_board() {
    let mut world = World::playing(&match_rules("", 1), &[0, 0]);
    world.wait(3_000).clients[0].is_cut = true;
    world.tap(0, &[Left, HardDrop]);
    let goal = Goal::Rejoin(world.room_client(0).way_back().unwrap());
    world.add(hello(Part::default(), goal), 0);
    world.wait(1_000).tap(2, &[HardDrop; 2]).wait(1_000).clients[0].is_cut = false;
    world.wait(3_000).tap(0, &[HardDrop]).wait(1_000);
    let seen = world.current_match(1).referee().game(Seat(0));
    assert_eq!(
        (world.room_client(0).own_board().unwrap().0.board(), seen.progress().pieces),
        (seen.board(), 3)
    );
}

#[test]
fn a_hello_that_arrives_after_its_connection_was_given_up_throws_nobody_out() {
    let mut world = World::playing(&match_rules("", 1), &[0, 0]);
    // The client dials, says hello into a slow line, and dials again.
    world.clients[0].room_client.dial();
    world.wait(100).clients[0].room_client.dial();
    let goal = Goal::Rejoin(world.wait(1_000).room_client(0).way_back().unwrap());
    world.server.open(Connection(0), world.clients[0].address);
    world.server.hear(
        Connection(0),
        &ToServer::Hello(hello(Part::default(), goal)).to_text(),
        world.now,
    );
    assert!(world.wait(2_000).room_client(0).is_live());
}

#[test]
fn spectators_who_keep_catching_up_are_slowed_and_cost_no_player_their_reload() {
    let mut world = World::playing(&match_rules(SLABS, 1), &[0, 0]);
    world.wait(3_000);
    // Each lock is an entry of the journal, and the two boards' attacks cancel.
    for _ in 0..1_600 {
        world.tap(0, &[HardDrop]).tap(1, &[HardDrop]).wait(25);
    }
    world.join(SPECTATOR(), 0);
    let goal = Goal::Rejoin(world.wait(500).room_client(2).way_back().unwrap());
    let text = ToServer::Hello(hello(SPECTATOR(), goal)).to_text();
    let is_refused = (1_000..1_200).map(Connection).any(|connection| {
        world.server.open(connection, world.clients[2].address);
        world.server.hear(connection, &text, world.now);
        world.server.take_orders().contains(&Order::Close(connection))
    });
    assert!(is_refused && world.kept.is_empty());
    assert!(world.reload(0, 0).wait(250).room_client(0).is_live());
}

#[test]
fn a_member_who_is_away_keeps_their_place_for_ten_minutes_and_holds_up_no_match() {
    let mut world = World::new(&match_rules("", 1));
    (0..3).for_each(|_| world.join(Part::default(), 0));
    let id = world.wait(500).room_client(2).me().unwrap().id;
    world.clients[2].is_cut = true;
    assert!(world.get_ready().wait(15_000).room_client(0).current_match().is_none());
    assert_eq!(world.wait(7_000).current_match(0).record().entrants.len(), 2);

    world.wait(570_000).clients[2].is_cut = false;
    assert!(world.room_client(2).is_cut_off());
    assert_eq!(world.wait(4_000).room_client(2).me().unwrap().id, id);

    // After longer than that they come back by themselves too, but as a newcomer.
    world.clients[2].is_cut = true;
    assert_eq!(world.wait(610_000).room_client(0).roster().members.len(), 2);
    world.clients[2].is_cut = false;
    assert_ne!(world.wait(4_000).room_client(2).me().unwrap().id, id);
}

#[test]
fn a_closing_server_lets_a_match_end_and_begins_no_other() {
    let mut world = World::playing(&match_rules("", 1), &[0, 0]);
    world.server.close_after_matches();
    world.join(Part::default(), 0);
    assert_eq!(world.wait(4_000).refusal(2), Some(Refusal::Closing));
    assert!(world.reload(1, 0).wait(1_000).room_client(1).is_live());
    world.tap(0, &[HardDrop; 20]).wait(1_000);
    assert_eq!(world.current_match(1).replay(), world.kept[0]);
    assert_eq!([0, 1].map(|index| world.refusal(index)), [Some(Refusal::Closing); 2]);
}

#[test]
fn a_match_waits_for_everyone_and_can_be_played_again() {
    let mut world = World::new(&match_rules("", 1));
    (0..3).for_each(|_| world.join(Part::default(), 0));
    world.wait(500).clients[..2]
        .iter_mut()
        .for_each(|client| client.room_client.send(ToServer::Ready(true)));
    assert!(world.wait(1_000).room_client(0).current_match().is_none());
    let names = world.room_client(2).roster().members.iter().map(|member| member.name.to_string());
    assert_eq!(Vec::from_iter(names), ["Ann", "Ann (2)", "Ann (3)"]);

    // A new handicap needs everyone's agreement afresh.
    let handicap = Handicap { attack_percent: Bounded::clamped(200), ..Handicap::default() };
    world.clients[2].room_client.send(ToServer::Choose(Part { handicap, ..Part::default() }));
    world.wait(500).clients[2].room_client.send(ToServer::Ready(true));
    assert!(world.wait(1_000).room_client(0).current_match().is_none());

    // So does one that is slipped in by way of watching.
    world.clients[2].room_client.send(ToServer::Choose(SPECTATOR()));
    world.clients[0].room_client.send(ToServer::Ready(true));
    world.wait(500).clients[2]
        .room_client
        .send(ToServer::Choose(Part { handicap, ..Part::default() }));
    assert!(world.wait(500).room_client(0).roster().members.iter().all(|member| !member.is_ready));

    for matches in 1..=2 {
        world.get_ready().wait(4_000).get_ready().tap(0, &[HardDrop; 20]).tap(1, &[HardDrop; 20]);
        world.finish(matches, |_| ());
        assert!(world.room_client(0).roster().members.iter().all(|member| !member.is_ready));
        assert_eq!(world.current_match(0).replay(), world.kept[matches - 1]);
        assert_eq!(world.kept[matches - 1].winner(), Some(Seat(2)));
    }
    assert_eq!(world.kept[1].entrants[2].handicap, handicap);
}

#[test]
fn a_ninth_player_watches_and_a_full_room_says_so() {
    let mut world = World::new(&match_rules("", 1));
    (0..25).for_each(|_| world.join(Part::default(), 0));
    world.wait(500).get_ready().wait(500);
    assert_eq!(world.current_match(8).record().entrants.len(), 8);
    assert_eq!([7, 8].map(|index| world.room_client(index).own_seat()), [Some(Seat(7)), None]);
    assert_eq!(
        world.room_client(24).disconnect_reason(),
        Some(&DisconnectReason::Refused(Refusal::Full))
    );
}
