//! Hands each of the app's requests to whatever deals with it in a browser.

use minofall_app::{Music, Platform, Problem, Reply, Request, Volumes};
use minofall_audio::Mixer;
use minofall_engine::Micros;
use wasm_bindgen_futures::spawn_local;

use super::slices::in_slices;
use super::socket::Socket;
use super::storage::Storage;
use super::{Replies, files};

pub(super) struct Browser {
    pub replies: Replies,
    pub storage: Storage,
    socket: Option<Socket>,
    sound: Sound,
}

enum Sound {
    /// A page may make none until the player has touched it.
    Waiting(Volumes, Option<Music>),
    Open(Box<Mixer>),
    Missing,
}

impl Sound {
    fn obey(&mut self, request: Request) {
        match (request, self) {
            (Request::Play(cue), Self::Open(mixer)) => mixer.play(cue),
            (Request::SetMusic(music), Self::Open(mixer)) => mixer.set_music(music),
            (Request::SetVolumes(volumes), Self::Open(mixer)) => mixer.set_volumes(volumes),
            (Request::SetMusic(music), Self::Waiting(_, wanted)) => *wanted = Some(music),
            (Request::SetVolumes(volumes), Self::Waiting(wanted, _)) => *wanted = volumes,
            _ => {}
        }
    }
}

impl Browser {
    pub fn new(volumes: Volumes, replies: Replies) -> Self {
        let storage = Storage::open(replies.clone());
        Self { replies, storage, socket: None, sound: Sound::Waiting(volumes, None) }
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
                self.perform(Request::SetMusic(music));
            }
        }
    }

    pub fn has_replies(&self) -> bool {
        !self.replies.0.borrow().is_empty()
    }

    fn think(&self, work: impl Future<Output = Reply> + 'static) {
        let replies = self.replies.clone();
        spawn_local(async move { replies.send(in_slices(work).await) });
    }
}

impl Platform for Browser {
    fn now(&self) -> Micros {
        super::now()
    }

    fn perform(&mut self, request: Request) {
        use Request::*;
        match request {
            Play(_) | SetMusic(_) | SetVolumes(_) => self.sound.obey(request),
            Think(errand) => {
                self.think(async { Reply::BotMove(Box::new(errand.run_in_slices().await)) })
            }
            Coach(ticket, task) => {
                self.think(async move { Reply::Coach(ticket, task.run_in_slices().await) })
            }
            Consult { program, .. } => {
                let why = "a browser cannot start a program".to_owned();
                self.replies.send(Reply::ProgramFailed(program, why));
            }
            Connect(address) => self.socket = Some(Socket::new(&address, self.replies.clone())),
            Link(order) => {
                if let Some(socket) = &mut self.socket {
                    socket.obey(order);
                }
            }
            HangUp => self.socket = None,
            Export(replay) => self.replies.answer(Problem::CannotWrite, files::export(&replay)),
            Copy(text) => self.replies.later(Problem::NoClipboard, files::copy(text)),
            Paste => self.replies.later(Problem::NoClipboard, files::paste()),
            History(_)
            | SaveSettings(_)
            | SaveRules { .. }
            | Reload { .. }
            | LoadOpeners
            | BackUp
            | ChooseFiles => self.storage.perform(request),
            // A browser has no folders, hosts no room and runs no program.
            OpenFile(_) | LoadSkin(_) | Host(..) | DismissPrograms => {}
        }
    }

    fn next_reply(&mut self) -> Option<Reply> {
        self.replies.0.borrow_mut().pop_front()
    }

    /// There is no need, since every frame looks.
    fn on_reply(&mut self, _: Box<dyn Fn() + Send + Sync>) {}
}
