//! Settings apply at once and are saved at once.

use std::borrow::Cow;
use std::path::PathBuf;

use minofall_engine::text::Bounded;
use minofall_engine::{Input, Micros};
use minofall_formats::TetrioConfig;

use super::App;
use crate::choice::{GameChoice, RuleEntry};
use crate::look::Skin;
use crate::menu::Page;
use crate::request::{ImportReport, Problem, Reloaded, Request, SettingsChange};
use crate::settings::Settings;
use crate::words::Words;

impl App {
    /// A file was dropped on the window.
    pub fn open_file(&mut self, path: PathBuf) {
        self.requests.push(Request::OpenFile(path));
    }

    pub(crate) fn edit(&mut self, now: Micros, edit: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings_in_view().into_owned();
        edit(&mut settings);
        self.change(settings, now);
    }

    /// The versus player whose keys or handling the page in view is about, if it is about one's.
    pub(crate) fn player_in_view(&self) -> Option<usize> {
        let mut below = self.pages.iter().rev().skip(1);
        let is_personal =
            matches!(self.page(), Page::Handling | Page::HandlingTest | Page::Controls(_));
        below.find_map(|&(page, _)| match page {
            Page::Player(index) if is_personal => Some(index),
            _ => None,
        })
    }

    pub(crate) fn settings_in_view(&self) -> Cow<'_, Settings> {
        let of_player = self.player_in_view().map(|index| self.settings.as_seen_by(index));
        of_player.map_or(Cow::Borrowed(&self.settings), Cow::Owned)
    }

    /// `settings` are the [ones in view](Self::settings_in_view), edited.
    pub(super) fn change(&mut self, mut settings: Settings, now: Micros) {
        let before = self.saved_settings();
        if let Some(index) = self.player_in_view() {
            settings = self.settings.taking_from(index, settings);
        }
        if settings.game != self.settings.game && self.choose(settings.game.clone(), now) {
            self.saved_choice = self.settings.game.clone();
        }
        self.apply_settings(settings, now);
        self.settings_changes += 1;
        let change = SettingsChange { before, after: self.saved_settings() };
        self.requests.push(Request::SaveSettings(Box::new(change)));
    }

    /// The settings as their file should have them.
    fn saved_settings(&self) -> Settings {
        Settings { game: self.saved_choice.clone(), ..self.settings.clone() }
    }

    /// Looks at what another copy of the game, or an import, may have stored.
    pub fn reload(&mut self) {
        let known_rules = self.catalogue.iter().map(|entry| entry.name.clone()).collect();
        self.requests.push(Request::Reload { ticket: self.settings_changes, known_rules });
        self.refresh_past_games();
    }

    pub(super) fn take_reloaded(&mut self, ticket: u64, files: Reloaded, now: Micros) {
        for entry in files.rule_files {
            if self.catalogue.iter().all(|known| known.name != entry.name) {
                self.catalogue.push(entry);
            }
        }
        self.skin_files = files.skin_files;
        if ticket != self.settings_changes {
            // What was read lacks a change that has been made here since.
            return self.reload();
        }
        let Some(mut stored) = files.settings else { return };
        // Options from the command line or a link stay, and so do those of a game in play.
        let follows_file = self.settings.game == self.saved_choice
            && self.session.is_none()
            && self.venue.is_none();
        if follows_file && stored.game != self.saved_choice && self.choose(stored.game.clone(), now)
        {
            self.saved_choice = self.settings.game.clone();
        }
        stored.screen.fullscreen = self.settings.screen.fullscreen;
        self.apply_settings(stored, now);
    }

    pub(super) fn report_import(&mut self, report: ImportReport, now: Micros) {
        let words = &self.words;
        let counts = [
            ("games", report.new_games),
            ("known", report.known_games),
            ("puzzles", report.new_puzzles),
            ("files", report.new_files),
        ];
        let pictures = report.pictures_left_out;
        let faults = report
            .faults
            .first()
            .map(|first| [("count", report.faults.len().to_string()), ("cause", first.clone())]);
        let notices = [
            Some(words.with("imported", counts.map(|(key, count)| (key, words.number(count))))),
            (pictures > 0).then(|| words.with("imported-no-pictures", [("count", pictures)])),
            faults.map(|values| words.with("imported-faults", values)),
        ];
        notices.into_iter().flatten().for_each(|text| self.notify(text, now));
        self.reload();
    }

    /// Puts all but the game options to use.
    fn apply_settings(&mut self, settings: Settings, now: Micros) {
        let handling_before = self.settings_in_view().handling;
        let settings = Settings { game: self.settings.game.clone(), ..settings };
        let before = std::mem::replace(&mut self.settings, settings);
        if self.settings.sound != before.sound {
            self.requests.push(Request::SetVolumes(self.settings.sound.volumes()));
        }
        if self.settings.player.language != before.player.language {
            self.words = Words::new(self.settings.player.language.unwrap_or(self.system_language));
        }
        if self.settings.look.skin != before.look.skin {
            self.put_on_skin();
        }
        if self.settings_in_view().handling != handling_before {
            self.apply_handling(now);
        }
        if self.settings.versus.player(0).handicap != before.versus.player(0).handicap {
            self.offer_handicap();
        }
    }

    /// Takes new game options if they can be played, and says why if not.
    pub(super) fn choose(&mut self, mut choice: GameChoice, now: Micros) -> bool {
        // A file that was given on the command line of an earlier run is no longer on offer.
        let named = |entry: &RuleEntry| entry.name.eq_ignore_ascii_case(&choice.rules);
        let Some(index) = self.catalogue.iter().rposition(named) else { return false };
        let rules = match choice.apply_to(&self.catalogue[index].rules) {
            Ok(rules) => rules,
            Err(error) => {
                self.report(Problem::UnplayableOptions, error, now);
                return false;
            }
        };
        if index != self.entry_index || rules.size() != self.rules.size() {
            self.practice = self.practice.without_position();
        }
        choice.level = choice.level.filter(|level| rules.start_levels().contains(&level.get()));
        choice.starting_rows =
            Bounded::clamped(choice.starting_rows.get().min(rules.most_starting_rows()));
        choice.rules.clone_from(&self.catalogue[index].name);
        self.options_by_rules.insert(choice.rules.clone(), choice.clone());
        (self.settings.game, self.entry_index, self.rules) = (choice, index, rules);
        true
    }

    /// The skin before stays on until a file has been read.
    pub(super) fn put_on_skin(&mut self) {
        match self.settings.look.skin.parse() {
            Ok(skin) => self.skin = Skin::BuiltIn(skin),
            Err(_) if self.is_text_only => {}
            Err(_) => self.requests.push(Request::LoadSkin(self.settings.look.skin.clone())),
        }
    }

    /// Offers a rule file that was just written, and chooses it in place of the options that made it.
    pub(super) fn add_rules(&mut self, entry: RuleEntry, now: Micros) {
        let GameChoice { level, starting_rows, .. } = self.settings.game;
        let choice = GameChoice {
            level,
            starting_rows,
            ..self.settings.game.with_standard_rules(&entry.name)
        };
        self.notify(self.words.with("rules-saved", [("name", &entry.name)]), now);
        self.catalogue.push(entry);
        self.edit(now, |settings| settings.game = choice);
    }

    /// For this run, as `--rules` does. A file that is dropped again replaces its earlier self.
    pub(super) fn try_rules(&mut self, entry: RuleEntry, now: Micros) {
        let choice = self.settings.game.with_standard_rules(&entry.name);
        self.notify(self.words.with("rules-in-use", [("name", &entry.name)]), now);
        self.catalogue.retain(|known| known.name != entry.name);
        self.catalogue.push(entry);
        // Its pieces may have changed, whatever its place in the list.
        self.practice = self.practice.without_position();
        self.choose(choice, now);
    }

    pub(super) fn add_skin(&mut self, name: String, now: Micros) {
        if !self.skin_files.contains(&name) {
            self.skin_files.push(name.clone());
        }
        self.notify(self.words.with("imported-skin", [("name", &name)]), now);
        self.edit(now, |settings| settings.look.skin = name);
    }

    pub(super) fn import(&mut self, config: &TetrioConfig, now: Micros) {
        let mut skipped = Vec::new();
        self.release_all(now);
        self.edit(now, |settings| skipped = settings.import(config));
        self.notify(self.words.get("imported-config"), now);
        if !skipped.is_empty() {
            self.notify(self.words.with("imported-skipped", [("keys", skipped.join(", "))]), now);
        }
    }

    fn apply_handling(&mut self, now: Micros) {
        let own = self.settings_in_view().handling;
        if let Some(session) = &mut self.session {
            session.apply(
                now,
                Input::Handling(self.practice.handling_for(session.game().rules(), own)),
            );
        }
        match (self.page(), &mut self.trial) {
            (Page::HandlingTest, Some(trial)) => {
                trial.stage.apply(trial.time(now), Input::Handling(own))
            }
            _ => self.reset_trial(now),
        }
    }
}
