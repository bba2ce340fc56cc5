//! The menus of the review and of practice.

use minofall_engine::Seat;
use minofall_formats::Recording;

use super::rows::Rows;
use super::{Command, Dial, DialStyle, Widget};
use crate::app::{App, CoachAct, Course};
use crate::coaching::{BoardReview, PuzzleSaving};

pub(super) fn welcome(menu: &mut Rows<'_>) {
    menu.button("take-lesson", Command::Coach(CoachAct::Start(Course::Lesson)));
    menu.button("skip-lesson", Command::Back);
}

/// The choice of board comes first, where it keeps its place as the other rows come and go.
pub(super) fn review(menu: &mut Rows<'_>, study: &BoardReview) {
    if let Recording::Match(replay) = &study.recording {
        let board = |round, seat: Seat| Command::Coach(CoachAct::ReviewBoard(round, seat));
        let (name, seats) = (&replay.entrants[study.seat.0].name, replay.seats());
        let seats = seats.map(|seat| board(study.round, seat)).collect();
        menu.pick_one("review-player", study.seat.0, name.to_string(), seats);
        let rounds = (0..replay.rounds.len()).map(|round| board(round, study.seat)).collect();
        menu.pick_one(
            "round",
            study.round,
            menu.position(study.round + 1, replay.rounds.len()),
            rounds,
        );
    }
    if let (Some(place), Some(moment)) = (study.place(), study.moment()) {
        let moments = (0..study.moments.len()).map(|it| Command::Coach(CoachAct::Moment(it)));
        let text = menu.position(place + 1, study.moments.len());
        menu.pick_one("moment", place, text, moments.collect());

        let length = moment.mistake.as_ref().map_or(1, |it| it.better.plays().len());
        if length > 1 {
            let text = menu.position(study.step + 1, length);
            let pick = Box::new(|step| Command::Coach(CoachAct::Step(step as usize)));
            let (position, last) = (study.step as u32, length as u32 - 1);
            menu.add(
                "continuation",
                Widget::Dial(Dial { style: DialStyle::Choice, position, last, text, pick }),
            );
        }

        let key = if moment.mistake.is_some() { "try-again" } else { "drill-this" };
        menu.button(key, Command::Coach(CoachAct::TryAgain));
    }
    let has_puzzles = study.review.mistakes().iter().any(|mistake| mistake.makes_a_puzzle());
    if study.is_finished && study.keeping == PuzzleSaving::IfAsked && has_puzzles {
        menu.button("keep-puzzles", Command::Coach(CoachAct::KeepPuzzles));
    }
}

impl App {
    pub(super) fn drills_menu(&self, menu: &mut Rows<'_>) {
        let start = |course| Widget::Button(Command::Coach(CoachAct::Start(course)));
        menu.add("first-lesson", start(Course::Lesson));
        let puzzles = menu.add("puzzles", start(Course::Puzzles));
        puzzles.help = self.puzzles_help();
        if let Some(count @ 1..) = self.coaching.notebook.as_ref().map(|it| it.due_count) {
            puzzles.label = self.words.with("puzzles-counted", [("count", count)]);
        }
        menu.add("finesse-drill", start(Course::Finesse));
        menu.add("clearing-drill", start(Course::PerfectClears));
        menu.add("opener-drill", start(Course::Openers));
    }

    pub(crate) fn puzzles_help(&self) -> String {
        let notebook = self.coaching.notebook.as_ref();
        match notebook.map(|it| (it.due_count, it.next_in)) {
            Some((count @ 1.., _)) => self.words.with("puzzles-due", [("count", count)]),
            Some((_, Some(wait))) => {
                let (unit, count) = match wait.as_millis().div_ceil(60_000) {
                    minutes @ ..60 => ("minutes", minutes),
                    minutes @ ..1_380 => ("hours", (minutes + 30) / 60),
                    minutes => ("days", (minutes + 720) / 1_440),
                };
                let values =
                    [("unit", fluent_bundle::FluentValue::from(unit)), ("count", count.into())];
                self.words.with("puzzles-later", values)
            }
            _ => self.words.get("puzzles-none"),
        }
    }
}
