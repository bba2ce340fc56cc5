use minofall_app::PadButton::*;
use minofall_app::*;
use minofall_engine::{Micros, Mode};

use crate::driver::*;

impl Driver {
    fn pad(&mut self, device: u32, change: PadChange) -> &mut Self {
        self.reply(Reply::Pad(PadEvent { at: self.now, device, change }))
    }

    fn push(&mut self, button: PadButton, percent: u8) -> &mut Self {
        self.pad(1, PadChange::Pushed { control: PadControl::Standard(button), percent })
    }

    fn tap(&mut self, buttons: &[PadButton]) -> &mut Self {
        buttons.iter().fold(self, |game, &button| game.push(button, 100).push(button, 0))
    }
}

#[test]
fn a_pad_pulled_out_lets_go_and_works_the_same_when_it_is_back() {
    let mut game = Driver::start(squares());
    game.push(Left, 100).keys("50").pad(1, PadChange::Unplugged);
    assert_eq!(game.keys("900").piece().left(), 3);
    let left = PadChange::Pushed { control: PadControl::Standard(Left), percent: 100 };
    assert_eq!(game.pad(2, left).pad(2, left).piece().left(), 2);
}

#[test]
fn a_trembling_trigger_drops_one_piece() {
    let mut game = Driver::start(squares());
    for percent in [48, 52, 49, 53, 100] {
        game.push(RightTrigger, percent);
    }
    assert_eq!(game.play().0.board.unwrap().blocks().count(), 4);
    assert_eq!(
        game.push(RightTrigger, 10).push(RightTrigger, 60).play().0.board.unwrap().blocks().count(),
        8
    );
}

#[test]
fn a_pads_press_counts_from_its_stamp_even_if_a_later_key_is_read_first() {
    let mut game = Driver::start(squares());
    let change = PadChange::Pushed { control: PadControl::Standard(StickLeft), percent: 90 };
    game.world.replies.push_back(Reply::Pad(PadEvent {
        at: game.now + Micros(1),
        device: 1,
        change,
    }));
    // DAS and two repeats have passed by the time that anyone looks.
    assert_eq!(game.keys("234 Space").play().0.board.unwrap().blocks().next().unwrap().0.x, 0);
}

#[test]
fn a_lost_sprint_is_named_retried_and_quit_by_pad_alone() {
    let mut game = Driver::start(game_of(Mode::Sprint, "XX/XX", ""));
    game.tap(&[Up; 11]).keys("2000").tap(&[Down, Down, South, Right, Down, Right, Down, Up, South]);
    assert_eq!(game.world.games()[0].name, "BA");
    assert_eq!(game.tap(&[Select]).screen(), "Sprint");
    assert_eq!(game.play().1.key_hints[3].keys, ["↑", "X"]);
    assert_eq!(game.tap(&[Start, StickUp, South]).screen(), "Title");
    assert!(game.tap(&[East, South]).app.has_quit());
}

#[test]
fn a_held_direction_repeats_in_a_menu() {
    let mut game = Driver::start(Launch::default());
    game.click("Game options").tap(&[Down]).push(Right, 100).keys("379");
    assert_eq!(game.value("Starting level"), "2");
    assert_eq!(game.app.next_change(game.now), Some(game.now + Micros::from_millis(1)));
    assert_eq!(game.keys("1 55 55").push(Right, 0).keys("900").value("Starting level"), "5");
}

#[test]
fn any_button_of_a_joystick_can_be_bound() {
    let odd = |percent| PadChange::Pushed { control: PadControl::Other(17), percent };
    let mut game = Driver::start(squares());
    game.tap(&[Start])
        .click("Settings")
        .click("Gamepad")
        .tap(&[South])
        .pad(4, odd(100))
        .pad(4, odd(0));
    assert_eq!(
        game.saved_settings().keys.controls(Purpose::Left).last().unwrap().to_string(),
        "pad:17"
    );
    assert_eq!(game.tap(&[East, East, East]).pad(4, odd(100)).piece().left(), 3);
}

#[test]
fn a_pad_is_not_heard_while_another_window_has_the_focus() {
    let mut game = Driver::start(Launch::default());
    game.app.set_focus(game.now, false);
    assert_eq!(game.tap(&[South]).screen(), "Title");
    game.app.set_focus(game.now, true);
    assert_eq!(game.tap(&[South]).screen(), "Marathon");
}
