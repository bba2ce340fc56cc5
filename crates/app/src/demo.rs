//! The scoring demonstration: short scenes that the real engine plays and scores.

use std::collections::VecDeque;
use std::sync::Arc;

use minofall_engine::{
    Action, BuiltIn, Event, Game, Height, Input, Micros, Mode, Ruleset, Setup, SoftDrop,
};
use minofall_formats::{read_board, read_queue};

use crate::play::Stage;

pub(crate) struct Lesson {
    /// Of its message.
    pub key: &'static str,
    board: &'static str,
    queue: &'static str,
    /// Tapped one after another.
    keys: &'static str,
}

const fn lesson(
    key: &'static str,
    board: &'static str,
    queue: &'static str,
    keys: &'static str,
) -> Lesson {
    Lesson { key, board, queue, keys }
}

pub(crate) const LESSONS: [Lesson; 11] = [
    lesson("lesson-single", "J........O JJJL....OO", "I", "right hard"),
    lesson("lesson-double", "J......... JJJSS..ZZL IIIIS..LLL", "O", "right hard"),
    lesson(
        "lesson-triple",
        "OO........ OOSSZZT..J LSSIIIIT.J LLLOOJJJ.J",
        "L",
        "ccw right right right right hard",
    ),
    lesson(
        "lesson-quad",
        "J......... JJJSSZZOO. LLLSSTZOO. LIIIITTJJ. OOZZSTLLJ.",
        "I",
        "cw right right right right hard",
    ),
    lesson("lesson-mini", "......OO.. .JJJLLOOSS", "T", "left left left soft cw hard"),
    lesson("lesson-spin-single", "JJJS...... OOS...ZZLL .OSS.IIIIL", "T", "cw soft cw hard"),
    lesson("lesson-spin-double", "JJJS...... OOS...ZZLL OOSS.IIIIL", "T", "cw soft cw hard"),
    lesson(
        "lesson-spin-triple",
        "JJ........ J......... J.SSZZOOLL I..SSZOOLT I.JJJIIIIT",
        "T",
        "soft left left cw hard",
    ),
    lesson(
        "lesson-back-to-back",
        "J......... JJJSS.ZZOO LLSST.TZOO LIIII.TTJJ OOZZS.LLJJ OOJZS.SLLT JJJTS.SIIT LLTTT.ZZIT LLOOS.SZZI",
        "IOI",
        "cw hard right right right right hard cw hard",
    ),
    lesson("lesson-combo", "J......... JJJ....ZZL OOS....TZL OOS....TLL", "III", "hard hard hard"),
    lesson("lesson-perfect", "JIIIILL..T JJJZZZL..T", "O", "right right right hard"),
];

/// One lesson being played.
pub(crate) struct Demo {
    pub index: usize,
    pub stage: Stage,
    /// What the last lock of each lesson scores.
    pub points: Arc<[u64]>,
    started: Micros,
    taps: VecDeque<(Micros, Action)>,
    length: Micros,
}

impl Demo {
    pub fn new(now: Micros) -> Self {
        let points = (0..LESSONS.len()).map(|index| {
            let mut demo = Self::of(index, Arc::default(), Micros::ZERO);
            demo.play_until(demo.taps.back().map_or(Micros::ZERO, |&(at, _)| at));
            demo.stage.recent().fold(0, |last, event| match event.what {
                Event::Locked(lock) => lock.points,
                _ => last,
            })
        });
        Self::of(0, points.collect(), now)
    }

    pub fn show(&mut self, index: usize, now: Micros) {
        *self = Self::of(index % LESSONS.len(), self.points.clone(), now);
    }

    /// Plays on, and goes to the next lesson when this one is over.
    pub fn advance_to(&mut self, now: Micros) {
        if self.time(now) >= self.length {
            self.show(self.index + 1, now);
        }
        self.play_until(self.time(now));
    }

    pub fn time(&self, now: Micros) -> Micros {
        now - self.started
    }

    pub fn is_played_out(&self) -> bool {
        self.taps.is_empty()
    }

    fn play_until(&mut self, time: Micros) {
        while let Some((at, action)) = self.taps.pop_front_if(|(at, _)| *at <= time) {
            self.stage.apply(at, Input::Press(action));
            self.stage.apply(at, Input::Release(action));
        }
        self.stage.advance_to(time);
    }

    fn of(index: usize, points: Arc<[u64]>, started: Micros) -> Self {
        const TESTED: &str = "a test plays every lesson";
        let (lesson, rules) = (&LESSONS[index], Arc::new(demo_rules()));
        let mut setup = Setup::new(rules.clone(), Mode::Sprint);
        setup.handling.soft_drop = SoftDrop::INSTANT;
        setup.board = read_board(&lesson.board.replace(' ', "\n"), &rules).expect(TESTED);
        setup.queue = read_queue(lesson.queue, &rules).expect(TESTED);

        let mut at = Micros::from_millis(700);
        let tap = |word: &str| {
            let action: Action = word.parse().expect(TESTED);
            at += Micros::from_millis(if action.direction().is_some() { 170 } else { 420 });
            (at, action)
        };
        let taps = lesson.keys.split(' ').map(tap).collect();
        let stage = Stage::new(Game::new(setup).expect(TESTED));
        Self { index, stage, points, started, taps, length: at + Micros::from_millis(2_200) }
    }
}

/// The modern rules in a short well.
fn demo_rules() -> Ruleset {
    let shortened =
        BuiltIn::Modern.rules().edited(|sheet| sheet.board.height = Height::clamped(13));
    shortened.expect("the seven pieces fit any size")
}
