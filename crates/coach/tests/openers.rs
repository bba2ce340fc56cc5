//! Openers, built in real games.

use std::collections::HashSet;

use minofall_coach::opener::{Build, Opener, Step};
use minofall_coach::review::Review;
use minofall_engine::{
    Action, Block, Board, BuiltIn, Cell, Edit, Game, Input, KeyPlanner, Lock, Micros, Mode, Move,
    Setup, Spin,
};
use minofall_formats::{FumenPage, Replay, read_board, read_placement, read_queue, write_fumen};

const TKI: &str = "
    .......J..
    L..ZZ.SJJJ
    LTTTZZSSOO
    LLTIIIISOO";
/// What its double leaves, with one more piece.
const AFTER_TKI: &str = "
    .OO....X..
    XOOXX.XXXX";
/// TKI by the piece, with the J before the T.
const TKI_PIECES: [&str; 7] = [
    "I,north,4,0",
    "L,east,0,1",
    "O,north,8,0",
    "S,east,6,1",
    "Z,north,4,1",
    "J,north,8,2",
    "T,south,2,1",
];

const SINGLE: (Spin, u32) = (Spin::Full, 1);
const DOUBLE: (Spin, u32) = (Spin::Full, 2);
const TRIPLE: (Spin, u32) = (Spin::Full, 3);

fn deal_under(rules: BuiltIn, first: &str, seed: u64) -> Game {
    let rules = rules.rules();
    let queue = read_queue(first, &rules).unwrap();
    let mut game = Game::new(Setup { queue, seed, ..Setup::new(rules, Mode::Sandbox) }).unwrap();
    game.advance_to(Micros::ZERO);
    game
}

fn deal(first: &str) -> Game {
    deal_under(BuiltIn::Modern, first, 0)
}

fn seeded(seed: u64) -> Game {
    deal_under(BuiltIn::Modern, "", seed)
}

fn read(text: &str) -> Opener {
    Opener::read("Mine", text).unwrap()
}

fn refusal(text: &str) -> String {
    Opener::read("Mine", text).unwrap_err().to_string()
}

fn built_in(key: &str) -> Opener {
    Opener::built_in().into_iter().find(|opener| opener.key() == Some(key)).unwrap()
}

fn plain(opener: &Opener, game: &Game) -> Option<Build> {
    Build::of(opener, game).into_iter().find(|build| !build.is_mirrored())
}

fn board(drawing: &str) -> Board {
    read_board(drawing, &BuiltIn::Modern.rules()).unwrap()
}

/// A fumen with a page for each drawing.
fn fumen(drawings: &[&str]) -> String {
    let page = |drawing| FumenPage::new(&board(drawing), None, &BuiltIn::Modern.rules()).unwrap();
    write_fumen(&drawings.iter().copied().map(page).collect::<Vec<_>>())
}

fn play(game: &mut Game, wanted: Move) -> Lock {
    let key_plan = KeyPlanner::INSTANT.plan(game, wanted).expect("the move can be made");
    for input in key_plan.inputs {
        game.apply(input.at, input.what);
    }
    game.advance_to(key_plan.lock.at);
    key_plan.lock.what
}

/// Plays pieces such as `T,south,2,1` without spins, and gives the verdict on the last.
fn step_after(build: &mut Build, game: &mut Game, pieces: &[&str]) -> Step {
    pieces.iter().fold(Step::OnCourse, |before, text| {
        assert_eq!(before, Step::OnCourse, "before {text}");
        let piece = read_placement(text, game.rules()).unwrap();
        let lock = play(game, Move { piece, spin: Spin::None });
        build.follow(&lock, game)
    })
}

/// Follows the hints to the end.
fn build_out(mut build: Build, mut game: Game) -> Vec<Lock> {
    let mut locks = Vec::new();
    loop {
        let hint = build.next_move(&game).expect("a build that is on course has a move");
        let lock = play(&mut game, hint);
        let was_shown = build.targets().iter().any(|target| {
            target.kind == lock.piece.kind && target.cells.iter().all(|&at| lock.shape.contains(at))
        });
        assert!(was_shown, "{lock:?} is not among {:?}", build.targets());
        locks.push(lock);
        match build.follow(&lock, &game) {
            Step::OnCourse => {}
            Step::Done => break,
            failure => panic!("a hint led to {failure:?}"),
        }
    }
    assert_eq!((build.targets(), build.next_move(&game)), (Vec::new(), None));
    locks
}

fn clears(locks: &[Lock]) -> Vec<(Spin, u32)> {
    let clearing = locks.iter().filter(|lock| lock.clear.lines > 0);
    clearing.map(|lock| (lock.clear.spin, lock.clear.lines)).collect()
}

fn clears_of(opener: &Opener, queue: &str) -> Vec<(Spin, u32)> {
    let game = deal(queue);
    clears(&build_out(plain(opener, &game).expect("it is offered"), game))
}

/// Every order of `count` of these letters.
fn orders(letters: &str, count: usize) -> Vec<String> {
    if count == 0 {
        return vec![String::new()];
    }
    let starting_with = |first: char| {
        let rests = orders(&letters.replace(first, ""), count - 1);
        rests.into_iter().map(move |rest| format!("{first}{rest}"))
    };
    letters.chars().flat_map(starting_with).collect()
}

mod built_ins {
    use super::*;

    /// Builds each variant and its mirror from the first seed that offers it.
    fn each_build(key: &str, check: impl Fn(&[Lock], u64)) {
        for (number, variant) in built_in(key).variants().enumerate() {
            for is_mirrored in [false, true] {
                let offer = |seed| {
                    let game = seeded(seed);
                    let mut builds = Build::of(&variant, &game).into_iter();
                    Some((builds.find(|build| build.is_mirrored() == is_mirrored)?, game, seed))
                };
                let Some((build, game, seed)) = (0..500).find_map(offer) else {
                    panic!("{key}, variant {number}, mirrored {is_mirrored}, is never offered");
                };
                check(&build_out(build, game), seed);
            }
        }
    }

    #[test]
    fn every_variant_and_its_mirror_gives_the_clears_that_define_it() {
        let spins: [(&str, &[(Spin, u32)]); 8] = [
            ("tki", &[DOUBLE]),
            ("dt-cannon", &[DOUBLE, TRIPLE]),
            ("mko", &[DOUBLE]),
            ("albatross", &[DOUBLE, TRIPLE]),
            ("hachispin", &[SINGLE, TRIPLE]),
            ("pelican", &[DOUBLE, TRIPLE]),
            ("bt-cannon", &[DOUBLE, TRIPLE]),
            ("mr-t-spin", &[SINGLE, TRIPLE]),
        ];
        for (key, expected) in spins {
            each_build(key, |locks, _| assert_eq!(clears(locks), expected, "{key}"));
        }
        each_build("pco", |locks, _| {
            assert_eq!(locks.len(), 10);
            assert!(locks[9].clear.perfect);
        });

        let tested: HashSet<_> = spins.iter().map(|&(key, _)| key).chain(["pco"]).collect();
        assert_eq!(tested, Opener::built_in().iter().filter_map(Opener::key).collect());
    }

    fn review_of(locks: &[Lock], seed: u64, mode: Mode) -> Review {
        let setup = Setup { seed, ..Setup::new(BuiltIn::Modern.rules(), mode) };
        let (mut game, mut inputs) = (Game::new(setup.clone()).unwrap(), Vec::new());
        for lock in locks {
            game.advance_to_next_piece();
            let wanted = Move { piece: lock.piece, spin: lock.clear.spin };
            let key_plan = KeyPlanner::INSTANT.plan(&game, wanted).unwrap();
            key_plan.inputs.iter().for_each(|input| drop(game.apply(input.at, input.what)));
            inputs.extend(key_plan.inputs);
        }
        Review::of(Replay::new(mode, "modern".to_owned(), setup, inputs, &game)).unwrap()
    }

    #[test]
    fn the_coach_finds_no_mistake_in_any_build_and_names_it() {
        for opener in Opener::built_in() {
            each_build(opener.key().unwrap(), |locks, seed| {
                for mode in [Mode::Marathon, Mode::Versus] {
                    let (review, name) = (review_of(locks, seed, mode), opener.name());
                    assert_eq!(review.findings.len(), locks.len());
                    let mistakes = Vec::from_iter(review.mistakes().iter().map(|it| &it.reason));
                    assert!(mistakes.is_empty(), "{name}, seed {seed}, {mode}: {mistakes:?}");
                    assert_eq!(review.overview.opener.as_deref(), Some(name), "seed {seed}");
                }
            });
        }
    }

    #[test]
    fn whatever_is_offered_can_be_built() {
        for game in (1000..1006).map(seeded) {
            for build in Opener::built_in().iter().flat_map(|opener| Build::of(opener, &game)) {
                build_out(build, game.clone());
            }
        }
    }

    #[test]
    fn tki_is_not_offered_when_the_i_comes_last() {
        // The T and an S or a Z both have to wait for the I, and hold takes only one.
        assert_eq!(Build::of(&built_in("tki"), &deal("TSZLJOI")), []);
    }

    #[test]
    fn a_mirror_swaps_the_sides_and_the_pieces() {
        let game = deal("IJOZSLT");
        let mirrored = Build::of(&read(TKI), &game).into_iter().find(Build::is_mirrored).unwrap();
        let mut drawn = Board::new(game.rules().size());
        for target in mirrored.targets() {
            target.cells.iter().for_each(|&cell| drawn.fill(cell, Block::Piece(target.kind)));
        }
        assert_eq!(drawn, board("..L.......\nLLLZ.SS..J\nOOZZSSTTTJ\nOOZIIIITJJ"));
    }

    #[test]
    fn a_cannon_waits_for_its_last_t_however_late_it_comes() {
        for late in 0..7 {
            let mut third_bag = "SZOILJ".to_owned();
            third_bag.insert(late, 'T');
            let queue = format!("LJOISZT OIZSJLT {third_bag}");
            assert_eq!(clears_of(&built_in("dt-cannon"), &queue), [DOUBLE, TRIPLE], "{queue}");
        }
    }

    /// The counts are solution-finder's, for the usual kicks without half turns.
    #[test]
    fn the_perfect_clear_follows_as_often_as_is_known() {
        let forms: Vec<Opener> = built_in("pco").variants().collect();
        let successes = |form: &Opener, first_bag: &str| {
            let deal = |next| deal_under(BuiltIn::Guideline2009, &format!("{first_bag}{next}"), 0);
            orders("IOTLJSZ", 4).iter().filter_map(|next| plain(form, &deal(next))).count()
        };
        assert_eq!(successes(&forms[0], "JOLZTSI"), 711);
        assert_eq!(successes(&forms[2], "IJOLZTS"), 514);
    }

    /// Prints the table of `docs/openers.md`.
    #[test]
    #[ignore = "a measurement, which takes half a minute"]
    fn figures() {
        let bags = orders("IOTLJSZ", 7);
        for opener in Opener::built_in() {
            let key = opener.key().unwrap();
            let path = format!("{}/openers/{key}.txt", env!("CARGO_MANIFEST_DIR"));
            let text = std::fs::read_to_string(path).unwrap();
            let is_first = |part: &&str| !part.contains('X') && !part.starts_with("perfect clear");
            let first = read(&text.split("\n\n").filter(is_first).collect::<Vec<_>>().join("\n\n"));

            let starts = bags.iter().filter(|bag| !Build::of(&first, &deal(bag)).is_empty());
            let ends = (0..1000).filter(|&seed| !Build::of(&opener, &seeded(seed)).is_empty());
            println!("{key}: {} of 5040 bags, {} of 1000 deals", starts.count(), ends.count());
        }
    }
}

mod offers {
    use super::*;

    #[test]
    fn hold_reorders_by_one_piece_only() {
        let tower = read("IIII......\nOO........\nOO........");
        assert!(plain(&tower, &deal("IO")).is_some());
        assert!(plain(&tower, &deal("TOI")).is_some());
        assert!(plain(&tower, &deal("TIO")).is_none());
    }

    #[test]
    fn the_held_piece_and_a_used_hold_count() {
        let square = read("OO........\nOO........");
        let mut game = deal("OTSZ");
        game.apply(Micros::ZERO, Input::Press(Action::Hold));
        assert!(plain(&square, &game).is_none());

        let mut game = deal("TSZ");
        game.apply(Micros::ZERO, Input::Edit(Edit::Hold(game.rules().kind('O').ok())));
        assert!(plain(&square, &game).is_some());
    }

    #[test]
    fn the_games_own_rules_decide() {
        // The classic rules have neither hold nor spins.
        let classic = |queue| deal_under(BuiltIn::Classic, queue, 0);
        let tower = read("IIII......\nOO........\nOO........");
        assert!(plain(&tower, &classic("OI")).is_some());
        assert!(plain(&tower, &classic("IO")).is_none());
        assert!(plain(&read(TKI), &classic("ILOSZJT")).is_none());
    }

    #[test]
    fn the_largest_hopeless_search_ends() {
        // Twenty Os go in countless orders, and the I that they wait for never comes.
        let tower = fumen(&[&format!("IIII......\n{}", "OOOOOOOO..\n".repeat(10))]);
        let opener = read(&format!("{tower}\n").repeat(64));
        assert_eq!(Build::of(&opener, &deal(&"O".repeat(40))), []);
    }

    #[test]
    fn nothing_is_offered_on_a_board_with_blocks() {
        let mut game = deal("ILOSZJT");
        game.apply(Micros::ZERO, Input::Edit(Edit::Paint(Cell::new(9, 9), Some(Block::Garbage))));
        assert_eq!(Build::of(&read(TKI), &game), []);
    }
}

mod steps {
    use super::*;

    const I: &str = "I,north,4,0";
    const L: &str = "L,east,0,1";
    const O: &str = "O,north,8,0";
    const S: &str = "S,east,6,1";
    const Z: &str = "Z,north,4,1";

    fn start(drawing: &str, queue: &str) -> (Build, Game) {
        let game = deal(queue);
        (plain(&read(drawing), &game).unwrap(), game)
    }

    #[test]
    fn a_piece_elsewhere_is_astray_and_changes_nothing() {
        let (mut build, mut game) = start(TKI, "ILOSZJT");
        let before = build.clone();
        assert_eq!(step_after(&mut build, &mut game, &["I,north,1,0"]), Step::Astray);
        assert_eq!(build, before);
    }

    #[test]
    fn a_t_before_its_rows_are_ready_is_stuck() {
        let (mut build, mut game) = start(TKI, "ILTOSZJ");
        assert_eq!(step_after(&mut build, &mut game, &[I, L, "T,south,2,1"]), Step::Stuck);
    }

    #[test]
    fn a_roof_before_the_piece_beneath_it_is_stuck() {
        let (mut build, mut game) = start("IIII......\n..L.......\nOOL.......\nOOLL......", "LIO");
        assert_eq!(step_after(&mut build, &mut game, &["L,east,2,1", "I,north,1,3"]), Step::Stuck);
    }

    #[test]
    fn a_t_that_is_dropped_into_its_slot_has_no_spin() {
        let (mut build, mut game) = start("T.........\nTT...J..OO\nTIIIIJJJOO", "IJOT");
        let pieces = ["I,north,2,0", "J,north,6,0", O, "T,east,0,1"];
        assert_eq!(step_after(&mut build, &mut game, &pieces), Step::NoSpin);
        assert_eq!(build.targets()[0].spin, Spin::Mini);
    }

    #[test]
    fn a_board_that_was_changed_is_stuck() {
        let (mut build, mut game) = start(TKI, "ILOSZJT");
        game.apply(Micros::ZERO, Input::Edit(Edit::Paint(Cell::new(9, 0), Some(Block::Garbage))));
        assert_eq!(step_after(&mut build, &mut game, &[I]), Step::Stuck);
    }

    #[test]
    fn targets_come_down_with_the_rows_and_the_last_one_is_done() {
        let (mut build, mut game) = start(TKI, "ILOSZTJ");
        assert_eq!(step_after(&mut build, &mut game, &[I, L, O, S, Z]), Step::OnCourse);
        let spin = build.next_move(&game).unwrap();
        let lock = play(&mut game, spin);
        assert_eq!(build.follow(&lock, &game), Step::OnCourse);

        let cells = [(7, 0), (8, 0), (9, 0), (7, 1)].map(|(x, y)| Cell::new(x, y));
        assert_eq!(build.targets().iter().map(|target| target.cells).collect::<Vec<_>>(), [cells]);
        assert_eq!(step_after(&mut build, &mut game, &["J,north,8,0"]), Step::Done);
    }
}

mod reading {
    use super::*;

    fn stages(opener: &Opener, queue: &str) -> usize {
        plain(opener, &deal(queue)).expect("it is offered").stage().1
    }

    fn piece_by_piece(pieces: &[&str]) -> String {
        let rules = BuiltIn::Modern.rules();
        let pieces: Vec<_> =
            pieces.iter().map(|text| read_placement(text, &rules).unwrap()).collect();
        write_fumen(&FumenPage::steps(&board(""), &pieces, &rules).unwrap())
    }

    #[test]
    fn a_link_reads_as_its_drawing_does_among_comments_and_spaces() {
        let text = "\u{feff}# v115@ in a comment\r\n\r\n  https://example.org/#?d=\
            v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH  # the set-up \r\n Perfect Clear \r\n";
        let drawn = "LLL.....SS\nLOO....SST\nJOO...ZZTT\nJJJ....ZZT\nperfect clear";
        assert_eq!(read(text), read(drawn));
        assert_eq!((read(text).name(), read(text).key()), ("Mine", None));
    }

    #[test]
    fn pages_over_grey_blocks_are_stages() {
        let opener = read(&fumen(&[TKI, AFTER_TKI]));
        assert_eq!(stages(&opener, "ILOSZJTO"), 2);
        assert_eq!(clears_of(&opener, "ILOSZJTO"), [DOUBLE]);
    }

    #[test]
    fn earlier_pieces_may_keep_their_colours_and_full_rows_may_stay() {
        let expected = read(&fumen(&[TKI, AFTER_TKI]));
        let coloured = ".OO....J..\nLOOZZ.SJJJ";
        let uncleared = ".OO....X..\nXOOXX.XXXX\nXXXXXXXXXX\nXXXXXXXXXX";
        assert_eq!(read(&fumen(&[TKI, coloured])), expected);
        assert_eq!(read(&fumen(&[TKI, uncleared])), expected);
    }

    #[test]
    fn a_second_bag_may_be_a_fumen_of_its_own() {
        let two_lines = format!("{}\n{}", fumen(&[TKI]), fumen(&[AFTER_TKI]));
        assert_eq!(read(&two_lines), read(&fumen(&[TKI, AFTER_TKI])));
    }

    #[test]
    fn pages_that_add_nothing_are_passed_over() {
        let result = ".......X..\nX..XX.XXXX";
        assert_eq!(read(&fumen(&["", TKI, TKI, result, ""])), read(TKI));
    }

    #[test]
    fn pages_and_lines_that_do_not_follow_each_other_are_variants() {
        let other = "...SZZ....\nL..SSZZ...\nLTTTSJJJOO\nLLTIIIIJOO";
        let with_i = "IIII...X..\nX..XX.XXXX";
        assert_eq!(read(&fumen(&[TKI, other])).variants().count(), 2);
        assert_eq!(read(&fumen(&[TKI, AFTER_TKI, with_i])).variants().count(), 2);
        let lines = format!("{}\n{}", fumen(&[TKI]), fumen(&[TKI, AFTER_TKI]));
        assert_eq!(read(&lines).variants().count(), 2);
    }

    #[test]
    fn a_piece_a_page_is_gathered_into_stages() {
        let opener = read(&piece_by_piece(&TKI_PIECES));
        assert_eq!(opener.variants().count(), 1);
        assert_eq!(stages(&opener, "OLTISJZ"), 1);
        assert_eq!(clears_of(&opener, "OLTISJZ"), [DOUBLE]);

        let longer = [TKI_PIECES.as_slice(), &["O,north,1,0", "I,north,1,2"]].concat();
        assert_eq!(stages(&read(&piece_by_piece(&longer)), "ILOSZJT OI"), 2);
        let repeated = piece_by_piece(&["O,north,0,0", "I,north,3,0", "O,north,8,0"]);
        assert_eq!(stages(&read(&repeated), "OIO"), 2);
    }

    #[test]
    fn pieces_of_one_colour_may_touch() {
        let opener = read("LLLLOOOOOO\nLLLLOOOOOO");
        assert_eq!(clears_of(&opener, "OLOLO"), [(Spin::None, 2)]);
    }

    #[test]
    fn a_piece_may_be_split_by_rows_that_clear_before_it() {
        // The whole DT cannon in two pages: the triple's T lies above and below the double's.
        let first = "....T.....\n...TTTI...\n....SSIZZ.\nOO.SSLIJZZ\nOO.LLLIJJJ";
        let second = "
            ..LL...SS.
            ...LZZSS.I
            JJTLXZZOOI
            JTTXXXXOOI
            JTTTXXXXXI
            XXTXXXXXXX
            XXTXXXXXXX";
        let opener = read(&fumen(&[first, second]));
        assert_eq!(clears_of(&opener, "LJOISZT OIZSJLT SZOT"), [DOUBLE, TRIPLE]);
    }
}

mod refusals {
    use super::*;

    #[test]
    fn faults_name_their_place_and_cause() {
        let j_in_orange = "...L......\n...L......\n..LL......";
        let cases = [
            (String::new(), "it shows no piece to place"),
            ("# only this".to_owned(), "it shows no piece to place"),
            ("\nv115@9gil".to_owned(), "line 2: the fumen cannot be read: it is cut short"),
            ("v110@7eAA4G".to_owned(), "line 1: the fumen cannot be read: only fumen that"),
            ("https://example.org/a".to_owned(), "line 1: this link holds no fumen"),
            ("\n# O\nOO........\nOO.......".to_owned(), "line 4: the row has 9 cells"),
            ("OO........\n##....OO..".to_owned(), "line 2: # starts a comment"),
            (fumen(&[AFTER_TKI]), "line 1, page 1: the block at column 1, row 1 from the floor is"),
            (
                fumen(&[TKI, ".OO....X..\nXOOXXXXXX."]),
                "line 1, page 2: the grey blocks are not what an earlier picture leaves; \
                 they differ from the nearest at column 10, row 1",
            ),
            (
                fumen(&[j_in_orange]),
                "line 1, page 1: the L blocks at column 3, row 1 from the floor do",
            ),
            ("# Up\n..IIII....\n..........".to_owned(), "line 2: the I at column 3, row 2 from"),
        ];
        for (text, expected) in cases {
            assert!(refusal(&text).starts_with(expected), "{}", refusal(&text));
        }
    }

    #[test]
    fn limits_are_stated() {
        assert_eq!(refusal(&" ".repeat(70_000)), "it is longer than 64 KiB");
        assert!(refusal(&fumen(&[""; 501])).ends_with("up to 500 pages and drawings"));
        assert!(refusal(&"OOOOOOOO..\n".repeat(14)).ends_with("up to 24 pieces"));
        let lines = format!("{}\n", fumen(&[TKI])).repeat(65);
        assert_eq!(refusal(&lines), "line 65, page 1: an opener may have up to 64 variants");

        // Each clears two rows and leaves an O at the other wall.
        let right = "........OO\n........OO\nXXOOOOOOOO\nXXOOOOOOOO";
        let left = "OO........\nOO........\nOOOOOOOOXX\nOOOOOOOOXX";
        let pages = [vec!["OO........\nOO........"], [right, left].repeat(16)].concat();
        assert_eq!(refusal(&fumen(&pages)), "line 1, page 33: a variant may have up to 32 stages");
    }

    #[test]
    fn a_floating_piece_is_found_among_very_many_orders() {
        // The Os can go in countless orders, and none of them holds up the I.
        let picture = format!("IIII......\n..........\n{}\n", "OOOOOOOO..\n".repeat(10));
        assert!(refusal(&picture).starts_with("line 1: the I at column 1"));
    }
}
