//! The list of drills.

use fluent_bundle::FluentValue;
use minofall_coach::opener::Opener;
use minofall_history::{HistoryReply, HistoryRequest, Notebook};

use super::opener::OpenerDrill;
use super::perfect_clear::PerfectClearDrill;
use super::{DrillScreen, Exercise, Finesse, FirstLesson, Retry};
use crate::menu::Menu;
use crate::request::{Reply, StorageRequest};
use crate::screen::{Command, Next, Screen};
use crate::shared::Shared;
use crate::words::Words;

#[derive(Default)]
pub(crate) struct DrillList {
    /// The player's puzzles and weak spots, once they have been read.
    notebook: Option<Notebook>,
    own_openers: Option<Vec<Opener>>,
}

impl DrillList {
    fn start<E: Exercise>(make: fn(&Self, &mut Shared) -> E) -> Command {
        Command::new(move |list: &mut Self, shared| {
            Next::push(DrillScreen::new(make(list, shared), shared))
        })
    }

    fn start_puzzles(&mut self, shared: &mut Shared) -> Next {
        match self.notebook.as_ref().map(Retry::of_due_puzzle) {
            Some(Some(puzzle)) => return Next::push(DrillScreen::new(puzzle, shared)),
            Some(None) => shared.notify(self.puzzles_help(&shared.words)),
            None => {}
        }
        Next::Stay
    }

    fn start_finesse(&mut self, shared: &mut Shared) -> Next {
        let weaknesses = self.notebook.as_ref().map(|it| it.weaknesses.clone());
        Finesse::open(&shared.options.rules.clone(), weaknesses.unwrap_or_default(), None, shared)
    }

    fn puzzles_help(&self, words: &Words) -> String {
        match self.notebook.as_ref().map(|it| (it.due_count, it.next_in)) {
            Some((count @ 1.., _)) => words.with("puzzles-due", [("count", count)]),
            Some((_, Some(wait))) => {
                let (unit, count) = match wait.as_millis().div_ceil(60_000) {
                    minutes @ ..60 => ("minutes", minutes),
                    minutes @ ..1_380 => ("hours", (minutes + 30) / 60),
                    minutes => ("days", (minutes + 720) / 1_440),
                };
                words.with(
                    "puzzles-later",
                    [("unit", FluentValue::from(unit)), ("count", count.into())],
                )
            }
            _ => words.get("puzzles-none"),
        }
    }
}

impl Screen for DrillList {
    fn menu(&self, menu: &mut Menu<'_>) {
        let words = menu.words;
        menu.set_title("drills");
        menu.button("first-lesson", Self::start(|_, _| FirstLesson::default()));
        let puzzles = menu.button("puzzles", Command::new(Self::start_puzzles));
        puzzles.help = self.puzzles_help(words);
        if let Some(count @ 1..) = self.notebook.as_ref().map(|it| it.due_count) {
            puzzles.label = words.with("puzzles-counted", [("count", count)]);
        }
        menu.button("finesse-drill", Command::new(Self::start_finesse));
        menu.button("clearing-drill", Self::start(|_, it| PerfectClearDrill::new(&mut it.seeds)));
        let openers = Self::start(|list, shared| {
            OpenerDrill::new(list.own_openers.as_deref().unwrap_or_default(), &mut shared.seeds)
        });
        menu.button("opener-drill", openers);
        menu.back_button();
    }

    fn refresh(&mut self, shared: &mut Shared) {
        // The puzzle that was due may have just been played.
        self.notebook = None;
        shared.ask(HistoryRequest::ReadNotebook);
        if self.own_openers.is_none() {
            shared.ask(StorageRequest::LoadOpeners);
        }
    }

    fn hear(&mut self, _: &mut Shared, reply: &Reply) -> Next {
        match reply {
            Reply::History(HistoryReply::Notebook(it)) => self.notebook = Some((**it).clone()),
            Reply::Openers(openers) => self.own_openers = Some(openers.clone()),
            _ => {}
        }
        Next::Stay
    }
}
