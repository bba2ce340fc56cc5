//! The handling and keys in a TETR.IO configuration file (`.ttc`).

use std::collections::BTreeMap;
use std::str::FromStr;

use minofall_engine::text::BadValue;
use minofall_engine::{Delay, HandlingOverrides, Micros, SoftDrop};
use serde_json::Value;

/// The settings that can be imported from a TETR.IO configuration.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TetrioConfig {
    pub handling: HandlingOverrides,
    /// Controls by what they are for, both named as in our settings file but for letter case.
    pub controls: BTreeMap<&'static str, Vec<String>>,
}

/// Why a file is not a usable TETR.IO configuration.
#[derive(Debug, thiserror::Error)]
pub enum TetrioError {
    #[error("this is not a TETR.IO configuration: {0}")]
    NotJson(#[from] serde_json::Error),
    #[error("this is not a TETR.IO configuration: it has no handling and no controls")]
    Empty,
    #[error("it is over the limit of {} MiB for a TETR.IO configuration", TetrioConfig::MOST_MIB)]
    TooLarge,
    #[error("{0}: {1}")]
    Value(String, BadValue),
}

/// Their name for an action, ours, and its keys in their "guideline" and "wasd" styles.
const ACTIONS: [(&str, &str, [&str; 2]); 9] = [
    ("moveLeft", "left", ["ArrowLeft Numpad4", "KeyA Numpad4"]),
    ("moveRight", "right", ["ArrowRight Numpad6", "KeyD Numpad6"]),
    ("softDrop", "soft", ["ArrowDown Numpad2", "KeyW Numpad8"]),
    ("hardDrop", "hard", ["Space Numpad8", "KeyS Numpad5"]),
    ("rotateCW", "cw", ["ArrowUp KeyX Numpad1 Numpad5 Numpad9", "ArrowRight Numpad9"]),
    ("rotateCCW", "ccw", ["KeyZ Ctrl Numpad3 Numpad7", "ArrowLeft Numpad7"]),
    ("rotate180", "flip", ["KeyA", "ArrowUp Numpad2"]),
    ("hold", "hold", ["KeyC Shift Numpad0", "Shift NumpadEnter"]),
    ("retry", "retry", ["KeyR", "KeyR"]),
];

/// A browser's standard gamepad, by button number, and by axis and sign.
const PAD_BUTTONS: &str = "south east west north left-bumper right-bumper left-trigger \
    right-trigger select start stick-press right-stick-press up down left right";
const PAD_AXES: &str = "stick-left stick-right stick-up stick-down \
    right-stick-left right-stick-right right-stick-up right-stick-down";

impl TetrioConfig {
    /// A real one is a few kilobytes, and reading one can take a hundred times its size.
    pub const MOST_MIB: usize = 1;
}

impl FromStr for TetrioConfig {
    type Err = TetrioError;

    fn from_str(text: &str) -> Result<Self, TetrioError> {
        if text.len() > Self::MOST_MIB << 20 {
            return Err(TetrioError::TooLarge);
        }
        let file: Value = serde_json::from_str(text)?;
        let config =
            Self { handling: handling(&file["handling"])?, controls: controls(&file["controls"])? };
        if config == Self::default() { Err(TetrioError::Empty) } else { Ok(config) }
    }
}

fn handling(section: &Value) -> Result<HandlingOverrides, TetrioError> {
    fn field<T>(
        section: &Value,
        key: &str,
        read: fn(&str) -> Result<T, BadValue>,
    ) -> Result<Option<T>, TetrioError> {
        // The game stores some numbers as strings.
        let text = match &section[key] {
            Value::Null => return Ok(None),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        read(&text).map(Some).map_err(|error| TetrioError::Value(format!("handling.{key}"), error))
    }
    let flag = |text: &str| text.parse().map_err(|_| BadValue::new("true or false", text));

    Ok(HandlingOverrides {
        das_ms: field(section, "das", frames)?,
        arr_ms: field(section, "arr", frames)?,
        dcd_ms: field(section, "dcd", frames)?,
        sdf: field(section, "sdf", soft_drop)?,
        soft_drop_first: field(section, "may20g", flag)?,
        das_cancel: field(section, "cancel", flag)?,
        hard_drop_guard: field(section, "safelock", flag)?,
        irs: field(section, "irs", str::parse)?,
        ihs: field(section, "ihs", str::parse)?,
    })
}

fn frames(text: &str) -> Result<Delay, BadValue> {
    match text.trim().parse::<f64>() {
        Ok(frames @ 0.0..=600.0) => {
            Ok(Delay::clamped(Micros((frames * 1e6 / 60.0).round() as u64)))
        }
        _ => Err(BadValue::new("frames from 0 to 600", text)),
    }
}

/// Their slider's last position stands for infinity.
fn soft_drop(text: &str) -> Result<SoftDrop, BadValue> {
    match text.trim().parse::<f64>() {
        Ok(41.0..) => Ok(SoftDrop::INSTANT),
        _ => text.parse(),
    }
}

fn controls(section: &Value) -> Result<BTreeMap<&'static str, Vec<String>>, TetrioError> {
    let wrong = |key: &str, error| TetrioError::Value(format!("controls.{key}"), error);
    let Some(style) =
        section["style"].as_str().or(section["custom"].is_object().then_some("custom"))
    else {
        return Ok(BTreeMap::new());
    };
    let mut controls = BTreeMap::new();
    for (theirs, ours, [guideline, wasd]) in ACTIONS {
        let codes: Vec<&str> = match (style.to_lowercase().as_str(), &section["custom"][theirs]) {
            ("guideline", _) => guideline.split(' ').collect(),
            ("wasd", _) => wasd.split(' ').collect(),
            ("custom", Value::Null) => continue,
            ("custom", Value::Array(codes)) => codes.iter().filter_map(Value::as_str).collect(),
            ("custom", other) => {
                let error = BadValue::new("a list of keys", &other.to_string());
                return Err(wrong(&format!("custom.{theirs}"), error));
            }
            _ => {
                return Err(wrong(
                    "style",
                    BadValue::not_one_of(&["guideline", "wasd", "custom"], style),
                ));
            }
        };
        // The game stores a slot that has no key as an empty string.
        let filled = codes.into_iter().map(str::trim).filter(|code| !code.is_empty());
        controls.insert(ours, filled.flat_map(our_names).collect::<Vec<_>>());
    }
    // A custom style that was never filled in would leave the player with no keys at all.
    if controls.values().all(Vec::is_empty) {
        controls.clear();
    }
    Ok(controls)
}

/// Most of their codes are ours in capitals. These are the rest.
fn our_names(code: &str) -> Vec<String> {
    let code = code.to_uppercase();
    let pad = |names: &str, index: Option<usize>| match index.and_then(|i| names.split(' ').nth(i))
    {
        Some(name) => format!("pad:{name}"),
        None => code.clone(),
    };
    match code.split('_').collect::<Vec<_>>()[..] {
        [.., "BUTTON", number] => vec![pad(PAD_BUTTONS, number.parse().ok())],
        [.., "AXIS", axis, sign] => {
            let index =
                axis.parse::<u8>().map(|axis| 2 * usize::from(axis) + usize::from(sign == "POS"));
            vec![pad(PAD_AXES, index.ok())]
        }
        ["CTRL" | "CONTROL"] => vec!["ControlLeft".to_owned(), "ControlRight".to_owned()],
        [key @ ("SHIFT" | "ALT")] => vec![format!("{key}Left"), format!("{key}Right")],
        [way @ ("LEFT" | "RIGHT" | "UP" | "DOWN")] => vec![format!("Arrow{way}")],
        _ => match code.as_bytes() {
            [b'A'..=b'Z'] => vec![format!("Key{code}")],
            [b'0'..=b'9'] => vec![format!("Digit{code}")],
            _ => vec![code],
        },
    }
}
