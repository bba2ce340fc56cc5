//! Hands each of the app's requests to the thread that deals with it.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, OnceLock};
use std::thread::{self};

use minofall_app::{
    ClipboardRequest, Launch, Platform, Problem, Reply, Request, SearchRequest, SoundRequest,
    StorageRequest,
};
use minofall_engine::Micros;
use minofall_history::StoreResult;
use minofall_storage::SettingsFile;

use crate::bots::Bots;
use crate::clock::Clock;
use crate::home::Home;
use crate::network::Network;
use crate::worker::Worker;
use crate::{clipboard, fresh_seed, pads, rule_files, skins, sound, storage};

pub struct Desktop {
    clock: Clock,
    sound: Worker<SoundRequest, ()>,
    clipboard: Worker<ClipboardRequest, ()>,
    bots: Bots,
    network: Network,
    storage: Worker<StorageRequest, StoreResult<()>>,
    replies: Replies,
    inbox: Receiver<Reply>,
}

/// How the threads answer.
#[derive(Clone)]
pub(crate) struct Replies {
    sender: Sender<Reply>,
    wake: Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>,
}

impl Replies {
    pub fn answer(&self, problem: Problem, answer: Result<Reply, impl ToString>) {
        self.send(answer.unwrap_or_else(|error| Reply::Problem(problem, error.to_string())));
    }

    pub fn if_failed(&self, problem: Problem, result: Result<(), impl ToString>) {
        self.unless_failed(problem, result);
    }

    pub fn unless_failed<T>(
        &self,
        problem: Problem,
        result: Result<T, impl ToString>,
    ) -> Option<T> {
        result.map_err(|error| self.send(Reply::Problem(problem, error.to_string()))).ok()
    }

    pub fn send(&self, reply: Reply) {
        if self.sender.send(reply).is_ok()
            && let Some(wake) = self.wake.get()
        {
            wake();
        }
    }
}

impl Desktop {
    /// Reads the player's files and starts the threads. What cannot be read becomes a reply,
    /// and the game starts without it.
    pub fn start(home: &Home) -> (Self, Launch) {
        let (sender, inbox) = channel();
        let replies = Replies { sender, wake: Arc::default() };
        let is_first = !home.settings().exists() && !home.history().exists();
        let settings = SettingsFile::new(home.clone()).load();
        let settings =
            replies.unless_failed(Problem::SettingsUnreadable, settings).unwrap_or_default();
        let rule_files = rule_files::load_all(home, &[]).into_iter();
        let rule_files =
            rule_files.filter_map(|it| replies.unless_failed(Problem::BadRuleFile, it)).collect();

        let (volumes, sound_home) = (settings.sound.volumes(), home.clone());
        let sound = Worker::start(&replies, move |requests, replies| {
            sound::serve(&sound_home, volumes, requests, replies)
        });

        let (clock, pad_replies) = (Clock::start(), replies.clone());
        thread::spawn(move || pads::serve(clock, &pad_replies));

        let clipboard = Worker::start(&replies, clipboard::serve);

        let (bots, network) = (Bots::start(replies.clone()), Network::new(clock, replies.clone()));

        let storage_home = home.clone();
        let storage = Worker::start(&replies, |requests, replies| {
            storage::serve(storage_home, requests, replies)
        });

        let skin_files = skins::names(home);
        let launch = Launch {
            settings,
            rule_files,
            skin_files,
            is_first,
            locales: sys_locale::get_locales().collect(),
            entropy: fresh_seed(),
            ..Launch::default()
        };
        (Self { clock, sound, clipboard, bots, network, storage, replies, inbox }, launch)
    }

    /// From now on Ctrl-C, a closed terminal or a logout ends the game in good order, and so
    /// keeps the one in progress.
    #[cfg(unix)]
    pub fn quit_on_signals(&self) -> std::io::Result<()> {
        let replies = self.replies.clone();
        crate::on_quit_signal(move |_| replies.send(Reply::Quit))
    }

    /// Waits until all is on disk. Fails if a game could not be saved.
    pub fn close(mut self) -> StoreResult<()> {
        drop(self.sound);
        self.network.close();
        // On X11, what was copied is handed on only as the clipboard closes.
        self.clipboard.finish();
        self.storage.into_result()
    }
}

impl Platform for Desktop {
    fn now(&self) -> Micros {
        self.clock.now()
    }

    fn perform(&mut self, request: Request) {
        match request {
            Request::Sound(request) => self.sound.send(request),
            Request::Storage(request) => self.storage.send(request),
            Request::Clipboard(request) => self.clipboard.send(request),
            Request::Search(request) => match request {
                SearchRequest::ChooseMove(request) => self.bots.think(*request),
                SearchRequest::AskProgram { program, command, request } => {
                    self.bots.consult(program, command, *request)
                }
                SearchRequest::StopPrograms => self.bots.dismiss_programs(),
                SearchRequest::Coach(ticket, task) => self.bots.ask_coach(ticket, *task),
            },
            Request::Network(request) => self.network.perform(request),
        }
    }

    fn finish_saving(&mut self) {
        self.storage.finish();
    }

    fn next_reply(&mut self) -> Option<Reply> {
        self.inbox.try_recv().ok()
    }

    fn on_reply(&mut self, wake: Box<dyn Fn() + Send + Sync>) {
        self.replies.wake.get_or_init(|| wake);
    }
}
