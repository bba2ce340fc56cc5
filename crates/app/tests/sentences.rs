//! Each kind of sentence that the coach says, beside a board on which a reader can check it.

use minofall_app::Words;
use minofall_coach::review::{Examiner, Placing};
use minofall_engine::{Block, BuiltIn, Game, Input, KeyPlanner, Micros, Mode, Paths, Reach, Setup};
use minofall_formats::{read_board, read_queue};

/// In a picture, `X` is the stack, and the letters are the piece that is played.
struct Case {
    game: Game,
    picture: &'static str,
}

/// `queue` starts with the piece in play. A piece before a colon is in hold.
fn case(mode: Mode, queue: &str, picture: &'static str) -> Case {
    let rules = BuiltIn::Modern.rules();
    let (held, queue) = queue.split_once(':').unwrap_or(("", queue));
    let stack = picture.replace(|mark: char| mark.is_alphabetic() && mark != 'X', ".");
    let setup = Setup {
        board: read_board(&stack, &rules).unwrap(),
        queue: read_queue(queue, &rules).unwrap(),
        held: read_queue(held, &rules).unwrap().pop(),
        ..Setup::new(rules, mode)
    };
    let mut game = Game::new(setup).unwrap();
    game.advance_to(Micros::ZERO);
    Case { game, picture }
}

/// A picture of `top`, with `rows` drawn so many times beneath it.
fn over(top: &str, rows: &str, times: usize) -> &'static str {
    format!("{top}{}", format!("\n{rows}").repeat(times)).leak()
}

const MESSY_GARBAGE: &str = "X.XXXXXXXX\nXXXX.XXXXX";

impl Case {
    /// Plays the piece into the cells with letters, and returns the game before and after.
    fn play(&self) -> (Placing, Game) {
        let (mut game, rules) = (self.game.clone(), self.game.rules());
        let drawn = read_board(self.picture, rules).unwrap();
        let cells =
            Vec::from_iter(drawn.blocks().filter(|it| it.1 != Block::Garbage).map(|it| it.0));
        let paths = Paths::explore(game.playfield(), game.piece().unwrap(), Reach::Tucks);
        let wanted =
            paths.moves().find(|it| cells.iter().all(|&cell| rules.shape(it.piece).contains(cell)));
        let flight =
            KeyPlanner::INSTANT.plan(&game, wanted.expect("the piece can get there")).unwrap();
        for input in flight.inputs {
            game.apply(input.at, input.what);
        }
        (Placing::new(self.game.clone(), flight.lock.what, &game), game)
    }

    fn then(self, picture: &'static str) -> Self {
        Self { game: self.play().1, picture }
    }

    fn said(&self) -> Option<String> {
        self.said_after(&[])
    }

    /// What is said of the move once the player has gone on as these pictures show.
    fn said_after(&self, pictures: &[&'static str]) -> Option<String> {
        let (mut placing, mut game) = self.play();
        for &picture in pictures {
            game.advance_to_next_piece();
            let (next, after) = Self { game, picture }.play();
            placing.sequel.push(next.played);
            game = after;
        }
        let finding = Examiner::new(self.game.rules(), self.game.goal()).examine(&placing);
        Some(Words::english().mistake(&*finding.advice.filter(|it| it.is_mistake)?))
    }

    #[track_caller]
    fn says(&self, sentence: &str) {
        assert_eq!(self.said().as_deref(), Some(sentence));
    }
}

#[test]
fn a_covered_hole_counts_the_blocks_above_it() {
    let picture = ".L........
                   .L........
                   XLLXX.....
                   X.XXXXXX..";
    case(Mode::Sprint, "LOTJSZ", picture)
        .says("The L covers a hole that takes three rows to reopen.");
}

#[test]
fn an_overhang_counts_the_cells_beneath_it() {
    let picture = "IIII......
                   XX........
                   XX........";
    case(Mode::Sprint, "IOTJSZ", picture)
        .says("The I leaves four cells under an overhang, out of reach of a straight drop.");
}

#[test]
fn an_overhang_that_the_next_piece_fills_is_no_mistake() {
    let roof = "IIII......
                XX........
                XX........";
    let tuck = "XXXX......
                XXOO......
                XXOO......";
    let case = case(Mode::Marathon, "IOTJSZ", roof);
    assert!(case.said().is_some());
    assert_eq!(case.said_after(&[tuck]), None);
}

#[test]
fn an_overhang_may_start_an_opener_but_not_a_sprint() {
    let picture = "T.........
                   TT........
                   T.........";
    assert_eq!(case(Mode::Versus, "TIZSOL", picture).said(), None);
    assert!(case(Mode::Sprint, "TIZSOL", picture).said().is_some_and(|it| it.contains("overhang")));
}

#[test]
fn a_quad_that_waits_while_garbage_rises_was_taken_late() {
    let waiting = "OO........
                   OO........
                   XXXXXXXXX.
                   XXXXXXXXX.
                   XXXXXXXXX.
                   XXXXXXXXX.";
    let mut case = case(Mode::Versus, "I:OITJSZ", over(waiting, MESSY_GARBAGE, 4));
    case.game.apply(Micros::ZERO, Input::Attack(4));
    case.game.advance_to(Micros::from_secs(1));
    // Four rows have risen beneath it by then.
    let quad = over(over("XXXXXXXXXI", "XXXXXXXXXI", 3), MESSY_GARBAGE, 6);
    assert_eq!(
        case.said_after(&[quad]).unwrap(),
        "The O puts off a quad that was ready until the next piece, and lets in four rows of \
         garbage meanwhile."
    );
}

#[test]
fn a_combo_that_could_go_on_is_counted() {
    let flat = |above: usize| &*format!("{}XXXXXXIIII", "XXXXXX....\n".repeat(above)).leak();
    let dropped = over("IIII......", "XXXXXX....", 4);
    case(Mode::Versus, "IIIIIIIOOO", flat(6))
        .then(flat(5))
        .then(flat(4))
        .then(dropped)
        .says("The I ends a combo of 3 clears, which could have gone on for four more.");
}

#[test]
fn a_blocked_well_has_its_depth() {
    let picture = "........OO
                   ........OO
                   XXXXXXXXX.
                   XXXXXXXXX.
                   XXXXXXXXX.
                   XXXXXXXXX.";
    let said = case(Mode::Marathon, "OLIJSZ", picture).said().unwrap();
    assert!(said.ends_with(" blocks a well four rows deep."), "{said}");
}

#[test]
fn a_slot_is_filled_or_spoilt_with_the_t_counted() {
    let filled = "....I.....
                  XXXXI.....
                  XXX.I.XXXX
                  XXXXIXXXXX";
    case(Mode::Marathon, "IOTJSZ", filled)
        .says("The I fills the T-spin slot with a T two pieces away.");
    let roofed_in = "...IIII...
                     XXXX..X...
                     XXX...XXXX
                     XXXX.XXXXX";
    case(Mode::Marathon, "ITOLJSZ", roofed_in)
        .says("The I passes up a T-spin double that was ready.");
    case(Mode::Marathon, "IOLTJSZ", roofed_in)
        .says("The I spoils the T-spin slot with a T three pieces away.");
}

#[test]
fn a_perfect_clear_is_counted_in_pieces() {
    // Two squares and a box of two Ls would fill the rest.
    let picture = "OO........
                   OO........
                   XX........
                   XX........";
    case(Mode::Versus, "OOLLSZ", picture).says("The O misses a perfect clear in four.");
}

#[test]
fn a_big_clear_is_named_whether_ready_or_near() {
    let ready = "TTT.......
                 XTXX......
                 XXX...XXXX
                 XXXX.XXXXX";
    case(Mode::Marathon, "TOLJSZ", ready).says("The T passes up a T-spin double that was ready.");
    let near = ".......TTT
                XXX....XTX
                XXX...XXXX
                XXXX.XXXXX";
    case(Mode::Marathon, "TOLJSZ", near).says("The T misses a T-spin double in two.");
}

#[test]
fn garbage_that_a_clear_would_hold_back_is_counted() {
    let picture = "IIII......
                   XXXXXXXXX.
                   XXXXXXXXX.
                   XXXXXXXXX.
                   XXXXX.XXXX
                   X.XXXXXXXX
                   XXXX.XXXXX
                   XX.XXXXXXX
                   XXXXXX.XXX
                   X.XXXXXXXX
                   XXXX.XXXXX
                   XX.XXXXXXX
                   XXXXXX.XXX";
    // A triple would have cancelled two of the six.
    let mut case = case(Mode::Versus, "IOTJSZ", picture);
    case.game.apply(Micros::ZERO, Input::Attack(6));
    case.game.advance_to(Micros::from_secs(1));
    case.says("The I lets in two rows of garbage that a clear would have held back.");
}

#[test]
fn a_stack_near_the_top_has_its_room_counted() {
    let rows = |top, count| over(top, "XXXXXXXX..", count);
    case(Mode::Marathon, "OSZTJL", rows("...OO.....\n...OO.....", 16))
        .says("The O leaves only two rows above the stack.");
    case(Mode::Marathon, "OSZTJL", rows("....OO....\n....OO....", 19))
        .says("The O ends the game, though there was a way to stay in.");
}

#[test]
fn a_buried_hole_counts_all_the_blocks_above_it() {
    let picture = "..I.......
                   ..I.......
                   ..I.......
                   ..I.......
                   XXXXXX.XXX
                   XX.XXXXXXX
                   XXXX.XXXXX";
    case(Mode::Sprint, "IOTJSZ", picture)
        .says("The I piles onto the highest hole, which now takes five rows to reopen.");
}

#[test]
fn stacking_over_a_hole_is_no_mistake_on_the_way_to_a_quad() {
    let top = "......TTT.
               XXXXXXXTX.";
    let picture = over(over(top, "XXXXXXXXX.", 8), "XXXXXX.XXX", 4);
    assert_eq!(case(Mode::Versus, "I:TIOZJLS", picture).said(), None);
}

#[test]
fn a_row_to_dig_is_not_passed_up() {
    // The garbage is the game's own, from seed 0.
    let mut case = case(Mode::Dig, "IOTSZL", "");
    case.picture = "IIII......
                    XXXX.XXXXX
                    X.XXXXXXXX
                    XXXXXXXX.X
                    XXX.XXXXXX
                    XXXXXXXXX.
                    XXXX.XXXXX
                    XXXXXX.XXX
                    .XXXXXXXXX
                    XXXXXXXXX.
                    XXX.XXXXXX";
    case.says("The I passes up one row of garbage that could have been cleared.");
}

#[test]
fn an_easy_clear_ends_the_chain() {
    let quad = "XXXXXX....
                XXXXXXXX..
                XXXXXXXXX.
                XXXXXXXXXI
                XXXXXXXXXI
                XXXXXXXXXI
                XXXXXXXXXI";
    let double = "XXXXXX...T
                  XXXXXXXXTT
                  XXXXXXXXXT";
    case(Mode::Marathon, "ITOSZOL", quad)
        .then(double)
        .says("The T ends the back-to-back chain with a plain clear of two rows.");
}

#[test]
fn a_small_clear_near_the_top_is_not_faulted_for_a_spin_that_it_gives_up() {
    let top = ".XX.X.J...
               XXXXXXJJJX
               XXXXXXX.XX";
    assert_eq!(case(Mode::Versus, "I:JJTZOI", over(top, MESSY_GARBAGE, 8)).said(), None);
}

#[test]
fn wells_are_counted() {
    let picture = ".I........
                   .I........
                   .IXXXXXXX.
                   .IXXXXXXX.
                   XXXXXXXXX.";
    case(Mode::Marathon, "IOSZTO", picture)
        .says("The I makes another well that only an I can fill, so there are now two.");
}

#[test]
fn the_next_piece_needs_a_place() {
    let picture = ".T........
                   TTT.X.X.X.
                   XXX.X.X.X.
                   XXXXXXXXX.";
    case(Mode::Sprint, "O:TOOSZO", picture)
        .says("The T leaves no clean place for the O that comes next.");
}

#[test]
fn a_jagged_surface_has_its_tallest_step() {
    let picture = "....I.....
                   ....I.....
                   ....I.....
                   ....I.....
                   ....X.....
                   ....X.....
                   ...XXX....
                   ...XXX....
                   ..XXXXX...
                   ..XXXXX...
                   ..XXXXXXX.";
    case(Mode::Sprint, "O:IOSZTO", picture)
        .says("The I leaves a jagged surface, with a step of six rows.");
}

#[test]
fn a_slip_is_told_from_a_bad_plan() {
    let one_column = ".....OO...
                      .....OO...
                      XXXX..XXXX
                      XXXX..XXX.";
    case(Mode::Sprint, "OLTJSZ", one_column).says(
        "The O slips one column from a good move, and leaves two cells under an overhang, out of \
         reach of a straight drop.",
    );
    let one_turn = "...IIII...
                    XXXXX.XXXX
                    XXXXX.XXXX
                    XXXXX.XXXX
                    XXXXX.XXXX";
    case(Mode::Sprint, "ILTJSZ", one_turn)
        .says("The I is one turn from a good move, and blocks a well four rows deep.");
}

#[test]
fn a_move_that_is_only_second_best_is_let_be() {
    for picture in ["IIII......", "...IIII...", "......IIII"] {
        for mode in [Mode::Marathon, Mode::Sprint, Mode::Versus] {
            assert_eq!(case(mode, "ISZTJL", picture).said(), None, "{picture} in {mode}");
        }
    }
}

#[test]
fn the_roof_of_a_t_spin_suits_a_marathon_but_not_a_sprint() {
    let picture = "..OO......
                   ..OO......
                   XXX...XXXX
                   XXXX.XXXXX";
    assert_eq!(case(Mode::Marathon, "OTLJSZ", picture).said(), None);
    assert!(case(Mode::Sprint, "OTLJSZ", picture).said().is_some_and(|it| it.contains("overhang")));
}
