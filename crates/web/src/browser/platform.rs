//! Hands each of the app's requests to whatever deals with it in a browser.

use std::cell::Cell;
use std::rc::Rc;

use minofall_app::{
    ClipboardRequest, Music, Platform, Problem, Reply, Request, SearchRequest, SoundRequest,
    Volumes,
};
use minofall_audio::Mixer;
use minofall_engine::Micros;
use wasm_bindgen_futures::spawn_local;

use super::network::Network;
use super::slices::in_slices;
use super::storage::Storage;
use super::{Replies, files};

pub(super) struct Browser {
    pub replies: Replies,
    pub storage: Storage,
    pub network: Network,
    /// A text that there is no clipboard for, which the page is to show for copying by hand.
    pub uncopied: Rc<Cell<Option<String>>>,
    sound: Sound,
}

enum Sound {
    /// A page may make none until the player has touched it.
    Waiting(Volumes, Option<Music>),
    Open(Box<Mixer>),
    Missing,
}

impl Sound {
    fn obey(&mut self, request: SoundRequest) {
        match (request, self) {
            (SoundRequest::Play(cue), Self::Open(mixer)) => mixer.play(cue),
            (SoundRequest::SetMusic(music), Self::Open(mixer)) => mixer.set_music(music),
            (SoundRequest::SetVolumes(volumes), Self::Open(mixer)) => mixer.set_volumes(volumes),
            (SoundRequest::SetMusic(music), Self::Waiting(_, wanted)) => *wanted = Some(music),
            (SoundRequest::SetVolumes(volumes), Self::Waiting(wanted, _)) => *wanted = volumes,
            _ => {}
        }
    }
}

impl Browser {
    pub fn new(volumes: Volumes, replies: Replies) -> Self {
        let storage = Storage::open(replies.clone());
        let network = Network::new(replies.clone());
        Self {
            replies,
            storage,
            network,
            uncopied: Rc::default(),
            sound: Sound::Waiting(volumes, None),
        }
    }

    /// Call it from a press that the browser counts as the player's leave.
    pub fn open_sound(&mut self) {
        if let Sound::Waiting(volumes, music) = self.sound {
            self.sound = match Mixer::open(volumes) {
                Ok(mixer) => Sound::Open(Box::new(mixer)),
                Err(error) => {
                    self.replies.send(Reply::Problem((&error).into(), error.to_string()));
                    Sound::Missing
                }
            };
            if let Some(music) = music {
                self.sound.obey(SoundRequest::SetMusic(music));
            }
        }
    }

    pub fn has_replies(&self) -> bool {
        !self.replies.0.borrow().is_empty()
    }

    fn copy(&self, text: String) {
        let (replies, uncopied) = (self.replies.clone(), self.uncopied.clone());
        spawn_local(async move {
            match files::copy(&text).await {
                Ok(()) => replies.send(Reply::Copied),
                Err(_) => uncopied.set(Some(text)),
            }
        });
    }

    fn search(&self, request: SearchRequest) {
        let replies = self.replies.clone();
        spawn_local(async move {
            replies.send(match request {
                SearchRequest::ChooseMove(request) => {
                    Reply::BotMove(Box::new(in_slices(request.run_in_slices()).await))
                }
                SearchRequest::Coach(ticket, task) => {
                    Reply::Coach(ticket, in_slices(task.run_in_slices()).await)
                }
                SearchRequest::AskProgram { program, .. } => {
                    let cause = "a browser cannot start a program".to_owned();
                    Reply::ProgramFailed { program, cause }
                }
                SearchRequest::StopPrograms => return,
            })
        });
    }
}

impl Platform for Browser {
    fn now(&self) -> Micros {
        super::now()
    }

    fn perform(&mut self, request: Request) {
        match request {
            Request::Sound(request) => self.sound.obey(request),
            Request::Storage(request) => self.storage.perform(request),
            Request::Clipboard(ClipboardRequest::Copy(text)) => self.copy(text),
            Request::Clipboard(ClipboardRequest::Paste) => {
                self.replies.later(Problem::NoClipboard, files::paste())
            }
            Request::Search(request) => self.search(request),
            Request::Network(request) => self.network.perform(request),
        }
    }

    fn next_reply(&mut self) -> Option<Reply> {
        self.replies.0.borrow_mut().pop_front()
    }

    /// There is no need, since every frame looks.
    fn on_reply(&mut self, _: Box<dyn Fn() + Send + Sync>) {}
}
