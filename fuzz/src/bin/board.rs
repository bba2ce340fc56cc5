//! A drawn board is written as it was read. The first line may also be a queue or a piece.

#![no_main]

use minofall_engine::{BuiltIn, Game, Mode, Setup};
use minofall_formats::{read_board, read_placement, read_queue, write_board};

minofall_fuzz::fuzz_text!(check);

fn check(text: &str) -> Option<()> {
    let rules = BuiltIn::Modern.rules();
    let (first, rest) = text.split_once('\n')?;
    let first_piece = read_placement(first, &rules).ok();
    let queue = read_queue(first, &rules).unwrap_or_default();

    let board = read_board(rest, &rules).ok()?;
    let written = write_board(&board, &rules).join("\n");
    assert_eq!(read_board(&written, &rules).as_ref(), Ok(&board));

    let setup = Setup { board, first_piece, queue, ..Setup::new(rules, Mode::Dig) };
    minofall_fuzz::play_a_little(&mut Game::new(setup).ok()?);
    Some(())
}
