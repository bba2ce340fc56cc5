//! A review for people to read: the same moments and words as in the window.

use std::io::{self, Write};

use minofall_coach::review::{Advice, MomentKind};
use minofall_engine::{Board, Cell, Playfield};

use super::Report;
use crate::output::printable;

/// A board's empty cells may have these signs drawn in them.
type Signs = Vec<(Cell, char)>;

pub fn write(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let Report { replay, board, review, words } = report;
    let (rules, pieces) = (&replay.setup.rules, replay.ending.pieces());
    let whose = board.as_ref().map(|(name, round)| format!(", {name} in round {round}"));
    let heading =
        format!("{}{}, {} rules", replay.mode, whose.unwrap_or_default(), replay.rules_name);
    write!(out, "{}. Pieces: {pieces}.", printable(&heading))?;
    review.overview.opener.iter().try_for_each(|name| write!(out, " Opener: {name}."))?;
    review.accuracy().iter().try_for_each(|accuracy| write!(out, " Accuracy: {accuracy}."))?;
    writeln!(out)?;
    writeln!(
        out,
        "Mistakes: {}. Finesse faults: {}.",
        review.mistakes().len(),
        review.faults().len()
    )?;
    writeln!(out, "{}", words.summary(review, rules).join(" "))?;

    for moment in review.moments() {
        let finding = &review.findings[moment.index];
        writeln!(
            out,
            "\nPiece {}. {}",
            finding.piece,
            words.moment(review, moment, rules).join(" ")
        )?;
        if let (MomentKind::Advice, Some(advice)) = (moment.kind, &finding.advice) {
            diagrams(out, advice)?;
            let plays = advice.better.plays().iter();
            let mut keys = plays
                .filter_map(|it| words.keys_for(Playfield { rules, board: &it.board }, it.what));
            keys.try_for_each(|keys| writeln!(out, "  {keys}"))?;
        }
    }
    Ok(())
}

/// What was played, with its flaw. Beside it, the better move and those after it by number.
fn diagrams(out: &mut impl Write, mistake: &Advice) -> io::Result<()> {
    let (game, lock) = (&mistake.placing.game, mistake.placing.played.lock);
    let letter = |kind| game.rules().letter(kind);
    let mut played =
        Signs::from_iter(lock.shape.cells().map(|cell| (cell, letter(lock.piece.kind))));
    played.extend(mistake.reason.cells().iter().map(|&cell| (cell, '!')));

    let mut better = Signs::new();
    for (number, outline) in (1..10).zip(mistake.better.outlines(0, game.rules())) {
        let digit = char::from_digit(number, 10).filter(|_| number > 1);
        better.extend(
            outline.cells.iter().map(|&cell| (cell, digit.unwrap_or(letter(outline.kind)))),
        );
    }
    let order = mistake.better.plays().iter().map(|play| letter(play.what.piece.kind));
    let hold = if mistake.needs_hold() { ", with hold" } else { "" };
    writeln!(out, "  played       better{hold}: {}", String::from_iter(order))?;

    let highest = played.iter().chain(&better).map(|(cell, _)| cell.y);
    for y in (0..=highest.fold(game.board().stack_height() - 1, i32::max)).rev() {
        writeln!(out, "  {}   {}", row(game.board(), &played, y), row(game.board(), &better, y))?;
    }
    Ok(())
}

fn row(board: &Board, signs: &Signs, y: i32) -> String {
    let draw = |cell| match signs.iter().find(|(signed, _)| *signed == cell) {
        Some(&(_, sign)) => sign,
        None if board.is_solid(cell) => '#',
        None => '.',
    };
    (0..board.size().columns()).map(|x| draw(Cell::new(x, y))).collect()
}
