//! The pieces to come, and what hold can do to their order.
//!
//! With a held piece put in front of the queue, hold is one simple rule: each turn places either
//! of the first two pieces that are left.

use minofall_engine::PieceKind;

/// What the player may do with hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Off,
    /// It may be used, and has this in it.
    Ready(Option<PieceKind>),
    /// This piece has just gone in, so the first of the queue must be placed next.
    Used(PieceKind),
}

impl Hold {
    pub(crate) fn held(self) -> Option<PieceKind> {
        match self {
            Self::Off => None,
            Self::Ready(held) => held,
            Self::Used(held) => Some(held),
        }
    }

    pub(crate) fn allows_front(self, turn: usize) -> bool {
        turn > 0 || !matches!(self, Self::Used(_))
    }

    pub(crate) fn allows_second(self) -> bool {
        self != Self::Off
    }

    /// Each piece that `turn` may place, with the one that is then at the front.
    pub(crate) fn choices(
        self,
        turn: usize,
        front: Kind,
        second: Kind,
    ) -> impl Iterator<Item = (Kind, Kind)> {
        let takes_front = self.allows_front(turn);
        let takes_second = self.allows_second() && !(takes_front && front == second);
        let choices = [(takes_front, front, second), (takes_second, second, front)].into_iter();
        choices.filter_map(|(may, placed, kept)| {
            (may && placed != Kind::UNSEEN).then_some((placed, kept))
        })
    }
}

/// A kind of piece, in three bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

impl Kind {
    pub const COUNT: usize = 7;
    /// Whatever follows the queue. It can be swapped for the held piece, but never placed.
    pub const UNSEEN: Self = Self(Self::COUNT as u8);

    pub fn new(index: usize) -> Self {
        Self(index as u8 & 7)
    }

    pub fn index(self) -> usize {
        usize::from(self.0 & 7)
    }
}

/// Up to 21 pieces: the 20 that fill eight lines, and one to leave in hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queue(u64);

impl Queue {
    pub const MOST_PLACED: usize = 20;

    pub fn new(pieces: impl Iterator<Item = PieceKind>) -> Self {
        // Every slot starts unseen, which is all ones.
        Self(pieces.enumerate().fold(u64::MAX, |slots, (slot, kind)| {
            slots ^ ((Kind::UNSEEN.index() ^ kind.index()) as u64) << (3 * slot)
        }))
    }

    pub fn at(self, slot: usize) -> Kind {
        Kind::new((self.0 >> (3 * slot)) as usize)
    }

    /// What is left after so many turns, with `front` in front.
    pub fn after(self, turns: usize, front: Kind) -> Self {
        let rest = !(!self.0 >> (3 * turns));
        Self(rest & !7 | front.index() as u64)
    }

    pub fn pieces(self) -> impl Iterator<Item = Kind> {
        (0..=Self::MOST_PLACED)
            .map(move |slot| self.at(slot))
            .take_while(|&kind| kind != Kind::UNSEEN)
    }

    pub fn supply(self) -> Supply {
        Supply(self.pieces().map(Supply::one).sum())
    }
}

/// Some kinds of piece, a bit each.
pub type Kinds = u8;

/// How many there are of each kind of piece, a byte each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Supply(u64);

impl Supply {
    const EACH: u64 = u64::from_le_bytes([1; 8]);

    fn one(kind: Kind) -> u64 {
        1 << (8 * kind.index())
    }

    pub fn without(self, kind: Kind) -> Self {
        Self(self.0 - Self::one(kind))
    }

    pub fn count(self, kinds: Kinds) -> u32 {
        let counts = self.0.to_le_bytes().into_iter().enumerate();
        counts.map(|(kind, count)| u32::from(count * (kinds >> kind & 1))).sum()
    }

    /// The kinds that have not run out.
    pub fn kinds(self) -> Kinds {
        // Adding 127 sets the top bit of each byte but a zero, and the product gathers those bits.
        let is_left = (self.0 + 127 * Self::EACH) >> 7 & Self::EACH;
        (is_left.wrapping_mul(0x0102_0408_1020_4080) >> 56) as Kinds
    }
}
