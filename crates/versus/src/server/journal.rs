//! The entries of one match, kept for those who come late or come back.

use minofall_engine::{Input, Micros, Seat, Timed};
use minofall_formats::net::{Entry, Steps};

use crate::Match;

/// The log of a match, which clients replay to catch up. Entry numbers run on from one match of a
/// room to the next.
pub(super) struct Journal {
    first: usize,
    entries: Vec<StoredEntry>,
    /// The entry that began the latest round.
    pub round: usize,
}

/// Nearly every entry is a batch of inputs. The match has those already, so they are only counted.
enum StoredEntry {
    Played { seat: u8, inputs: u32, clock: Micros },
    Other(Box<Entry>),
}

impl Journal {
    pub fn starting_at(first: usize) -> Self {
        Self { first, entries: Vec::new(), round: first }
    }

    /// The number that the next entry will have.
    pub fn end(&self) -> usize {
        self.first + self.entries.len()
    }

    pub fn nearest_to(&self, number: usize) -> usize {
        number.clamp(self.first, self.end())
    }

    pub fn add(&mut self, entry: &Entry) {
        if matches!(entry, Entry::Round { .. }) {
            self.round = self.end();
        }
        self.entries.push(match entry {
            Entry::Played(seat, steps) => StoredEntry::Played {
                seat: seat.0 as u8,
                inputs: steps.inputs.len() as u32,
                clock: Micros(steps.clock),
            },
            other => StoredEntry::Other(Box::new(other.clone())),
        });
    }

    /// Gives the entries from `number` on. `current_match` must be the match that they are of.
    pub fn since(&self, number: usize, current_match: &Match, mut give: impl FnMut(Entry)) {
        let mut round = 0;
        let mut unread = inputs_of(current_match, round);
        for (stored, is_wanted) in self.entries.iter().zip((self.first..).map(|it| it >= number)) {
            match stored {
                &StoredEntry::Played { seat, inputs, clock } => {
                    let seat = Seat(seat.into());
                    let batch;
                    (batch, unread[seat.0]) = unread[seat.0].split_at(inputs as usize);
                    if is_wanted {
                        give(Entry::Played(seat, Steps::new(batch, clock)));
                    }
                }
                StoredEntry::Other(entry) => {
                    if matches!(**entry, Entry::Round { .. }) {
                        round += 1;
                        unread = inputs_of(current_match, round);
                    }
                    if is_wanted {
                        give((**entry).clone());
                    }
                }
            }
        }
    }
}

/// Each seat's inputs in a round, which is counted from 0.
fn inputs_of(current_match: &Match, round: usize) -> Vec<&[Timed<Input>]> {
    let referee = current_match.referee();
    match current_match.record().rounds.get(round) {
        Some(round) => round.boards.iter().map(|board| &board.script.inputs[..]).collect(),
        None => referee.seats().map(|seat| referee.inputs(seat)).collect(),
    }
}
