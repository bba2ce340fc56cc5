//! Every screen, in every language and every layout: no text is cut short, runs off the screen or
//! lies over other text.

mod support;

use std::collections::BTreeSet;

use egui::vec2;
use minofall_app::{Language, Launch, Problem};
use minofall_engine::text::Bounded;
use support::{Display, Run, SIDEWAYS, UPRIGHT, faults};

/// Each is a series of keys that starts from the title.
const TOURS: [&str; 33] = [
    "Down*4 Enter Enter Escape Down Enter Down*2 Enter Escape Down*4 Enter Down*3 Enter Enter*6 Escape Down*5 Enter Escape Down*6 Enter",
    "Down*4 Enter Down Enter Escape Down Enter Escape Down Enter Escape Down Enter Escape Down Enter",
    "Down*4 Enter Enter Escape Down Enter Down*4 Enter Down*3 Enter Escape Enter 200*18 Space*15 200*20",
    "Down*4 Enter Enter Escape Down Enter Down*4 Enter Down*3 Enter Escape Enter 200*18 Unplug 30000",
    "Down*4 Enter Enter Escape Down Enter Down*4 Enter Down*3 Enter Escape Enter 200*18 Shutdown",
    "Down*11 Enter Enter Up*2 Enter",
    "Down*3 Enter Down*3 Right*2 Down Right*2 Up*4 Enter 3500 Escape",
    "Down*5 Enter Up*2 Enter",
    "Down*3 Enter Down*2 Right*12 Up*5 Up Enter",
    "Down*3 Enter Down*5 Enter Down*2",
    "Down*3 Enter Enter 3500",
    "Down*7 Enter Up*3 Enter",
    "Down*8 Enter",
    "Down*9 Enter",
    "Down*10 Enter",
    "Enter 3500 Left*4 Space Right*4 Space Left*4 Space Right*4 Space Left*4 Space Right*4 Space Left*4 Space Right*4 Space Left*4 Space Right*4 Space Space*13 3000 Escape Down*10 Enter Down*2",
    "Down*11 Enter Enter",
    "Down*11 Enter Down Enter",
    "Down*11 Enter Down*2 Enter",
    "Down*11 Enter Down*3 Enter",
    "Down*11 Enter Down*4 Enter",
    "Down*11 Enter Down*5 Enter",
    "Down*11 Enter Down*6 Enter",
    "Enter 3500 Space*13 3000 Escape Down*9 Enter Down*2 Enter Up*2 Enter Down",
    "Down*12 Enter Right",
    "Down*5 Enter Up*3 Enter KeyH Escape",
    "Down Enter 3500 Space*13 3000 KeyH Right Down*2 Enter Space",
    "Enter 3500 Space*13 3000 Down*3 Enter Down*5 Enter 3500 Space*13 3000",
    "Down*6 Enter Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter",
    "Down*6 Enter Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter Left Space",
    "Down*6 Enter Down*2 Enter KeyH",
    "Down*6 Enter Down*3 Enter Escape Up*2",
    "Down*6 Enter Down*4 Enter Escape",
];

const CAUSES: [&str; 3] = [
    "/home/someone/.local/share/minofall/replays/sprint-2027-01-04.replay: permission denied",
    "the disk is full",
    "skin.png is missing",
];

fn check(language: Language, scale: u32, notices: usize) {
    let mut displays =
        [vec2(1080.0, 720.0), vec2(640.0, 480.0), UPRIGHT, SIDEWAYS].map(Display::new);
    let mut found = BTreeSet::new();
    for tour in TOURS {
        let mut launch = Launch { locales: vec![language.to_string()], ..Launch::default() };
        launch.page_address = "https://play.example.org/minofall/".parse().ok();
        launch.settings.screen.scale = Bounded::clamped(scale);
        let mut run = Run::new(launch);
        for word in tour.split(' ') {
            run.keys(word);
            for cause in &CAUSES[..notices] {
                run.app.report(Problem::CannotOpen, cause, run.now);
            }
            for display in &mut displays {
                // Phones come last, since only a key takes the app back from touch.
                if display.size.min_elem() < 400.0 {
                    run.app.note_touch();
                }
                let texts = display.draw(&mut run);
                let size = display.size;
                found.extend(faults(&texts).into_iter().map(|it| format!("{size}: {it}")));

                let is_notice = |words: &str| CAUSES.iter().any(|cause| words.contains(cause));
                let (strip, scene): (Vec<_>, Vec<_>) =
                    texts.iter().partition(|it| is_notice(&it.words));
                assert_eq!(strip.len(), notices);
                let floor = strip.iter().map(|it| it.rect.bottom()).fold(f32::MIN, f32::max);
                let above = scene.iter().filter(|it| it.rect.top() < floor);
                found
                    .extend(above.map(|it| format!("{size}: {:?} is among the notices", it.words)));
            }
        }
    }
    assert!(found.is_empty(), "{}", Vec::from_iter(found).join("\n"));
}

#[test]
fn english_fits() {
    check(Language::English, 100, 0);
}

#[test]
fn every_translation_fits() {
    Language::ALL[1..].iter().for_each(|&language| check(language, 100, 0));
}

#[test]
fn every_screen_fits_beneath_three_notices() {
    check(Language::English, 100, 3);
}

#[test]
fn every_screen_fits_at_both_ends_of_the_interface_scale() {
    check(Language::English, 60, 0);
    check(Language::English, 120, 1);
}

#[test]
fn a_click_clears_the_notices() {
    let mut run = Run::new(Launch::default());
    let mut display = Display::new(vec2(1080.0, 720.0));
    run.app.report(Problem::CannotOpen, CAUSES[0], run.now);
    let notice = run.app.view().notices[0].to_owned();
    let place = display.find(&mut run, &notice).center();
    display.mouse(&mut run, &[place]);
    assert!(run.app.view().notices.is_empty());
}
