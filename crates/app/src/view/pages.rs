//! The view of each page.

use minofall_engine::{Game, Goal, Micros, Mode, Outcome};
use minofall_history::Ranking;

use super::{Chart, FieldView, KeyHint, KeysOn, Scene, Split, Stat, View};
use crate::app::App;
use crate::bindings::Purpose;
use crate::control::Control;
use crate::demo::{Demo, EXAMPLES};
use crate::menu::Page;
use crate::play::{BotGame, Session};
use crate::words::clock_time;

pub struct ResultsView {
    pub headline: String,
    /// Why the game ended, or why it is not ranked.
    pub remark: Option<String>,
    pub main_stat: Stat,
    /// "New best", or the place in the table.
    pub badge: Option<String>,
    pub stats: Vec<Stat>,
    pub chart: Option<Chart>,
    pub splits: Vec<Split>,
    /// Seconds since the screen appeared.
    pub age: f32,
}

pub enum HelpView<'a> {
    Keys { intro: String, keys: Vec<KeyHint> },
    Scoring(Box<ExampleView<'a>>),
}

pub struct ExampleView<'a> {
    pub field: FieldView<'a>,
    /// Every lesson's name and points.
    pub lessons: Vec<Stat>,
    pub current: usize,
    pub explanation: String,
    pub drops: String,
}

impl App {
    /// What to draw. Call [`App::update`] with the same `now` first.
    pub fn view(&self, now: Micros) -> View<'_> {
        let watched = self.viewer.as_ref().map(|viewer| viewer.game());
        let watched = watched.or(self.exhibition.as_ref().map(BotGame::game));
        let game = watched.or(self.session.as_ref().map(Session::game));
        View {
            scene: self.scene(now),
            look: &self.settings.look,
            skin: &self.skin,
            level: game.map_or(1, Game::stage),
            touch: self.touch_view(),
            notices: self.notices.texts(),
        }
    }

    fn scene(&self, now: Micros) -> Scene<'_> {
        let field = |session| self.field(session, now);
        match (self.page(), &self.session) {
            (Page::Review, _) if let Some(study) = &self.coaching.study => {
                Scene::Review(Box::new(self.review_view(study)), self.menu_view())
            }
            (Page::Drill | Page::DrillMenu, _) if let Some(drill) = &self.coaching.drill => {
                self.drill_scene(drill, now)
            }
            (Page::Welcome, _) => {
                let tagline = self.words.get("welcome");
                Scene::Title { menu: self.menu_view(), tagline, options: String::new() }
            }
            (Page::Bout, _) if let Some(view) = self.bout_view(now) => Scene::Versus(view),
            (Page::BoutMenu, _) if let Some(view) = self.bout_view(now) => {
                Scene::VersusPaused(view, self.menu_view())
            }
            (Page::Replay, _) if let Some(view) = self.gallery_view(now) => {
                Scene::VersusReplay(view, self.menu_view())
            }
            (Page::Room, _) if let Some(room) = self.room_view() => {
                Scene::PlayerList(room, self.menu_view())
            }
            (Page::Standings, _) if let Some(standings) = &self.standings => {
                Scene::PlayerList(self.standings_view(standings), self.menu_view())
            }
            (Page::Replay, _) if let Some(viewer) = &self.viewer => {
                let field =
                    FieldView::new(&viewer.cursor.stage, &[], viewer.time(now), &self.words);
                let field = if viewer.is_playing() { field } else { field.at_rest() };
                Scene::BoardWithMenu(field, self.replay_hud(viewer), KeysOn::Menu, self.menu_view())
            }
            (Page::BotGame, _) if let Some(shown) = &self.exhibition => {
                let field = FieldView::new(&shown.stage, &shown.images, shown.time(), &self.words);
                let field = if shown.is_playing { field } else { field.at_rest() };
                Scene::BoardWithMenu(
                    field,
                    self.exhibition_hud(shown),
                    KeysOn::Menu,
                    self.menu_view(),
                )
            }
            (page @ (Page::Play | Page::Pause), Some(session)) if session.is_sandbox() => {
                let brush = self.sandbox.pointer.zip(self.sandbox.brush);
                let field =
                    if page == Page::Pause { field(session).at_rest() } else { field(session) };
                Scene::BoardWithMenu(
                    FieldView { brush, ..field },
                    self.hud(session, now),
                    if page == Page::Pause { KeysOn::Menu } else { KeysOn::Board },
                    self.menu_view(),
                )
            }
            (Page::History, _) => Scene::History(self.trend_view(), self.menu_view()),
            (Page::Play, Some(session)) => Scene::Play(field(session), self.hud(session, now)),
            (Page::Results, Some(session)) if self.time_since_end(now) < Self::LAST_LOOK => {
                Scene::Play(field(session), self.hud(session, now))
            }
            (Page::Results, Some(session)) => {
                Scene::Results(self.results(session, now), self.table_view(), self.menu_view())
            }
            (Page::Pause, Some(session)) => {
                Scene::Paused(field(session).hidden(), self.hud(session, now), self.menu_view())
            }
            (Page::Scores, _) if let Some(table) = self.table_view() => {
                Scene::Scores(table, self.menu_view())
            }
            (page, _) if let Some(trial) = &self.trial => {
                let field = FieldView::new(&trial.stage, &[], trial.time(now), &self.words);
                match page {
                    Page::HandlingTest => {
                        Scene::SettingsPreview(field, KeysOn::Board, self.menu_view())
                    }
                    _ => Scene::SettingsPreview(field.at_rest(), KeysOn::Menu, self.menu_view()),
                }
            }
            (Page::Help, _) => Scene::Help(self.help(now), self.menu_view()),
            (Page::Title, _) => {
                let options = self.describe(&self.current_table(Mode::Marathon));
                Scene::Title { menu: self.menu_view(), tagline: self.words.get("tagline"), options }
            }
            _ => Scene::Menu(self.menu_view()),
        }
    }

    fn field<'a>(&'a self, session: &'a Session, now: Micros) -> FieldView<'a> {
        let field =
            FieldView::new(&session.stage, &session.images, session.game_time(now), &self.words);
        let target = session.aim.and_then(|aim| aim.target(session.game()));
        let (marks, advice) = self.hint_view(session.game()).unwrap_or_default();
        FieldView { target: target.map(|(placement, _)| placement), marks, advice, ..field }
    }

    fn results(&self, session: &Session, now: Micros) -> ResultsView {
        let (game, words, tally) = (session.game(), &self.words, &session.stage.tally);
        let progress = game.progress();
        let count = |key, number: u32| self.stat(key, words.number(number));
        let score = self.stat("stat-score", words.number(progress.score));
        let time = self.stat("stat-time", clock_time(game.time_played(), 3));
        let is_finished = game.outcome() == Some(Outcome::Finished);
        let ranking = Ranking::of(session.table.mode);
        let is_race = ranking == Some(Ranking::LeastTime);
        let is_timed = (is_race && is_finished) || ranking == Some(Ranking::MostTime);
        let (main_stat, second) = if is_timed { (time, score) } else { (score, time) };
        let [pace, keys, attack, finesse] = self.figures(&session.stage);
        let level = match game.grade().filter(|_| game.goal() == Goal::LastLevel) {
            Some(grade) => self.stat("stat-grade-level", format!("{grade} / {}", progress.level)),
            None => count("stat-level", progress.level),
        };

        let remark = match game.outcome() {
            _ if session.table.variant.is_practice => Some(words.get("unranked-practice")),
            _ if is_finished => None,
            _ if is_race => Some(words.get("unranked-sprint")),
            outcome => outcome.map(|outcome| words.get(&format!("over-{outcome}"))),
        };
        ResultsView {
            headline: self.headline(game),
            remark,
            main_stat,
            badge: self.place().map(|place| match place {
                1 => words.get("new-best"),
                _ => words.with("place", [("place", place)]),
            }),
            stats: vec![
                second,
                count("stat-lines", progress.lines),
                level,
                pace,
                count("stat-pieces", progress.pieces),
                count("stat-quads", tally.quads),
                attack,
                keys,
                count("stat-spins", tally.spins),
                finesse,
                count("stat-combo", tally.best_combo),
            ],
            chart: self.chart.clone(),
            splits: self.splits(session),
            age: (self.time_since_end(now) - Self::LAST_LOOK).as_secs_f64() as f32,
        }
    }

    fn help(&self, now: Micros) -> HelpView<'_> {
        match &self.demo {
            Some(demo) => HelpView::Scoring(Box::new(self.lesson(demo, now))),
            None if self.controls.is_on_touch => {
                let intro =
                    ["help-intro", "touch-gestures"].map(|key| self.words.get(key)).join("\n\n");
                let purposes = Purpose::ALL.into_iter().filter(|it| it.action().is_some());
                let hint =
                    |it| self.short_key_hint(it, &self.settings.keys, self.controls.device());
                HelpView::Keys { intro, keys: purposes.map(hint).collect() }
            }
            None => {
                let hint = |purpose| {
                    self.key_hint(purpose, &self.settings.keys.on(self.controls.device(), purpose))
                };
                let keys = Purpose::offered(self.is_text_only)
                    .map(hint)
                    .filter(|hint| !hint.keys.is_empty())
                    .collect();
                HelpView::Keys { intro: self.words.get("help-intro"), keys }
            }
        }
    }

    fn lesson<'a>(&'a self, demo: &'a Demo, now: Micros) -> ExampleView<'a> {
        let (words, scoring) = (&self.words, &demo.puppet.stage.game().rules().sheet().scoring);
        let lessons = EXAMPLES.iter().zip(demo.points.iter());
        let drops = [("soft", scoring.soft_drop.get()), ("hard", scoring.hard_drop.get())];
        let mut field = FieldView::new(&demo.puppet.stage, &[], demo.puppet.time(now), words);
        if demo.puppet.is_played_out() {
            (field.piece, field.ghost) = (None, None);
        }
        ExampleView {
            field,
            lessons: lessons
                .map(|(lesson, &points)| self.stat(lesson.key, words.number(points)))
                .collect(),
            current: demo.index,
            explanation: words.help(EXAMPLES[demo.index].key).unwrap_or_default(),
            drops: words.with("help-drops", drops),
        }
    }

    pub(super) fn headline(&self, game: &Game) -> String {
        self.words.get(match (game.outcome(), game.goal()) {
            (Some(Outcome::Finished), Goal::Time(_)) => "time-up",
            (Some(Outcome::Finished), _) => "finished",
            _ => "game-over",
        })
    }

    pub(super) fn stat(&self, key: &str, value: String) -> Stat {
        Stat { label: self.words.get(key), value }
    }

    pub(super) fn key_hint(&self, purpose: Purpose, controls: &[Control]) -> KeyHint {
        let label = self.words.get(&format!("purpose-{purpose}"));
        KeyHint { label, keys: self.controls.names.list(controls, &self.words) }
    }
}
