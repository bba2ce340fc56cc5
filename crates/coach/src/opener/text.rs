//! From an opener's file to its pictures.

use minofall_engine::{Board, Ruleset};
use minofall_formats::{FumenPage, is_fumen, read_board, read_fumen};

use super::error::{Fault, OpenerError, Place};

pub const MOST_PICTURES: usize = 500;
/// The line that asks for the solver's ending.
const PERFECT_CLEAR: &str = "perfect clear";

/// A fumen's page or a drawn board.
pub struct Picture {
    pub board: Board,
    pub place: Place,
}

impl Picture {
    /// The line of its fumen. Drawings have none, and so all belong together.
    pub fn fumen(&self) -> Option<usize> {
        self.place.page.map(|_| self.place.line)
    }
}

/// All that an opener's file says.
#[derive(Default)]
pub struct Contents {
    pub pictures: Vec<Picture>,
    pub ends_in_perfect_clear: bool,
}

impl Contents {
    pub fn read(text: &str, rules: &Ruleset) -> Result<Self, OpenerError> {
        // Some editors begin a file with a byte order mark.
        let text = text.trim_start_matches('\u{feff}');
        let lines: Vec<(usize, &str)> = (1..).zip(text.lines().map(str::trim)).collect();
        let is_drawn = |line| Line::of(line) == Line::Drawn;

        let mut contents = Self::default();
        for group in lines.chunk_by(|above, below| is_drawn(above.1) && is_drawn(below.1)) {
            let (line, first) = group[0];
            let place = Place { line, page: None };
            match Line::of(first) {
                Line::Blank => {}
                Line::PerfectClear => contents.ends_in_perfect_clear = true,
                Line::Fumen(fumen) => contents.add_fumen(fumen, place, rules)?,
                Line::OtherLink => return Err(Fault::LinkWithoutFumen.at(place)),
                Line::Drawn => contents.add_drawing(group, rules)?,
            }
        }
        Ok(contents)
    }

    fn add_fumen(&mut self, fumen: &str, place: Place, rules: &Ruleset) -> Result<(), OpenerError> {
        let pages = read_fumen(fumen).map_err(|error| Fault::from(error).at(place))?;
        for (number, page) in (1..).zip(&pages) {
            let place = Place { page: Some(number), ..place };
            let board = with_piece(page, rules).map_err(|fault| fault.at(place))?;
            self.add(Picture { board, place })?;
        }
        Ok(())
    }

    fn add_drawing(&mut self, lines: &[(usize, &str)], rules: &Ruleset) -> Result<(), OpenerError> {
        let rows: Vec<&str> = lines.iter().map(|&(_, row)| row).collect();
        let board = read_board(&rows.join("\n"), rules).map_err(|error| {
            Fault::Drawing(error.cause).at(Place { line: lines[0].0 + error.line - 1, page: None })
        })?;
        match lines.iter().find(|(_, row)| !row.starts_with('#')) {
            Some(&(line, _)) => self.add(Picture { board, place: Place { line, page: None } }),
            None => Ok(()),
        }
    }

    fn add(&mut self, picture: Picture) -> Result<(), OpenerError> {
        if self.pictures.len() == MOST_PICTURES {
            return Err(Fault::TooManyPictures.at(picture.place));
        }
        self.pictures.push(picture);
        Ok(())
    }
}

#[derive(PartialEq, Eq)]
enum Line<'a> {
    Blank,
    PerfectClear,
    Fumen(&'a str),
    OtherLink,
    /// A row or a comment. The board reader tells them apart.
    Drawn,
}

impl<'a> Line<'a> {
    fn of(line: &'a str) -> Self {
        match without_comment(line) {
            _ if line.is_empty() => Self::Blank,
            said if said.eq_ignore_ascii_case(PERFECT_CLEAR) => Self::PerfectClear,
            said if is_fumen(said) => Self::Fumen(said),
            said if said.contains("://") => Self::OtherLink,
            _ => Self::Drawn,
        }
    }
}

/// Links have `#` in them too, so here only one that begins a word starts a comment.
fn without_comment(line: &str) -> &str {
    let begins_word = |&at: &usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    let start = line.match_indices('#').map(|(at, _)| at).find(begins_word);
    line[..start.unwrap_or(line.len())].trim_end()
}

/// The page's blocks, with its piece among them if that locks. One that does not only shows a
/// step on the way.
fn with_piece(page: &FumenPage, rules: &Ruleset) -> Result<Board, Fault> {
    let mut board = page.board(rules)?;
    if let Some(piece) = page.piece.filter(|_| page.flags.lock) {
        let placement = piece.placement(rules)?;
        let shape = rules.shape(placement);
        if !board.fits(shape) {
            return Err(Fault::Unreachable { letter: piece.letter, cell: piece.centre });
        }
        board.place(shape, placement.kind);
    }
    Ok(board)
}
