//! The small boards beside the settings, which show what a change does.

use minofall_engine::{
    Action, BuiltIn, Game, Handling, Height, Input, Micros, Mode, Ruleset, Setup, Timed,
};
use minofall_formats::{read_board, read_queue};

use crate::play::ScriptedGame;

const TESTED: &str = "the tests open every page";

/// A game under the modern rules in a short well. The board's rows are split by spaces.
pub(crate) fn small_game(board: &str, queue: &str, handling: Handling, seed: u64) -> Game {
    let shortened =
        BuiltIn::Modern.rules().edited(|sheet| sheet.board.height = Height::clamped(13));
    let rules: std::sync::Arc<Ruleset> = shortened.expect(TESTED).into();
    let setup = Setup {
        board: read_board(&board.replace(' ', "\n"), &rules).expect(TESTED),
        queue: read_queue(queue, &rules).expect(TESTED),
        handling,
        seed,
        ..Setup::new(rules, Mode::Sprint)
    };
    Game::new(setup).expect(TESTED)
}

/// Every kind of block, a piece and its ghost, standing still.
pub(crate) fn sampler(now: Micros) -> ScriptedGame {
    let board = "I......... I.......OO I.ZZ....OO IJ.ZZSSL.. .JJJSSTLLL XXXX.TTTXX XXXXXXX.XX";
    ScriptedGame::new(small_game(board, "T", Handling::default(), 0), [], now)
}

/// Holds left, then right, then soft drop, to show how `handling` feels.
pub(crate) fn handling_show(handling: Handling, now: Micros) -> ScriptedGame {
    let slide = handling.das.get() + handling.arr.get() * 7 + Micros::from_millis(250);
    let mut at = Micros::from_millis(200);
    let holds = [
        (Action::Left, slide),
        (Action::Right, slide),
        (Action::SoftDrop, Micros::from_millis(750)),
    ];
    let inputs = holds.into_iter().flat_map(|(action, length)| {
        let press = Timed { at, what: Input::Press(action) };
        at += length;
        [press, Timed { at, what: Input::Release(action) }]
    });
    ScriptedGame::new(small_game("", "T", handling, 0), inputs.collect::<Vec<_>>(), now)
}
