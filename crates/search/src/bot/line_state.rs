//! Scoring a line of play. The engine's own functions say what each lock is worth.

use std::sync::Arc;

use minofall_engine::rules::{GarbageRules, RuleSheet};
use minofall_engine::{Clear, Facing, PieceKind, Ruleset, Spin, Streak};

use super::Position;
use super::threat::{LOCKS, Threat};
use super::weights::Feature::*;
use super::weights::Weights;

/// The value of a win or a loss. No sum of weights comes near it.
pub(super) const DECISIVE: i32 = 4_000_000;

/// Everything about a line of play but its board: what it has earned, its garbage, its hold piece
/// and its streaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LineState {
    pub earned: i32,
    /// By how much the network thought better of the last board than the weights did.
    pub correction: i32,
    pub locks: u8,
    /// Rows sent or dug.
    pub progress: u8,
    /// Lines or rows still needed to win. `u8::MAX` means that the win is out of reach.
    pub to_go: u8,
    /// How many of the lowest rows are garbage.
    pub to_dig: u8,
    pub is_digging: bool,
    pub incoming: u8,
    /// Garbage that has risen. Its holes cannot be known, so it only takes up room.
    pub risen: u8,
    pub carried: Carried,
}

/// The part of a state that changes what can be earned later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Carried {
    /// The piece that can be played in place of the next one. While hold is empty that is the
    /// piece in play, which comes to the same choices.
    pub spare: Option<PieceKind>,
    pub clears: u8,
    /// Difficult clears in a row. Only the first matters unless the rules have a surge.
    pub chain: u8,
}

/// What a lock did to the board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outcome {
    pub spin: Spin,
    pub lines: u32,
    pub dug: u32,
    pub is_perfect: bool,
}

impl LineState {
    pub fn at(position: &Position, threat: Threat, spare: Option<PieceKind>) -> Self {
        let small = |number: u32| number.try_into().unwrap_or(u8::MAX);
        let Streak { clears, difficult } = position.streak;
        Self {
            earned: 0,
            correction: 0,
            locks: 0,
            progress: 0,
            to_go: position.rows_to_go.map_or(u8::MAX, small),
            to_dig: small(position.board.garbage_height() as u32),
            is_digging: position.is_digging,
            incoming: threat.rows,
            risen: 0,
            carried: Carried { spare, clears: small(clears), chain: small(difficult) },
        }
    }

    /// The same board and streaks, as the start of a new line that has no win in sight.
    pub fn afresh(self) -> Self {
        Self { earned: 0, correction: 0, locks: 0, progress: 0, to_go: u8::MAX, ..self }
    }

    /// Cancels what a lock's `attack` can of the waiting garbage, and lets in what may rise.
    #[inline(always)]
    fn meet_garbage(&mut self, rules: &GarbageRules, unready: u8, attack: u8, has_cleared: bool) {
        let waiting = self.incoming.saturating_sub(if rules.cancel { attack } else { 0 });
        let most = rules.cap.map_or(u8::MAX, |cap| cap.get() as u8);
        let ready = waiting.saturating_sub(unready);
        let rising = if has_cleared && rules.clears_block { 0 } else { ready.min(most) };
        self.risen += rising;
        self.incoming = waiting - rising;
    }
}

/// Updates and values a [`LineState`], under one rule set and one set of weights.
#[derive(Clone, Debug)]
pub(super) struct Scorer {
    pub rules: Arc<Ruleset>,
    pub weights: Weights,
    /// This is set afresh for each position.
    pub threat: Threat,
    pub t: Option<PieceKind>,
    i: Option<PieceKind>,
}

impl Scorer {
    pub fn new(rules: Arc<Ruleset>, weights: Weights) -> Self {
        let t = rules.t_piece();
        let i = rules.kinds().find(|&kind| rules.piece(kind).shape(Facing::North).height() == 1);
        Self { rules, weights, threat: Threat::default(), t, i }
    }

    /// The state once `kind` has locked.
    #[inline(always)]
    pub fn after(&self, mut state: LineState, kind: PieceKind, outcome: Outcome) -> LineState {
        let Outcome { spin, lines, dug, is_perfect } = outcome;
        let RuleSheet { attack: attack_rules, garbage, .. } = self.rules.sheet();
        let Carried { clears, chain, .. } = state.carried;
        let mut streak = Streak { clears: clears.into(), difficult: chain.into() };
        let clear = streak.record(attack_rules, lines, spin, is_perfect);
        let longest_chain = if attack_rules.surge_from.is_some() { u8::MAX } else { 1 };
        state.carried.clears = streak.clears.min(u8::MAX.into()) as u8;
        state.carried.chain = streak.difficult.min(longest_chain.into()) as u8;

        let attack = attack_rules.rows_when_digging(clear, dug).min(u8::MAX.into()) as u8;
        if state.incoming > 0 {
            let unready = self.threat.unready.get(usize::from(state.locks)).copied();
            state.meet_garbage(garbage, unready.unwrap_or(0), attack, lines > 0);
        }
        if let Some(needed) = self.threat.rows_to_win
            && usize::from(state.locks) < LOCKS
        {
            let beyond = attack.saturating_sub(needed.saturating_sub(state.progress));
            state.earned += i32::from(beyond) * self.weights[Finish];
        }
        state.locks += 1;
        state.earned += i32::from(state.progress) * self.weights[Haste];
        if Some(kind) == self.t && (spin == Spin::None || lines == 0) {
            state.earned += self.weights[WastedT];
        }
        if lines > 0 {
            let is_digging = state.is_digging;
            state.earned += self.reward(clear, attack, dug);
            state.progress =
                state.progress.saturating_add(if is_digging { dug as u8 } else { attack });
            state.to_go = state.to_go.saturating_sub(if is_digging { dug } else { lines } as u8);
            state.to_dig -= dug as u8;
        }
        // Paid again for each piece after the win, so that the quickest win is the best.
        if state.to_go == 0 {
            state.earned += DECISIVE;
        }
        state
    }

    #[inline(always)]
    fn reward(&self, clear: Clear, attack: u8, dug: u32) -> i32 {
        const MOST_POINTS: u64 = 20_000;
        let weights = &self.weights;
        // Rows that were painted full in a sandbox clear too, so there may be more than four.
        let size = clear.lines.min(4) as usize - 1;
        let kind = match clear.spin {
            Spin::None => [Single, Double, Triple, Quad][size],
            Spin::Mini => MiniSpin,
            Spin::Full => [SpinSingle, SpinDouble, SpinTriple, SpinTriple][size],
        };
        let points = match weights[Points] {
            0 => 0,
            _ => self.rules.sheet().scoring.points(clear, 1).min(MOST_POINTS) as i32,
        };
        weights[kind]
            + i32::from(attack) * weights[Attack]
            + i32::from(attack > 0) * weights[Attacks]
            + points * weights[Points] / 100
            + dug as i32 * weights[Dug]
            + i32::from(clear.perfect) * weights[PerfectClear]
    }

    /// What a line has earned, plus what its hold piece and streaks promise.
    #[inline(always)]
    pub fn worth(&self, state: LineState) -> i32 {
        let Carried { spare, clears, chain } = state.carried;
        // A surge is as good as sent, but for the chance of losing first.
        let stored = i32::from(chain.saturating_sub(1)) * self.weights[Attack] * 7 / 8;
        state.earned
            + state.correction
            + i32::from(chain > 0) * self.weights[BackToBack]
            + stored
            + i32::from(clears.min(6)) * self.weights[Combo]
            + i32::from(spare == self.t) * self.weights[HeldT]
            + i32::from(spare == self.i) * self.weights[HeldI]
    }
}
