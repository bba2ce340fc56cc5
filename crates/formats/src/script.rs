//! Scripts: timed key presses, one a line.

use std::str::FromStr;

use minofall_engine::text::{BadValue, TextError, quoted};
use minofall_engine::{Event, Game, Input, Micros, Timed, named_enum};

use crate::meaningful_lines;

/// A list of timed inputs, which can be read from text such as this:
///
/// ```text
/// 0    press left
/// 250  release left   # a comment
/// 300  tap hard
/// 1000 end
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    pub inputs: Vec<Timed<Input>>,
    /// When the clock stops: at `end`, or else at the last input.
    pub end: Micros,
}

named_enum! {
    enum Verb {
        Press = "press",
        Release = "release",
        Tap = "tap",
        End = "end",
    }
}

/// A game in which so much happens that playing it would look like a hang.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error(
    "the game is too long: the limits are {MOST_PIECES} pieces and {MOST_STEPS} falls and shifts"
)]
pub struct TooLong;

pub(crate) const MOST_PIECES: u32 = 500_000;
pub(crate) const MOST_STEPS: u64 = 20_000_000;

impl Script {
    pub(crate) const LONGEST: Micros = Micros::from_secs(1_000 * 60 * 60);

    /// Plays the script, showing each event to `observe`.
    pub fn play(
        &self,
        game: &mut Game,
        mut observe: impl FnMut(&Timed<Event>),
    ) -> Result<(), TooLong> {
        for input in &self.inputs {
            run_until(game, input.at, &mut observe)?;
            game.apply(input.at, input.what).iter().for_each(&mut observe);
        }
        run_until(game, self.end, &mut observe)
    }

    fn add_line(&mut self, line: &str) -> Result<Verb, String> {
        let mut words = line.split_whitespace();
        let mut word = || words.next().unwrap_or_default();
        let explain = |error: BadValue| error.to_string();

        let at = Micros::parse_millis(word(), Self::LONGEST).map_err(explain)?;
        if at < self.end {
            return Err(format!("time goes back from {} to {at}", self.end));
        }
        self.end = at;

        let verb = word().parse().map_err(explain)?;
        if verb != Verb::End {
            let action = word().parse().map_err(explain)?;
            if verb != Verb::Release {
                self.inputs.push(Timed { at, what: Input::Press(action) });
            }
            if verb != Verb::Press {
                self.inputs.push(Timed { at, what: Input::Release(action) });
            }
        }
        match word() {
            "" => Ok(verb),
            extra => Err(format!("{} is left over; a line holds one input", quoted(extra))),
        }
    }
}

/// A second at a time, so that hours without a key do not pile their events up in memory.
fn run_until(
    game: &mut Game,
    time: Micros,
    observe: &mut impl FnMut(&Timed<Event>),
) -> Result<(), TooLong> {
    loop {
        let stop = game.next_deadline().map_or(time, |due| time.min(due + Micros::from_secs(1)));
        game.advance_to(stop).iter().for_each(&mut *observe);
        if game.steps() > MOST_STEPS || game.progress().pieces > MOST_PIECES {
            return Err(TooLong);
        }
        if stop == time {
            return Ok(());
        }
    }
}

impl FromStr for Script {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let mut script = Self::default();
        let mut has_ended = false;
        for (line, words) in meaningful_lines(text) {
            if has_ended {
                return Err(TextError { line, cause: "nothing may follow `end`".to_owned() });
            }
            let verb = script.add_line(words).map_err(|cause| TextError { line, cause })?;
            has_ended = verb == Verb::End;
        }
        Ok(script)
    }
}
