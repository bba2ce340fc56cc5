//! A drill's board, and the words beside it. Hints in a game are drawn in the same way.

use minofall_engine::{Action, Game, Micros, Move};

use super::{FieldView, Hud, KeyHint, Mark, Scene, Stat};
use crate::app::App;
use crate::bindings::Purpose;
use crate::coaching::Drill;
use crate::menu::Page;
use crate::words::Words;

pub struct DrillView<'a> {
    pub field: FieldView<'a>,
    pub hud: Hud,
    /// What to do.
    pub goal: String,
    pub remark: Option<Remark>,
    /// The keys that it takes, in order.
    pub keys: Vec<KeyHint>,
    /// Whether the keys work the menu.
    pub is_in_menu: bool,
}

/// What the coach says of the last move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Praise,
    Correction,
}

impl Remark {
    pub(crate) fn plain(text: String) -> Self {
        Self { text, tone: Tone::Plain }
    }

    pub(crate) fn praise(text: String) -> Self {
        Self { text, tone: Tone::Praise }
    }

    pub(crate) fn correction(text: String) -> Self {
        Self { text, tone: Tone::Correction }
    }

    /// Says so if `shown` is not a move of the piece in play.
    pub(crate) fn hold_for(shown: Move, game: &Game, words: &Words) -> Option<Self> {
        (game.piece()?.kind != shown.piece.kind).then(|| Self::plain(words.get("hint-hold")))
    }
}

/// What an exercise has to say.
pub(crate) struct DrillText {
    pub title: String,
    pub goal: String,
    pub remark: Option<Remark>,
    /// Each with its label.
    pub keys: Vec<(String, Action)>,
    pub main_stat: Stat,
    pub stats: Vec<Stat>,
    pub progress: f32,
}

impl DrillText {
    pub fn new(title: String, goal: String, main_stat: Stat) -> Self {
        Self {
            title,
            goal,
            remark: None,
            keys: Vec::new(),
            main_stat,
            stats: Vec::new(),
            progress: 0.0,
        }
    }
}

impl Stat {
    pub(crate) fn count(words: &Words, key: &str, number: u32) -> Self {
        Self { label: words.get(key), value: words.number(number) }
    }

    pub(crate) fn share(words: &Words, key: &str, part: u32, whole: u32) -> Self {
        Self { label: words.get(key), value: format!("{part} / {whole}") }
    }
}

impl App {
    pub(super) fn drill_scene<'a>(&'a self, drill: &'a Drill, now: Micros) -> Scene<'a> {
        let (bench, is_in_menu) = (&drill.bench, self.page() == Page::DrillMenu);
        let mut field = FieldView::new(&bench.stage, &[], bench.time(now), &self.words);
        field.marks = drill.exercise.marks(bench);
        field.previews.truncate(drill.exercise.pieces_to_come(bench));
        if bench.halt.is_some() {
            (field.piece, field.ghost, field.lock_progress) = (None, None, 0.0);
        } else if is_in_menu {
            field = field.at_rest();
        }
        let DrillText { title, goal, remark, keys, main_stat, stats, progress } =
            drill.exercise.briefing(&self.words, bench);
        let key_hint = |(label, action): (String, Action)| {
            let purpose = Purpose::ALL.into_iter().find(|it| it.action() == Some(action))?;
            let mut letters = label.chars();
            Some(KeyHint {
                label: letters.next()?.to_uppercase().chain(letters).collect(),
                ..self.short_key_hint(purpose, &self.settings.keys, self.controls.device())
            })
        };
        let view = DrillView {
            field,
            hud: Hud {
                title,
                main_stat,
                stats,
                progress,
                figures: Vec::new(),
                ..self.bare_hud(&bench.stage)
            },
            goal,
            remark: remark.or(bench
                .game()
                .outcome()
                .map(|_| Remark::correction(self.words.get("game-over")))),
            keys: keys.into_iter().filter_map(key_hint).collect(),
            is_in_menu,
        };
        Scene::Drill(Box::new(view), self.menu_view())
    }

    /// The marks of the hint that `game` has, and what there is to say of it.
    pub(super) fn hint_view(&self, game: &Game) -> Option<(Vec<Mark>, Option<String>)> {
        let hint = self.coaching.hint.as_ref()?;
        let (line, step) = (hint.line.as_ref()?, hint.step_in(game)?);
        let to_clear = line.pieces_to_perfect_clear().map(|pieces| pieces as usize - step);
        let mut outlines = line.outlines(step, game.rules());
        outlines.truncate(to_clear.unwrap_or(1));
        let sentences = [
            to_clear.map(|pieces| self.words.with("hint-perfect-clear", [("number", pieces)])),
            Remark::hold_for(line.plays()[step].what, game, &self.words).map(|it| it.text),
        ];
        let text = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
        Some((Mark::line(outlines), Some(text).filter(|text| !text.is_empty())))
    }
}
