//! Rooms that visitors create: their owners, their bots, their chat and their listing.

use minofall_engine::Action::HardDrop;
use minofall_engine::text::Bounded;
use minofall_formats::Recording;
use minofall_formats::net::{
    Directory, Goal, MemberId, OwnerCommand::*, Part, Refusal, Remark, ToClient, ToServer,
};
use minofall_versus::{Connection, Order, RoomPlan};

use crate::world::*;

/// The first client has created the room, and the others have joined it.
fn room_of(people: usize) -> World {
    let mut world = World::with(RoomPlan::public(match_rules("", 1)));
    world.add(hello(Part::default(), Goal::NewRoom(match_rules("", 1))), 0);
    world.wait(500);
    (1..people).for_each(|_| _ = world.invite());
    world.wait(500);
    world
}

impl World {
    fn invite(&mut self) -> &mut SimulatedClient {
        let code = self.room_client(0).code().unwrap().clone();
        self.add(hello(Part::default(), Goal::Join(code)), 0)
    }

    fn id(&self, index: usize) -> MemberId {
        self.room_client(index).me().unwrap().id
    }

    fn say(&mut self, index: usize, text: &str) {
        self.clients[index].room_client.say(Remark::Text(text.parse().unwrap()));
    }

    pub fn directory(&mut self, goal: Goal) -> Directory {
        let text = ToServer::Hello(hello(Part::default(), goal)).to_text();
        self.server.open(Connection(0), [10, 9, 9, 9].into());
        self.server.hear(Connection(0), &text, self.now);
        let Order::Send(_, answer) = &self.server.take_orders()[0] else { panic!("no answer") };
        let Some(ToClient::Directory(directory)) = ToClient::from_text(answer) else {
            panic!("{answer}")
        };
        directory
    }
}

#[test]
fn only_the_owner_sets_the_rules_and_everyone_must_agree_to_them() {
    let (mut world, narrow) = (room_of(2), match_rules("board.width = 6", 3));
    world.command(1, SetRules(narrow.clone()));
    assert_eq!(world.room_client(0).match_rules(), Some(&match_rules("", 1)));
    world
        .send(1, ToServer::Ready(true))
        .command(0, SetRules(narrow.clone()))
        .send(0, ToServer::Ready(true));
    assert!(world.room_client(0).current_match().is_none());

    // A change in mid-match is for the next one, also to someone who comes in late.
    world.get_ready().wait(500).command(0, SetRules(match_rules("", 1))).invite();
    assert_eq!(*world.wait(500).current_match(2).match_rules(), narrow);
}

#[test]
fn the_servers_bots_play_a_match_that_verifies() {
    let mut world = room_of(1);
    [9, 3]
        .into_iter()
        .for_each(|level| _ = world.command(0, AddBot { level: Bounded::clamped(level) }));
    let members = &world.room_client(0).roster().members;
    let labels = members.iter().map(|it| (it.name.to_string(), it.is_bot));
    assert!(
        labels
            .eq([("Ann", false), ("Bot 9", true), ("Bot 3", true)].map(|(a, b)| (a.to_owned(), b)))
    );

    world.get_ready().wait(4_000).tap(0, &[HardDrop; 20]).finish(1, |_| ());
    let replay = &world.kept[0];
    assert_eq!(replay.entrants[replay.winner().unwrap().0].name.to_string(), "Bot 9");
    assert_eq!(world.current_match(0).replay(), *replay);
    Recording::Match(replay.clone()).verify().unwrap();

    // Bots begin no match among themselves, and keep no room open.
    world.send(0, ToServer::Choose(Part { is_spectator: true, ..Part::default() }));
    assert!(world.wait(1_000).current_match(0).is_over());
    assert_eq!(world.send(0, ToServer::Leave).server.room_count(), 0);
}

#[test]
fn a_removed_player_is_told_and_stays_out() {
    let mut world = room_of(3);
    let (owner, guest) = (world.id(0), world.id(1));
    assert_eq!(world.command(1, Remove(owner)).refusal(0), None);
    assert_eq!(world.command(0, Remove(guest)).refusal(1), Some(Refusal::Removed));
    world.invite().address = world.clients[1].address;
    world.invite();
    assert_eq!([3, 4].map(|index| world.wait(500).refusal(index)), [Some(Refusal::Removed), None]);
}

#[test]
fn a_room_changes_hands_when_asked_and_when_its_owner_has_gone() {
    let mut world = room_of(3);
    let [first, second, third] = [0, 1, 2].map(|index| world.id(index));
    let owner = |world: &mut World| world.room_client(1).roster().owner;
    assert_eq!(owner(world.command(0, HandOver(third))), Some(third));
    assert_eq!(owner(world.send(2, ToServer::Leave)), Some(first));
    world.clients[2].is_cut = true;
    world.clients[0].is_cut = true;
    assert_eq!(owner(world.wait(170_000)), Some(first));
    assert_eq!(owner(world.wait(20_000)), Some(second));
}

#[test]
fn chat_reaches_those_who_were_away_once_but_not_those_who_come_later() {
    let mut world = room_of(2);
    world.say(0, "<b>one</b>");
    world.wait(500).clients[1].is_cut = true;
    world.say(0, "two");
    world.wait(25_000).clients[1].is_cut = false;
    world.invite();
    let heard =
        Vec::from_iter(world.wait(4_000).room_client(1).chat().iter().map(|it| it.remark.clone()));
    assert_eq!(heard, ["<b>one</b>", "two"].map(|text| Remark::Text(text.parse().unwrap())));
    assert!(world.room_client(2).chat().is_empty());
}

#[test]
fn a_line_that_a_drop_has_lost_is_said_once_when_the_connection_is_back() {
    // After 100 ms the line has arrived, and only its echo is lost.
    for millis in [0, 100] {
        let mut world = room_of(2);
        world.say(1, "hello");
        world.wait(millis).clients[1].is_cut = true;
        world.wait(6_000).clients[1].is_cut = false;
        assert_eq!(world.wait(4_000).room_client(0).chat().len(), 1);
    }
}

#[test]
fn chat_is_limited_for_each_member_and_each_address() {
    let mut world = room_of(2);
    (0..9).for_each(|_| world.say(1, "spam"));
    assert_eq!(world.wait(300).room_client(0).chat().len(), 5);
    assert!(world.clients[1].room_client.take_too_talkative());

    (0..10).for_each(|_| world.invite().address = [10, 1, 1, 1].into());
    world.wait(500);
    (0..50).for_each(|line| world.say(2 + line % 10, "spam"));
    world.wait(200).say(0, "last");
    assert_eq!(world.wait(300).room_client(0).chat().back().unwrap().number, 5 + 30);
}

#[test]
fn a_room_is_found_only_while_it_is_listed_and_one_stranger_cannot_fill_it() {
    let mut world = room_of(2);
    let listed = |world: &mut World| world.directory(Goal::Browse(None)).rooms;
    assert_eq!(listed(world.command(1, SetListed(true))), []);
    let rooms = listed(world.command(0, SetListed(true)).get_ready().wait(500));
    assert_eq!(
        (Some(&rooms[0].code), rooms[0].members, rooms[0].is_playing),
        (world.room_client(0).code(), 2, true)
    );

    (0..6).for_each(|_| world.invite().address = [10, 1, 1, 1].into());
    assert_eq!(world.wait(500).room_client(0).roster().members.len(), 2 + 4);
    // The places of those who have closed their tabs are no bar to their neighbours.
    world.clients.truncate(2);
    world.wait(21_000).invite().address = [10, 1, 1, 1].into();
    assert!(world.wait(500).room_client(2).is_live());
    assert_eq!(listed(world.command(0, SetListed(false))), []);
}
