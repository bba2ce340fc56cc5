use std::collections::BTreeSet;

use minofall_engine::rules::RuleFile;
use minofall_engine::{Block, Board, BuiltIn, Paths, Playfield, Reach};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::*;
use crate::Solver;

/// Modern rules with a random table of kicks, some of them far.
fn odd_kicks(random: &mut SplitMix64) -> String {
    let mut step = |least: i64, count| least + (random.next_u64() % count) as i64;
    let mut list = || [(); 5].map(|()| [step(-3, 7), step(-2, 9)]);
    let kicks = format!(
        "kicks = {{ north_east = {:?}, west_east = {:?}, others = {:?} }}",
        list(),
        list(),
        list()
    );
    BuiltIn::Modern.text().replace("kicks = \"srs+\"", &kicks)
}

#[test]
fn a_piece_reaches_exactly_the_places_that_the_engine_finds() {
    let random = &mut SplitMix64::seed_from_u64(1);
    let mut tucks = 0;
    let built_in = [BuiltIn::Guideline2009, BuiltIn::Modern, BuiltIn::Classic];
    let deep = BuiltIn::Modern.text().replace("kicks = \"srs+\"", "kicks = { others = [[1, -6]] }");
    let own = [odd_kicks(random), odd_kicks(random), deep];
    for text in built_in.map(|set| set.text().to_owned()).into_iter().chain(own) {
        let rules = RuleFile::parse(&text).unwrap().rules;
        let solver = Solver::new(&rules).unwrap();
        for case in 0..12 {
            let lines = solver.most_lines - case % 3 * (solver.most_lines / 3);
            let is_filled = |_: &Cell| random.next_u64() % 100 < u64::from(15 + case % 4 * 10);
            let filled: Cells = Cells::below(lines).cells().filter(is_filled).collect();
            let mut board = Board::new(rules.size());
            filled.cells().for_each(|cell| board.fill(cell, Block::Garbage));
            for (kind, finder) in rules.kinds().zip(&solver.finders) {
                let field = Playfield { rules: &rules, board: &board };
                let paths = Paths::explore(field, rules.spawn_placement(kind), Reach::Anywhere);
                tucks += compare(finder, field, &paths, lines, true);
                compare(finder, field, &paths, lines, false);
            }
        }
    }
    assert!(tucks > 1000, "only {tucks} tucks and spins were compared");
}

/// Returns how many of the landings are under an overhang.
fn compare(
    finder: &MoveFinder,
    field: Playfield,
    paths: &Paths,
    lines: u32,
    soft_drop: bool,
) -> usize {
    let Playfield { rules, board } = field;
    let filled: Cells = board.blocks().map(|(cell, _)| cell).collect();
    let counts = |&at: &Placement| {
        rules.shape(at).top() < lines as i32 && (soft_drop || field.is_open_to_sky(at))
    };
    let placements: Vec<_> = paths.landings().filter(counts).collect();
    let expected: BTreeSet<Cells> =
        placements.iter().map(|&at| rules.shape(at).cells().collect()).collect();

    let mut found = Vec::new();
    finder.landings(filled, lines, soft_drop, |cells| found.push(cells));
    found.sort();
    assert!(found.iter().eq(&expected), "{:?} on {board:?}", finder.kind);

    for pose in finder.poses() {
        let places = pose.within_walls & Cells::below(lines + 1 - pose.height.min(lines + 1));
        for cells in places.bits().map(|place| pose.cells.forward(place)) {
            if !cells.meets(filled) && cells.meets(filled.up() | Cells::FLOOR) {
                let route = finder.route(filled, cells, soft_drop);
                assert_eq!(route.is_some(), expected.contains(&cells));
                assert!(route.is_none_or(|at| placements.contains(&at)));
            }
        }
    }
    expected.iter().filter(|cells| cells.meets(filled.shadow())).count()
}
