//! A game's options. Each is modelled, or allowed only its usual value, or known not to bear on
//! play. Any other is refused by name.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::ImportError;

/// The options that are modelled, under TETR.IO's names. Times are in frames.
#[derive(Deserialize)]
#[serde(default)]
pub(super) struct Options {
    pub version: u64,
    pub seed: f64,
    pub no_szo: bool,
    pub handling: Handling,

    /// Gravity, in rows a frame. It grows by `gincrease` a second once `gmargin` is past.
    pub g: f64,
    pub gmargin: f64,
    pub gincrease: f64,
    pub gravitymay20g: bool,
    pub levels: bool,
    pub startinglevel: u32,
    pub levelspeed: f64,
    pub levelstatic: bool,
    pub levelstaticspeed: u32,
    #[serde(alias = "gbase")]
    pub levelgbase: f64,
    #[serde(alias = "gspeed")]
    pub levelgspeed: f64,

    pub boardheight: u32,
    pub nextcount: u32,
    pub display_next: bool,
    pub display_hold: bool,
    pub display_shadow: bool,
    pub allow180: bool,
    pub nolockout: bool,
    pub spinbonuses: String,

    pub hasgarbage: bool,
    pub garbagemargin: f64,
    pub garbageincrease: f64,
    pub garbageentry: String,
    pub garbageare: u32,
    pub garbagearebump: u32,
    pub garbagespecialbonus: bool,
    pub openerphase: u32,
    pub b2bchaining: bool,
    pub b2bcharging: bool,
    pub b2bcharge_at: u32,
    pub b2bcharge_base: u32,
    pub allclear_garbage: u32,
    pub allclear_b2b: u32,
    pub allclear_b2b_sends: bool,
    pub allclear_b2b_dupes: bool,

    /// Older files have the three that follow in here.
    objective: Option<Objective>,
    objective_type: String,
    objective_count: u32,
    objective_time: u32,

    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
#[serde(default)]
pub(super) struct Handling {
    pub das: f64,
    pub arr: f64,
    pub dcd: f64,
    pub sdf: f64,
    pub safelock: bool,
    pub cancel: bool,
    pub may20g: bool,
    pub irs: String,
    pub ihs: String,
}

/// What ends a solo game.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Objective {
    #[serde(rename = "type")]
    pub kind: String,
    pub count: u32,
    /// In milliseconds.
    pub time: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            version: 0,
            seed: 0.0,
            no_szo: false,
            handling: Handling::default(),
            g: 0.02,
            gmargin: 0.0,
            gincrease: 0.0,
            gravitymay20g: true,
            levels: false,
            startinglevel: 1,
            levelspeed: 1.0,
            levelstatic: false,
            levelstaticspeed: 10,
            levelgbase: 0.8,
            levelgspeed: 0.007,
            boardheight: 20,
            nextcount: 5,
            display_next: true,
            display_hold: true,
            display_shadow: true,
            allow180: false,
            nolockout: false,
            spinbonuses: "T-spins".to_owned(),
            hasgarbage: false,
            garbagemargin: 0.0,
            garbageincrease: 0.0,
            garbageentry: "instant".to_owned(),
            garbageare: 5,
            garbagearebump: 12,
            garbagespecialbonus: false,
            openerphase: 0,
            b2bchaining: false,
            b2bcharging: false,
            b2bcharge_at: 4,
            b2bcharge_base: 0,
            allclear_garbage: 10,
            allclear_b2b: 0,
            allclear_b2b_sends: false,
            allclear_b2b_dupes: true,
            objective: None,
            objective_type: "none".to_owned(),
            objective_count: 0,
            objective_time: 0,
            others: BTreeMap::new(),
        }
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das: 10.0,
            arr: 2.0,
            dcd: 0.0,
            sdf: 6.0,
            safelock: false,
            cancel: false,
            may20g: false,
            irs: "tap".to_owned(),
            ihs: "tap".to_owned(),
        }
    }
}

impl Handling {
    /// The slider's last notch stands for no limit.
    pub fn is_soft_drop_instant(&self) -> bool {
        self.sdf == 41.0
    }
}

impl Options {
    const VERSIONS: std::ops::RangeInclusive<u64> = 15..=19;

    pub fn parse(json: &RawValue) -> Result<Self, ImportError> {
        let options: Self = serde_json::from_str(json.get())?;
        if !Self::VERSIONS.contains(&options.version) {
            return Err(ImportError::not_modelled(format_args!("version {}", options.version)));
        }
        let unusual = options.others.iter().find(|(name, value)| !is_harmless(name, value));
        unusual.map_or(Ok(()), |(name, value)| Err(refuse(name, value)))?;
        Ok(options)
    }

    pub fn objective(&self) -> Objective {
        self.objective.clone().unwrap_or_else(|| Objective {
            kind: self.objective_type.clone(),
            count: self.objective_count,
            time: self.objective_time,
        })
    }

    /// Gravity as a game begins or reaches `level`.
    pub fn gravity_at(&self, level: u32) -> f64 {
        if !self.levels {
            return self.g;
        }
        let steps = f64::from(level.saturating_sub(1));
        (1.0 / 60.0) / (self.levelgbase - steps * self.levelgspeed).max(1e-9).powf(steps)
    }
}

pub(super) fn refuse(name: &str, value: impl ToString) -> ImportError {
    let short = |text: &str| String::from_iter(text.chars().filter(|c| !c.is_control()).take(40));
    let (name, value) = (short(name), short(&value.to_string()));
    ImportError::not_modelled(format_args!("the option {name} = {value}"))
}

/// The options of which only these values are modelled, as JSON.
const USUAL_VALUES: &[(&str, &[&str])] = &[
    ("allclear_charges", &["false"]),
    ("allclears", &["true"]),
    ("allow_harddrop", &["true"]),
    ("are", &["0"]),
    ("b2bextras", &["false"]),
    ("bagtype", &["\"7-bag\"", "\"7bag\""]),
    ("boardbuffer", &["20"]),
    ("boardwidth", &["10"]),
    ("can_undo", &["false"]),
    ("clutch", &["true"]),
    ("combotable", &["\"multiplier\""]),
    ("garbageabsolutecap", &["0"]),
    ("garbageattackcap", &["0"]),
    ("garbageblocking", &["\"combo blocking\""]),
    ("garbagecap", &["8"]),
    ("garbagecapincrease", &["0"]),
    ("garbageholesize", &["1"]),
    ("garbagemultiplier", &["1"]),
    ("garbagephase", &["0"]),
    ("garbagequeue", &["false"]),
    ("garbagespeed", &["20"]),
    ("garbagetargetbonus", &["\"none\""]),
    ("infinite_hold", &["false"]),
    ("infinite_movement", &["false"]),
    ("infinitemovement", &["false"]),
    ("kickset", &["\"SRS+\""]),
    ("lineclear_are", &["0"]),
    ("lockresets", &["15"]),
    ("locktime", &["30"]),
    ("map", &["\"\"", "null"]),
    ("masterlevels", &["false"]),
    ("messiness_center", &["false"]),
    ("messiness_change", &["1"]),
    ("messiness_inner", &["0"]),
    ("messiness_nosame", &["false"]),
    ("messiness_timeout", &["0"]),
    ("new_payback", &["false"]),
    ("passthrough", &["\"zero\"", "false"]),
    ("room_handling", &["false"]),
    ("roundmode", &["\"down\""]),
    ("stock", &["0"]),
    ("survivalmode", &["\"none\""]),
    ("usebombs", &["false"]),
];

/// The options that bear only on looks, sound and the network, or on a feature that is refused
/// under another name. A `*` stands for any ending.
const IRRELEVANT: &str = "absolute_lines anchorseed bgm* boardskin can_retry countdown* display_* \
    forfeit_time fullinterval fulloffset gameid garbagecapmargin garbagecapmax ghostskin latency* \
    manual_allowed minoskin mission* neverstopbgm noextrawidth objective_result on* physical \
    precountdown presets prestart pro pro_* retryisclear room_handling_* seed_random shielded \
    slot_* song stride survival_* topoutisclear username x_resulttype zoominto";

fn is_harmless(name: &str, value: &Value) -> bool {
    let matches = |pattern: &str| match pattern.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => name == pattern,
    };
    match USUAL_VALUES.iter().find(|(usual_name, _)| *usual_name == name) {
        Some((_, values)) => values.contains(&value.to_string().as_str()),
        None => IRRELEVANT.split_whitespace().any(matches),
    }
}
