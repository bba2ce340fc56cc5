//! The menus that choose a game and its rules.

use minofall_engine::rules::{
    KickSystem, Kicks, LevelGoal, LockDown, Previews, Randomizer, SpinRule,
};
use minofall_engine::text::Bounded;
use minofall_engine::{Delay, Height, Level, Mode, Width};

use super::rows::Rows;
use super::{Command, Page, Widget};
use crate::app::App;
use crate::choice::{GameChoice, RuleEntry};
use crate::input::TextTarget;

fn number(value: u32) -> (u32, String) {
    (value, value.to_string())
}

/// The ways to play come first, and front ends set them apart from the options and all that follows.
pub(super) fn title(menu: &mut Rows<'_>) {
    for mode in [Mode::Marathon, Mode::Sprint, Mode::Ultra] {
        start(menu, mode);
    }
    menu.button("versus", Command::Open(Page::Versus));
    menu.button("modes", Command::Open(Page::Modes));
    if !menu.is_text_only {
        menu.button("drills", Command::Open(Page::Drills));
    }
    for (key, page) in [
        ("options", Page::Options),
        ("scores", Page::Scores),
        ("history", Page::History),
        ("settings", Page::Settings),
        ("help", Page::Help),
    ] {
        menu.button(key, Command::Open(page));
    }
    if !menu.is_in_browser {
        menu.button("quit", Command::Quit);
    }
}

pub(super) fn modes(menu: &mut Rows<'_>) {
    let choice = &menu.settings.game;
    start(menu, Mode::Sprint);
    menu.number_among(
        "sprint-lines",
        &[20, 40, 100, 1000],
        choice.sprint_lines.get(),
        |settings, lines| {
            settings.game.sprint_lines = Bounded::clamped(lines);
        },
    );
    start(menu, Mode::Dig);
    menu.number_among("dig-rows", &[10, 18, 100], choice.dig_rows.get(), |settings, rows| {
        settings.game.dig_rows = Bounded::clamped(rows);
    });
    for mode in [Mode::Survival, Mode::Zen, Mode::Sandbox] {
        start(menu, mode);
    }
    menu.button("exhibition", Command::Open(Page::BotGame));
}

fn start(menu: &mut Rows<'_>, mode: Mode) {
    let length = menu.settings.game.length(mode);
    let help = length.map(|count| menu.words.with(&format!("{mode}-help"), [("count", count)]));
    let row = menu.add(mode.name(), Widget::Button(Command::Start(mode)));
    row.help = help.unwrap_or(std::mem::take(&mut row.help));
}

impl App {
    pub(super) fn rules_row(&self, menu: &mut Rows<'_>) {
        let choice = &self.settings.game;
        // Going back to a rule set brings back the options that it had.
        let choose = |entry: &RuleEntry| match self.options_by_rules.get(&entry.name) {
            Some(earlier) => menu.changed(|it| it.game = earlier.with_lengths_of(choice)),
            None => menu.standard_rules(&entry.name),
        };
        let sets = self.catalogue.iter().map(choose).collect();
        let row = menu.pick_one("rules", self.entry_index, self.rules_title(&choice.rules), sets);
        if let Some(help) = self.words.help(&format!("rules-{}", choice.rules)) {
            row.help = help;
        }
    }

    pub(super) fn options(&self, menu: &mut Rows<'_>) {
        let (choice, sheet) = (&self.settings.game, self.rules.sheet());
        self.rules_row(menu);
        let level = choice.level_under(&self.rules).get();
        // Higher starts are for the command line. Where levels run into the hundreds, so does the slider.
        let (least, most) = self.rules.start_levels().into_inner();
        let usual = sheet.levels.last.map_or(most, |last| last.get().min(most));
        let (most, step) = if most > 99 { (most, 100) } else { (usual.max(level), 1) };
        let levels = least..=most;
        menu.slider("level", (levels, step), number(level), |settings, level| {
            settings.game.level = Some(Level::clamped(level));
        });
        self.size(menu);
        if [LevelGoal::Fixed, LevelGoal::Variable].contains(&self.entry().rules.sheet().levels.goal)
        {
            menu.choice(
                "goal",
                &[LevelGoal::Fixed, LevelGoal::Variable],
                sheet.levels.goal,
                |settings, goal| {
                    settings.game.goal = Some(goal);
                },
            );
        }
        let rows = 0..=self.rules.most_starting_rows();
        menu.slider(
            "starting-rows",
            (rows, 1),
            number(choice.starting_rows.get()),
            |settings, rows| {
                settings.game.starting_rows = Bounded::clamped(rows);
            },
        );
        menu.add("custom", Widget::Link(Command::Open(Page::Custom)));
        menu.button("standard-options", menu.standard_rules(&choice.rules));
    }

    pub(super) fn custom(&self, menu: &mut Rows<'_>) {
        let (sheet, base) = (self.rules.sheet(), self.entry().rules.sheet());
        self.size(menu);
        let randomizers =
            with_own(&[Randomizer::Bag, Randomizer::Memoryless], base.queue.randomizer);
        menu.choice("randomizer", &randomizers, sheet.queue.randomizer, |settings, randomizer| {
            settings.game.randomizer = Some(randomizer);
        });
        menu.slider(
            "previews",
            (Previews::RANGE, 1),
            number(sheet.queue.previews.get()),
            |settings, count| {
                settings.game.previews = Some(Previews::clamped(count));
            },
        );
        menu.rule_switch("hold", sheet.controls.hold, |choice| &mut choice.hold);
        menu.rule_switch("ghost-piece", sheet.controls.ghost, |choice| &mut choice.ghost_piece);
        menu.rule_switch("half-turn", sheet.controls.half_turn, |choice| &mut choice.half_turn);

        let systems = [KickSystem::SrsPlus, KickSystem::Srs, KickSystem::None].map(Kicks::Named);
        let all_kicks = with_own(&systems, base.rotation.kicks.clone());
        let text = match &sheet.rotation.kicks {
            Kicks::Named(system) if systems.contains(&sheet.rotation.kicks) => {
                self.words.get(&format!("kicks-{}", system.name().replace('+', "-plus")))
            }
            _ => self.words.get("kicks-own"),
        };
        let position =
            all_kicks.iter().position(|kicks| *kicks == sheet.rotation.kicks).unwrap_or(0);
        let set = |kicks: &Kicks| {
            menu.changed(|settings| {
                settings.game.kicks =
                    Some(kicks.clone()).filter(|kicks| *kicks != base.rotation.kicks)
            })
        };
        menu.pick_one("kicks", position, text, all_kicks.iter().map(set).collect());

        menu.choice("spins", &SpinRule::ALL, sheet.spins.detect, |settings, rule| {
            settings.game.spins = Some(rule)
        });
        let lock_downs = with_own(
            &[LockDown::Extended, LockDown::Infinite, LockDown::Classic, LockDown::Step],
            base.lock.down,
        );
        menu.choice("lock-down", &lock_downs, sheet.lock.down, |settings, down| {
            settings.game.lock_down = Some(down)
        });
        menu.delay("lock-delay-ms", (50..=2000, 50), sheet.lock.delay_ms, |settings, delay| {
            settings.game.lock_delay_ms = Some(delay)
        });
        menu.delay(
            "entry-delay-ms",
            (0..=500, 10),
            sheet.spawn.delay_ms,
            |settings, delay: Delay| settings.game.entry_delay_ms = Some(delay),
        );
        menu.add("save-rules", Widget::Field(TextTarget::RuleName, String::new()));
    }

    fn size(&self, menu: &mut Rows<'_>) {
        let size = self.rules.size();
        menu.slider("width", (Width::RANGE, 1), number(size.width.get()), |settings, width| {
            settings.game.width = Some(Width::clamped(width));
        });
        menu.slider("height", (Height::RANGE, 1), number(size.height.get()), |settings, rows| {
            settings.game.height = Some(Height::clamped(rows));
        });
    }
}

impl Rows<'_> {
    fn standard_rules(&self, name: &str) -> Command {
        self.changed(|settings| settings.game = settings.game.with_standard_rules(name))
    }

    fn rule_switch(
        &mut self,
        key: &str,
        is_on: bool,
        field: fn(&mut GameChoice) -> &mut Option<bool>,
    ) {
        self.toggle(key, is_on, self.changed(|settings| *field(&mut settings.game) = Some(!is_on)));
    }
}

/// The common values, and the rule set's own if it is none of them.
fn with_own<T: Clone + PartialEq>(common: &[T], own: T) -> Vec<T> {
    let is_new = !common.contains(&own);
    common.iter().cloned().chain(is_new.then_some(own)).collect()
}
