//! One piece further: every move from some nodes is played, judged and offered to the beam.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use minofall_engine::rules::LockOut;
use minofall_engine::{Move, PieceKind, Ruleset};

use super::beam::{Beam, Node};
use super::evaluate::{Evaluator, Mask};
use super::line_state::{DECISIVE, LineState, Outcome, Scorer};
use super::weights::Feature::{Danger, Tuck};
use crate::moves::{Batch, Finder, Generator, PackedMove, Rows, Slot, Vector, lanes};
use crate::stack::{COLUMNS, Word};

const MOST_LANES: usize = 16;

/// Makes the children of nodes: it finds each move, plays it and evaluates the result.
#[derive(Debug)]
pub(super) struct Expander {
    pub generator: Generator,
    scorer: Scorer,
    /// How many boards have been evaluated since the search began.
    pub nodes: u64,
}

impl Expander {
    pub fn new(generator: Generator, scorer: Scorer) -> Self {
        Self { generator, scorer, nodes: 0 }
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
    ) -> (Vec<Move>, Vec<Node>) {
        /// Two pieces have fewer moves than this, on any but a contrived board.
        const ALL: usize = 512;
        let mut beam = Beam::default();
        let mut moves = Vec::new();
        let mut nodes = Vec::new();
        beam.reset(ALL);
        self.nodes = 0;
        self.expansion(&mut beam, Some(&mut moves)).run(&[start], next, may_swap);
        beam.finish(&mut nodes);
        (moves, nodes)
    }

    /// Plays `next`, or the spare piece in its place, on each of `parents`, and offers the results
    /// to `beam`.
    pub fn expand(&mut self, parents: &[Node], next: PieceKind, beam: &mut Beam) {
        self.expansion(beam, None).run(parents, next, true);
    }

    fn expansion<'a>(
        &'a mut self,
        beam: &'a mut Beam,
        roots: Option<&'a mut Vec<Move>>,
    ) -> Expansion<'a> {
        let Self { generator, scorer, nodes } = self;
        Expansion { generator, scorer, beam, roots, nodes }
    }
}

struct Expansion<'a> {
    generator: &'a Generator,
    scorer: &'a Scorer,
    beam: &'a mut Beam,
    /// This is set for the first piece only, to collect the moves that nodes then refer to.
    roots: Option<&'a mut Vec<Move>>,
    nodes: &'a mut u64,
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
                for &(mut landings) in
                    finder.find(self.generator, self.generator.piece(kind), &parent_batch.boards)
                {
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
        let mut states = [LineState::default(); MOST_LANES];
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
            quiet.set(lane, self.scorer, self.scorer.after(state, kind, Outcome::default()));
        }
        ParentBatch {
            kind,
            uses_hold: kind != next,
            boards,
            roots,
            places,
            states,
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
        let state_of = |lane: usize| {
            let state = parent_batch.states[lane];
            let outcome = Outcome {
                spin: slot.spin,
                lines: full[lane].count_ones(),
                dug: (full[lane] & !i32::rows_from(state.to_dig.into())).count_ones(),
                is_perfect: used[lane] == i32::FLOOR,
            };
            scorer.after(state, parent_batch.kind, outcome)
        };
        let mut lane_states = parent_batch.quiet;
        for lane in lanes(full.is_some()) {
            lane_states.set(lane, scorer, state_of(lane));
        }

        let room = at.zero() + scorer.rules.size().skyline() - lane_states.risen;
        let headroom = at.zero() + scorer.rules.size().skyline() / 2 - lane_states.risen;
        let cost = self.cost_of_lock(parent_batch, slot, at)
            + self.cost_of_height(&boards, headroom, room);
        let values = lane_states.worth
            + cost
            + Evaluator::worth(&scorer.weights, boards, headroom, parent_batch.holds_t);

        *self.nodes += u64::from(at.is_some().to_bitmask().count_ones());
        let fits_word = !(used & i32::rows_from(i32::TALLEST)).is_some();
        for lane in lanes(at.is_some() & fits_word & values.simd_ge(self.beam.cutoff())) {
            let mut state = state_of(lane);
            state.earned += cost[lane];
            let packed = PackedMove(PackedMove::vector(slot, at)[lane] as u16);
            let mut root = parent_batch.roots[lane];
            if let Some(roots) = &mut self.roots {
                root = roots.len() as u16;
                roots.push(packed.unpack(self.generator, parent_batch.kind));
            }
            let columns = std::array::from_fn(|x| boards.0[x][lane]);
            let place = parent_batch.places[lane];
            let last_move = (parent_batch.uses_hold, packed.0);
            self.beam.offer(Node { columns, state, value: values[lane], root, place, last_move });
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
        let danger = excess * excess * self.scorer.weights[Danger];
        beneath_spawn.simd_gt(room).select(danger - DECISIVE, danger)
    }
}
