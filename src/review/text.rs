//! A review for people to read: the same moments and words as in the window.

use std::io::{self, Write};

use minofall_coach::review::Mistake;
use minofall_engine::{Board, Cell};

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
    writeln!(out, "{}. Pieces: {pieces}.", printable(&heading))?;
    writeln!(
        out,
        "Mistakes: {}. Finesse faults: {}.",
        review.mistakes().len(),
        review.faults().len()
    )?;
    writeln!(out, "{}", words.summary(review, rules).join(" "))?;

    let mut moments = Vec::from_iter(review.moments().into_iter().map(|it| &review.findings[it]));
    moments.sort_by_key(|moment| std::cmp::Reverse(moment.weight()));
    for moment in moments {
        write!(out, "\nPiece {}. ", moment.piece)?;
        if let Some(mistake) = &moment.mistake {
            writeln!(out, "{}", words.mistake(mistake))?;
            diagrams(out, mistake)?;
        } else if let Some(fault) = &moment.fault {
            writeln!(out, "{}", words.fault(fault, rules))?;
        }
    }
    Ok(())
}

/// What was played, with its flaw. Beside it, the better move and those after it by number.
fn diagrams(out: &mut impl Write, mistake: &Mistake) -> io::Result<()> {
    let (game, lock) = (&mistake.placing.game, mistake.placing.lock);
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
