//! The thread that opens the sound device and feeds the mixer, and those that read the player's
//! own sounds and music so that it never has to wait for a disk.

mod effects;
mod folder;
mod playlist;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use minofall_app::{Music, Problem, Reply, SoundRequest, Volumes};
use minofall_audio::Mixer;

use self::playlist::Playlist;
use crate::FileError;
use crate::desktop::Replies;
use crate::home::Home;

const TOP_UP_EVERY: Duration = Duration::from_millis(100);

/// A device that has taken no sound for so long is gone, and one is looked for this often.
const PATIENCE: Duration = Duration::from_secs(2);

/// What the app last asked for, which a new device must be told.
#[derive(Clone, Copy)]
struct RequestedSound {
    volumes: Volumes,
    music: Option<Music>,
}

impl RequestedSound {
    fn note(&mut self, request: &SoundRequest) {
        match *request {
            SoundRequest::SetMusic(music) => self.music = Some(music),
            SoundRequest::SetVolumes(volumes) => self.volumes = volumes,
            SoundRequest::Play(_) => {}
        }
    }
}

/// With no device at the start it says so once and returns, and later requests go nowhere.
pub(crate) fn serve(
    home: &Home,
    volumes: Volumes,
    requests: &Receiver<SoundRequest>,
    replies: &Replies,
) {
    let mut mixer = match Mixer::open(volumes) {
        Ok(mixer) => Some(mixer),
        // A player who has turned everything down has nothing to miss.
        Err(_) if volumes == (Volumes { music: 0, effects: 0 }) => return,
        Err(error) => return replies.send(Reply::Problem((&error).into(), error.to_string())),
    };
    let mut requested = RequestedSound { volumes, music: None };
    loop {
        let flow = match mixer {
            Some(mixer) => play(mixer, home, &mut requested, requests, replies),
            None => for_a_while(requests, |request| requested.note(&request)),
        };
        if flow.is_break() {
            return;
        }
        mixer = Mixer::open(requested.volumes).ok();
    }
}

/// Goes on until the device is lost, or breaks off as the game closes.
fn play(
    mut mixer: Mixer,
    home: &Home,
    requested: &mut RequestedSound,
    requests: &Receiver<SoundRequest>,
    replies: &Replies,
) -> ControlFlow<()> {
    let playlists = Playlist::all_in(&home.music(), &mut mixer);
    if let Some(music) = requested.music {
        mixer.set_music(music);
    }
    let mixer = &SharedMixer(Mutex::new(mixer));
    let report =
        &|error: FileError| replies.send(Reply::Problem(Problem::BadSoundFile, error.to_string()));
    let mut obey = |request| {
        requested.note(&request);
        match request {
            SoundRequest::Play(cue) => mixer.lock().play(cue),
            SoundRequest::SetMusic(music) => mixer.lock().set_music(music),
            SoundRequest::SetVolumes(volumes) => mixer.lock().set_volumes(volumes),
        }
    };

    thread::scope(|scope| {
        scope.spawn(|| effects::load(&home.sounds(), mixer, report));
        // Nothing is ever sent. Dropping the sender is what ends the music's thread.
        let (_serving, closing) = channel::<()>();
        scope.spawn(move || keep_playing(playlists, mixer, report, &closing));
        loop {
            let before = mixer.lock().beats();
            for_a_while(requests, &mut obey)?;
            if mixer.lock().beats() == before {
                return ControlFlow::Continue(());
            }
        }
    })
}

/// Breaks off if the game closes meanwhile.
fn for_a_while(
    requests: &Receiver<SoundRequest>,
    mut obey: impl FnMut(SoundRequest),
) -> ControlFlow<()> {
    let until = Instant::now() + PATIENCE;
    loop {
        match requests.recv_timeout(until.saturating_duration_since(Instant::now())) {
            Ok(request) => obey(request),
            Err(RecvTimeoutError::Timeout) => return ControlFlow::Continue(()),
            Err(RecvTimeoutError::Disconnected) => return ControlFlow::Break(()),
        }
    }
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
