//! Pitches in the game's one key.

/// A note of the scale that C major and A minor share, counted in steps from C0.
///
/// Counting steps of the scale rather than semitones means that no tune or effect can leave the
/// key, however far it is raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitch(u32);

const LETTERS: &str = "cdefgab";
const SEMITONES_ABOVE_C: [u32; 7] = [0, 2, 4, 5, 7, 9, 11];
const STEPS_PER_OCTAVE: u32 = 7;
const CONCERT_A: Pitch = Pitch(4 * STEPS_PER_OCTAVE + 5);

impl Pitch {
    /// Reads a letter and an octave, such as `c4` for middle C.
    pub fn named(name: &str) -> Option<Self> {
        let (letter, octave) = name.split_at_checked(1)?;
        let step = LETTERS.find(letter)? as u32;
        let octave: u8 = octave.parse().ok()?;
        Some(Self(u32::from(octave) * STEPS_PER_OCTAVE + step))
    }

    pub fn raised(self, steps: u32) -> Self {
        Self(self.0 + steps)
    }

    pub fn hertz(self) -> f32 {
        440.0 * frequency_ratio(self.semitones() - CONCERT_A.semitones())
    }

    fn semitones(self) -> f32 {
        let (octave, step) = (self.0 / STEPS_PER_OCTAVE, self.0 % STEPS_PER_OCTAVE);
        (12 * octave + SEMITONES_ABOVE_C[step as usize]) as f32
    }
}

/// How many times faster a note vibrates when it is `semitones` higher.
pub fn frequency_ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// How many times faster a C vibrates when it is raised by `steps` of the scale.
pub fn rise_ratio(steps: u32) -> f32 {
    frequency_ratio(Pitch(0).raised(steps).semitones())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_have_the_frequencies_of_a_piano() {
        for (name, hertz) in [("a0", 27.5), ("c4", 261.63), ("b4", 493.88), ("c8", 4186.01)] {
            assert!((Pitch::named(name).unwrap().hertz() - hertz).abs() < 0.01, "{name}");
        }
    }

    #[test]
    fn only_notes_of_the_scale_have_names() {
        for name in ["", "c", "4", "h4", "f#4", "c-1", "é4"] {
            assert_eq!(Pitch::named(name), None, "{name}");
        }
    }
}
