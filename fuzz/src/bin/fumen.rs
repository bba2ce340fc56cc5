//! A fumen's pages are written as they were read, and each can be asked for its position.

#![no_main]

use minofall_engine::BuiltIn;
use minofall_formats::{FumenPage, is_fumen, read_fumen, write_fumen};

minofall_fuzz::fuzz_text!(check);

fn check(text: &str) -> Option<()> {
    let pages = read_fumen(text).ok()?;
    assert!(is_fumen(text));

    // Escaping may make a comment longer than a fumen holds, so comments are left out.
    let bare =
        |page: &FumenPage| (Vec::from_iter((-1..23).map(|y| page.row(y))), page.piece, page.flags);
    let again = read_fumen(&write_fumen(&pages)).unwrap();
    assert!(again.iter().map(bare).eq(pages.iter().map(bare)));

    let last = pages.last()?;
    last.quiz();
    for rules in BuiltIn::ALL.map(BuiltIn::rules) {
        let piece = last.piece.and_then(|piece| piece.placement(&rules).ok());
        last.board(&rules).and_then(|board| FumenPage::new(&board, piece, &rules)).ok();
    }
    Some(())
}
