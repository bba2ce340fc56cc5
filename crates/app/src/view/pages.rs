//! The view of each page.

use minofall_engine::{Game, Goal, HandlingOverrides, Micros, Mode, Outcome};

use super::{FieldView, KeyHint, MenuView, RowKind, RowView, Scene, Stat, View};
use crate::app::App;
use crate::bindings::Purpose;
use crate::control::{Control, KeyCode};
use crate::demo::{Demo, LESSONS};
use crate::menu::{Command, Page, Row, Widget};
use crate::play::Session;
use crate::words::clock_time;

pub struct ResultsView {
    pub headline: String,
    /// Why the game ended, or why it is not ranked.
    pub remark: Option<String>,
    pub main_stat: Stat,
    /// "New best", or the place in the table.
    pub badge: Option<String>,
    pub stats: Vec<Stat>,
    /// Seconds since the screen appeared.
    pub age: f32,
}

pub enum HelpView<'a> {
    Keys { intro: String, keys: Vec<KeyHint> },
    Scoring(Box<LessonView<'a>>),
}

pub struct LessonView<'a> {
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
        View {
            scene: self.scene(now),
            level: self.session.as_ref().map_or(1, |session| session.game().progress().level),
            notices: self.notices.iter().map(|notice| notice.text.as_str()).collect(),
        }
    }

    fn scene(&self, now: Micros) -> Scene<'_> {
        let field = |session| self.field(session, now);
        match (self.page(), &self.session) {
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
            (Page::Help, _) => Scene::Help(self.help(now), self.menu_view()),
            (Page::Title, _) => {
                let mut options = self.describe(&self.current_table(Mode::Marathon));
                if self.practice.is_prepared() {
                    options = format!("{options} · {}", self.words.get("practice"));
                }
                Scene::Title { menu: self.menu_view(), tagline: self.words.get("tagline"), options }
            }
            _ => Scene::Menu(self.menu_view()),
        }
    }

    fn field<'a>(&'a self, session: &'a Session, now: Micros) -> FieldView<'a> {
        FieldView::new(&session.stage, &session.images, session.game_time(now), &self.words)
    }

    fn menu_view(&self) -> MenuView {
        let (page, words) = (self.page(), &self.words);
        let rows: Vec<RowView> =
            self.rows(page).into_iter().map(|row| self.row_view(row)).collect();
        let focus = self.focused_row().min(rows.len().saturating_sub(1));
        let title = match page {
            Page::Title | Page::Play | Page::Results => String::new(),
            Page::Options => words.get("options"),
            Page::Settings => words.get("settings"),
            Page::Handling => words.get("handling"),
            Page::Scores => words.get("scores"),
            Page::Help => words.get("help"),
            Page::Pause => words.get("paused"),
        };
        let is_overridden = self.rules.sheet().handling != HandlingOverrides::default();
        let note = (page == Page::Handling && is_overridden).then(|| {
            words.with("handling-fixed", [("rules", self.rules_title(&self.entry().name))])
        });

        let hint = |key, codes: &[KeyCode]| KeyHint {
            label: words.get(key),
            keys: codes
                .iter()
                .map(|&code| self.control_names.of(Control::Key(code), words))
                .collect(),
        };
        let mut hints = vec![hint("hint-move", &[KeyCode::ArrowUp, KeyCode::ArrowDown])];
        hints.push(match rows.get(focus).map(|row| &row.kind) {
            Some(RowKind::Dial { .. }) => {
                hint("hint-change", &[KeyCode::ArrowLeft, KeyCode::ArrowRight])
            }
            _ => hint("hint-choose", &[KeyCode::Enter]),
        });
        if matches!(page, Page::Pause | Page::Results) {
            let retry = self.settings.keys.controls(Purpose::Retry);
            hints.extend(retry.first().map(|&key| self.key_hint(Purpose::Retry, &[key])));
        }
        hints.extend((page != Page::Title).then(|| hint("hint-back", &[KeyCode::Escape])));
        MenuView { title, note, rows, focus, hints }
    }

    fn row_view(&self, Row { label, help, widget }: Row) -> RowView {
        let kind = match widget {
            Widget::Button(Command::Open(_), None) if self.page() == Page::Settings => {
                RowKind::Link
            }
            Widget::Button(_, None) => RowKind::Button,
            Widget::Button(_, Some(text)) => {
                RowKind::Field { text, is_editing: self.name_draft.is_some() }
            }
            Widget::Dial(dial) => {
                let fraction = dial.position as f32 / dial.last.max(1) as f32;
                RowKind::Dial { style: dial.style, text: dial.text, fraction }
            }
        };
        RowView { label, help, kind }
    }

    fn results(&self, session: &Session, now: Micros) -> ResultsView {
        let (game, words, tally) = (session.game(), &self.words, session.stage.tally);
        let progress = game.progress();
        let count = |key, number: u32| self.stat(key, words.number(number));
        let score = self.stat("stat-score", words.number(progress.score));
        let time = self.stat("stat-time", clock_time(game.time_played(), 3));
        let is_finished = game.outcome() == Some(Outcome::Finished);
        let is_race = matches!(game.goal(), Goal::Lines(_));
        let (main_stat, second) =
            if is_race && is_finished { (time, score) } else { (score, time) };

        let remark = match game.outcome() {
            _ if !session.is_ranked => Some(words.get("unranked-practice")),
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
                count("stat-level", progress.level),
                self.pace(game),
                count("stat-pieces", progress.pieces),
                count("stat-quads", tally.quads),
                count("stat-spins", tally.spins),
                count("stat-combo", tally.best_combo),
            ],
            age: (self.time_since_end(now) - Self::LAST_LOOK).as_secs_f64() as f32,
        }
    }

    fn help(&self, now: Micros) -> HelpView<'_> {
        match &self.demo {
            Some(demo) => HelpView::Scoring(Box::new(self.lesson(demo, now))),
            None => {
                let hint = |purpose| self.key_hint(purpose, self.settings.keys.controls(purpose));
                let keys = Purpose::ALL.map(hint).into();
                HelpView::Keys { intro: self.words.get("help-intro"), keys }
            }
        }
    }

    fn lesson<'a>(&'a self, demo: &'a Demo, now: Micros) -> LessonView<'a> {
        let (words, scoring) = (&self.words, &demo.stage.game().rules().sheet().scoring);
        let lessons = LESSONS.iter().zip(demo.points.iter());
        let drops = [("soft", scoring.soft_drop.get()), ("hard", scoring.hard_drop.get())];
        let mut field = FieldView::new(&demo.stage, &[], demo.time(now), words);
        if demo.is_played_out() {
            (field.piece, field.ghost) = (None, None);
        }
        LessonView {
            field,
            lessons: lessons
                .map(|(lesson, &points)| self.stat(lesson.key, words.number(points)))
                .collect(),
            current: demo.index,
            explanation: words.help(LESSONS[demo.index].key).unwrap_or_default(),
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

    pub(super) fn pace(&self, game: &Game) -> Stat {
        // The first second would show wild figures.
        let pace = f64::from(game.progress().pieces) / game.time_played().as_secs_f64().max(1.0);
        self.stat("stat-pace", format!("{pace:.2}"))
    }

    pub(super) fn stat(&self, key: &str, value: String) -> Stat {
        Stat { label: self.words.get(key), value }
    }

    pub(super) fn key_hint(&self, purpose: Purpose, controls: &[Control]) -> KeyHint {
        let label = self.words.get(&format!("purpose-{purpose}"));
        KeyHint { label, keys: self.control_names.list(controls, &self.words) }
    }
}
