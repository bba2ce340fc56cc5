//! All that a page stores. Work on the database is done in the order asked, one job at a time.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::Date;
use minofall_app::{Problem, Reloaded, Reply, StorageRequest};
use minofall_formats::Name;
use minofall_formats::net::PlayerSecret;
use minofall_history::{
    Calendar, History, HistoryProblem, HistoryReply, HistoryRequest, Rescue, SavedGame, UnixMillis,
};
use minofall_storage::{Importer, SettingsFile, load_openers, load_secrets};
use wasm_bindgen_futures::spawn_local;

use super::database::IndexedDbStore;
use super::local::LocalStorage;
use super::picked::{self, Dropped, PickedFile};
use super::{Replies, cause, files, imports, window};

pub(super) struct Storage {
    settings: SettingsFile<LocalStorage>,
    pub jobs: Jobs,
    has_asked_to_persist: bool,
}

pub(super) enum Job {
    ReturnRescued,
    Save(SavedGame),
    Serve(HistoryRequest),
    BackUp,
    /// One replay of ours alone is only to be watched.
    OpenDropped(Dropped),
    Import(Vec<PickedFile>),
    ImportText(String),
    ClaimGames(Option<Name>),
}

#[derive(Clone)]
pub(super) struct Jobs {
    waiting: Rc<RefCell<VecDeque<Job>>>,
    /// None while a task has it, and is working through the jobs.
    history: Rc<RefCell<Option<History<IndexedDbStore>>>>,
    replies: Replies,
}

impl Storage {
    pub fn open(replies: Replies) -> Self {
        let history = History::new(IndexedDbStore::new("minofall"), LocalStorage, BrowserCalendar);
        let jobs = Jobs { waiting: Rc::default(), history: Rc::new(Some(history).into()), replies };
        jobs.add(Job::ReturnRescued);
        Self { settings: SettingsFile::new(LocalStorage), jobs, has_asked_to_persist: false }
    }

    pub fn perform(&mut self, request: StorageRequest) {
        use StorageRequest::*;
        if matches!(
            request,
            History(HistoryRequest::Save(..)) | SaveSettings(_) | Choose(_) | ImportText(_)
        ) {
            self.ask_to_persist();
        }
        let (jobs, replies) = (&self.jobs, &self.jobs.replies);
        match request {
            History(HistoryRequest::Save(key, record, replay)) => {
                match SavedGame::new(key, *record, &replay, BrowserCalendar.now()) {
                    Ok(saved) => {
                        // A closing page cannot wait for the database, but this is done at once.
                        // If it does not fit, the database may still take it, and says so if not.
                        LocalStorage.put(&saved).ok();
                        jobs.add(Job::Save(saved));
                    }
                    Err(error) => replies.send(not_saved(error)),
                }
            }
            History(request) => jobs.add(Job::Serve(request)),
            BackUp => jobs.add(Job::BackUp),
            ImportText(text) => jobs.add(Job::ImportText(text)),
            ClaimGames(name) => jobs.add(Job::ClaimGames(name)),
            Choose(picking) => {
                let jobs = jobs.clone();
                let picked = picked::choose(picking, move |files| jobs.add(Job::Import(files)));
                replies.unless_failed(Problem::CannotOpen, picked);
            }
            SaveSettings(change) => {
                replies.unless_failed(Problem::SettingsNotSaved, self.settings.save(&change));
            }
            SaveRules { name, rules } => replies.send(LocalStorage.save_rules(name, &rules)),
            Reload { ticket, known_rules } => {
                let rule_files =
                    LocalStorage.rule_files(&known_rules).into_iter().flatten().collect();
                let (settings, skin_files) = (self.settings.load_usable(), Vec::new());
                replies.send(Reply::Reloaded(
                    ticket,
                    Box::new(Reloaded { settings, rule_files, skin_files }),
                ));
            }
            LoadOpeners => {
                let openers = load_openers(&LocalStorage).into_iter();
                let readable =
                    openers.filter_map(|it| replies.unless_failed(Problem::BadOpener, it));
                replies.send(Reply::Openers(readable.collect()));
            }
            LoadSecrets { for_match } => {
                let secrets = new_secret().and_then(|new| {
                    load_secrets(&LocalStorage, for_match.then_some(new))
                        .map_err(|it| it.to_string())
                });
                let reply = secrets.map(|secrets| Reply::Secrets { secrets, for_match });
                replies.answer(Problem::CannotOpen, reply);
            }
            DeleteRules(file) => {
                replies.unless_failed(Problem::CannotWrite, LocalStorage.delete_rules(&file));
            }
            Export(replay) => replies.answer(Problem::CannotWrite, files::export(&replay)),
            // A browser has no paths and no skins folder.
            OpenFiles(_) | LoadSkin(_) => {}
        }
    }

    /// Otherwise a browser may clear the storage when space is short. Some ask the player, so it
    /// waits until there is something to keep. Only pages on HTTPS or localhost may ask.
    fn ask_to_persist(&mut self) {
        if !std::mem::replace(&mut self.has_asked_to_persist, true) && window().is_secure_context()
        {
            window().navigator().storage().persist().ok();
        }
    }
}

impl Jobs {
    pub fn add(&self, job: Job) {
        self.waiting.borrow_mut().push_back(job);
        let Some(mut history) = self.history.take() else { return };
        let jobs = self.clone();
        spawn_local(async move {
            let next = || jobs.waiting.borrow_mut().pop_front();
            while let Some(job) = next() {
                jobs.run(job, &mut history).await;
                history
                    .take_replies()
                    .into_iter()
                    .for_each(|it| jobs.replies.send(Reply::History(it)));
            }
            jobs.history.replace(Some(history));
        });
    }

    async fn run(&self, job: Job, history: &mut History<IndexedDbStore>) {
        match job {
            Job::ReturnRescued => history.return_rescued().await,
            Job::Save(saved) => {
                if let Err(error) = history.save(saved).await {
                    self.replies.send(not_saved(error));
                }
            }
            Job::Serve(request) => history.serve(request).await,
            Job::BackUp => {
                let name = imports::back_up(history).await;
                self.replies.answer(Problem::CannotWrite, name.map(Reply::Exported));
            }
            Job::OpenDropped(dropped) => {
                let files = dropped.into_files().await.map_err(cause);
                if let Some(files) = self.replies.unless_failed(Problem::CannotOpen, files) {
                    let watches = matches!(&files[..], [only] if !only.is_from_folder);
                    imports::open(&files, watches, history, &self.replies).await
                }
            }
            Job::ImportText(text) => {
                let mut importer = Importer::new(history, LocalStorage);
                let added = importer.add_pasted(text).await;
                self.replies
                    .answer(Problem::CannotOpen, added.map(|()| Reply::Imported(importer.report)));
            }
            Job::ClaimGames(name) => {
                let claimed = Importer::new(history, LocalStorage).claim_games(name).await;
                self.replies.answer(Problem::CannotWrite, claimed.map(Reply::GamesClaimed));
            }
            Job::Import(files) => imports::open(&files, false, history, &self.replies).await,
        }
    }
}

fn new_secret() -> Result<PlayerSecret, String> {
    let mut secret = PlayerSecret([0; 32]);
    let crypto = window().crypto().map_err(cause)?;
    crypto.get_random_values_with_u8_array(&mut secret.0).map(|_| secret).map_err(cause)
}

fn not_saved(cause: impl ToString) -> Reply {
    Reply::History(HistoryReply::Problem(HistoryProblem::GameNotSaved, cause.to_string()))
}

struct BrowserCalendar;

impl Calendar for BrowserCalendar {
    fn now(&self) -> UnixMillis {
        UnixMillis(Date::now() as i64)
    }

    fn date(&self, at: UnixMillis) -> String {
        let date = Date::new(&(at.0 as f64).into());
        format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
    }
}

pub(super) fn today() -> String {
    BrowserCalendar.date(BrowserCalendar.now())
}
