//! Stands in for a front end and a platform.

use std::collections::VecDeque;

use minofall_app::view::{FieldView, Hud, MenuView, RowKind, Scene};
use minofall_app::*;
use minofall_coach::drill::{Standing, Weaknesses};
use minofall_engine::rules::RuleFile;
use minofall_engine::text::Document;
use minofall_engine::{Micros, Mode, Shape};
use minofall_formats::{Recording, Replay, write_board};

/// Keeps games in a list, and notes every request.
#[derive(Default)]
pub struct Memory {
    pub requests: Vec<Request>,
    pub games: Vec<Record>,
    pub replays: Vec<Recording>,
    pub clipboard: String,
    pub replies: VecDeque<Reply>,
    /// Each with whether it is due.
    pub puzzles: Vec<(DuePuzzle, bool)>,
    pub weaknesses: Weaknesses,
    /// While there is a list, the coach's tasks wait in it.
    pub unanswered: Option<Vec<Request>>,
    pub are_replays_unreadable: bool,
}

impl Memory {
    pub fn replay(&self, index: usize) -> Replay {
        self.replays[index].clone().into_solo().unwrap()
    }

    fn note(&mut self, note: Note) {
        match note {
            Note::Puzzles(puzzles) => {
                let ids = self.puzzles.len() as i64..;
                let new = |(id, puzzle)| (DuePuzzle { id, puzzle, standing: Standing(0) }, true);
                self.puzzles.extend(ids.zip(puzzles).map(new));
            }
            Note::Standing(id, standing) => {
                let (puzzle, is_due) = &mut self.puzzles[id as usize];
                (puzzle.standing, *is_due) = (standing, false);
            }
            Note::Owed(spot, owed) => _ = self.weaknesses.insert(spot, owed),
        }
    }

    fn scores(&self) -> impl DoubleEndedIterator<Item = Score> {
        self.games.iter().enumerate().map(|(index, record)| Score {
            id: index as i64,
            record: record.clone(),
            date: "2027-01-01".to_owned(),
            is_latest: index + 1 == self.games.len(),
            is_best: record.rank.is_some()
                && self
                    .games
                    .iter()
                    .all(|other| other.table != record.table || other.rank <= record.rank),
        })
    }

    fn best_first(&self, table: &TableId) -> Vec<Score> {
        let mut scores: Vec<_> = self
            .scores()
            .filter(|score| score.record.table == *table && score.record.rank.is_some())
            .collect();
        scores.sort_by_key(|score| std::cmp::Reverse(score.record.rank));
        scores
    }
}

impl Platform for Memory {
    fn now(&self) -> Micros {
        unreachable!("the tests say what time it is")
    }

    fn perform(&mut self, request: Request) {
        self.requests.push(request.clone());
        let reply = match request {
            Request::SaveGame(record, replay) => {
                self.games.push(record);
                // Through its bytes and its check, as on disk.
                self.replays.push(Recording::from_bytes(&replay.to_bytes().unwrap()).unwrap());
                return self.replays.last().unwrap().verify().unwrap();
            }
            Request::NameLatestGame(name) => {
                return self.games.last_mut().unwrap().name = name.to_string();
            }
            Request::ListTables => {
                let ranked = self.games.iter().filter(|game| game.rank.is_some());
                Reply::Tables(ranked.map(|game| game.table.clone()).collect())
            }
            Request::LoadTable(id) => Reply::Table(ScoreTable { scores: self.best_first(&id), id }),
            Request::LoadTrend(id) => {
                let mut recent = self.best_first(&id);
                let (best, count) = (recent.first().cloned(), recent.len() as u32);
                recent.sort_by_key(|score| score.id);
                Reply::Trend(Box::new(Trend { id, count, best, recent }))
            }
            Request::ListGames { mode, skip, take } => {
                let games = self
                    .scores()
                    .rev()
                    .filter(|game| mode.is_none_or(|mode| mode == game.record.table.mode));
                let games: Vec<_> = games.collect();
                Reply::Games(
                    games.iter().skip(skip as usize).take(take as usize).cloned().collect(),
                    games.len() as u32,
                )
            }
            Request::LoadReplay(query) if self.are_replays_unreadable => {
                Reply::ReplayUnreadable(query)
            }
            Request::LoadReplay(query) => {
                let id = match &query {
                    ReplayQuery::Game(id) => Some(*id as usize),
                    ReplayQuery::Best(table) => {
                        self.best_first(table).first().map(|score| score.id as usize)
                    }
                    ReplayQuery::Latest(table) => {
                        self.games.iter().rposition(|game| game.table == *table)
                    }
                };
                Reply::Replay(query, id.map(|id| self.replays[id].clone()))
            }
            Request::Think(errand) => Reply::Plan(Box::new(errand.run())),
            Request::Coach(..) if let Some(waiting) = &mut self.unanswered => {
                return waiting.push(request);
            }
            Request::Coach(ticket, task) => Reply::Coach(ticket, task.run()),
            Request::Note(note) => return self.note(note),
            Request::ReadNotebook => {
                let due =
                    Vec::from_iter(self.puzzles.iter().filter(|it| it.1).map(|it| it.0.clone()));
                Reply::Notebook(Box::new(Notebook {
                    due_count: due.len() as u32,
                    puzzle: due.into_iter().next(),
                    next_in: self
                        .puzzles
                        .iter()
                        .filter(|it| !it.1)
                        .filter_map(|it| it.0.standing.wait())
                        .min(),
                    weaknesses: self.weaknesses.clone(),
                }))
            }
            Request::Copy(text) => return self.clipboard = text,
            Request::Paste => Reply::Pasted(self.clipboard.clone()),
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
        choice: Some(GameChoice::standard("one.toml")),
        mode: Some(mode),
        ..launch("player.countdown_seconds = 0")
    }
}

pub fn squares() -> Launch {
    game_of(Mode::Marathon, "XX/XX", "")
}

impl Driver {
    pub fn start(launch: Launch) -> Self {
        let now = Micros::from_secs(77);
        let mut driver = Self { app: App::new(launch, now), world: Memory::default(), now };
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
        self.app.view(self.now).scene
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
            | Scene::Workbench(field, hud, ..) => (field, hud),
            _ => panic!("on {}", self.screen()),
        }
    }

    pub fn piece(&self) -> Shape {
        let (Scene::Play(field, _) | Scene::Trial(field, ..) | Scene::Workbench(field, ..)) =
            self.scene()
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
        self.app.view(self.now).notices
    }

    pub fn reply(&mut self, reply: Reply) -> &mut Self {
        self.world.replies.push_back(reply);
        self.keys("0")
    }

    pub fn saved_settings(&self) -> Settings {
        let saved = self.world.requests.iter().rev().find_map(|request| match request {
            Request::SaveSettings(settings) => Some(settings.clone()),
            _ => None,
        });
        *saved.expect("a save")
    }

    /// The sounds that these keys make.
    pub fn hear(&mut self, words: &str) -> Vec<Cue> {
        self.world.requests.clear();
        let cue = |request: &Request| match request {
            Request::Play(cue) => Some(*cue),
            _ => None,
        };
        self.keys(words).world.requests.iter().filter_map(cue).collect()
    }
}
