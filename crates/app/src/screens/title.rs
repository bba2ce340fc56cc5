//! The title, the offer of a first lesson, and the list of further modes.

use minofall_engine::Mode;
use minofall_engine::text::Bounded;
use minofall_settings::{GameChoice, RaceLength};

use super::bot::BotScreen;
use super::drill::{DrillList, DrillScreen, FirstLesson};
use super::game;
use super::help::HelpScreen;
use super::history::HistoryScreen;
use super::import::{explain_other_paste, paste_shortcut};
use super::insights::InsightsScreen;
use super::online::OnlineScreen;
use super::options::OptionsScreen;
use super::scores::ScoresScreen;
use super::settings::SettingsScreen;
use super::versus::VersusMenu;
use crate::menu::Menu;
use crate::screen::{Command, Next, Screen, ScreenInput, Shortcut};
use crate::shared::Shared;
use crate::view::{MenuView, Scene};

pub(crate) struct Title;

impl Screen for Title {
    fn menu(&self, menu: &mut Menu<'_>) {
        for mode in [Mode::Marathon, Mode::Sprint, Mode::Ultra] {
            mode_row(menu, mode);
        }
        menu.button("versus", Command::open(VersusMenu::default()));
        menu.button("online", Command::open(OnlineScreen::default()));
        menu.button("modes", Command::open(ModeList));
        if !menu.shared.is_text_only {
            menu.button("drills", Command::shared(|_| Next::push(DrillList::default())));
        }
        menu.ways_to_play = Some(menu.rows.len());
        menu.button("options", Command::open(OptionsScreen));
        menu.button("scores", Command::shared(|shared| Next::push(ScoresScreen::new(shared))));
        menu.button("history", Command::shared(|_| Next::push(HistoryScreen::default())));
        // The smallest terminal has no room for it here, and reaches it through the history.
        if !menu.shared.is_text_only {
            menu.button("insights", InsightsScreen::command());
        }
        menu.button("settings", Command::open(SettingsScreen));
        menu.button("help", HelpScreen::command());
        if !menu.shared.is_in_browser {
            menu.button("quit", Command::shared(|_| Next::Quit));
        }
        menu.has_back_hint = false;
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        let options = shared.words.describe_table(&shared.current_table(Mode::Marathon));
        Scene::Title { menu: menu(), tagline: shared.words.get("tagline"), options }
    }

    fn shortcuts(&self, _: &Shared) -> Vec<Shortcut> {
        vec![paste_shortcut()]
    }

    fn input(&mut self, shared: &mut Shared, input: ScreenInput<'_>) {
        explain_other_paste(shared, input);
    }

    /// It goes only as far as the last row, so that one press too many does not close the game.
    fn back(&mut self, _: &mut Shared) -> Next {
        Next::LAST_ROW
    }
}

/// Covers the title at the first launch.
pub(super) struct Welcome;

impl Screen for Welcome {
    fn menu(&self, menu: &mut Menu<'_>) {
        let lesson = |shared: &mut Shared| DrillScreen::new(FirstLesson::default(), shared);
        menu.button("take-lesson", Command::shared(move |shared| Next::replace(lesson(shared))));
        menu.button("skip-lesson", Command::back());
        menu.has_back_hint = false;
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        Scene::Title { menu: menu(), tagline: shared.words.get("welcome"), options: String::new() }
    }
}

#[derive(Clone)]
struct ModeList;

impl Screen for ModeList {
    fn menu(&self, menu: &mut Menu<'_>) {
        menu.set_title("modes");
        mode_row(menu, Mode::Sprint);
        length_row(menu, "sprint-lines", &[20, 40, 100, 1000], |it| &mut it.sprint_lines);
        mode_row(menu, Mode::Dig);
        length_row(menu, "dig-rows", &[10, 18, 100], |it| &mut it.dig_rows);
        for mode in [Mode::Survival, Mode::Zen, Mode::Sandbox] {
            mode_row(menu, mode);
        }
        menu.button("watch-bot", BotScreen::command());
        menu.back_button();
    }
}

fn mode_row(menu: &mut Menu<'_>, mode: Mode) {
    let length = menu.shared.options.choice.length(mode);
    let help = length.map(|count| menu.words.with(&format!("{mode}-help"), [("count", count)]));
    menu.button(mode.name(), game::start(mode)).prefer_help(help);
}

fn length_row(
    menu: &mut Menu<'_>,
    key: &str,
    lengths: &[u32],
    field: fn(&mut GameChoice) -> &mut RaceLength,
) {
    let current = field(&mut menu.shared.options.choice.clone()).get();
    // A length from the settings file or a flag takes its place among the usual ones.
    let lengths = std::collections::BTreeSet::from_iter(lengths.iter().copied().chain([current]));
    let set = menu.setter(move |it, length| *field(&mut it.game) = Bounded::clamped(length));
    menu.pick(key, lengths, (current, menu.words.number(current)), set);
}
