//! What the next game gets: its rules and options, and whose handling applies.

use std::collections::HashMap;
use std::sync::Arc;

use minofall_engine::rules::RuleError;
use minofall_engine::text::Bounded;
use minofall_engine::{BuiltIn, Micros, Mode, Ruleset, Setup};
use minofall_history::TableId;
use minofall_settings::GameChoice;

use super::Shared;
use crate::choice::{PlayerHandling, Practice, RuleEntry};
use crate::launch::Launch;

/// The rules and options in use. They are the saved ones, unless a flag, a link or a dropped file
/// has put others in their place.
pub(crate) struct GameOptions {
    /// Every rule set on offer.
    pub catalogue: Vec<RuleEntry>,
    /// The chosen rule set as it comes.
    pub entry: RuleEntry,
    pub choice: GameChoice,
    /// The chosen rule set with the options applied.
    pub rules: Arc<Ruleset>,
    pub practice: Practice,
    /// The options that each rule set last had in this run.
    pub earlier_choices: HashMap<String, GameChoice>,
    /// These options last for the whole run, and are not the saved ones.
    pub(super) is_override: bool,
    /// A game is open, whose retries keep these options whatever another copy saves meanwhile.
    is_in_use: bool,
}

impl GameOptions {
    pub(super) fn new(rule_files: Vec<RuleEntry>) -> Self {
        Self {
            catalogue: BuiltIn::ALL.map(RuleEntry::from).into_iter().chain(rule_files).collect(),
            entry: BuiltIn::default().into(),
            choice: GameChoice::default(),
            rules: BuiltIn::default().rules(),
            practice: Practice::default(),
            earlier_choices: HashMap::new(),
            is_override: false,
            is_in_use: false,
        }
    }

    /// Options that come with a mode are for that one game. Without one they last for the run.
    pub(super) fn take_launch(&mut self, launch: &Launch) -> Result<(), RuleError> {
        let choice = launch.choice.as_ref().unwrap_or(&launch.settings.game);
        self.is_override = launch.mode.is_none() && *choice != launch.settings.game;
        let result = self.choose(choice.clone());
        self.practice = launch.practice.clone();
        if launch.mode.is_some() {
            self.earlier_choices.clear();
        }
        result
    }

    /// Takes new options, unless they cannot be played.
    pub(super) fn choose(&mut self, mut choice: GameChoice) -> Result<(), RuleError> {
        let is_named = |entry: &&RuleEntry| entry.name.eq_ignore_ascii_case(&choice.rules);
        let Some(entry) = self.catalogue.iter().rfind(is_named) else {
            // A file that was given on the command line of an earlier run is no longer on offer.
            return self.choose(choice.with_standard_rules(BuiltIn::default().name()));
        };
        let rules = choice.apply_to(&entry.rules)?;
        if *entry != self.entry || rules.size() != self.rules.size() {
            self.practice = self.practice.without_position();
        }
        choice.level = choice.level.filter(|level| rules.start_levels().contains(&level.get()));
        choice.starting_rows =
            Bounded::clamped(choice.starting_rows.get().min(rules.most_starting_rows()));
        choice.rules.clone_from(&entry.name);
        self.earlier_choices.insert(choice.rules.clone(), choice.clone());
        self.entry = entry.clone();
        self.choice = choice;
        self.rules = rules;
        Ok(())
    }

    pub(super) fn follow_saved(&mut self, saved: &GameChoice) {
        let is_due = !self.is_override && !self.is_in_use && self.choice != *saved;
        // Saved options that cannot be played are reported as the game starts.
        if is_due && self.choose(saved.clone()).is_err() {
            self.follow_saved(&GameChoice::default());
        }
    }
}

impl Shared {
    pub fn setup(&self, mode: Mode, fresh_seed: u64) -> Setup {
        let GameOptions { practice, rules, choice, .. } = &self.options;
        let setup = practice.setup(rules.clone(), mode, choice, self.settings.handling, fresh_seed);
        let countdown = if mode == Mode::Sandbox { Micros::ZERO } else { self.countdown() };
        Setup { countdown, ..setup }
    }

    /// The table that a game of `mode` would go into with the options as they are.
    pub fn current_table(&self, mode: Mode) -> TableId {
        self.options.entry.table(mode, &self.setup(mode, 0), self.options.practice.is_prepared())
    }

    /// `player` is one of several people who share the screen.
    pub fn handling(&self, player: Option<usize>) -> PlayerHandling {
        PlayerHandling {
            own: self.settings.handling_of(player),
            flags: self.options.practice.handling,
        }
    }

    /// Keeps the options as they are until [`Shared::release_options`], for a game's retries.
    pub fn hold_options(&mut self) {
        self.options.is_in_use = true;
    }

    /// Forgets what a link or a flag gave to the game that has just been left.
    pub fn release_options(&mut self) {
        let options = &mut self.options;
        options.is_in_use = false;
        options.practice = Practice { handling: options.practice.handling, ..Practice::default() };
        options.follow_saved(&self.settings.game);
    }
}
