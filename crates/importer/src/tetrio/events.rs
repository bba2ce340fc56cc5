//! The keys and attacks of one board, in the order of the file.

use std::borrow::Cow;
use std::collections::HashMap;

use minofall_engine::Action;
use minofall_engine::text::quoted;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::ImportError;

#[derive(Deserialize)]
pub(super) struct RawEvent<'a> {
    pub frame: u32,
    #[serde(borrow, rename = "type")]
    pub kind: Cow<'a, str>,
    #[serde(borrow)]
    pub data: Option<&'a RawValue>,
}

pub(super) struct FrameEvent {
    pub frame: u32,
    pub what: Happening,
}

pub(super) enum Happening {
    Key(Key),
    Attack(Attack),
}

#[derive(Clone, Copy)]
pub(super) struct Key {
    /// A key such as chat's has none, but still ends a slice of the frame.
    pub action: Option<Action>,
    pub is_down: bool,
    pub subframe: f64,
    /// It was held from before the start.
    pub is_hoisted: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Attack {
    pub rows: u8,
    /// How many of this board's own attacks the sender had seen. The oldest files do not say.
    pub acknowledged: Option<u32>,
    /// Only the oldest files give the gap.
    pub gap: Option<u8>,
    /// The frame on which the server confirmed it, if the game lasted that long.
    pub confirmed_at: Option<u32>,
}

#[derive(Deserialize)]
struct RawKey<'a> {
    #[serde(borrow)]
    key: Cow<'a, str>,
    #[serde(default)]
    subframe: f64,
    #[serde(default)]
    hoisted: bool,
}

/// A message from the server. An older file wraps it in one more of type `ige`.
#[derive(Deserialize)]
struct Message<'a> {
    #[serde(rename = "type")]
    kind: String,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    cid: Option<u64>,
}

#[derive(Deserialize)]
struct Interaction {
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    amt: u8,
    cid: Option<u64>,
    iid: Option<u64>,
    ackiid: Option<u32>,
    column: Option<u8>,
    size: Option<u32>,
}

/// Reads the events that bear on the game.
pub(super) fn read_events(raw_events: &[RawEvent<'_>]) -> Result<Vec<FrameEvent>, ImportError> {
    let mut reader = EventReader::default();
    for &RawEvent { frame, ref kind, data } in raw_events {
        let data = data.map_or("null", RawValue::get);
        let read = match &**kind {
            "keydown" | "keyup" => reader.add_key(frame, kind == "keydown", data),
            "ige" => reader.add_message(frame, data),
            _ => Ok(()),
        };
        read.map_err(|error| match error {
            ImportError::Damaged(cause) => {
                ImportError::damaged(format_args!("the event of frame {frame}: {cause}"))
            }
            other => other,
        })?;
    }
    Ok(reader.events)
}

#[derive(Default)]
struct EventReader {
    events: Vec<FrameEvent>,
    /// Where in `events` each attack is that awaits its confirmation, by the file's ids for it.
    unconfirmed: HashMap<[Option<u64>; 2], usize>,
}

impl EventReader {
    fn add_key(&mut self, frame: u32, is_down: bool, data: &str) -> Result<(), ImportError> {
        let RawKey { key, subframe, hoisted } = serde_json::from_str(data)?;
        if !(0.0..=1.0).contains(&subframe) {
            return Err(ImportError::damaged("its subframe is not from 0 to 1"));
        }
        let key = Key { action: action_of(&key), is_down, subframe, is_hoisted: hoisted };
        self.events.push(FrameEvent { frame, what: Happening::Key(key) });
        Ok(())
    }

    fn add_message(&mut self, frame: u32, data: &str) -> Result<(), ImportError> {
        let mut message: Message = serde_json::from_str(data)?;
        if let ("ige", Some(inner)) = (&*message.kind, message.data) {
            message = serde_json::from_str(inner.get())?;
        }
        let (is_confirmation, data) = match (&*message.kind, message.data) {
            ("interaction", Some(data)) => (false, data),
            ("interaction_confirm", Some(data)) => (true, data),
            _ => return Ok(()),
        };
        let Interaction { kind, amt, cid, iid, ackiid, column, size } =
            serde_json::from_str(data.get())?;
        match (&*kind, size) {
            ("garbage", None | Some(1)) => {}
            ("garbage", Some(size)) => {
                return Err(ImportError::not_modelled(format_args!("gaps {size} wide")));
            }
            ("targeted", _) => return Ok(()),
            _ => {
                return Err(ImportError::not_modelled(format_args!("the event {}", quoted(&kind))));
            }
        }

        let ids = [cid.or(message.cid), iid];
        if !is_confirmation {
            self.unconfirmed.insert(ids, self.events.len());
            let attack =
                Attack { rows: amt, acknowledged: ackiid, gap: column, confirmed_at: None };
            self.events.push(FrameEvent { frame, what: Happening::Attack(attack) });
        } else if let Some(index) = self.unconfirmed.remove(&ids)
            && let Happening::Attack(attack) = &mut self.events[index].what
        {
            attack.confirmed_at = Some(frame);
        }
        Ok(())
    }
}

fn action_of(key: &str) -> Option<Action> {
    Some(match key {
        "moveLeft" => Action::Left,
        "moveRight" => Action::Right,
        "softDrop" => Action::SoftDrop,
        "hardDrop" => Action::HardDrop,
        "rotateCW" => Action::Clockwise,
        "rotateCCW" => Action::CounterClockwise,
        "rotate180" => Action::HalfTurn,
        "hold" => Action::Hold,
        _ => return None,
    })
}
