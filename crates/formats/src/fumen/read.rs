//! From a fumen string to its pages.

use minofall_engine::Cell;
use percent_encoding::percent_decode_str;

use super::{
    CELLS, COLUMNS, DIGITS, Flags, FumenError, FumenPage, MARKS, MOST_PAGES, PagePiece, ROWS,
    STORED_FACINGS, centre_from_stored,
};

/// Whether `text` is meant as a fumen of any version, bare or in a URL.
pub fn is_fumen(text: &str) -> bool {
    prefix_in(&percent_decode_str(text).decode_utf8_lossy()).is_some()
}

/// Where the first prefix such as `v115@` starts. Its letter only tells a viewer how to open it.
fn prefix_in(text: &str) -> Option<usize> {
    text.as_bytes().windows(5).position(|mark| {
        matches!(mark, [letter, b'0' | b'1', b'0'..=b'9', b'0'..=b'9', b'@'] if b"vmdVMD".contains(letter))
    })
}

/// What follows the first fumen's prefix, up to the end of its link or the start of the next
/// fumen. It may be wrapped over several lines.
fn first_data(text: &str) -> Result<String, FumenError> {
    let said = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    let text = percent_decode_str(&Vec::from_iter(said).join("\n")).decode_utf8_lossy().to_string();
    let fumen = &text[prefix_in(&text).ok_or(FumenError::Version)?..];
    let data = fumen[1..].strip_prefix("115@").ok_or(FumenError::Version)?;
    let data = data.split(['&', '#', '>', ')', ']', '"']).next().unwrap_or_default();
    let words = data.split_inclusive(char::is_whitespace).enumerate();
    let own = words.take_while(|&(index, word)| index == 0 || prefix_in(word).is_none());
    Ok(own.map(|(_, word)| word).collect())
}

/// Reads every page of the first fumen in `text`; there is at least one.
pub fn read_fumen(text: &str) -> Result<Vec<FumenPage>, FumenError> {
    let digits = (1..)
        .zip(first_data(text)?.chars())
        .filter(|&(_, mark)| mark != '?' && !mark.is_whitespace())
        .map(|(position, found)| {
            DIGITS.find(found).ok_or(FumenError::StrayCharacter { position, found })
        })
        .collect::<Result<Vec<_>, _>>()?;

    let mut reader = Reader { digits: &digits, pages: Vec::new(), unchanged_pages: 0 };
    loop {
        reader.read_page()?;
        if reader.digits.is_empty() {
            return Ok(reader.pages);
        }
        if reader.pages.len() == MOST_PAGES {
            return Err(FumenError::TooManyPages);
        }
    }
}

struct Reader<'a> {
    digits: &'a [usize],
    pages: Vec<FumenPage>,
    /// How many coming pages leave out their cells, because nothing was drawn on them.
    unchanged_pages: u32,
}

impl Reader<'_> {
    fn read_page(&mut self) -> Result<(), FumenError> {
        let mut page = self.pages.last().cloned().unwrap_or_else(FumenPage::blank);
        page.cells = page.cells_after().ok_or(FumenError::Damaged {
            page: self.pages.len(),
            fault: "its piece lies outside the field",
        })?;
        page.comment = page.comment_after();
        match self.unchanged_pages {
            0 => self.read_changes(page.cells.as_flattened_mut())?,
            _ => self.unchanged_pages -= 1,
        }

        let mut action = self.number(3)?;
        let mut take = |choices: u32| {
            let choice = action % choices;
            action /= choices;
            choice
        };
        let value = take(8);
        let facing = take(4);
        let position = take(CELLS);
        let [rise, mirror, colorize, has_comment, floats] = [(); 5].map(|()| take(2) == 1);
        page.piece = (value > 0).then(|| piece(value, facing, position));
        page.flags = Flags { lock: !floats, rise, mirror, colorize };
        if has_comment {
            page.comment = self.read_comment()?.into();
        }
        self.pages.push(page);
        Ok(())
    }

    /// The cells come as runs of differences from the page before.
    fn read_changes(&mut self, mut cells: &mut [u8]) -> Result<(), FumenError> {
        while !cells.is_empty() {
            let run = self.number(2)?;
            let change = (run / CELLS) as i8 - 8;
            let length = run % CELLS + 1;
            if (change, length) == (0, CELLS) {
                self.unchanged_pages = self.number(1)?;
            }
            let changed = cells
                .split_off_mut(..length as usize)
                .ok_or_else(|| self.damaged("it has too many cells"))?;
            for cell in changed {
                *cell = cell
                    .checked_add_signed(change)
                    .filter(|&value| usize::from(value) < MARKS.len())
                    .ok_or_else(|| self.damaged("a cell has no colour"))?;
            }
        }
        Ok(())
    }

    fn read_comment(&mut self) -> Result<String, FumenError> {
        let length = self.number(2)? as usize;
        let mut escaped = String::new();
        while escaped.len() < length {
            let group = self.number(5)?;
            let characters = (0..4).map(|place| (group / 96_u32.pow(place) % 96) as u8 + b' ');
            escaped.extend(characters.map(char::from));
        }
        Ok(unescape(&escaped[..length]))
    }

    /// Numbers are in base 64, lowest digit first.
    fn number(&mut self, length: usize) -> Result<u32, FumenError> {
        let cut_short = FumenError::CutShort { page: self.pages.len() + 1 };
        let digits = self.digits.split_off(..length).ok_or(cut_short)?;
        Ok(digits.iter().rev().fold(0, |number, &digit| number * 64 + digit as u32))
    }

    fn damaged(&self, fault: &'static str) -> FumenError {
        FumenError::Damaged { page: self.pages.len() + 1, fault }
    }
}

fn piece(value: u32, facing: u32, position: u32) -> PagePiece {
    let letter = char::from(MARKS[value as usize]);
    let facing = STORED_FACINGS[facing as usize];
    let (row, x) = ((position as usize / COLUMNS) as i32, (position as usize % COLUMNS) as i32);
    let centre = Cell::new(x, ROWS as i32 - 1 - row) + centre_from_stored(letter, facing);
    PagePiece { letter, facing, centre }
}

/// Undoes JavaScript's `escape`: `%XX` and `%uXXXX` are UTF-16 units. `text` is ASCII.
fn unescape(mut text: &str) -> String {
    let mut units = Vec::new();
    while let Some(first) = text.bytes().next() {
        let escape = [("%u", 6), ("%", 3)].into_iter().find_map(|(prefix, length)| {
            let digits = text.get(..length)?.strip_prefix(prefix)?;
            Some((u16::from_str_radix(digits, 16).ok()?, length))
        });
        let (unit, length) = escape.unwrap_or((first.into(), 1));
        units.push(unit);
        text = &text[length..];
    }
    String::from_utf16_lossy(&units)
}
