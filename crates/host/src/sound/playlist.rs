//! The player's own music: tracks that play in turn, round and round.

use std::collections::VecDeque;
use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use minofall_audio::{Decoder, Feed, FeedStatus, Mixer, Tune};

use super::SharedMixer;
use super::folder::{sound_files_in, stem};
use crate::FileError;

/// Anything shorter would be a buzz, and would keep the disk busy with opening it.
const SHORTEST_TRACK: Duration = Duration::from_secs(1);

/// The player's own tracks for one tune, played in turn.
pub struct Playlist {
    tune: Tune,
    feed: Feed,
    /// The first is the one being read. A track that fails is not put back.
    tracks: VecDeque<PathBuf>,
    reading: Option<Decoder>,
}

impl Playlist {
    /// Takes over each tune that `folder` has tracks for. No track is opened yet.
    pub fn all_in(folder: &Path, mixer: &mut Mixer) -> Vec<Self> {
        let (menu, game): (VecDeque<_>, _) =
            sound_files_in(folder).into_iter().partition(|path| stem(path) == "menu");
        [(Tune::Menu, menu), (Tune::Game, game)]
            .into_iter()
            .filter(|(_, tracks)| !tracks.is_empty())
            .map(|(tune, tracks)| Self {
                tune,
                feed: mixer.replace_tune(tune),
                tracks,
                reading: None,
            })
            .collect()
    }

    /// Reads as far ahead as there is room for. False once every track has failed, and the
    /// built-in tune is back.
    pub fn top_up(&mut self, mixer: &SharedMixer, report: &impl Fn(FileError)) -> bool {
        while let Some(path) = self.tracks.front().cloned() {
            match self.read(&path) {
                Ok(FeedStatus::QueueFull) => return true,
                Ok(FeedStatus::EndOfTrack) => self.tracks.rotate_left(1),
                Err(cause) => {
                    report(FileError::new(&path, cause));
                    self.tracks.pop_front();
                }
            }
        }
        mixer.lock().restore_tune(self.tune);
        false
    }

    fn read(&mut self, path: &Path) -> Result<FeedStatus, Box<dyn Error>> {
        let mut track = match self.reading.take() {
            Some(track) => track,
            None => Decoder::new(File::open(path)?)?,
        };
        let status = self.feed.top_up(&mut track)?;
        if status == FeedStatus::QueueFull {
            self.reading = Some(track);
        } else if track.position() < SHORTEST_TRACK {
            return Err("it is shorter than a second".into());
        }
        Ok(status)
    }
}
