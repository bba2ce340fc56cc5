//! The games that a network learns from.
//!
//! A game is played in stretches of six pieces, with garbage between them. The bot plans a stretch
//! and plays all of it. So the board at its end owes nothing to the pieces that follow, just as the
//! boards at the end of a real search do not.

use std::array;
use std::sync::Arc;

use minofall_engine::{PieceKind, Ruleset};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;

use super::Network;
use super::garbage::{Attacker, below, raise};
use crate::bot::beam::Node;
use crate::bot::beam_search::BeamSearch;
use crate::bot::expand::Expander;
use crate::bot::line_state::{Carried, DECISIVE, LineState, Scorer};
use crate::bot::{Feature, Weights};
use crate::moves::Generator;
use crate::stack::{COLUMNS, Word};

const STRETCH: usize = 6;
const WIDTH: usize = 16;

/// One stretch of play.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub(super) start: Node,
    pub(super) queue: [PieceKind; STRETCH],
    /// There is none if the game was lost.
    pub(super) end: Option<Node>,
}

impl Sample {
    /// The rows sent, for each piece.
    pub fn rows_a_piece(&self) -> f32 {
        self.end.map_or(0.0, |end| f32::from(end.state.progress) / STRETCH as f32)
    }
}

/// Where a queue can lead.
struct Plan {
    best: Option<Node>,
    /// Boards to go on from, best first.
    ends: Vec<Node>,
}

/// One bot playing game after game of versus.
#[derive(Debug)]
pub struct SelfPlay {
    pub(super) expander: Expander,
    pub(super) attacker: Attacker,
    /// It has no network, and tries for perfect clears on low boards. A network that has never seen
    /// one would not steer towards any.
    scout: Expander,
    search: BeamSearch,
    /// There is none between games.
    board: Option<Node>,
    bag: Vec<PieceKind>,
    random: SplitMix64,
}

impl SelfPlay {
    /// Returns `None` if these rules need the general search.
    pub fn new(rules: Arc<Ruleset>, weights: Weights, seed: u64) -> Option<Self> {
        let attacker = Attacker::new(&rules.sheet().garbage);
        let (generator, mut low) = (Generator::new(&rules)?, weights.clone());
        (low[Feature::Tallest], low[Feature::Imbalance]) = (-500, -120);
        Some(Self {
            scout: Expander::new(generator.clone(), Scorer::new(rules.clone(), low), None),
            expander: Expander::new(generator, Scorer::new(rules, weights), None),
            attacker,
            search: BeamSearch::default(),
            board: None,
            bag: Vec::new(),
            random: SplitMix64::seed_from_u64(seed),
        })
    }

    /// Until it has one, it plays by its weights alone.
    pub fn set_network(&mut self, network: Arc<Network>) {
        self.expander.network = Some(network);
    }

    pub fn play_stretch(&mut self) -> Sample {
        let start = self.board.take().unwrap_or_else(|| self.new_game());
        let queue = array::from_fn(|_| self.deal());
        let Plan { best, ends } = self.plan(start, &queue);
        let end = best.filter(|end| end.state.earned > -DECISIVE / 2);
        self.attacker.note_attack(end.map_or(0, |end| end.state.progress), &mut self.random);

        // Openings must be learnt too, so even a game that is not lost ends at some time.
        if end.is_some() && below(&mut self.random, 10) > 0 {
            self.board = self.wander(&ends).and_then(|board| {
                raise(self.attacker.after(board, &mut self.random), &mut self.random)
            });
        }
        Sample { start, queue, end }
    }

    fn plan(&mut self, board: Node, queue: &[PieceKind]) -> Plan {
        const SCOUTS: usize = 160;
        let ends = self.search.run(&mut self.expander, board, queue, WIDTH).to_vec();
        let is_low = board.state.to_dig == 0 && board.height() <= 4;
        if !is_low || self.expander.network.is_none() {
            return Plan { best: ends.first().copied(), ends };
        }
        let mut scouted = self.search.run(&mut self.scout, board, queue, SCOUTS).to_vec();
        scouted.truncate(WIDTH);
        self.expander.keep_best(&mut scouted, WIDTH, &[]);
        let best =
            scouted.first().into_iter().chain(ends.first()).max_by_key(|it| it.value).copied();
        Plan { best, ends: if below(&mut self.random, 3) > 0 { scouted } else { ends } }
    }

    /// A game starts a few pieces in, so that stretches begin at every stage of an opening.
    fn new_game(&mut self) -> Node {
        self.bag.clear();
        let carried = Carried { spare: Some(self.deal()), ..Carried::default() };
        let state = LineState { to_go: u8::MAX, carried, ..LineState::default() };
        let columns = [i32::FLOOR; COLUMNS];
        let empty = Node { columns, state, value: 0, root: 0, place: 0, last_move: (false, 0) };
        let pieces = below(&mut self.random, STRETCH);
        let queue = Vec::from_iter((0..pieces).map(|_| self.deal()));
        let start = self.plan(empty, &queue).ends[0];
        Node { state: start.state.afresh(), ..start }
    }

    /// A board to go on from. It is often not the best, since the network must also know the
    /// boards that it should turn down.
    fn wander(&mut self, ends: &[Node]) -> Option<Node> {
        let place = below(&mut self.random, WIDTH) * below(&mut self.random, 2);
        let end = *ends.get(place).or(ends.first())?;
        if below(&mut self.random, 8) > 0 {
            return Some(end);
        }
        let next = self.deal();
        let (_, children) = self.expander.first_moves(end, next, true, &[]);
        children.get(below(&mut self.random, 8)).or(children.first()).copied()
    }

    fn deal(&mut self) -> PieceKind {
        if self.bag.is_empty() {
            self.bag.extend(self.expander.rules().kinds());
        }
        let index = below(&mut self.random, self.bag.len());
        self.bag.swap_remove(index)
    }
}
