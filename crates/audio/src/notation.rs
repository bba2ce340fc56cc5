//! Reads the text in which the tunes are written.
//!
//! ```text
//! tempo 108                   # beats a minute; a bar has four
//!
//! pattern tune lead -18 0.2   # name, instrument, decibels, place from -1 (left) to 1 (right)
//! | e5 - . c5 | a4+c5 |       # its bars, on as many lines as needed
//!
//! pattern beat kick -15 0
//! | a1 (a1) |
//!
//! play tune beat              # together, for the length of the longest; the others repeat
//! play beat                   # and then this, before the whole tune starts again
//! ```
//!
//! A bar is shared equally among its steps. A step is a note (`e5`), a chord (`a4+c5`), either of
//! those played softly (`(e5)`), a rest (`.`), or more of the step before (`-`).

use std::collections::HashMap;
use std::str::FromStr;

use kira::{Decibels, Panning};

use crate::instruments;
use crate::pitch::Pitch;
use crate::score::{Note, Score, fanned_out};
use crate::synth::Instrument;

const BEATS_PER_BAR: f64 = 4.0;
const SOFTLY: Decibels = Decibels(-6.0);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct NotationError {
    line: usize,
    problem: Problem,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
enum Problem {
    #[error("`{found}` is not {expected}")]
    Unexpected { found: String, expected: &'static str },
    #[error("{0} must come first")]
    Missing(&'static str),
}

fn unexpected(found: &str, expected: &'static str) -> Problem {
    Problem::Unexpected { found: found.to_owned(), expected }
}

pub fn read(text: &str) -> Result<Score, NotationError> {
    let mut reader = Reader::default();
    for (index, line) in text.lines().enumerate() {
        let line = line.split_once('#').map_or(line, |(before, _comment)| before).trim();
        reader.read_line(line).map_err(|problem| NotationError { line: index + 1, problem })?;
    }
    Ok(Score::looping(reader.notes, reader.seconds))
}

#[derive(Default)]
struct Reader<'a> {
    bar_seconds: Option<f64>,
    patterns: HashMap<&'a str, Pattern>,
    latest_pattern: &'a str,
    /// The tune so far.
    notes: Vec<Note>,
    seconds: f64,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &'a str) -> Result<(), Problem> {
        match *line.split_whitespace().collect::<Vec<_>>() {
            [] => {}
            ["tempo", tempo] => {
                self.bar_seconds = Some(BEATS_PER_BAR * 60.0 / number::<f64>(tempo)?);
            }
            ["pattern", name, instrument, level, place] => {
                self.patterns.insert(name, Pattern::new(instrument, level, place)?);
                self.latest_pattern = name;
            }
            ["|", ..] => self.read_bars(line)?,
            ["play", ref names @ ..] => self.play(names)?,
            _ => return Err(unexpected(line, "a tempo, pattern, bar or play line")),
        }
        Ok(())
    }

    fn bar_seconds(&self) -> Result<f64, Problem> {
        self.bar_seconds.ok_or(Problem::Missing("a tempo"))
    }

    fn read_bars(&mut self, line: &str) -> Result<(), Problem> {
        let bar_seconds = self.bar_seconds()?;
        let pattern = self.patterns.get_mut(self.latest_pattern);
        let pattern = pattern.ok_or(Problem::Missing("a pattern"))?;
        line.trim_matches('|').split('|').try_for_each(|bar| pattern.add_bar(bar, bar_seconds))
    }

    fn play(&mut self, names: &[&str]) -> Result<(), Problem> {
        let bar_seconds = self.bar_seconds()?;
        let find = |name: &&str| {
            let pattern = self.patterns.get(*name).filter(|pattern| pattern.bars > 0);
            pattern.ok_or_else(|| unexpected(name, "a pattern with bars"))
        };
        let patterns = names.iter().map(find).collect::<Result<Vec<_>, _>>()?;
        let bars = patterns.iter().map(|pattern| pattern.bars).max().unwrap_or(0);
        for (name, pattern) in names.iter().zip(patterns) {
            if bars % pattern.bars != 0 {
                return Err(unexpected(name, "a length that fits into the longest pattern"));
            }
            for first_bar in (0..bars).step_by(pattern.bars) {
                let offset = self.seconds + first_bar as f64 * bar_seconds;
                let moved = |note: &Note| Note { start: offset + note.start, ..*note };
                self.notes.extend(pattern.notes.iter().map(moved));
            }
        }
        self.seconds += bars as f64 * bar_seconds;
        Ok(())
    }
}

struct Pattern {
    instrument: &'static Instrument,
    level: Decibels,
    panning: Panning,
    bars: usize,
    notes: Vec<Note>,
    /// The notes from this index on are still held, so a `-` lengthens them.
    held_from: usize,
}

impl Pattern {
    fn new(instrument: &str, level: &str, place: &str) -> Result<Self, Problem> {
        Ok(Self {
            instrument: instruments::named(instrument)
                .ok_or_else(|| unexpected(instrument, "an instrument"))?,
            level: Decibels(number(level)?),
            panning: Panning(number(place)?),
            bars: 0,
            notes: Vec::new(),
            held_from: 0,
        })
    }

    fn add_bar(&mut self, bar: &str, bar_seconds: f64) -> Result<(), Problem> {
        let step_seconds = bar_seconds / bar.split_whitespace().count() as f64;
        for (index, step) in bar.split_whitespace().enumerate() {
            if step != "-" {
                self.held_from = self.notes.len();
            }
            if step != "-" && step != "." {
                self.add_chord(step, self.bars as f64 * bar_seconds + index as f64 * step_seconds)?;
            }
            for note in &mut self.notes[self.held_from..] {
                note.held += step_seconds as f32;
            }
        }
        self.bars += 1;
        Ok(())
    }

    fn add_chord(&mut self, step: &str, start: f64) -> Result<(), Problem> {
        let (chord, level) = match step.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
            Some(chord) => (chord, self.level + SOFTLY),
            None => (step, self.level),
        };
        let count = chord.split('+').count();
        for (index, name) in chord.split('+').enumerate() {
            self.notes.push(Note {
                start,
                held: 0.0,
                pitch: Pitch::named(name).ok_or_else(|| unexpected(name, "a note"))?,
                instrument: self.instrument,
                level,
                panning: fanned_out(self.panning, index, count),
            });
        }
        Ok(())
    }
}

fn number<T: FromStr>(word: &str) -> Result<T, Problem> {
    word.parse().map_err(|_| unexpected(word, "a number"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each note as its start, length, frequency and level. At this tempo a beat is a second.
    fn notes(text: &str) -> Vec<(f64, f32, f32, f32)> {
        let score = read(&format!("tempo 60\n{text}")).unwrap();
        let summary =
            |note: &Note| (note.start, note.held, note.pitch.hertz().round(), note.level.0);
        score.notes().iter().map(summary).collect()
    }

    #[test]
    fn a_bar_is_shared_among_its_steps_and_a_hold_crosses_the_bar_line() {
        let notes = notes(
            "pattern tune keys -10 0
             | a4 . - (a3+e4) | - a5 |  # a comment
             play tune",
        );
        let expected = [
            (0.0, 1.0, 440.0, -10.0),
            (3.0, 3.0, 220.0, -16.0),
            (3.0, 3.0, 330.0, -16.0),
            (6.0, 2.0, 880.0, -10.0),
        ];
        assert_eq!(notes, expected);
    }

    #[test]
    fn short_patterns_repeat_under_the_longest_and_play_lines_follow_each_other() {
        let notes = notes(
            "pattern long keys 0 0
             | . a4 | . |
             pattern short kick 0 0
             | a1 |
             play long short
             play short",
        );
        let starts: Vec<_> = notes.iter().map(|&(start, _, hertz, _)| (start, hertz)).collect();
        assert_eq!(starts, [(0.0, 55.0), (2.0, 440.0), (4.0, 55.0), (8.0, 55.0)]);
    }

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        let cases = [
            ("tempo brisk", "line 1: `brisk` is not a number"),
            ("pattern a kazoo 0 0", "line 1: `kazoo` is not an instrument"),
            ("pattern a keys 0 0\n| c4 |", "line 2: a tempo must come first"),
            ("tempo 60\n| c4 |", "line 2: a pattern must come first"),
            ("tempo 60\npattern a keys 0 0\n| h4 |", "line 3: `h4` is not a note"),
            ("tempo 60\npattern a keys 0 0\nplay a", "line 3: `a` is not a pattern with bars"),
            (
                "tempo 60\npattern a keys 0 0\n| . | . |\npattern b keys 0 0\n| . | . | . |\nplay a b",
                "line 6: `a` is not a length that fits into the longest pattern",
            ),
        ];
        for (text, message) in cases {
            assert_eq!(read(text).unwrap_err().to_string(), message);
        }
    }
}
