//! The thread that opens the sound device and feeds the mixer, and those that read the player's
//! own sounds and music so that it never has to wait for a disk.

mod effects;
mod folder;
mod playlist;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use minofall_app::{Problem, Reply, Request, Volumes};
use minofall_audio::Mixer;

use self::playlist::Playlist;
use crate::desktop::Replies;
use crate::files::FileError;
use crate::home::Home;

const TOP_UP_EVERY: Duration = Duration::from_millis(100);

/// With no device it says so once and returns, and later requests go nowhere.
pub(crate) fn serve(
    home: &Home,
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
    let playlists = Playlist::all_in(&home.music(), &mut mixer);
    let mixer = &SharedMixer(Mutex::new(mixer));
    let report =
        &|error: FileError| replies.send(Reply::Problem(Problem::BadSoundFile, error.to_string()));

    thread::scope(|scope| {
        scope.spawn(|| effects::load(&home.sounds(), mixer, report));
        // Nothing is ever sent. Dropping the sender is what ends the music's thread.
        let (_serving, closing) = channel::<()>();
        scope.spawn(move || keep_playing(playlists, mixer, report, &closing));

        for request in requests {
            match request {
                Request::Play(cue) => mixer.lock().play(cue),
                Request::SetMusic(music) => mixer.lock().set_music(music),
                Request::SetVolumes(volumes) => mixer.lock().set_volumes(volumes),
                _ => {}
            }
        }
    });
}

fn keep_playing(
    mut playlists: Vec<Playlist>,
    mixer: &SharedMixer,
    report: &impl Fn(FileError),
    closing: &Receiver<()>,
) {
    loop {
        playlists.retain_mut(|playlist| playlist.top_up(mixer, report));
        if playlists.is_empty()
            || closing.recv_timeout(TOP_UP_EVERY) != Err(RecvTimeoutError::Timeout)
        {
            return;
        }
    }
}

/// Locked for one call at a time, and never while a file is read.
struct SharedMixer(Mutex<Mixer>);

impl SharedMixer {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
