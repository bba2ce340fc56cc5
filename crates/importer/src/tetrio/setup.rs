//! A game's options as one of our rule sets, so that the engine scores it, the coach knows its
//! gravity, and a player can go on from any moment of it.

use minofall_engine::rules::{Formula, Growth, RuleSheet, SpinRule, Table};
use minofall_engine::text::Bounded;
use minofall_engine::{
    BuiltIn, Delay, Goal, Handling, Height, InitialAction, Level, Mode, Setup, SoftDrop,
};

use super::options::{self, Options, refuse};
use super::random::deal_bags;
use super::{Era, frames_to_micros};
use crate::ImportError;

/// `pieces` is about as many as the game will deal.
pub(super) fn setup(
    options: &Options,
    era: Era,
    is_match: bool,
    pieces: u32,
) -> Result<(Mode, Setup), ImportError> {
    check(options)?;
    let spin_rule = match &*options.spinbonuses {
        "none" => SpinRule::None,
        "T-spins" => SpinRule::TCorners,
        "all-mini" => SpinRule::AllMini,
        "all-mini+" => SpinRule::AllMiniPlus,
        other => return Err(refuse("spinbonuses", other)),
    };
    let objective = options.objective();
    let (mode, goal) = match &*objective.kind {
        "none" if is_match => (Mode::Versus, Goal::Versus),
        "none" => (Mode::Zen, Goal::Endless),
        "lines" if !is_match => (Mode::Sprint, Goal::Lines(objective.count)),
        "timed" if !is_match => (Mode::Ultra, Goal::Time(objective.time.div_ceil(1_000))),
        other => return Err(refuse("objective_type", other)),
    };

    let rules = BuiltIn::League.rules().edited(|sheet| {
        sheet.spins.detect = spin_rule;
        set_controls(sheet, options);
        set_speed(sheet, options);
        set_scoring(sheet);
        set_attack(sheet, options, era);
    })?;
    let setup = Setup {
        goal,
        seed: options.seed as u64,
        level: Level::clamped(options.startinglevel),
        handling: handling(&options.handling),
        bags: deal_bags(options, &rules, pieces).into(),
        ..Setup::new(rules.into(), mode)
    };
    Ok((mode, setup))
}

/// Refuses the values that our rule sets cannot express.
fn check(options: &Options) -> Result<(), ImportError> {
    let keeps_chain = options.allclear_b2b > 0;
    let require = |is_met: bool, name: &str, value: &dyn ToString| {
        is_met.then_some(()).ok_or_else(|| refuse(name, value.to_string()))
    };
    let Options { boardheight, nextcount, garbageentry, b2bcharge_base, allclear_b2b, .. } =
        options;
    require(Height::RANGE.contains(boardheight), "boardheight", boardheight)?;
    require(*nextcount <= 6, "nextcount", nextcount)?;
    require(matches!(&**garbageentry, "instant" | "continuous"), "garbageentry", garbageentry)?;
    // A surge here is a row for each clear of the chain.
    let surges_as_ours = options.b2bcharge_at.checked_sub(1) == Some(*b2bcharge_base);
    require(surges_as_ours || !has_surge(options), "b2bcharge_base", b2bcharge_base)?;
    require(*allclear_b2b <= 1, "allclear_b2b", allclear_b2b)?;
    require(options.allclear_b2b_sends || !keeps_chain, "allclear_b2b_sends", &false)?;
    require(!(options.allclear_b2b_dupes && keeps_chain), "allclear_b2b_dupes", &true)
}

/// With no garbage, a surge goes nowhere.
fn has_surge(options: &Options) -> bool {
    options.b2bcharging && options.hasgarbage
}

fn set_controls(sheet: &mut RuleSheet, options: &Options) {
    sheet.board.height = Height::clamped(options.boardheight);
    sheet.queue.previews = Bounded::clamped(options.nextcount * u32::from(options.display_next));
    sheet.controls.hold = options.display_hold;
    sheet.controls.ghost = options.display_shadow;
    sheet.controls.half_turn = options.allow180;
    // Its first fall is a recorded one like any other.
    sheet.spawn.drop = false;
}

fn set_speed(sheet: &mut RuleSheet, options: &Options) {
    let row_time = |index| frames_to_micros(1.0 / options.gravity_at(index + 1)).0;
    sheet.gravity.fall_us =
        Some(Table::from_fn(|index| row_time(index).min(u32::MAX.into()) as u32));
    sheet.gravity.growth = growth(options.gmargin, options.gincrease * 60.0);

    let lines = |index: u32| match options.levelstatic {
        true => options.levelstaticspeed,
        false => (f64::from(index + 1) * options.levelspeed * 5.0).ceil() as u32,
    };
    sheet.levels.in_every_mode = options.levels;
    sheet.levels.listed_lines = options.levels.then(|| Table::from_fn(lines));
    sheet.levels.last = None;
}

fn set_scoring(sheet: &mut RuleSheet) {
    const PERFECT_CLEAR: u32 = 3_500;
    let scoring = &mut sheet.scoring;
    scoring.formula = Formula::TablesAfterRise;
    scoring.mini_spin = Table::of(&[100, 200, 400, 800, 1_600]);
    scoring.spin = Table::of(&[400, 800, 1_200, 1_600, 2_600]);
    scoring.perfect_clear = Table::of(&[0, PERFECT_CLEAR]);
    scoring.perfect_back_to_back_quad = Bounded::clamped(PERFECT_CLEAR);
}

fn set_attack(sheet: &mut RuleSheet, options: &Options, era: Era) {
    let attack = &mut sheet.attack;
    attack.back_to_back_chaining = options.b2bchaining;
    attack.surge_from = has_surge(options).then(|| Bounded::clamped(options.b2bcharge_at));
    attack.garbage_clear = options.garbagespecialbonus.then(|| Bounded::clamped(1));
    attack.perfect_clear = Bounded::clamped(options.allclear_garbage);
    attack.perfect_clear_is_difficult = options.allclear_b2b > 0;
    attack.growth = growth(options.garbagemargin, options.garbageincrease);
    let opening = options.openerphase.saturating_sub(era.has_short_opener.into());
    sheet.garbage.opening_pieces = Bounded::clamped(opening);
}

fn growth(after_frames: f64, a_second: f64) -> Option<Growth> {
    (a_second > 0.0).then(|| Growth {
        after_seconds: Bounded::clamped((after_frames / 60.0).round() as u32),
        thousandths_a_second: Bounded::clamped((a_second * 1_000.0).round() as u32),
    })
}

/// Only the initial actions bear on the recording. The rest says what the player used.
fn handling(theirs: &options::Handling) -> Handling {
    let delay = |frames| Delay::clamped(frames_to_micros(frames));
    // A tap acts only during an entry delay, and these modes have none.
    let initial =
        |name: &str| if name == "hold" { InitialAction::Hold } else { InitialAction::Off };
    Handling {
        das: delay(theirs.das),
        arr: delay(theirs.arr),
        dcd: delay(theirs.dcd),
        soft_drop: match theirs.is_soft_drop_instant() {
            true => SoftDrop::INSTANT,
            false => SoftDrop::times(theirs.sdf as u32),
        },
        soft_drop_first: theirs.may20g,
        das_cancel: theirs.cancel,
        hard_drop_guard: theirs.safelock,
        irs: initial(&theirs.irs),
        ihs: initial(&theirs.ihs),
    }
}
