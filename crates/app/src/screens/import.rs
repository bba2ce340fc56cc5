//! Bringing games in from elsewhere, and asking which player in them is ours.

use minofall_formats::Name;
use minofall_settings::Purpose;
use minofall_storage::{FileKind, ImportReport, ImportedGame, own_name_in};

use super::ReplayScreen;
use super::history::HistoryScreen;
use crate::menu::Menu;
use crate::request::{ClipboardRequest, Picking, StorageRequest};
use crate::screen::{Command, Next, Screen, ScreenInput, Shortcut};
use crate::shared::Shared;

#[derive(Clone)]
pub(super) struct ImportScreen;

impl Screen for ImportScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let shared = menu.shared;
        menu.set_title("import-games");
        menu.note = Some(menu.words.get(match shared {
            _ if shared.is_text_only => "import-note-terminal",
            _ if shared.controls.is_on_touch => "import-note-touch",
            _ => "import-note",
        }));
        // A terminal has no dialogs, and pastes by a key of its own.
        if !shared.is_text_only {
            menu.button("choose-files", Command::ask(StorageRequest::Choose(Picking::Files)));
            menu.button("choose-folder", Command::ask(StorageRequest::Choose(Picking::Folder)));
            menu.button("paste-replay", Command::ask(ClipboardRequest::Paste));
        }
        let name = menu.settings.player.tetrio_name.as_ref();
        let shown = name.map_or_else(|| menu.words.get("tetrio-name-none"), Name::to_string);
        menu.optional_name_field("tetrio-name", name, shown, |name| {
            Command::shared(move |shared| shared.set_tetrio_name(name.clone()))
        });
        menu.back_button();
    }

    fn shortcuts(&self, _: &Shared) -> Vec<Shortcut> {
        vec![paste_shortcut()]
    }

    fn input(&mut self, shared: &mut Shared, input: ScreenInput<'_>) {
        explain_other_paste(shared, input);
    }
}

/// A pasted replay is imported from any screen, so a screen hears only of other text.
pub(super) fn explain_other_paste(shared: &mut Shared, input: ScreenInput<'_>) {
    if let ScreenInput::Paste(text) = input {
        shared.say(if text.contains("://") { "pasted-link" } else { "pasted-no-replay" });
    }
}

/// The key that pastes a replay. The row of that name makes a hint needless.
pub(super) fn paste_shortcut() -> Shortcut {
    Shortcut::bound(Purpose::Paste, "paste-replay", Command::ask(ClipboardRequest::Paste))
        .hinted_if(false)
}

pub(crate) fn is_pasted_replay(text: &str) -> bool {
    matches!(FileKind::of(text.as_bytes(), ""), FileKind::OtherReplay(_))
}

/// Shows what other games' replays have come: one in the viewer, and many in the history. Before
/// that it lists what could not be read, and asks who the player is, if they have yet to say.
pub(crate) fn after_import(
    mut report: ImportReport,
    shared: &mut Shared,
) -> Option<Box<dyn Screen>> {
    if report.faults.len() > 1 {
        return Some(Box::new(FaultList { report, shown: 0 }));
    }
    let names = report.tetrio_names();
    let last = report.last_other_game.take()?;
    let only_game = (report.other_games == 1).then_some(*last);
    if shared.settings.player.tetrio_name.is_none() && !names.is_empty() {
        return Some(Box::new(NameQuestion { names, only_game }));
    }
    show(only_game, shared)
}

fn show(only_game: Option<ImportedGame>, shared: &mut Shared) -> Option<Box<dyn Screen>> {
    let Some(game) = only_game else { return Some(Box::new(HistoryScreen::default())) };
    let own_name = own_name_in(&game, &shared.settings.player).map(|name| name.to_string());
    Some(Box::new(ReplayScreen::open(game.recording, shared)?.played_by(own_name)))
}

/// What an import could not read, one cause at a time.
struct FaultList {
    report: ImportReport,
    shown: usize,
}

impl Screen for FaultList {
    fn menu(&self, menu: &mut Menu<'_>) {
        let faults = &self.report.faults;
        menu.set_title("import-faults");
        menu.note = Some(faults[self.shown].clone());
        menu.pager("import-fault", (self.shown, faults.len()), |index| {
            Command::new(move |list: &mut Self, _| list.shown = index)
        });
        menu.button("import-go-on", Command::back());
    }

    fn back(&mut self, shared: &mut Shared) -> Next {
        let report = ImportReport { faults: Vec::new(), ..self.report.clone() };
        after_import(report, shared).map_or(Next::Pop, Next::Replace)
    }
}

pub(crate) struct NameQuestion {
    /// Likeliest first.
    names: Vec<Name>,
    only_game: Option<ImportedGame>,
}

impl NameQuestion {
    /// The player is in nearly all of their own replays, so the rest are opponents.
    const MOST_NAMES: usize = 8;

    fn go_on(&mut self, shared: &mut Shared) -> Next {
        show(self.only_game.take(), shared).map_or(Next::Pop, Next::Replace)
    }
}

impl Screen for NameQuestion {
    fn menu(&self, menu: &mut Menu<'_>) {
        menu.set_title("which-name");
        menu.note = Some(menu.words.get("which-name-note"));
        for name in self.names.iter().take(Self::MOST_NAMES) {
            let (label, name) = (name.to_string(), name.clone());
            let choose = Command::new(move |question: &mut Self, shared| {
                shared.set_tetrio_name(Some(name.clone()));
                question.go_on(shared)
            });
            menu.button("this-name", choose).label = label;
        }
        menu.button("no-name", Command::back());
    }

    fn back(&mut self, shared: &mut Shared) -> Next {
        self.go_on(shared)
    }
}
