//! What the app hears from each kind of device.

use super::models::*;
use crate::pads::linux::device::Input::Button;

/// `expected` leaves out the "unplugged" at the end of every script.
#[track_caller]
fn assert_heard(device: Scripted, expected: &str) {
    assert_eq!(device.heard(), format!("{expected}, unplugged"));
}

#[test]
fn face_buttons_go_by_their_place_on_every_make() {
    let clockwise = "south 100, west 100, north 100, east 100";
    // A, X, Y, B.
    assert_heard(xbox_360().presses([0x130, 0x133, 0x134, 0x131]), clockwise);
    assert_heard(xbox_series_over_bluetooth().presses([0x130, 0x133, 0x134, 0x131]), clockwise);
    // Cross, square, triangle, circle.
    assert_heard(dualshock_4().presses([0x130, 0x134, 0x133, 0x131]), clockwise);
    // B, Y, X, A.
    assert_heard(switch_pro().presses([0x130, 0x134, 0x133, 0x131]), clockwise);
}

#[test]
fn the_other_buttons_have_their_names_or_else_their_codes() {
    assert_heard(
        switch_pro().presses(0x135..=0x13e),
        "309 100, left-bumper 100, right-bumper 100, left-trigger 100, right-trigger 100, \
         select 100, start 100, 316 100, stick-press 100, right-stick-press 100",
    );
}

#[test]
fn sticks_are_measured_from_the_middle_of_their_own_range() {
    let expected = "stick-left 50, stick-down 100, right-stick-right 100, right-stick-up 100";
    assert_heard(xbox_360().sends(&[(X, -16384), (Y, 32767), (RX, 32767), (RY, -32768)]), expected);
    assert_heard(dualshock_4().sends(&[(X, 64), (Y, 255), (RX, 255), (RY, 0)]), expected);
    let moves = [(X, 16384), (Y, 65535), (Z, 65535), (RZ, 0)];
    assert_heard(xbox_series_over_bluetooth().sends(&moves), expected);
}

#[test]
fn a_stick_that_trembles_at_rest_says_nothing() {
    assert_eq!(dualshock_4().moves(X, &[125, 131, 122, 133]).heard(), "unplugged");
}

#[test]
fn a_flick_across_the_hat_lets_go_before_it_takes_hold() {
    assert_heard(
        xbox_360().moves(HAT_X, &[1, -1, 0]).moves(HAT_Y, &[-1, 1]),
        "right 100, right 0, left 100, left 0, up 100, up 0, down 100",
    );
}

#[test]
fn a_d_pad_may_be_buttons() {
    let expected = "up 100, down 100, left 100, right 100";
    assert_heard(left_joy_con().presses(0x220..=0x223), expected);
    assert_heard(xbox_360_wireless().presses([0x2c2, 0x2c3, 0x2c0, 0x2c1]), expected);
}

#[test]
fn a_d_pad_that_is_both_hat_and_buttons_acts_once() {
    let pad = xbox_360_wireless()
        .sends(&[(Button(0x2c0), 1), (HAT_X, -1)])
        .sends(&[(Button(0x2c0), 0), (HAT_X, 0)]);
    assert_heard(pad, "left 100, left 0");
}

#[test]
fn analogue_triggers_are_measured_from_their_low_end() {
    let expected = "left-trigger 20, right-trigger 100, left-trigger 0";
    assert_heard(xbox_360().sends(&[(Z, 51), (RZ, 255)]).moves(Z, &[0]), expected);
    let pad = xbox_series_over_bluetooth().moves(BRAKE, &[205]).moves(GAS, &[1023]);
    assert_heard(pad.moves(BRAKE, &[0]), expected);
}

#[test]
fn a_trigger_that_is_both_axis_and_button_acts_once() {
    let pad = dualshock_4()
        .sends(&[(Button(0x139), 1), (RZ, 3)])
        .sends(&[(Button(0x139), 0), (RZ, 0)])
        .sends(&[(Button(0x139), 1), (RZ, 255)])
        .sends(&[(Button(0x139), 0), (RZ, 0)]);
    assert_heard(pad, "right-trigger 100, right-trigger 0");
}

#[test]
fn joysticks_have_the_controls_that_menus_need() {
    let expected = "south 100, east 100, start 100, stick-up 100";
    assert_heard(dragonrise().presses([0x120, 0x121, 0x129]).moves(Y, &[0]), expected);
    assert_heard(fight_stick().presses([0x130, 0x131, 0x139]).moves(Y, &[0]), expected);
    assert_heard(flight_stick().presses([0x120, 0x121, 0x129]).moves(Y, &[0]), expected);
    assert_heard(button_box().presses([0x2c0, 0x2c1]), "south 100, east 100");
}

#[test]
fn further_buttons_and_axes_have_numbers() {
    assert_heard(flight_stick().presses([0x12c, 0x2c0]), "300 100, 704 100");
    assert_heard(dragonrise().moves(RZ, &[0, 255]), "1010 100, 1010 0, 1011 100");
}

#[test]
fn an_axis_that_rests_at_one_end_is_not_held_there() {
    assert_heard(flight_stick().moves(THROTTLE, &[250, 128, 0, 128, 255]), "1012 100, 1012 0");
    assert_heard(fight_stick().moves(RX, &[255, 0]), "1007 100, 1007 0");
}

#[test]
fn the_zeros_from_before_the_first_report_are_not_believed() {
    let stick = flight_stick()
        .opened_before_its_first_report()
        .sends(&[(X, 512), (Y, 512), (THROTTLE, 255)])
        .moves(X, &[0])
        .moves(THROTTLE, &[0, 255]);
    assert_heard(stick, "stick-left 100, 1012 100, 1012 0");
}

#[test]
fn what_is_held_while_plugging_in_works_once_it_is_let_go() {
    let pad = dualshock_4()
        .opened_with(&[(X, 0), (Button(0x130), 1)])
        .moves(X, &[2, 128, 0])
        .moves(Button(0x130), &[0, 1]);
    assert_heard(pad, "stick-left 100, south 100");
}

#[test]
fn moves_lost_in_an_overflow_are_made_up_at_once() {
    let pad = xbox_360()
        .presses([0x130])
        .overflows(&[(HAT_X, 1)], &[(Button(0x130), 0), (HAT_X, -1)])
        .moves(HAT_X, &[0]);
    assert_heard(pad, "south 100, south 0, left 100, left 0");
}

#[test]
fn devices_that_only_look_like_pads_are_never_read() {
    for device in [
        keyboard_with_joystick_buttons(),
        mouse_with_joystick_buttons(),
        dualshock_4_motion_sensors(),
        dualshock_4_touchpad(),
    ] {
        assert_eq!(device.presses([30, 0x120]).moves(X, &[0, 255]).heard(), "");
    }
}

#[test]
fn a_false_pad_with_stuck_axes_holds_nothing_down() {
    let lights = lighting_controller().sends(&[(X, 255), (Y, 7), (Z, 255)]).moves(Y, &[8]);
    assert_eq!(lights.heard(), "unplugged");
}
