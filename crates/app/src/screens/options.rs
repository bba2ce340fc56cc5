//! The screens that choose a rule set and change its rules.

use minofall_engine::rules::{
    KickSystem, Kicks, LevelGoal, LockDown, Previews, Randomizer, SpinRule,
};
use minofall_engine::text::Bounded;
use minofall_engine::{Height, Level, Width};
use minofall_settings::GameChoice;

use super::Confirm;
use crate::choice::RuleEntry;
use crate::menu::{Field, Menu, Widget};
use crate::request::StorageRequest;
use crate::screen::{Command, Screen};
use crate::shared::Shared;

#[derive(Clone)]
pub(super) struct OptionsScreen;

impl Screen for OptionsScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let options = &menu.shared.options;
        let (choice, rules, sheet) = (&options.choice, &options.rules, options.rules.sheet());
        menu.set_title("options");
        rules_row(menu);

        // Higher starts are for the command line. Where levels run into the hundreds, so does the slider.
        let level = choice.level_under(rules).get();
        let (least, most) = rules.start_levels().into_inner();
        let usual = sheet.levels.last.map_or(most, |last| last.get().min(most));
        let (most, step) = if most > 99 { (most, 100) } else { (usual.max(level), 1) };
        menu.slider("level", (least..=most, step), (level, level.to_string()), |it, level| {
            it.game.level = Some(Level::clamped(level));
        });
        size_rows(menu);
        let goals = [LevelGoal::Fixed, LevelGoal::Variable];
        if goals.contains(&options.entry.rules.sheet().levels.goal) {
            menu.choice("goal", &goals, sheet.levels.goal, |it, goal| it.game.goal = Some(goal));
        }
        let rows = 0..=rules.most_starting_rows();
        menu.number("starting-rows", rows, choice.starting_rows.get(), |it, rows| {
            it.game.starting_rows = Bounded::clamped(rows);
        });
        menu.link("custom", Command::open(CustomRulesScreen));
        let reset = menu.edit(|it| it.game = it.game.with_standard_rules(&it.game.rules));
        menu.button("standard-options", reset);
        // On a desktop the player's rule sets are files, which they delete as they do any other.
        if menu.shared.is_in_browser && options.entry.fingerprint.is_some() {
            let delete = Command::shared(Shared::delete_rules);
            let question = Confirm::new("delete-rules-title", "delete-rules-for-good", delete);
            let question = question.about(menu.words.rules_title(&choice.rules));
            menu.button("delete-rules", Command::open(question.declined_by("keep-rules")));
        }
        menu.back_button();
    }
}

/// Going back to a rule set brings back the options that it had.
pub(super) fn rules_row(menu: &mut Menu<'_>) {
    let options = &menu.shared.options;
    let choose = |name: String| {
        Command::shared(move |shared| {
            let earlier = shared.options.earlier_choices.get(&name).cloned();
            let choice = earlier.unwrap_or_else(|| GameChoice::standard(&name));
            shared.edit(|settings| settings.game = choice.with_lengths_of(&settings.game));
        })
    };
    let (names, name) = (options.catalogue.iter().map(|it| it.name.clone()), &options.entry.name);
    let help = menu.words.help(&format!("rules-{name}"));
    menu.pick("rules", names, (name.clone(), menu.words.rules_title(name)), choose)
        .prefer_help(help);
}

#[derive(Clone)]
struct CustomRulesScreen;

impl Screen for CustomRulesScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let options = &menu.shared.options;
        let (sheet, base) = (options.rules.sheet(), options.entry.rules.sheet());
        menu.set_title("custom");
        size_rows(menu);
        let randomizers =
            with_own(&[Randomizer::Bag, Randomizer::Memoryless], base.queue.randomizer);
        menu.choice("randomizer", &randomizers, sheet.queue.randomizer, |it, randomizer| {
            it.game.randomizer = Some(randomizer);
        });
        menu.number("previews", Previews::RANGE, sheet.queue.previews.get(), |it, count| {
            it.game.previews = Some(Previews::clamped(count));
        });
        rule_switch(menu, "hold", sheet.controls.hold, |it| &mut it.hold);
        rule_switch(menu, "ghost-piece", sheet.controls.ghost, |it| &mut it.ghost_piece);
        rule_switch(menu, "half-turn", sheet.controls.half_turn, |it| &mut it.half_turn);
        kicks_row(menu, &sheet.rotation.kicks, base.rotation.kicks.clone());
        menu.choice("spins", &SpinRule::ALL, sheet.spins.detect, |it, rule| {
            it.game.spins = Some(rule)
        });
        let common = [LockDown::Extended, LockDown::Infinite, LockDown::Classic, LockDown::Step];
        menu.choice(
            "lock-down",
            &with_own(&common, base.lock.down),
            sheet.lock.down,
            |it, down| it.game.lock_down = Some(down),
        );
        menu.delay("lock-delay-ms", (50..=2000, 50), sheet.lock.delay_ms, |it, delay| {
            it.game.lock_delay_ms = Some(delay)
        });
        menu.delay("entry-delay-ms", (0..=500, 10), sheet.spawn.delay_ms, |it, delay| {
            it.game.entry_delay_ms = Some(delay)
        });
        save_row(menu);
        menu.back_button();
    }
}

fn size_rows(menu: &mut Menu<'_>) {
    let size = menu.shared.options.rules.size();
    menu.number("width", Width::RANGE, size.width.get(), |it, width| {
        it.game.width = Some(Width::clamped(width));
    });
    menu.number("height", Height::RANGE, size.height.get(), |it, rows| {
        it.game.height = Some(Height::clamped(rows));
    });
}

fn kicks_row(menu: &mut Menu<'_>, current: &Kicks, own: Kicks) {
    let systems = [KickSystem::SrsPlus, KickSystem::Srs, KickSystem::None].map(Kicks::Named);
    let text = match current {
        Kicks::Named(system) if systems.contains(current) => {
            menu.words.get(&format!("kicks-{}", system.name().replace('+', "-plus")))
        }
        _ => menu.words.get("kicks-own"),
    };
    let options = with_own(&systems, own.clone());
    let set = menu.setter(move |it, kicks| it.game.kicks = Some(kicks).filter(|it| *it != own));
    menu.pick("kicks", options, (current.clone(), text), set);
}

fn save_row(menu: &mut Menu<'_>) {
    let field = Field::new(String::new(), 24, |name| {
        Command::shared(move |shared| {
            let options = &shared.options;
            let rules = RuleEntry { rules: options.rules.clone(), ..options.entry.clone() };
            shared.ask(StorageRequest::SaveRules { name: name.trim().to_owned(), rules });
        })
    });
    let key = if menu.shared.is_in_browser { "keep-rules-as" } else { "save-rules" };
    menu.add(key, Widget::Field(Field { prompt: "name-editing", ..field }));
}

fn rule_switch(
    menu: &mut Menu<'_>,
    key: &str,
    is_on: bool,
    field: fn(&mut GameChoice) -> &mut Option<bool>,
) {
    menu.toggle(key, is_on, menu.edit(move |it| *field(&mut it.game) = Some(!is_on)));
}

/// Gives the common values, and the rule set's own if it is none of them.
fn with_own<T: Clone + PartialEq>(common: &[T], own: T) -> Vec<T> {
    let is_new = !common.contains(&own);
    common.iter().cloned().chain(is_new.then_some(own)).collect()
}
