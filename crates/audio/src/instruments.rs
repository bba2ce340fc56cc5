//! The instruments of the tunes and effects.

use crate::synth::{Bend, Excitation, Instrument, Partial};

/// The instrument that a tune calls `name`.
pub fn named(name: &str) -> Option<&'static Instrument> {
    Some(match name {
        "lead" => &LEAD,
        "keys" => &KEYS,
        "bell" => &BELL,
        "pluck" => &PLUCK,
        "pad" => &PAD,
        "bass" => &BASS,
        "kick" => &KICK,
        "brush" => &BRUSH,
        "shaker" => &SHAKER,
        _ => return None,
    })
}

const fn partial(ratio: f32, amplitude: f32, decay: f32) -> Partial {
    Partial { ratio, amplitude, decay }
}

/// What the instruments below have unless they say otherwise.
const PLAIN: Instrument = Instrument {
    partials: &[],
    excitation: Excitation::Struck,
    bend: Bend::Steady,
    attack: 0.003,
    release: 0.03,
};

/// A round, singing voice between a flute and a clarinet.
pub static LEAD: Instrument = Instrument {
    partials: &[
        partial(1.0, 0.70, 1.6),
        partial(1.004, 0.12, 1.6),
        partial(2.0, 0.20, 0.7),
        partial(3.0, 0.17, 0.5),
        partial(4.0, 0.07, 0.35),
        partial(5.0, 0.06, 0.25),
        partial(7.0, 0.025, 0.15),
    ],
    bend: Bend::Vibrato { semitones: 0.11, hertz: 5.2, onset: 0.6 },
    attack: 0.014,
    release: 0.14,
    ..PLAIN
};

/// An electric piano, played softly.
pub static KEYS: Instrument = Instrument {
    partials: &[
        partial(1.0, 0.66, 1.2),
        partial(1.003, 0.12, 1.5),
        partial(2.0, 0.26, 0.6),
        partial(3.0, 0.10, 0.35),
        partial(4.0, 0.06, 0.2),
        partial(6.0, 0.025, 0.1),
        partial(10.0, 0.015, 0.03),
    ],
    attack: 0.005,
    release: 0.5,
    ..PLAIN
};

/// A celesta. The brief partials between the harmonics are what make it sound like metal.
pub static BELL: Instrument = Instrument {
    partials: &[
        partial(1.0, 0.72, 0.8),
        partial(2.0, 0.14, 0.45),
        partial(4.0, 0.10, 0.18),
        partial(5.4, 0.04, 0.05),
        partial(8.9, 0.015, 0.02),
    ],
    release: 0.5,
    ..PLAIN
};

/// A shorter, brighter bell, which is out of the way before the next piece lands.
pub static CHIME: Instrument = Instrument {
    partials: &[
        partial(1.0, 0.72, 0.22),
        partial(2.0, 0.22, 0.14),
        partial(3.0, 0.09, 0.08),
        partial(4.0, 0.05, 0.05),
        partial(6.3, 0.02, 0.015),
    ],
    release: 0.35,
    ..PLAIN
};

/// A muted string.
pub static PLUCK: Instrument = Instrument {
    partials: &[
        partial(1.0, 0.62, 0.22),
        partial(2.0, 0.30, 0.13),
        partial(3.0, 0.18, 0.08),
        partial(4.0, 0.10, 0.06),
        partial(5.0, 0.06, 0.04),
        partial(6.0, 0.04, 0.03),
        partial(8.0, 0.02, 0.02),
    ],
    release: 0.12,
    ..PLAIN
};

/// A slow wash. Its pairs of partials are slightly apart, so they drift like a string section.
pub static PAD: Instrument = Instrument {
    partials: &[
        partial(0.999, 0.50, 8.0),
        partial(1.004, 0.20, 8.0),
        partial(2.002, 0.22, 6.0),
        partial(1.995, 0.12, 6.0),
        partial(2.997, 0.10, 4.0),
        partial(3.009, 0.06, 4.0),
        partial(4.003, 0.05, 3.0),
        partial(6.0, 0.02, 2.0),
    ],
    attack: 0.45,
    release: 0.7,
    ..PLAIN
};

/// Its upper partials carry the line on small speakers, which cannot play the lowest.
pub static BASS: Instrument = Instrument {
    partials: &[
        partial(1.0, 0.72, 1.6),
        partial(2.0, 0.36, 0.6),
        partial(3.0, 0.17, 0.3),
        partial(4.0, 0.08, 0.16),
        partial(5.0, 0.04, 0.1),
        partial(6.0, 0.025, 0.07),
    ],
    attack: 0.008,
    release: 0.07,
    ..PLAIN
};

/// A drum skin is tightest when it is hit, so its pitch drops.
pub static KICK: Instrument = Instrument {
    partials: &[partial(1.0, 1.0, 0.075), partial(2.0, 0.25, 0.035)],
    bend: Bend::Glide { semitones: 19.0, decay: 0.02 },
    release: 0.1,
    ..PLAIN
};

/// A snare drum played with a brush.
pub static BRUSH: Instrument = Instrument {
    partials: &[partial(1.0, 0.5, 0.003), partial(8.0, 0.5, 0.0003), partial(18.0, 0.3, 0.0002)],
    excitation: Excitation::Brushed { decay: 0.05 },
    release: 0.1,
    ..PLAIN
};

pub static SHAKER: Instrument = Instrument {
    partials: &[partial(1.0, 0.6, 0.0003), partial(1.3, 0.5, 0.0002)],
    excitation: Excitation::Brushed { decay: 0.022 },
    attack: 0.006,
    ..PLAIN
};

/// The smallest sound there is: a fingernail on wood.
pub static TICK: Instrument = Instrument {
    partials: &[partial(1.0, 1.0, 0.011), partial(2.0, 0.15, 0.005)],
    attack: 0.002,
    ..PLAIN
};

/// A marimba bar, which is carved so that its overtone lies two octaves up.
pub static WOOD: Instrument = Instrument {
    partials: &[partial(1.0, 0.9, 0.04), partial(4.0, 0.16, 0.012), partial(9.2, 0.03, 0.005)],
    release: 0.1,
    ..PLAIN
};

/// A drop of water, which slides up into its note.
pub static DROPLET: Instrument = Instrument {
    partials: &[partial(1.0, 0.95, 0.028), partial(2.0, 0.12, 0.015)],
    bend: Bend::Glide { semitones: -5.0, decay: 0.006 },
    release: 0.06,
    ..PLAIN
};

/// A knuckle on a door. The ratios are those of a round membrane, which has no clear pitch.
pub static KNOCK: Instrument = Instrument {
    partials: &[
        partial(1.0, 0.80, 0.03),
        partial(1.59, 0.36, 0.018),
        partial(2.3, 0.24, 0.012),
        partial(3.6, 0.10, 0.007),
    ],
    release: 0.07,
    ..PLAIN
};

/// A rush of air that sweeps upwards.
pub static SWISH: Instrument = Instrument {
    partials: &[partial(1.0, 0.9, 0.002), partial(2.0, 0.4, 0.001)],
    excitation: Excitation::Brushed { decay: 0.09 },
    bend: Bend::Glide { semitones: -14.0, decay: 0.04 },
    attack: 0.025,
    release: 0.14,
};

/// A soft, distant horn.
pub static HORN: Instrument = Instrument {
    partials: &[
        partial(1.0, 0.56, 0.9),
        partial(2.0, 0.32, 0.7),
        partial(3.0, 0.18, 0.5),
        partial(4.0, 0.09, 0.35),
        partial(5.0, 0.04, 0.25),
        partial(6.0, 0.02, 0.2),
    ],
    bend: Bend::Glide { semitones: -0.5, decay: 0.025 },
    attack: 0.03,
    release: 0.22,
    ..PLAIN
};
