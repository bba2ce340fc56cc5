//! A second route to every answer: try all that the engine's path finder allows.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use minofall_engine::rules::RuleFile;
use minofall_engine::{
    Block, Board, BuiltIn, Cell, Paths, PieceKind, Placement, Playfield, Reach, Ruleset,
};
use minofall_formats::read_board;
use minofall_solver::{Hold, PuzzleOptions, Solution};

/// Plain SRS, SRS+ with half turns, no kicks or hold, and a table of odd kicks.
pub fn rule_sets() -> [Arc<Ruleset>; 4] {
    let own = "kicks = { north_east = [[0, 3], [1, -2]], south_north = [[-3, -1], [0, -2]], \
               others = [[2, 1], [-1, -2], [1, 0], [0, -1]] }";
    let own = RuleFile::parse(&BuiltIn::Modern.text().replace("kicks = \"srs+\"", own)).unwrap();
    [BuiltIn::Guideline2009.rules(), BuiltIn::Modern.rules(), BuiltIn::Classic.rules(), own.rules]
}

pub fn drawn(rows: &str, rules: &Ruleset) -> Board {
    read_board(&rows.replace('/', "\n"), rules).unwrap()
}

/// A solution without its order: each piece's kind and its cells in the starting rows.
pub type Tiling = BTreeSet<(PieceKind, Vec<Cell>)>;

#[derive(Clone)]
struct Position {
    board: Board,
    /// The starting row of each row that has not cleared.
    rows: Vec<i32>,
    hold: Hold,
    /// None stands for the unknown piece after the queue.
    queue: Vec<Option<PieceKind>>,
    tiling: Tiling,
}

pub struct Referee<'a> {
    rules: &'a Ruleset,
    options: PuzzleOptions,
    start: &'a Board,
    landings: HashMap<(Vec<u64>, PieceKind), Vec<Placement>>,
}

impl<'a> Referee<'a> {
    /// `start` has no full rows.
    pub fn new(rules: &'a Ruleset, start: &'a Board, options: PuzzleOptions) -> Self {
        Self { rules, options, start, landings: HashMap::new() }
    }

    pub fn solutions(&mut self, queue: &[PieceKind]) -> BTreeSet<Tiling> {
        let mut found = BTreeSet::new();
        let mut waiting = vec![self.start(queue)];
        while let Some(position) = waiting.pop() {
            if position.rows.is_empty() {
                found.insert(position.tiling);
                continue;
            }
            for (kind, rest) in position.choices() {
                let landings = self.landings(&position.board, kind);
                let mut shapes: Vec<_> =
                    landings.into_iter().filter_map(|at| rest.after(at, self.rules)).collect();
                shapes.sort_by(|a, b| a.tiling.cmp(&b.tiling));
                shapes.dedup_by(|a, b| a.tiling == b.tiling);
                waiting.extend(shapes);
            }
        }
        found
    }

    /// Plays a solution move by move, and fails unless each is legal and the board ends empty.
    pub fn replay(&mut self, solution: &Solution, queue: &[PieceKind]) -> Tiling {
        let mut position = self.start(queue);
        for &piece in &solution.placements {
            assert!(self.landings(&position.board, piece.kind).contains(&piece), "{piece:?}");
            let choice = position.choices().into_iter().find(|(kind, _)| *kind == piece.kind);
            position = choice.expect("the piece is to hand").1.after(piece, self.rules).unwrap();
        }
        assert!(position.rows.is_empty() && position.board.is_empty());

        let mut picture = self.start.clone();
        for (kind, cells) in &position.tiling {
            cells.iter().for_each(|&cell| picture.fill(cell, Block::Piece(*kind)));
        }
        assert_eq!(solution.picture, picture);
        position.tiling
    }

    fn start(&self, queue: &[PieceKind]) -> Position {
        Position {
            board: self.start.clone(),
            rows: (0..self.options.lines.get() as i32).collect(),
            hold: self.options.hold,
            queue: queue.iter().copied().map(Some).chain([None]).collect(),
            tiling: Tiling::new(),
        }
    }

    fn landings(&mut self, board: &Board, kind: PieceKind) -> Vec<Placement> {
        let rules = self.rules;
        let rows = (0..board.stack_height()).map(|y| board.row(y));
        let field = Playfield { rules, board };
        let soft_drop = self.options.soft_drop;
        let explore = || {
            let paths = Paths::explore(field, rules.spawn_placement(kind), Reach::Anywhere);
            paths.landings().filter(|&at| soft_drop || field.is_open_to_sky(at)).collect()
        };
        self.landings.entry((rows.collect(), kind)).or_insert_with(explore).clone()
    }
}

impl Position {
    /// Each piece that can be played, without hold and then with it.
    fn choices(&self) -> Vec<(PieceKind, Self)> {
        let Some(&current) = self.queue.first() else { return Vec::new() };
        let with =
            |dealt: usize, hold| Self { queue: self.queue[dealt..].to_vec(), hold, ..self.clone() };
        let mut choices = Vec::new();
        let kept =
            if let Hold::Used(held) = self.hold { Hold::Ready(Some(held)) } else { self.hold };
        choices.extend(current.map(|kind| (kind, with(1, kept))));
        match (self.hold, self.queue.get(1)) {
            (Hold::Ready(Some(held)), _) => choices.push((held, with(1, Hold::Ready(current)))),
            (Hold::Ready(None), Some(&Some(next))) => {
                choices.push((next, with(2, Hold::Ready(current))))
            }
            _ => {}
        }
        choices
    }

    /// The position after a piece locks, or `None` if it sticks out above the lines.
    fn after(&self, piece: Placement, rules: &Ruleset) -> Option<Self> {
        let cells = rules.shape(piece).cells();
        let at_start = cells.map(|Cell { x, y }| Some(Cell::new(x, *self.rows.get(y as usize)?)));
        let at_start = at_start.collect::<Option<_>>()?;
        let mut next = self.clone();
        next.tiling.insert((piece.kind, at_start));
        rules.shape(piece).cells().for_each(|cell| next.board.fill(cell, Block::Garbage));
        for (gone, y) in next.board.clear_full_rows().iter().enumerate() {
            next.rows.remove(y as usize - gone);
        }
        Some(next)
    }
}
