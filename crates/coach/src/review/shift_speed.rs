//! How fast a player moves pieces sideways, by tapping or by holding the key.

use minofall_engine::rules::LockDown;
use minofall_engine::{Direction, Event, KeyPlanner, Micros, Ruleset};

/// Follows a game's shifts, so that the coach suggests only what this player can reach.
#[derive(Clone, Debug, Default)]
pub(super) struct ShiftSpeed {
    /// The latest shift of the piece in play.
    last: Option<(Micros, Direction)>,
    /// The times between two shifts of one piece in one direction, in order of length.
    gaps: Vec<Micros>,
}

impl ShiftSpeed {
    /// Fewer say too little. More change the middle one too little to be worth keeping.
    const GAPS: std::ops::Range<usize> = 5..2_000;
    /// Ten shifts a second, which holding the key gives under the classic rules.
    const UNTIL_KNOWN: Micros = Micros::from_millis(100);

    pub fn observe(&mut self, at: Micros, event: &Event) {
        match *event {
            Event::Spawned(_) => self.last = None,
            Event::Shifted { direction, .. } => {
                if let Some((before, way)) = self.last.replace((at, direction))
                    && way == direction
                    && self.gaps.len() < Self::GAPS.end
                {
                    let gap = at - before;
                    self.gaps.insert(self.gaps.partition_point(|&it| it < gap), gap);
                }
            }
            _ => {}
        }
    }

    /// The player's usual speed so far. It counts only where a piece locks as it lands, since a
    /// lock delay gives anyone time.
    pub fn keys(&self, rules: &Ruleset) -> KeyPlanner {
        let key_interval = match self.gaps.len() {
            _ if rules.sheet().lock.down != LockDown::Step => return KeyPlanner::HUMAN,
            count if count < Self::GAPS.start => Self::UNTIL_KNOWN,
            count => self.gaps[count / 2],
        };
        KeyPlanner { key_interval }
    }
}
