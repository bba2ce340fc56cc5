//! A game's mode and settings, and Jstris's rules as one of our rule sets.

use minofall_engine::rules::{KickSystem, Kicks, Promotion, RuleSheet, Table};
use minofall_engine::text::Bounded;
use minofall_engine::{BuiltIn, Delay, Goal, Handling, Mode, Setup, SoftDrop};
use serde::Deserialize;
use serde_json::Value;

use super::random::deal_bags;
use crate::ImportError;

/// The heading of a replay.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Settings {
    #[serde(rename = "v")]
    version: f64,
    seed: String,
    /// These two are in milliseconds since 1970.
    pub game_start: i64,
    pub game_end: i64,
    soft_drop_id: usize,
    /// The high half is the mode, and the low half its length.
    #[serde(rename = "m")]
    mode: u32,
    #[serde(default)]
    das: f64,
    #[serde(default)]
    arr: f64,
    #[serde(default, rename = "r")]
    rule_set: u32,
    #[serde(rename = "rnd")]
    randomizer: Option<Value>,
    #[serde(rename = "bbs")]
    block_set: Option<Value>,
}

impl Settings {
    const VERSION: f64 = 3.3;
    /// The rows of one step of soft drop, for each of its speeds.
    const SOFT_DROP_ROWS: [u8; 5] = [1, 1, 2, 3, 21];

    pub fn check(&self) -> Result<(), ImportError> {
        let is_unusual = |value: &Option<Value>| value.as_ref().is_some_and(|it| *it != 0);
        Err(ImportError::NotModelled(match self {
            Self { version, .. } if *version != Self::VERSION => format!("version {version}"),
            Self { rule_set: number @ 1.., .. } => format!("the rule set r = {number}"),
            Self { randomizer, .. } if is_unusual(randomizer) => "another randomizer (rnd)".into(),
            Self { block_set, .. } if is_unusual(block_set) => "other pieces (bbs)".into(),
            Self { soft_drop_id: id @ 5.., .. } => format!("softDropId = {id}"),
            _ => return Ok(()),
        }))
    }

    pub fn soft_drop_rows(&self) -> u8 {
        Self::SOFT_DROP_ROWS[self.soft_drop_id]
    }

    /// Also gives the name that its rules go by.
    pub fn mode(&self) -> Result<(Mode, Goal, &'static str), ImportError> {
        let (mode, length) = (self.mode >> 16, self.mode & 0xffff);
        let of_length = |lengths: &[u32]| {
            let unknown =
                || ImportError::not_modelled(format_args!("length {length} of this mode"));
            lengths.get((length as usize).wrapping_sub(1)).copied().ok_or_else(unknown)
        };
        Ok(match mode {
            0 | 1 => (Mode::Sprint, Goal::Lines(of_length(&[40, 20, 100, 1_000])?), "Jstris"),
            2 => (Mode::Zen, Goal::Endless, "Jstris Practice"),
            3 => (Mode::Dig, Goal::Dig(of_length(&[10, 18, 100])?), "Jstris"),
            5 => (Mode::Ultra, Goal::Time(120), "Jstris"),
            8 => (Mode::Zen, Goal::Endless, "Jstris PC Mode"),
            4 => return Err(ImportError::not_modelled("the mode survival")),
            6 => return Err(ImportError::not_modelled("the mode map")),
            7 => return Err(ImportError::not_modelled("the mode 20TSD")),
            _ => return Err(ImportError::not_modelled(format_args!("mode {mode}"))),
        })
    }

    /// `pieces` is about as many as the game will deal.
    pub fn setup(&self, mode: Mode, goal: Goal, pieces: usize) -> Result<Setup, ImportError> {
        let rules = BuiltIn::Modern.rules().edited(set_rules)?;
        let is_instant = self.soft_drop_id == Self::SOFT_DROP_ROWS.len() - 1;
        let handling = Handling {
            das: Delay::from_millis(self.das as u32),
            arr: Delay::from_millis(self.arr as u32),
            soft_drop: if is_instant { SoftDrop::INSTANT } else { SoftDrop::times(20) },
            ..Handling::default()
        };
        Ok(Setup {
            goal,
            seed: u64::from_str_radix(&self.seed, 36).unwrap_or(0),
            handling,
            bags: deal_bags(&self.seed, mode == Mode::Sprint, &rules, pieces).into(),
            ..Setup::new(rules.into(), mode)
        })
    }
}

fn set_rules(sheet: &mut RuleSheet) {
    const PERFECT_CLEAR: u32 = 3_000;
    sheet.rotation.kicks = Kicks::Named(KickSystem::Srs);
    sheet.gravity.fall_us = Some(Table::of(&[900_000]));
    sheet.spins.promotion = Promotion::Never;
    // A mini that clears two lines is paid as a full spin.
    sheet.scoring.mini_spin = Table::of(&[100, 200, 1_200, 1_600]);
    sheet.scoring.perfect_clear = Table::of(&[0, PERFECT_CLEAR]);
    sheet.scoring.perfect_back_to_back_quad = Bounded::clamped(PERFECT_CLEAR);
    sheet.attack.mini_spin = Table::of(&[0, 0, 4, 6]);
    sheet.attack.combo = Table::of(&[0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]);
    sheet.attack.perfect_clear_keeps_combo = true;
    sheet.attack.back_to_back_needs_attack = true;
}
