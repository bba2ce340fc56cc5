//! Plays every effect by name, and then the tunes:
//! `cargo run -p minofall-audio --example listen`

use std::process::ExitCode;
use std::thread::sleep;
use std::time::Duration;

use minofall_audio::Mixer;
use minofall_cues::{Cue, Music, Sound, Volumes};

fn main() -> ExitCode {
    let mut mixer = match Mixer::open(Volumes { music: 60, effects: 80 }) {
        Ok(mixer) => mixer,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    };
    for sound in Sound::ALL {
        println!("{sound:?}");
        mixer.play(sound.into());
        sleep(Duration::from_millis(1200));
    }
    println!("A combo");
    for rise in 0..8 {
        mixer.play(Cue { sound: Sound::Double, rise });
        sleep(Duration::from_millis(450));
    }
    for (music, seconds) in [(Music::Menu, 94), (Music::Game, 134), (Music::Paused, 8)] {
        println!("Music: {music:?}");
        mixer.set_music(music);
        sleep(Duration::from_secs(seconds));
    }
    ExitCode::SUCCESS
}
