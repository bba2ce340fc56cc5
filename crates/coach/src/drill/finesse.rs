//! Asking for placements, the weakest most often.

use std::collections::BTreeMap;

use minofall_engine::{Board, Cell, Placement, Playfield, Reach, Ruleset};
use rand_xoshiro::rand_core::Rng;

/// A place on the floor, named so that it means the same in every release: `T 0,0 1,0 2,0 1,1`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(pub String);

impl Spot {
    pub fn of(piece: Placement, rules: &Ruleset) -> Self {
        let cells = rules.shape(piece);
        let cells = cells.cells().map(|Cell { x, y }| format!(" {x},{}", y - cells.bottom()));
        Self(format!("{}{}", rules.piece(piece.kind).letter, String::from_iter(cells)))
    }
}

/// For each spot, how many more times the player must place it cleanly before it stops counting as
/// weak. Spots that are owed none are left out.
pub type Weaknesses = BTreeMap<Spot, u32>;

/// Picks the placements for the finesse drill, and asks most often for those that the player gets
/// wrong.
#[derive(Clone, Debug)]
pub struct FinesseQuiz {
    targets: Vec<(Placement, Spot)>,
    weaknesses: Weaknesses,
    current: usize,
}

impl FinesseQuiz {
    const OWED_FOR_A_FAULT: u32 = 2;
    const MOST_OWED: u32 = 6;
    /// How many times likelier each placing owed makes a spot.
    const EMPHASIS: u32 = 10;

    /// Makes a quiz of every place on the floor that a piece can reach. Returns `None` if there is
    /// no such place.
    pub fn new(rules: &Ruleset, weaknesses: Weaknesses, random: &mut impl Rng) -> Option<Self> {
        let field = Playfield { rules, board: &Board::new(rules.size()) };
        let moves = rules.kinds().flat_map(|kind| field.moves_of(kind, Reach::OpenAir));
        let targets = moves.map(|it| (it.piece, Spot::of(it.piece, rules))).collect();
        let quiz = Self { targets, weaknesses, current: 0 };
        Some(Self { current: quiz.pick(None, random)?, ..quiz })
    }

    pub fn target(&self) -> Placement {
        self.targets[self.current].0
    }

    /// How many of its spots are owed a placing.
    pub fn weak_count(&self) -> usize {
        self.targets.iter().filter(|(_, spot)| self.weaknesses.contains_key(spot)).count()
    }

    pub fn ask_for(&mut self, wanted: &Spot) {
        self.current = self.targets.iter().position(|it| it.1 == *wanted).unwrap_or(self.current);
    }

    /// Counts a first try at the target. Returns its spot, and what that is owed now.
    pub fn mark(&mut self, is_clean: bool) -> (Spot, u32) {
        let spot = self.targets[self.current].1.clone();
        let owed = match self.weaknesses.remove(&spot).unwrap_or(0).min(Self::MOST_OWED) {
            owed if is_clean => owed.saturating_sub(1),
            owed => (owed + Self::OWED_FOR_A_FAULT).min(Self::MOST_OWED),
        };
        self.weaknesses.extend((owed > 0).then(|| (spot.clone(), owed)));
        (spot, owed)
    }

    /// Goes on to a different target.
    pub fn draw(&mut self, random: &mut impl Rng) {
        self.current = self.pick(Some(self.current), random).unwrap_or(self.current);
    }

    fn pick(&self, except: Option<usize>, random: &mut impl Rng) -> Option<usize> {
        let owed = |spot| self.weaknesses.get(spot).map_or(0, |&owed| owed.min(Self::MOST_OWED));
        let mut total = 0;
        let mut running_totals = Vec::new();
        for (index, (_, spot)) in self.targets.iter().enumerate() {
            total += if except == Some(index) { 0 } else { 1 + Self::EMPHASIS * owed(spot) };
            running_totals.push(total);
        }
        let lot = random.next_u32().checked_rem(total)?;
        running_totals.iter().position(|&so_far| lot < so_far)
    }
}
