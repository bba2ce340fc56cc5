//! The keys and attacks of one board, in the order of the file.

use std::collections::HashMap;

use minofall_engine::Action;
use minofall_engine::text::quoted;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::ImportError;

#[derive(Deserialize)]
pub(super) struct RawEvent<'a> {
    pub frame: u32,
    #[serde(rename = "type")]
    pub kind: EventKind,
    #[serde(borrow, default)]
    pub data: EventData<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum EventKind {
    KeyDown,
    KeyUp,
    /// A message from the server.
    Ige,
    /// These two hold the whole state of the game.
    Full,
    End,
    #[serde(other)]
    Other,
}

/// The keys of every kind of event. Nearly all of a file is events, so they are read in one pass.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct EventData<'a> {
    key: Option<KeyName>,
    subframe: f64,
    hoisted: bool,
    #[serde(rename = "type")]
    message: MessageKind,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    cid: Option<u64>,
    #[serde(borrow)]
    pub options: Option<&'a RawValue>,
    #[serde(borrow)]
    pub game: Option<&'a RawValue>,
    /// An older file's `end` has these two.
    #[serde(borrow)]
    pub export: Option<&'a RawValue>,
    pub reason: Option<Box<str>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum KeyName {
    MoveLeft,
    MoveRight,
    SoftDrop,
    HardDrop,
    RotateCW,
    RotateCCW,
    Rotate180,
    Hold,
    #[serde(other)]
    Other,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum MessageKind {
    /// An older file wraps each message in one of these.
    Ige,
    Interaction,
    InteractionConfirm,
    #[default]
    #[serde(other)]
    Other,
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
    for &RawEvent { frame, kind, ref data } in raw_events {
        let read = match kind {
            EventKind::KeyDown | EventKind::KeyUp => {
                reader.add_key(frame, kind == EventKind::KeyDown, data)
            }
            EventKind::Ige => reader.add_message(frame, data),
            EventKind::Full | EventKind::End | EventKind::Other => Ok(()),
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
    fn add_key(
        &mut self,
        frame: u32,
        is_down: bool,
        data: &EventData<'_>,
    ) -> Result<(), ImportError> {
        let EventData { key, subframe, hoisted, .. } = *data;
        if !(0.0..=1.0).contains(&subframe) {
            return Err(ImportError::damaged("its subframe is not from 0 to 1"));
        }
        let key = Key { action: key.and_then(action_of), is_down, subframe, is_hoisted: hoisted };
        self.events.push(FrameEvent { frame, what: Happening::Key(key) });
        Ok(())
    }

    fn add_message(&mut self, frame: u32, message: &EventData<'_>) -> Result<(), ImportError> {
        let unwrapped;
        let message = match (message.message, message.data) {
            (MessageKind::Ige, Some(inner)) => {
                unwrapped = serde_json::from_str(inner.get())?;
                &unwrapped
            }
            _ => message,
        };
        let (is_confirmation, data) = match (message.message, message.data) {
            (MessageKind::Interaction, Some(data)) => (false, data),
            (MessageKind::InteractionConfirm, Some(data)) => (true, data),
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

fn action_of(key: KeyName) -> Option<Action> {
    Some(match key {
        KeyName::MoveLeft => Action::Left,
        KeyName::MoveRight => Action::Right,
        KeyName::SoftDrop => Action::SoftDrop,
        KeyName::HardDrop => Action::HardDrop,
        KeyName::RotateCW => Action::Clockwise,
        KeyName::RotateCCW => Action::CounterClockwise,
        KeyName::Rotate180 => Action::HalfTurn,
        KeyName::Hold => Action::Hold,
        KeyName::Other => return None,
    })
}
