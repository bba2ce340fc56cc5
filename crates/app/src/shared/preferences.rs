//! Changing the settings. A change applies at once and is saved at once.

use minofall_engine::BuiltIn;
use minofall_formats::TetrioConfig;
use minofall_settings::{GameChoice, Settings, SettingsChange, Skin};

use super::Shared;
use crate::choice::RuleEntry;
use crate::request::{Problem, Reloaded, SoundRequest, StorageRequest};
use crate::words::Words;

impl Shared {
    /// Changes the settings and saves them. The change is made both to the saved game options and
    /// to those in use, so that what a flag or a link set is never saved along with it.
    pub fn edit(&mut self, mut change: impl FnMut(&mut Settings)) {
        let mut in_use = Settings { game: self.options.choice.clone(), ..self.settings.clone() };
        let mut after = self.settings.clone();
        change(&mut in_use);
        change(&mut after);
        if in_use.game != self.options.choice {
            let is_saved_too = in_use.game == after.game;
            if let Err(error) = self.options.choose(in_use.game) {
                return self.report(Problem::UnplayableOptions, error);
            } else if is_saved_too {
                after.game = self.options.choice.clone();
                self.options.is_override = false;
            }
        }
        let before = self.apply_settings(after.clone());
        self.settings_changes += 1;
        self.ask(StorageRequest::SaveSettings(Box::new(SettingsChange { before, after })));
    }

    /// Like [`Shared::edit`], but the keys and the handling are those of a versus `player`.
    pub fn edit_for(&mut self, player: Option<usize>, change: impl Fn(&mut Settings)) {
        self.edit(|settings| {
            let mut seen = settings.as_seen_by(player);
            change(&mut seen);
            *settings = settings.taking_from(player, seen);
        });
    }

    pub fn reload(&mut self) {
        let known_rules = self.options.catalogue.iter().map(|entry| entry.name.clone()).collect();
        self.ask(StorageRequest::Reload { ticket: self.settings_changes, known_rules });
    }

    pub fn import(&mut self, config: &TetrioConfig) {
        let mut skipped = Vec::new();
        self.edit(|settings| skipped = settings.import(config));
        self.say("imported-config");
        if !skipped.is_empty() {
            self.notify(self.words.with("imported-skipped", [("keys", skipped.join(", "))]));
        }
    }

    /// Deletes the chosen rule set, which must be one of the player's own.
    pub fn delete_rules(&mut self) {
        let name = self.options.entry.name.clone();
        self.edit(|it| it.game = it.game.with_standard_rules(BuiltIn::default().name()));
        self.options.catalogue.retain(|entry| entry.name != name);
        self.ask(StorageRequest::DeleteRules(name));
    }

    pub(super) fn take_reloaded(&mut self, ticket: u64, files: Reloaded) {
        for entry in files.rule_files {
            if self.options.catalogue.iter().all(|known| known.name != entry.name) {
                self.options.catalogue.push(entry);
            }
        }
        self.skin_files = files.skin_files;
        if ticket != self.settings_changes {
            // What was read lacks a change that has been made here since.
            self.reload();
        } else if let Some(mut stored) = files.settings {
            stored.screen.fullscreen = self.settings.screen.fullscreen;
            self.options.follow_saved(&stored.game);
            self.apply_settings(stored);
        }
    }

    /// The skin before stays on until a file has been read.
    pub(super) fn put_on_skin(&mut self) {
        match self.settings.look.skin.parse() {
            Ok(skin) => self.skin = Skin::BuiltIn(skin),
            Err(_) if self.is_text_only => {}
            Err(_) => self.ask(StorageRequest::LoadSkin(self.settings.look.skin.clone())),
        }
    }

    pub(super) fn add_skin(&mut self, name: String) {
        if !self.skin_files.contains(&name) {
            self.skin_files.push(name.clone());
        }
        self.notify(self.words.with("imported-skin", [("name", &name)]));
        self.edit(|settings| settings.look.skin.clone_from(&name));
    }

    /// Offers a rule set that was just saved, and chooses it in place of the options that made it.
    pub(super) fn add_rules(&mut self, entry: RuleEntry) {
        let GameChoice { level, starting_rows, .. } = self.options.choice;
        let name = entry.name.clone();
        self.notify(match self.is_in_browser {
            true => self.words.with("rules-kept", [("name", self.words.rules_title(&name))]),
            false => self.words.with("rules-saved", [("name", &name)]),
        });
        self.options.catalogue.push(entry);
        self.edit(|settings| {
            let standard = settings.game.with_standard_rules(&name);
            settings.game = GameChoice { level, starting_rows, ..standard };
        });
    }

    /// Uses a dropped rule file for this run. One that is dropped again replaces its earlier self.
    pub(super) fn try_rules(&mut self, entry: RuleEntry) {
        let choice = self.options.choice.with_standard_rules(&entry.name);
        self.notify(self.words.with("rules-in-use", [("name", &entry.name)]));
        self.options.catalogue.retain(|known| known.name != entry.name);
        self.options.catalogue.push(entry);
        self.options.is_override = true;
        if let Err(error) = self.options.choose(choice) {
            self.report(Problem::UnplayableOptions, error);
        }
    }

    /// Puts the settings to use, and returns those that they replace.
    fn apply_settings(&mut self, settings: Settings) -> Settings {
        let before = std::mem::replace(&mut self.settings, settings);
        if self.settings.sound != before.sound {
            self.ask(SoundRequest::SetVolumes(self.settings.sound.volumes()));
        }
        if self.settings.player.language != before.player.language {
            self.words = Words::new(self.settings.player.language.unwrap_or(self.system_language));
        }
        if self.settings.look.skin != before.look.skin {
            self.put_on_skin();
        }
        before
    }
}
