//! Stands in for a front end and a platform.

use std::collections::VecDeque;

use futures_lite::future::block_on;
use minofall_app::view::{FieldView, Hud, MenuView, RowKind, Scene};
use minofall_app::*;
use minofall_coach::drill::Weaknesses;
use minofall_engine::rules::RuleFile;
use minofall_engine::text::Document;
use minofall_engine::{Micros, Mode, Shape};
use minofall_formats::net::PlayerSecret;
use minofall_formats::{Recording, Replay, write_board};
use minofall_history::{
    History, HistoryReply, HistoryRequest, MemoryRescue, MemoryStore, Record, Schedule, Store,
    TickingCalendar,
};
use minofall_storage::{Importer, MemoryFiles, SettingsFile, load_secrets};

/// Has the real history on a store in memory, and notes every request.
pub struct Memory {
    pub requests: Vec<Request>,
    pub clipboard: String,
    pub replies: VecDeque<Reply>,
    /// While there is a list, the coach's tasks wait in it.
    pub unanswered: Option<Vec<Request>>,
    /// Without it the history offers no game for review, which keeps the other tests quick.
    pub reviews_in_background: bool,
    pub store: MemoryStore,
    files: MemoryFiles,
    new_secret: PlayerSecret,
    calendar: TickingCalendar,
    history: History<MemoryStore>,
}

impl Memory {
    fn on(store: MemoryStore, calendar: TickingCalendar) -> Self {
        let history = History::new(store.clone(), MemoryRescue::default(), calendar.clone());
        let (requests, clipboard, replies, unanswered) = Default::default();
        Self {
            requests,
            clipboard,
            replies,
            unanswered,
            reviews_in_background: false,
            store,
            files: MemoryFiles::default(),
            new_secret: PlayerSecret([0; 32]),
            calendar,
            history,
        }
    }

    /// Takes these replays in as one batch.
    pub fn import(&mut self, texts: &[&str]) {
        let mut importer = Importer::new(&mut self.history, self.files.clone());
        for &text in texts {
            block_on(importer.add_pasted(text.to_owned()))
                .unwrap_or_else(|it| importer.note_fault(it));
        }
        self.replies.push_back(Reply::Imported(importer.report));
    }

    /// Oldest first.
    pub fn games(&self) -> Vec<Record> {
        self.store.saved_games().into_iter().map(|saved| saved.game.record).collect()
    }

    pub fn replays(&self) -> Vec<Recording> {
        let games = self.store.saved_games();
        games.iter().map(|saved| Recording::from_bytes(&saved.replay).unwrap()).collect()
    }

    pub fn replay(&self, index: usize) -> Replay {
        self.replays().remove(index).into_solo().unwrap()
    }

    pub fn puzzles(&self) -> Vec<Schedule> {
        block_on(self.store.clone().puzzles()).unwrap().into_iter().map(|it| it.1).collect()
    }

    pub fn weaknesses(&self) -> Weaknesses {
        block_on(self.store.clone().weak_spots()).unwrap()
    }
}

impl Platform for Memory {
    fn now(&self) -> Micros {
        unreachable!("the tests say what time it is")
    }

    fn perform(&mut self, request: Request) {
        self.requests.push(request.clone());
        let reply = match request {
            Request::Storage(StorageRequest::History(HistoryRequest::NextToReview { .. }))
                if !self.reviews_in_background =>
            {
                Reply::History(HistoryReply::ToReview(None))
            }
            Request::Storage(StorageRequest::History(request)) => {
                // Whatever is saved, at any moment, must play again to the same end.
                if let HistoryRequest::Save(_, _, replay) = &request {
                    replay.verify().unwrap();
                }
                block_on(self.history.serve(request));
                return self
                    .replies
                    .extend(self.history.take_replies().into_iter().map(Reply::History));
            }
            Request::Storage(StorageRequest::SaveSettings(change)) => {
                return SettingsFile::new(self.files.clone()).save(&change).unwrap();
            }
            Request::Storage(StorageRequest::ImportText(text)) => return self.import(&[&text]),
            Request::Storage(StorageRequest::ClaimGames(name)) => {
                let mut importer = Importer::new(&mut self.history, self.files.clone());
                Reply::GamesClaimed(block_on(importer.claim_games(name)).unwrap())
            }
            Request::Search(SearchRequest::ChooseMove(request)) => {
                Reply::BotMove(Box::new(request.run()))
            }
            Request::Search(SearchRequest::Coach(..))
                if let Some(waiting) = &mut self.unanswered =>
            {
                return waiting.push(request);
            }
            Request::Search(SearchRequest::Coach(ticket, task)) => Reply::Coach(ticket, task.run()),
            Request::Storage(StorageRequest::LoadSecrets { for_match }) => {
                let new = for_match.then_some(self.new_secret);
                Reply::Secrets { secrets: load_secrets(&self.files, new).unwrap(), for_match }
            }
            Request::Clipboard(ClipboardRequest::Copy(text)) => return self.clipboard = text,
            Request::Clipboard(ClipboardRequest::Paste) => Reply::Pasted(self.clipboard.clone()),
            _ => return,
        };
        self.replies.push_back(reply);
    }

    fn next_reply(&mut self) -> Option<Reply> {
        self.replies.pop_front()
    }

    fn on_reply(&mut self, _: Box<dyn Fn() + Send + Sync>) {}
}

pub struct Driver {
    pub app: App,
    pub world: Memory,
    pub now: Micros,
}

/// Settings as in their file, with `;` for new lines.
pub fn launch(settings: &str) -> Launch {
    let settings = Document::parse(&settings.replace(';', "\n")).unwrap().read().unwrap();
    Launch { settings, ..Launch::default() }
}

/// Straight into a game with no countdown, on a rule set with nothing but one piece.
pub fn game_of(mode: Mode, shape: &str, rules: &str) -> Launch {
    let piece = format!("pieces = [{{ letter = 'A', shape = '{shape}', colour = '#FFFFFF' }}]");
    let file = RuleFile::parse(&format!("based_on = 'modern'\n{piece}\n{rules}")).unwrap();
    Launch {
        rule_files: vec![RuleEntry::from_file("one.toml".to_owned(), file, Vec::new())],
        mode: Some(mode),
        ..launch("player.countdown_seconds = 0; game.rules = 'one.toml'")
    }
}

pub fn squares() -> Launch {
    game_of(Mode::Marathon, "XX/XX", "")
}

impl Driver {
    pub fn start(launch: Launch) -> Self {
        Self::start_in(Memory::on(MemoryStore::default(), TickingCalendar::default()), launch)
    }

    /// Another copy of the game, with the same history.
    pub fn second_copy(&self, launch: Launch) -> Self {
        let world = Memory::on(self.world.store.clone(), self.world.calendar.clone());
        let entropy = self.world.requests.len() as u64 + self.world.games().len() as u64;
        Self::start_in(world, Launch { entropy, ..launch })
    }

    fn start_in(mut world: Memory, launch: Launch) -> Self {
        world.new_secret = PlayerSecret([launch.entropy as u8; 32]);
        let now = Micros::from_secs(77);
        let mut driver = Self { app: App::new(launch, now), world, now };
        driver.keys("0");
        driver
    }

    /// Plays words: a number waits that many milliseconds, `+KeyZ` presses, `-KeyZ` releases,
    /// and `KeyZ` taps. Arrow keys go by `Left`, `Up` and so on.
    pub fn keys(&mut self, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            if let Ok(millis) = word.parse() {
                self.now += Micros::from_millis(millis);
            } else {
                let name = word.trim_start_matches(['+', '-']);
                let control = name.parse().or_else(|_| format!("Arrow{name}").parse()).unwrap();
                if !word.starts_with('-') {
                    self.app.press(self.now, Press { control, is_repeat: false, text: "" });
                }
                if !word.starts_with('+') {
                    self.app.release(self.now, control);
                }
            }
            self.app.update(self.now, &mut self.world);
        }
        self
    }

    pub fn quit(&mut self) {
        self.app.quit(self.now);
        self.keys("0");
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.app.press(self.now, Press { text, ..KeyCode::KeyR.into() });
        self.keys("-KeyR")
    }

    pub fn point(&mut self, pointer: Pointer) -> &mut Self {
        self.app.pointer(self.now, pointer);
        self.keys("0")
    }

    pub fn row(&self, label: &str) -> usize {
        self.menu(|menu| menu.rows.iter().position(|row| row.label == label)).expect(label)
    }

    pub fn click(&mut self, label: &str) -> &mut Self {
        self.point(Pointer::Choose(self.row(label)))
    }

    /// Clicks a row twice in one place, as quickly as a double click.
    pub fn double_click(&mut self, label: &str) -> &mut Self {
        let row = self.row(label);
        for _ in 0..2 {
            self.point(Pointer::Press([3.0, row as f32 * 2.0]));
            self.point(Pointer::Drop).point(Pointer::Lift).point(Pointer::Choose(row)).keys("150");
        }
        self.keys("500").point(Pointer::Press([0.0, -9.0]))
    }

    pub fn set_focus(&mut self, has_focus: bool) -> &mut Self {
        self.app.set_focus(self.now, has_focus);
        self.keys("0")
    }

    pub fn has_saved_settings(&self) -> bool {
        let is_save =
            |it: &Request| matches!(it, Request::Storage(StorageRequest::SaveSettings(_)));
        self.world.requests.iter().any(is_save)
    }

    /// Moves to a row with the arrow keys.
    pub fn go_to(&mut self, label: &str) -> &mut Self {
        let steps =
            self.menu(|menu| (self.row(label) + menu.rows.len() - menu.focus) % menu.rows.len());
        assert_eq!(self.keys(&"Down ".repeat(steps)).menu(|menu| menu.focus), self.row(label));
        self
    }

    pub fn value(&self, label: &str) -> String {
        match self.menu(|menu| menu.rows[self.row(label)].kind.clone()) {
            RowKind::Dial { text, .. } | RowKind::Field { text, .. } => text,
            other => panic!("{label} is {other:?}"),
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        self.app.view().scene
    }

    pub fn menu<T>(&self, read: impl FnOnce(&MenuView) -> T) -> T {
        read(self.scene().menu().expect("a menu"))
    }

    pub fn screen(&self) -> String {
        match self.scene() {
            Scene::Title { .. } => "Title".to_owned(),
            Scene::Play(_, hud) => hud.title,
            Scene::Versus(_) => "Match".to_owned(),
            Scene::Drill(view, _) => view.hud.title,
            Scene::Results(..) => "Results".to_owned(),
            _ => self.menu(|menu| menu.title.clone()),
        }
    }

    pub fn play(&self) -> (FieldView<'_>, Hud) {
        match self.scene() {
            Scene::Play(field, hud)
            | Scene::Paused(field, hud, _)
            | Scene::BoardWithMenu(field, hud, ..) => (field, hud),
            _ => panic!("on {}", self.screen()),
        }
    }

    pub fn piece(&self) -> Shape {
        let (Scene::Play(field, _)
        | Scene::SettingsPreview(field, ..)
        | Scene::BoardWithMenu(field, ..)) = self.scene()
        else {
            panic!("no board")
        };
        field.rules.shape(field.piece.expect("a piece"))
    }

    pub fn board(&self) -> Vec<String> {
        let (field, _) = self.play();
        write_board(field.board.unwrap(), field.rules)
    }

    pub fn notices(&self) -> Vec<&str> {
        self.app.view().notices
    }

    pub fn reply(&mut self, reply: Reply) -> &mut Self {
        self.world.replies.push_back(reply);
        self.keys("0")
    }

    pub fn saved_settings(&self) -> Settings {
        let saved = self.world.requests.iter().rev().find_map(|request| match request {
            Request::Storage(StorageRequest::SaveSettings(change)) => Some(change.after.clone()),
            _ => None,
        });
        saved.expect("a save")
    }

    /// The sounds that these keys make.
    pub fn hear(&mut self, words: &str) -> Vec<Cue> {
        self.world.requests.clear();
        let cue = |request: &Request| match request {
            Request::Sound(SoundRequest::Play(cue)) => Some(*cue),
            _ => None,
        };
        self.keys(words).world.requests.iter().filter_map(cue).collect()
    }
}
