//! Garbage that is on its way, and what the opponent can send and take.

use minofall_engine::{Incoming, Micros};

use super::Position;
use super::beam_search::BeamSearch;
use super::expand::Expander;
use super::start::SearchStart;
use super::weights::Feature;

/// How many locks ahead the timing of garbage is planned.
pub(super) const LOCKS: usize = 6;

/// What a line of play has to reckon with from outside its own board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Threat {
    /// The rows that are waiting, and those that the opponent is expected to send.
    pub rows: u8,
    /// How many of them could not yet rise at each of the next locks.
    pub unready: [u8; LOCKS],
    /// The rows of attack that would cancel all those and then bury the opponent.
    pub rows_to_win: Option<u8>,
}

impl Threat {
    /// Counts only what is waiting. Each piece takes `piece_time`.
    pub fn waiting(position: &Position, piece_time: Micros) -> Self {
        Self::of(&position.incoming, piece_time)
    }

    /// Also looks at what the opponent's next pieces could send, at the same pace.
    pub fn foreseen(expander: &mut Expander, position: &Position, piece_time: Micros) -> Self {
        let share = expander.scorer.weights[Feature::Threat].max(0).unsigned_abs();
        let Some(opponent) = position.opponent.as_deref().filter(|_| share > 0) else {
            return Self::waiting(position, piece_time);
        };
        let delay = expander.rules().sheet().garbage.delay_ms.get();
        let (mut incoming, mut expected) = (position.incoming.clone(), 0);
        let attacks = most_attack(expander, opponent, piece_time);
        for (locks, &attack) in (1..).zip(&attacks) {
            let sent = attack.saturating_sub(opponent.incoming_rows()) * share / 100;
            // It arrives just too late for our own lock at that moment.
            let delay = piece_time * locks + delay + Micros(1);
            incoming.push(Incoming { rows: sent.saturating_sub(expected), delay });
            expected = expected.max(sent);
        }

        let room = opponent.board.size().skyline() - opponent.board.stack_height();
        let defence = attacks.last().copied().unwrap_or(0) + room.max(0).unsigned_abs();
        let needed = defence.saturating_add(position.incoming_rows());
        let rows_to_win = needed.saturating_sub(opponent.incoming_rows()).try_into().ok();
        Self { rows_to_win, ..Self::of(&incoming, piece_time) }
    }

    fn of(incoming: &[Incoming], piece_time: Micros) -> Self {
        let rows_after = |time: Option<Micros>| {
            let later = incoming.iter().filter(|attack| Some(attack.delay) > time);
            later.fold(0, |rows: u8, attack| rows.saturating_add(attack.rows.min(255) as u8))
        };
        let unready = std::array::from_fn(|lock| rows_after(Some(piece_time * (lock as u64 + 1))));
        Self { rows: rows_after(None), unready, rows_to_win: None }
    }
}

/// The rows of attack that good play would have made by each of a player's next locks.
fn most_attack(expander: &mut Expander, position: &Position, piece_time: Micros) -> Vec<u32> {
    const WIDTH: usize = 16;
    let threat = Threat::waiting(position, piece_time);
    expander.scorer.threat = threat;
    let Some(SearchStart { start, deal }) = SearchStart::of(position, threat, LOCKS - 2) else {
        return Vec::new();
    };
    let mut search = BeamSearch::default();
    search.begin(&[start], &[&[deal.next], &deal.seen[..]].concat(), WIDTH);
    let mut attacks = Vec::new();
    while search.pieces_left() > 0 {
        search.step(expander);
        attacks.extend(search.front().first().map(|best| u32::from(best.state.progress)));
    }
    attacks
}
