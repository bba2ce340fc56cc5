//! One piece further: every move from some nodes is played, judged and offered to the beam.

use std::sync::Arc;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use minofall_engine::rules::LockOut;
use minofall_engine::{Move, PieceKind, Ruleset};

use super::beam::{Beam, Node, keep_best};
use super::evaluate::{Mask, WeightedSum, count_features};
use super::line_state::{DECISIVE, LineState, Outcome, Scorer};
use super::network::Network;
use super::weights::Feature::{Danger, Exposure, Tuck};
use crate::moves::{Batch, Finder, Generator, PackedMove, Race, Rows, Slot, Vector, lanes};
use crate::stack::{COLUMNS, Word};

pub(super) const MOST_LANES: usize = 16;

/// Makes the children of nodes: it finds each move, plays it and evaluates the result.
#[derive(Debug)]
pub(super) struct Expander {
    pub generator: Generator,
    pub scorer: Scorer,
    /// With a network, the weights only choose the boards that it is worth asking about.
    pub network: Option<Arc<Network>>,
    /// There is none while gravity is slow.
    pub race: Option<Race>,
    /// How many boards have been evaluated since the search began.
    pub nodes: u64,
}

impl Expander {
    pub fn new(generator: Generator, scorer: Scorer, network: Option<Arc<Network>>) -> Self {
        Self { generator, scorer, network, race: None, nodes: 0 }
    }

    pub fn rules(&self) -> &Ruleset {
        &self.scorer.rules
    }

    /// Every move from `start`, and the nodes that they lead to, best first.
    pub fn first_moves(
        &mut self,
        start: Node,
        next: PieceKind,
        may_swap: bool,
        upcoming: &[PieceKind],
    ) -> (Vec<Move>, Vec<Node>) {
        /// Two pieces have fewer moves than this, on any but a contrived board.
        const ALL: usize = 512;
        let mut beam = Beam::default();
        let mut moves = Vec::new();
        let mut nodes = Vec::new();
        beam.reset(ALL);
        self.expansion(&mut beam, Some(&mut moves)).run(&[start], next, may_swap);
        beam.finish(&mut nodes);
        self.keep_best(&mut nodes, ALL, upcoming);
        (moves, nodes)
    }

    /// Plays `next`, or the spare piece in its place, on each of `parents`, and offers the results
    /// to `beam`.
    pub fn expand(&mut self, parents: &[Node], next: PieceKind, beam: &mut Beam) {
        self.expansion(beam, None).run(parents, next, true);
    }

    /// How many children to collect, so that [`Self::keep_best`] can choose `width` of them.
    pub fn shortlist(&self, width: usize) -> usize {
        const ASKED_FOR_EACH_KEPT: usize = 8;
        if self.network.is_some() { ASKED_FOR_EACH_KEPT * width } else { width }
    }

    /// Leaves the best `width` of `children`, best first. `upcoming` is what they will play next.
    pub fn keep_best(&self, children: &mut Vec<Node>, width: usize, upcoming: &[PieceKind]) {
        if let Some(network) = &self.network {
            network.value_afresh(self.generator.level, children, upcoming);
        }
        keep_best(children, width);
    }

    fn expansion<'a>(
        &'a mut self,
        beam: &'a mut Beam,
        roots: Option<&'a mut Vec<Move>>,
    ) -> Expansion<'a> {
        let Self { generator, scorer, race, nodes, .. } = self;
        Expansion {
            generator,
            scorer,
            race: race.as_ref(),
            beam,
            roots,
            nodes,
            after_clear: Default::default(),
        }
    }
}

struct Expansion<'a> {
    generator: &'a Generator,
    scorer: &'a Scorer,
    race: Option<&'a Race>,
    beam: &'a mut Beam,
    /// This is set for the first piece only, to collect the moves that nodes then refer to.
    roots: Option<&'a mut Vec<Move>>,
    nodes: &'a mut u64,
    /// The states of the lanes in which the latest move cleared lines.
    after_clear: [LineState; MOST_LANES],
}

/// A batch of parents that all play one kind of piece.
struct ParentBatch<S: Simd> {
    kind: PieceKind,
    uses_hold: bool,
    boards: Batch<i32, S>,
    roots: [u16; MOST_LANES],
    places: [u16; MOST_LANES],
    states: [LineState; MOST_LANES],
    /// Most moves clear nothing, and those of one parent all lead to the same state.
    quiet_states: [LineState; MOST_LANES],
    quiet: LaneStates<S>,
    holds_t: Mask<S>,
}

/// The parts of a [`LineState`] that vector code needs, with a lane for each board.
#[derive(Clone, Copy)]
struct LaneStates<S: Simd> {
    worth: Vector<i32, S>,
    risen: Vector<i32, S>,
}

impl<S: Simd> LaneStates<S> {
    #[inline(always)]
    fn set(&mut self, lane: usize, scorer: &Scorer, state: LineState) {
        self.worth[lane] = scorer.worth(state);
        self.risen[lane] = state.risen.into();
    }
}

impl Expansion<'_> {
    fn run(&mut self, parents: &[Node], next: PieceKind, may_swap: bool) {
        dispatch!(self.generator.level, simd => self.run_with(simd, parents, next, may_swap));
    }

    #[inline(always)]
    fn run_with<S: Simd>(&mut self, simd: S, parents: &[Node], next: PieceKind, may_swap: bool) {
        let mut finder = Finder::new(simd);
        let spares = self.scorer.rules.kinds().filter(|&kind| may_swap && kind != next);
        for kind in [next].into_iter().chain(spares) {
            let plays_it =
                |parent: &&Node| kind == next || parent.state.carried.spare == Some(kind);
            let mut players = parents.iter().filter(plays_it).peekable();
            while players.peek().is_some() {
                let parent_batch = self.gather(simd, &mut players, kind, next);
                let (piece, boards) = (self.generator.piece(kind), &parent_batch.boards);
                let found = match self.race {
                    Some(race) => finder.find_in_time(self.generator, piece, boards, race),
                    None => finder.find(self.generator, piece, boards),
                };
                for &(mut landings) in found {
                    while let Some(at) = landings.pop() {
                        self.play(&parent_batch, landings.slot, at);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn gather<'a, S: Simd>(
        &self,
        simd: S,
        players: &mut impl Iterator<Item = &'a Node>,
        kind: PieceKind,
        next: PieceKind,
    ) -> ParentBatch<S> {
        let zero = Vector::<i32, S>::splat(simd, 0);
        let (mut boards, mut holds_t) = (Batch::<i32, S>::solid(simd), zero);
        let mut quiet = LaneStates { worth: zero, risen: zero };
        let (mut roots, mut places) = ([0; MOST_LANES], [0; MOST_LANES]);
        let [mut states, mut quiet_states] = [[LineState::default(); MOST_LANES]; 2];
        for (lane, parent) in players.take(Batch::<i32, S>::LANES).enumerate() {
            for x in 0..COLUMNS {
                boards.0[x][lane] = parent.columns[x];
            }
            let mut state = parent.state;
            if kind != next {
                state.carried.spare = Some(next);
            }
            roots[lane] = parent.root;
            places[lane] = parent.place;
            states[lane] = state;
            holds_t[lane] = (state.carried.spare == self.scorer.t).into();
            quiet_states[lane] = self.scorer.after(state, kind, Outcome::default());
            quiet.set(lane, self.scorer, quiet_states[lane]);
        }
        ParentBatch {
            kind,
            uses_hold: kind != next,
            boards,
            roots,
            places,
            states,
            quiet_states,
            quiet,
            holds_t: holds_t.is_some(),
        }
    }

    /// Locks the piece at the one row of `at`, on each board that has such a move.
    #[inline(always)]
    fn play<S: Simd>(&mut self, parent_batch: &ParentBatch<S>, slot: Slot, at: Vector<i32, S>) {
        let scorer = self.scorer;
        let pose = &self.generator.piece(parent_batch.kind).poses[usize::from(slot.facing)];
        let mut boards = parent_batch.boards.with_piece(pose, slot.x.into(), at);
        let full = at.is_some().select(boards.full_rows(), at);
        boards.remove(full);

        let used = boards.used_rows();
        let mut lane_states = parent_batch.quiet;
        for lane in lanes(full.is_some()) {
            let state = parent_batch.states[lane];
            let outcome = Outcome {
                spin: slot.spin,
                lines: full[lane].count_ones(),
                dug: (full[lane] & !i32::rows_from(state.to_dig.into())).count_ones(),
                is_perfect: used[lane] == i32::FLOOR,
            };
            self.after_clear[lane] = scorer.after(state, parent_batch.kind, outcome);
            lane_states.set(lane, scorer, self.after_clear[lane]);
        }

        let room = at.zero() + scorer.rules.size().skyline() - lane_states.risen;
        let headroom = at.zero() + scorer.rules.size().skyline() / 2 - lane_states.risen;
        let cost = self.cost_of_lock(parent_batch, slot, at)
            + self.cost_of_height(&boards, headroom, room);
        let mut sum = WeightedSum { weights: &scorer.weights, total: lane_states.worth + cost };
        count_features(&mut sum, boards, headroom, parent_batch.holds_t);
        let values = sum.total;

        *self.nodes += u64::from(at.is_some().to_bitmask().count_ones());
        let fits_word = !(used & i32::rows_from(i32::TALLEST)).is_some();
        let chosen = at.is_some() & fits_word & values.simd_ge(self.beam.cutoff());
        if chosen.all_false() {
            return;
        }
        let (hashes, packed) = (Node::hashes(&boards), PackedMove::vector(slot, at));
        for lane in lanes(chosen) {
            let states =
                if full[lane] == 0 { &parent_batch.quiet_states } else { &self.after_clear };
            let state = LineState { earned: states[lane].earned + cost[lane], ..states[lane] };
            let packed = PackedMove(packed[lane] as u16);
            let mut root = parent_batch.roots[lane];
            if let Some(roots) = &mut self.roots {
                root = roots.len() as u16;
                roots.push(packed.unpack(self.generator, parent_batch.kind));
            }
            let columns = std::array::from_fn(|x| boards.0[x][lane]);
            let place = parent_batch.places[lane];
            let last_move = (parent_batch.uses_hold, packed.0);
            let node = Node { columns, state, value: values[lane], root, place, last_move };
            self.beam.offer(node, hashes[lane] as u32);
        }
    }

    /// The penalty for a tuck, and for locking where the rules end the game.
    #[inline(always)]
    fn cost_of_lock<S: Simd>(
        &self,
        parent_batch: &ParentBatch<S>,
        slot: Slot,
        at: Vector<i32, S>,
    ) -> Vector<i32, S> {
        let zero = at.zero();
        let rules = &self.scorer.rules;
        let (mut rows, mut covered) = (zero, zero);
        for cell in self.generator.piece(parent_batch.kind).poses[usize::from(slot.facing)].cells {
            let row = at.look_down(cell.y as u32);
            rows |= row;
            covered |=
                row & parent_batch.boards.0[usize::from(slot.x) + cell.x as usize].and_below();
        }
        let fatal = match rules.sheet().lock.out {
            LockOut::Never => zero,
            LockOut::WhollyAbove => at,
            LockOut::PartlyAbove => rows,
        };
        let is_out = (fatal & i32::rows_from(rules.size().skyline())).is_some();
        is_out.select(
            zero - DECISIVE,
            covered.is_some().select(zero + self.scorer.weights[Tuck], zero),
        )
    }

    /// Garbage may come at any time, so a tall stack costs for every piece that it stands.
    #[inline(always)]
    fn cost_of_height<S: Simd>(
        &self,
        boards: &Batch<i32, S>,
        headroom: Vector<i32, S>,
        room: Vector<i32, S>,
    ) -> Vector<i32, S> {
        let [_, _, _, a, b, c, d, ..] = boards.0;
        let beneath_spawn = (a | b | c | d).height();
        let excess = (beneath_spawn - headroom).max(0).min(30);
        let exposure = (beneath_spawn - headroom + 5).max(0);
        let weights = &self.scorer.weights;
        let danger = excess * excess * weights[Danger] + exposure * weights[Exposure];
        beneath_spawn.simd_gt(room).select(danger - DECISIVE, danger)
    }
}
