//! Boards drawn as text: one row a line, top row first, resting on the floor.

use minofall_engine::text::{BadValue, TextError};
use minofall_engine::{Block, Board, Cell, Ruleset};

use crate::meaningful_lines;

/// Reads a board in which `.` or `_` is empty, `X` is garbage and a piece's letter is its block.
pub fn read_board(text: &str, rules: &Ruleset) -> Result<Board, TextError> {
    let size = rules.size();
    let width = size.columns() as usize;
    if let Some(index) = text.lines().position(|line| is_row_drawn_with_hashes(line.trim(), rules))
    {
        let cause = "# starts a comment, but this looks like a row; draw blocks with X".to_owned();
        return Err(TextError { line: index + 1, cause });
    }

    let mut rows = meaningful_lines(text).peekable();
    rows.next_if(|(_, row)| as_height(row).is_some());
    let rows: Vec<_> = rows.collect();
    if let Some(&(line, _)) = rows.get(size.ceiling() as usize) {
        let cause = format!("a {size} board holds {} rows, hidden ones included", size.ceiling());
        return Err(TextError { line, cause });
    }

    let mut board = Board::new(size);
    for (y, &(line, row)) in (0..rows.len() as i32).rev().zip(&rows) {
        let fault = |cause| TextError { line, cause };
        for (x, mark) in (0..).zip(row.chars()) {
            let block = read_mark(mark, rules)
                .map_err(|error| fault(format!("cell {}: {error} (or X, . or _)", x + 1)))?;
            if let Some(block) = block {
                board.fill(Cell::new(x, y), block);
            }
        }
        if row.len() != width {
            return Err(fault(format!(
                "the row has {} cells; the board is {width} wide",
                row.len()
            )));
        }
    }
    Ok(board)
}

/// The number of lines to clear, with which solution-finder's field files start.
pub fn read_board_height(text: &str) -> Option<u32> {
    as_height(meaningful_lines(text).next()?.1)
}

/// Reads a line as a height if it is a number, and too short to be a row.
fn as_height(line: &str) -> Option<u32> {
    line.parse().ok().filter(|_| line.len() < 4)
}

/// The rows from the highest used one down.
pub fn write_board(board: &Board, rules: &Ruleset) -> Vec<String> {
    let mark = |x, y| match board.block(Cell::new(x, y)) {
        None => '.',
        Some(Block::Garbage) => 'X',
        Some(Block::Piece(kind)) => rules.letter(kind),
    };
    (0..board.stack_height())
        .rev()
        .map(|y| (0..board.size().columns()).map(|x| mark(x, y)).collect())
        .collect()
}

pub(crate) fn read_mark(mark: char, rules: &Ruleset) -> Result<Option<Block>, BadValue> {
    match mark {
        '.' | '_' => Ok(None),
        'X' | 'x' => Ok(Some(Block::Garbage)),
        letter => rules.kind(letter).map(|kind| Some(Block::Piece(kind))),
    }
}

/// Such a row would otherwise vanish as a comment, and the rest of the board would drop.
fn is_row_drawn_with_hashes(line: &str, rules: &Ruleset) -> bool {
    let is_mark = |mark: char| {
        "# ".contains(mark) || (!mark.is_lowercase() && read_mark(mark, rules).is_ok())
    };
    line.starts_with('#')
        && !line.starts_with("# ")
        && line.len().abs_diff(rules.size().columns() as usize) <= 1
        && line.contains(|mark| mark != '#')
        && line.chars().all(is_mark)
}
