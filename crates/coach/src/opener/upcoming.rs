//! The pieces that a game will deal, and the choice that hold gives among them.

use minofall_engine::{Action, Game};

/// The pieces that are still to be played. The held piece goes in front of the queue, which makes
/// hold one rule: each turn places either of the first two pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UpcomingPieces {
    letters: Vec<char>,
    hold: HoldKey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum HoldKey {
    Off,
    Ready,
    /// Hold cannot be used again until the next lock.
    Used,
}

impl UpcomingPieces {
    /// Looks `count` pieces ahead.
    pub fn of(game: &Game, count: usize) -> Self {
        let hold = match (game.rules().allows(Action::Hold), game.can_hold()) {
            (false, _) => HoldKey::Off,
            (true, true) => HoldKey::Ready,
            (true, false) => HoldKey::Used,
        };
        let held = game.held().filter(|_| hold != HoldKey::Off);
        let kinds = held.into_iter().chain(game.dealt().take(count));
        Self { letters: kinds.map(|kind| game.rules().letter(kind)).collect(), hold }
    }

    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    pub fn has_hold(&self) -> bool {
        self.hold != HoldKey::Off
    }

    /// What is left after placing this piece, if it can be placed next.
    pub fn after(&self, letter: char) -> Option<Self> {
        let (mut choices, hold) = match self.hold {
            HoldKey::Off => (0..1, HoldKey::Off),
            HoldKey::Ready => (0..2, HoldKey::Ready),
            HoldKey::Used => (1..2, HoldKey::Ready),
        };
        let chosen = choices.find(|&index| self.letters.get(index) == Some(&letter))?;
        let mut letters = self.letters.clone();
        letters.remove(chosen);
        Some(Self { letters, hold })
    }
}
