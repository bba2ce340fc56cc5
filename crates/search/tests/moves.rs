//! The generator against the engine's plain search, and against published counts.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use minofall_engine::rules::RuleFile;
use minofall_engine::*;
use minofall_search::{Boards, Generator, MoveList, Stack, Vectors, perft, perft_rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn variant(changes: &str) -> Arc<Ruleset> {
    RuleFile::parse(&format!("based_on = 'modern'\n{changes}")).unwrap().rules
}

static RULE_SETS: LazyLock<Vec<Arc<Ruleset>>> = LazyLock::new(|| {
    vec![
        BuiltIn::Modern.rules(),
        BuiltIn::Guideline2009.rules(),
        Arc::new(perft_rules()),
        variant("rotation.kicks = 'srs'\ncontrols.half_turn = false"),
        variant("rotation.kicks = 'srs'\nspins = { detect = 'all', promotion = 'never' }"),
        variant("spins.detect = 'all-mini+'"),
        variant("spins = { detect = 'all-mini', promotion = 'any-turn' }\nboard.height = 16"),
        variant("board.height = 26\nspawn.drop = false"),
    ]
});

/// A generator for each vector width that this processor has.
fn generators(rules: &Ruleset) -> impl Iterator<Item = Generator> {
    Vectors::ALL
        .into_iter()
        .filter_map(|vectors| Generator::new(rules).unwrap().with_vectors(vectors))
}

/// Columns that fall short of the tallest, filled by chance.
#[derive(Clone, Debug)]
struct Ragged {
    tallest: i32,
    shortfalls: [i32; 10],
    chances: Vec<u8>,
    density: u8,
}

impl Ragged {
    fn any() -> impl Strategy<Value = Self> {
        let tallest = prop_oneof![1..=12, 10..=30, 26..=46];
        let shortfalls = prop::array::uniform10(prop_oneof![0..3, 0..8, 0..30]);
        (tallest, shortfalls, prop::collection::vec(any::<u8>(), 460), 40..=230_u8).prop_map(
            |(tallest, shortfalls, chances, density)| Self {
                tallest,
                shortfalls,
                chances,
                density,
            },
        )
    }

    fn board(&self, rules: &Ruleset) -> Board {
        let mut board = Board::new(rules.size());
        let skyline = rules.size().skyline();
        for (x, shortfall) in (0..).zip(self.shortfalls) {
            for y in 0..self.tallest - shortfall {
                // Most boards leave the piece room to appear, or they would test little.
                let is_spawn = (3..7).contains(&x) && (skyline..skyline + 2).contains(&y);
                let density = if is_spawn { 10 } else { self.density };
                if self.chances[(y * 10 + x) as usize] < density {
                    board.fill(Cell::new(x, y), Block::Garbage);
                }
            }
        }
        board.clear_full_rows();
        board
    }
}

/// What the engine finds for the piece, from where a real game puts it.
fn plain_moves(rules: &Arc<Ruleset>, board: &Board, kind: PieceKind) -> HashSet<(Shape, Spin)> {
    let setup = Setup::new(rules.clone(), Mode::Marathon);
    let mut game = Game::new(Setup { board: board.clone(), queue: vec![kind], ..setup }).unwrap();
    game.advance_to(Micros::ZERO);
    let Some(piece) = game.piece() else { return HashSet::new() };
    let paths = Paths::explore(game.playfield(), piece, Reach::Anywhere);
    paths.moves().map(|found| (rules.shape(found.piece), found.spin)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(24, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(5),
        max_shrink_iters: 200,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_finds_what_the_engine_finds(
        set in 0..RULE_SETS.len(),
        drafts in prop::collection::vec(Ragged::any(), 1..70),
    ) {
        let rules = &RULE_SETS[set];
        let drawn: Vec<Board> = drafts.iter().map(|draft| draft.board(rules)).collect();
        let boards: Boards = drawn.iter().map(Stack::of).collect();
        let in_order: Vec<&Board> = boards
            .iter()
            .map(|stack| drawn.iter().find(|board| Stack::of(board) == stack).unwrap())
            .collect();

        let mut list = MoveList::default();
        for kind in rules.kinds() {
            let expected: Vec<_> = in_order.iter().map(|board| plain_moves(rules, board, kind)).collect();
            for generator in generators(rules) {
                generator.list(kind, &boards, &mut list);
                let mut found = vec![HashSet::new(); boards.len()];
                for (board, listed) in list.iter(&generator) {
                    let is_new = found[board].insert((rules.shape(listed.piece), listed.spin));
                    prop_assert!(is_new, "{listed:?} is listed twice");
                }
                for ((found, expected), board) in found.iter().zip(&expected).zip(&in_order) {
                    let differences: Vec<_> = found.symmetric_difference(expected).collect();
                    prop_assert!(differences.is_empty(), "{differences:?} on {:?}", Stack::of(board));
                }
            }
        }
    }

    /// A single board is laid out across a vector in another way than a batch is.
    #[test]
    fn a_board_has_the_same_moves_in_the_same_order_alone_as_in_a_batch(
        drafts in prop::collection::vec(Ragged::any(), 2..40),
    ) {
        let (mut together, mut alone) = (MoveList::default(), MoveList::default());
        for rules in RULE_SETS.iter() {
            let boards: Boards = drafts.iter().map(|draft| Stack::of(&draft.board(rules))).collect();
            for generator in generators(rules) {
                for kind in rules.kinds() {
                    generator.list(kind, &boards, &mut together);
                    let together: Vec<_> = together.iter(&generator).collect();
                    for (board, stack) in boards.iter().enumerate() {
                        generator.list(kind, &Boards::from_iter([stack]), &mut alone);
                        let found = alone.iter(&generator).map(|(_, listed)| (board, listed));
                        let expected = together.iter().copied().filter(|&(on, _)| on == board);
                        prop_assert!(found.eq(expected), "{kind:?} on {stack:?}");
                    }
                }
            }
        }
    }
}

/// The counts that cobra-movegen and fast-reachability publish.
#[test]
fn perft_gives_the_published_counts() {
    let rules = perft_rules();
    let published = [
        ("IOLJSZ", &[1, 17, 153, 5_266, 188_374, 3_497_187, 67_002_200]),
        ("TIOLJS", &[1, 34, 600, 5_578, 201_082, 7_451_934, 142_203_595]),
    ];
    let kinds =
        |queue: &str| Vec::from_iter(queue.chars().map(|letter| rules.kind(letter).unwrap()));
    for generator in generators(&rules) {
        for (queue, counts) in published {
            for (depth, &count) in counts.iter().enumerate() {
                assert_eq!(perft(&generator, &kinds(&queue[..depth])), count, "{queue} to {depth}");
            }
        }
        // This one reaches the row on which pieces appear.
        assert_eq!(perft(&generator, &kinds("IIIIII")), 33_325_345);
    }
}

#[test]
fn other_boards_pieces_and_kicks_are_left_to_the_engine() {
    let others = [BuiltIn::Jumbo, BuiltIn::Classic, BuiltIn::Arcade].map(BuiltIn::rules);
    let edits =
        ["board.width = 12", "board.height = 8", "board.height = 40", "rotation.kicks = 'none'"];
    for rules in others.into_iter().chain(edits.map(variant)) {
        assert!(Generator::new(&rules).is_none());
    }
}
