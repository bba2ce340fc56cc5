//! The thread that opens the sound device and feeds the mixer.

use std::sync::mpsc::Receiver;

use minofall_app::{Problem, Reply, Request, Volumes};
use minofall_audio::Mixer;

use crate::desktop::Replies;
use crate::home::Home;

/// With no device it says so once and returns, and later requests go nowhere.
pub(crate) fn serve(
    _home: &Home,
    volumes: Volumes,
    requests: &Receiver<Request>,
    replies: &Replies,
) {
    let mut mixer = match Mixer::open(volumes) {
        Ok(mixer) => mixer,
        // A player who has turned everything down has nothing to miss.
        Err(_) if volumes == (Volumes { music: 0, effects: 0 }) => return,
        Err(error) => return replies.send(Reply::Problem(Problem::NoSound, error.to_string())),
    };
    for request in requests {
        match request {
            Request::Play(cue) => mixer.play(cue),
            Request::SetMusic(music) => mixer.set_music(music),
            Request::SetVolumes(volumes) => mixer.set_volumes(volumes),
            _ => {}
        }
    }
}
