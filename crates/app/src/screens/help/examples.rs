//! The scoring demonstration: short scenes that the real engine plays and scores.

use std::sync::Arc;

use minofall_engine::{Action, Event, Handling, Input, Micros, SoftDrop, Timed};
use minofall_play::{ScriptedGame, small_game};

pub(crate) struct Example {
    /// The key of its message.
    pub key: &'static str,
    board: &'static str,
    queue: &'static str,
    /// These keys are tapped one after another.
    keys: &'static str,
}

const fn example(
    key: &'static str,
    board: &'static str,
    queue: &'static str,
    keys: &'static str,
) -> Example {
    Example { key, board, queue, keys }
}

pub(crate) const EXAMPLES: [Example; 11] = [
    example("lesson-single", "J........O JJJL....OO", "I", "right hard"),
    example("lesson-double", "J......... JJJSS..ZZL IIIIS..LLL", "O", "right hard"),
    example(
        "lesson-triple",
        "OO........ OOSSZZT..J LSSIIIIT.J LLLOOJJJ.J",
        "L",
        "ccw right right right right hard",
    ),
    example(
        "lesson-quad",
        "J......... JJJSSZZOO. LLLSSTZOO. LIIIITTJJ. OOZZSTLLJ.",
        "I",
        "cw right right right right hard",
    ),
    example("lesson-mini", "......OO.. .JJJLLOOSS", "T", "left left left soft cw hard"),
    example("lesson-spin-single", "JJJS...... OOS...ZZLL .OSS.IIIIL", "T", "cw soft cw hard"),
    example("lesson-spin-double", "JJJS...... OOS...ZZLL OOSS.IIIIL", "T", "cw soft cw hard"),
    example(
        "lesson-spin-triple",
        "JJ........ J......... J.SSZZOOLL I..SSZOOLT I.JJJIIIIT",
        "T",
        "soft left left cw hard",
    ),
    example(
        "lesson-back-to-back",
        "J......... JJJSS.ZZOO LLSST.TZOO LIIII.TTJJ OOZZS.LLJJ OOJZS.SLLT JJJTS.SIIT LLTTT.ZZIT LLOOS.SZZI",
        "IOI",
        "cw hard right right right right hard cw hard",
    ),
    example("lesson-combo", "J......... JJJ....ZZL OOS....TZL OOS....TLL", "III", "hard hard hard"),
    example("lesson-perfect", "JIIIILL..T JJJZZZL..T", "O", "right right right hard"),
];

/// One example being played.
pub(crate) struct Demo {
    pub index: usize,
    pub script: ScriptedGame,
    /// What the last lock of each example scores.
    pub points: Arc<[u64]>,
    last_tap: Micros,
}

impl Demo {
    /// How long the result stays in view.
    const AFTERGLOW: Micros = Micros::from_millis(2_200);

    pub fn new(now: Micros) -> Self {
        let points = (0..EXAMPLES.len()).map(|index| {
            let mut demo = Self::of(index, Arc::default(), Micros::ZERO);
            demo.script.advance_to(demo.last_tap);
            demo.script.shown.recent().fold(0, |last, moment| match moment.event {
                Event::Locked(lock) => lock.points,
                _ => last,
            })
        });
        Self::of(0, points.collect(), now)
    }

    pub fn show(&mut self, index: usize, now: Micros) {
        *self = Self::of(index % EXAMPLES.len(), self.points.clone(), now);
    }

    /// Plays on, and goes to the next example when this one is over.
    pub fn advance_to(&mut self, now: Micros) {
        if self.script.time(now) >= self.last_tap + Self::AFTERGLOW {
            self.show(self.index + 1, now);
        }
        self.script.advance_to(now);
    }

    fn of(index: usize, points: Arc<[u64]>, now: Micros) -> Self {
        let example = &EXAMPLES[index];
        let handling = Handling { soft_drop: SoftDrop::INSTANT, ..Handling::default() };
        let mut at = Micros::from_millis(700);
        let tap = |word: &str| {
            let action: Action = word.parse().expect("a test plays every example");
            at += Micros::from_millis(if action.direction().is_some() { 170 } else { 420 });
            [Input::Press(action), Input::Release(action)].map(|what| Timed { at, what })
        };
        let taps: Vec<_> = example.keys.split(' ').flat_map(tap).collect();
        let script =
            ScriptedGame::new(small_game(example.board, example.queue, handling, 0), taps, now);
        Self { index, script, points, last_tap: at }
    }
}
