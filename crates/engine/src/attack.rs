//! What a lock is worth against an opponent.

use crate::rules::AttackRules;
use crate::scoring::Clear;
use crate::time::Micros;

/// The attacks of one lock, in the order sent: the three parts of a surge, the clear's own, and
/// that of a perfect clear. Each has a gap of its own, and most have no rows.
pub(crate) type AttackParts = [u32; 5];

/// What an attack may depend on, besides the clear itself.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct AttackContext {
    pub played: Micros,
    /// How many of the cleared rows hold garbage.
    pub garbage_rows: u32,
}

/// Fractions of a row are counted in millionths.
const ONE: u64 = 1_000_000;

impl AttackRules {
    /// The rows of garbage that a lock sends early in a game, if it clears none itself.
    pub fn rows(&self, clear: Clear) -> u32 {
        self.rows_when_digging(clear, 0)
    }

    /// The same, if `garbage_rows` of the rows that it clears hold garbage.
    #[inline]
    pub fn rows_when_digging(&self, clear: Clear, garbage_rows: u32) -> u32 {
        let context = AttackContext { garbage_rows, ..AttackContext::default() };
        self.attack_parts(clear, context).iter().sum()
    }

    #[inline]
    pub(crate) fn attack_parts(&self, clear: Clear, context: AttackContext) -> AttackParts {
        if clear.lines == 0 {
            return AttackParts::default();
        }
        let factor = ONE + self.growth.map_or(0, |growth| growth.by(context.played));
        let grown = |millionths: u64| {
            (millionths.saturating_mul(factor) / ONE / ONE).min(u8::MAX.into()) as u32
        };
        let perfect = grown(u64::from(clear.perfect) * u64::from(self.perfect_clear.get()) * ONE);
        if clear.perfect && self.perfect_clear_replaces {
            let combo = if self.perfect_clear_keeps_combo { self.combo.at(clear.combo) } else { 0 };
            return [0, 0, 0, 0, perfect + combo];
        }

        let is_surge = self.surge_from.is_some_and(|least| clear.broken_chain >= least.get());
        let surge = if is_surge { grown(u64::from(clear.broken_chain) * ONE) } else { 0 };
        let third = (surge + 1) / 3;
        let digging = self.garbage_clear.filter(|_| clear.is_difficult && context.garbage_rows > 0);
        let own = grown(self.with_combo(clear)) + digging.map_or(0, |bonus| bonus.get());
        [third, third, surge - 2 * third, own, perfect]
    }

    fn with_combo(&self, clear: Clear) -> u64 {
        let base = clear.look_up([&self.lines, &self.mini_spin, &self.spin]);
        let has_bonus = clear.back_to_back && (base > 0 || !self.back_to_back_needs_attack);
        let bonus = if has_bonus { self.back_to_back_bonus(clear.chain) } else { 0 };
        let rows = u64::from(base + self.combo.at(clear.combo)) * ONE + bonus;
        let combo = u64::from(clear.combo);
        match rows {
            _ if !self.combo_multiplies => rows,
            // No factor would make a run of singles worth anything.
            0 if combo >= 2 => logarithm(ONE + combo * ONE * 5 / 4),
            _ => rows * (4 + combo) / 4,
        }
    }

    /// Under chaining the bonus climbs in ever longer steps. Its fraction counts only once a combo
    /// or a long game has multiplied it.
    fn back_to_back_bonus(&self, chain: u32) -> u64 {
        let mut times = ONE;
        if self.back_to_back_chaining && chain > 1 {
            let steps = logarithm(ONE + u64::from(chain) * ONE * 4 / 5);
            times += steps / ONE * ONE + (ONE + steps % ONE) / 3;
        }
        times * u64::from(self.back_to_back.get())
    }
}

/// The natural logarithm of a number from 1 up, both in millionths. Floats could round
/// differently on two machines. Squaring a number doubles its logarithm, so each squaring shows
/// one more binary digit of it.
fn logarithm(mut number: u64) -> u64 {
    const OF_TWO: u64 = 693_147;
    let mut sum = 0;
    for digit in 0..20 {
        while number >= 2 * ONE {
            number /= 2;
            sum += OF_TWO >> digit;
        }
        number = number * number / ONE;
    }
    sum
}
