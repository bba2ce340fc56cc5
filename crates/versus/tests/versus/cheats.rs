//! Modified clients.

use minofall_engine::Action::HardDrop;
use minofall_engine::{Garbage, Input, Micros, Seat};
use minofall_formats::Retirement;
use minofall_formats::net::{Refusal, Steps, ToServer};
use minofall_versus::DisconnectReason;

use crate::world::*;

/// The first player cheats, and the second attacks them.
fn cheating(mut edit: impl FnMut(&mut Steps) + 'static) -> World {
    let mut world = World::playing(&match_rules(SLABS, 1), &[0, 0]);
    world.wait(3_000).clients[0].tamper = Box::new(move |mut message| {
        if let ToServer::Play { steps, .. } = &mut message {
            edit(steps);
        }
        message
    });
    world.tap(1, &[HardDrop]);
    world
}

fn assert_is_put_out(world: &World, why: Retirement) {
    let replay = &world.kept[0];
    assert_eq!((replay.winner(), replay.entrants[0].retirement), (Some(Seat(1)), Some(why)));
    assert_eq!(world.current_match(1).replay(), *replay);
}

#[test]
fn forged_steps_forfeit_at_once() {
    let shrink_attacks = |steps: &mut Steps| {
        for (_, input) in &mut steps.inputs {
            *input = Input::Attack(1);
        }
    };
    let forgeries: [fn(&mut Steps); 6] = [
        shrink_attacks,
        |steps| steps.inputs.push((steps.clock, Input::Garbage(Garbage { rows: 1, gap: 0 }))),
        |steps| steps.inputs.push((steps.clock, Input::Attack(4))),
        |steps| steps.inputs.push((0, Input::Press(HardDrop))),
        |steps| steps.clock += 1_000_000,
        |steps| steps.inputs.extend([(steps.clock, Input::Release(HardDrop)); 300]),
    ];
    for forge in forgeries {
        let mut world = cheating(forge);
        assert_is_put_out(world.wait(1_000), Retirement::Fouled);
        assert_eq!(
            world.room_client(0).disconnect_reason(),
            Some(&DisconnectReason::Refused(Refusal::Foul))
        );
    }
}

#[test]
fn refusing_garbage_or_slowing_the_clock_counts_as_being_away() {
    let ignore_attacks: fn(&mut Steps) = |steps| steps.inputs.clear();
    let stop_the_clock: fn(&mut Steps) =
        |steps| *steps = Steps::new(&[], Micros::from_millis(3_500));
    for cheat in [ignore_attacks, stop_the_clock] {
        let mut world = cheating(cheat);
        let is_noticed = (0..50).any(|_| world.wait(50).room_client(1).is_away(Seat(0)));
        assert!(is_noticed);
        // Coming back again and again does not help for long.
        assert_is_put_out(world.wait(33_000), Retirement::Gone);
    }
}
