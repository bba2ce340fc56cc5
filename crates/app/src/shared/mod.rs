//! The little that all screens share: the time, words, settings, controls and the request queue.

mod game_options;
mod imports;
mod preferences;

use minofall_cues::Cue;
use minofall_engine::{Action, Micros};
use minofall_formats::net::ServerAddress;
use minofall_history::{GameKey, HistoryProblem, HistoryReply, HistoryRequest};
use minofall_play::ShownGame;
use minofall_settings::{BuiltInSkin, KeyHints, Language, Settings, Skin};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub(crate) use self::game_options::GameOptions;
use crate::controls::Controls;
use crate::launch::Launch;
use crate::notices::Notices;
use crate::request::{ClipboardRequest, Problem, Reply, Request, SoundRequest, StorageRequest};
use crate::words::Words;

/// The state that outlives any one screen.
pub(crate) struct Shared {
    /// The time of the input or the frame that is being dealt with.
    pub now: Micros,
    pub words: Words,
    /// The settings as they are saved. Change them with [`Shared::edit`].
    pub settings: Settings,
    pub options: GameOptions,
    pub skin: Skin,
    pub skin_files: Vec<String>,
    pub controls: Controls,
    pub notices: Notices,
    pub requests: Vec<Request>,
    pub seeds: SplitMix64,
    pub is_text_only: bool,
    pub is_in_browser: bool,
    /// Counts up to the few games after which hints about keys are hidden.
    pub games_played: u32,
    /// The solo game that ended last, which the high-score tables point out.
    pub latest_game: Option<GameKey>,
    /// What the form for joining a room starts from.
    pub last_invitation: String,
    /// In a browser, the server that the page came from.
    pub page_address: Option<ServerAddress>,
    system_language: Language,
    /// Counts the edits, to tell whether settings that were read are older than those in use.
    settings_changes: u64,
    game_keys: SplitMix64,
    /// The message to show once the clipboard has taken the latest copy.
    copied_notice: &'static str,
}

impl Shared {
    pub fn new(launch: &Launch, now: Micros) -> Self {
        let system_language = Language::for_locales(&launch.locales);
        let mut shared = Self {
            now,
            words: Words::new(launch.settings.player.language.unwrap_or(system_language)),
            settings: launch.settings.clone(),
            options: GameOptions::new(launch.rule_files.clone()),
            skin: Skin::BuiltIn(BuiltInSkin::default()),
            skin_files: launch.skin_files.clone(),
            controls: Controls::default(),
            notices: Notices::default(),
            requests: Vec::new(),
            seeds: SplitMix64::seed_from_u64(launch.entropy),
            is_text_only: launch.is_text_only,
            is_in_browser: launch.is_in_browser,
            games_played: 0,
            latest_game: None,
            last_invitation: String::new(),
            page_address: launch.page_address.clone(),
            system_language,
            settings_changes: 0,
            game_keys: SplitMix64::seed_from_u64(!launch.entropy),
            copied_notice: "copied",
        };
        shared.ask(HistoryRequest::CountGames { most: KeyHints::FIRST_GAMES });
        shared.put_on_skin();
        if let Err(error) = shared.options.take_launch(launch) {
            shared.report(Problem::UnplayableOptions, error);
        }
        shared
    }

    pub fn ask(&mut self, request: impl Into<Request>) {
        self.requests.push(request.into());
    }

    pub fn play(&mut self, cue: impl Into<Cue>) {
        self.ask(SoundRequest::Play(cue.into()));
    }

    /// Plays the sounds that a game has made since the last call.
    pub fn play_sounds_of(&mut self, game: &mut ShownGame) {
        game.cues.drain(..).for_each(|cue: Cue| self.play(cue));
    }

    /// Copies `text`, and shows the message `notice` once that has worked.
    pub fn copy(&mut self, text: String, notice: &'static str) {
        self.copied_notice = notice;
        self.ask(ClipboardRequest::Copy(text));
    }

    pub fn notify(&mut self, text: String) {
        self.notices.add(text, self.now);
    }

    /// Shows a message that has no values in it.
    pub fn say(&mut self, key: &str) {
        self.notify(self.words.get(key));
    }

    pub fn report(&mut self, problem: Problem, cause: impl ToString) {
        self.notify(self.words.with(problem.message_key(), [("cause", cause.to_string())]));
    }

    /// Gives the value, or tells the player why there is none.
    pub fn or_report<T>(&mut self, problem: Problem, it: Result<T, impl ToString>) -> Option<T> {
        it.map_err(|error| self.report(problem, error)).ok()
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    /// A number that tells the reply to one request from those to others.
    pub fn fresh_ticket(&mut self) -> u64 {
        self.game_keys.next_u64()
    }

    pub fn fresh_key(&mut self) -> GameKey {
        self.game_keys.next_u64().into()
    }

    pub fn countdown(&self) -> Micros {
        Micros::from_secs(self.settings.player.countdown_seconds.get().into())
    }

    /// The game keys that are down, by the usual bindings or by touch, in the order pressed.
    pub fn held_actions(&self) -> Vec<Action> {
        let keys = self.controls.held.iter().flat_map(|&held| self.settings.keys.actions(held));
        keys.chain(self.controls.fingers.held()).collect()
    }

    /// Takes the replies that belong to no one screen.
    pub fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::History(reply) => self.hear_history(reply),
            Reply::Reloaded(ticket, files) => self.take_reloaded(ticket, *files),
            Reply::RuleFile(entry) => self.try_rules(entry),
            Reply::RulesSaved(entry) => self.add_rules(entry),
            Reply::Exported(path) => self.notify(self.words.with("exported", [("path", path)])),
            Reply::FilesChosen(paths) if !paths.is_empty() => {
                self.ask(StorageRequest::OpenFiles(paths))
            }
            Reply::ImportProgress { done, total } => self.show_import_progress(done, total),
            Reply::Copied => self.say(self.copied_notice),
            Reply::Skin { name, skin } if name == self.settings.look.skin => {
                self.skin = Skin::Own(skin)
            }
            Reply::SkinAdded(name) => self.add_skin(name),
            Reply::Problem(problem, cause) => self.report(problem, cause),
            _ => {}
        }
    }

    fn hear_history(&mut self, reply: HistoryReply) {
        match reply {
            HistoryReply::Deleted => self.say("game-deleted"),
            HistoryReply::GamesPlayed(count) => self.games_played = self.games_played.max(count),
            HistoryReply::Salvaged { games, damaged_copy } => {
                let values = [("count", self.words.number(games)), ("path", damaged_copy)];
                self.notify(self.words.with("history-salvaged", values));
            }
            HistoryReply::Problem(problem, cause) => {
                let key = match problem {
                    HistoryProblem::Unreadable => "problem-history",
                    HistoryProblem::LeftOut => "problem-game-read",
                    HistoryProblem::GameNotSaved => "problem-game-save",
                    HistoryProblem::NoteNotSaved => "problem-notebook",
                    HistoryProblem::NotDeleted => "problem-game-delete",
                };
                self.notify(self.words.with(key, [("cause", cause)]));
            }
            _ => {}
        }
    }
}
