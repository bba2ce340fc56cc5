//! Pieces drawn as text.

use std::fmt;
use std::str::FromStr;

use crate::geometry::Cell;
use crate::serde_as_text;
use crate::shape::Shape;

/// A piece as its author drew it: `X` for a block, a dot or a space for none, rows split by
/// new lines or `/`.
///
/// The piece turns in the smallest square that holds the drawing, dots included, with the
/// drawing centred in it. Spaces around the drawing are only indentation.
///
/// ```
/// use minofall_engine::Picture;
///
/// let t: Picture = " X \nXXX".parse()?;
/// assert_eq!(t.to_string(), ".X./XXX/...");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    side: i32,
    blocks: Vec<Cell>,
}

/// Why a drawing is not a piece.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("row {row} of the shape has {found:?}; draw with X, and dots or spaces")]
    StrayMark { row: usize, found: char },
    #[error("row {row} of the shape is blank; remove it, or fill it with dots if it is meant")]
    BlankRow { row: usize },
    #[error("spaces beside / could be padding or empty cells; draw with X and dots")]
    SpacesWithSlashes,
    #[error("the shape has no X")]
    Empty,
    #[error("the shape is {width} wide and {height} high; the most is 8 by 8")]
    TooLarge { width: usize, height: usize },
}

impl Picture {
    /// The side of the square box.
    pub fn side(&self) -> i32 {
        self.side
    }

    /// The blocks, counted from the box's lower left corner.
    pub fn blocks(&self) -> &[Cell] {
        &self.blocks
    }
}

impl FromStr for Picture {
    type Err = PictureError;

    fn from_str(text: &str) -> Result<Self, PictureError> {
        if text.contains('/') && text.trim().contains(' ') {
            return Err(PictureError::SpacesWithSlashes);
        }
        let rows: Vec<&str> = text
            .trim_end()
            .split(['\n', '/'])
            .map(str::trim_end)
            .skip_while(|row| row.is_empty())
            .collect();
        for (row, marks) in (1..).zip(&rows) {
            if marks.is_empty() {
                return Err(PictureError::BlankRow { row });
            }
            if let Some(found) = marks.chars().find(|mark| !"Xx. ".contains(*mark)) {
                return Err(PictureError::StrayMark { row, found });
            }
        }

        let indent = rows.iter().map(|row| row.len() - row.trim_start().len()).min().unwrap_or(0);
        let width = rows.iter().map(|row| row.len() - indent).max().unwrap_or(0);
        let height = rows.len();
        let side = width.max(height);
        if side > Shape::MAX_SIDE {
            return Err(PictureError::TooLarge { width, height });
        }

        // Rounding towards the top left gives the standard boxes of T and I.
        let (left, top) = ((side - width) / 2, (side - height) / 2);
        let mut blocks = Vec::new();
        for (row, marks) in rows.iter().enumerate() {
            for (column, _) in marks[indent..].match_indices(['X', 'x']) {
                blocks.push(Cell::new((left + column) as i32, (side - 1 - top - row) as i32));
            }
        }
        if blocks.is_empty() {
            return Err(PictureError::Empty);
        }
        Ok(Self { side: side as i32, blocks })
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |x, y| if self.blocks.contains(&Cell::new(x, y)) { 'X' } else { '.' };
        let rows: Vec<String> =
            (0..self.side).rev().map(|y| (0..self.side).map(|x| mark(x, y)).collect()).collect();
        formatter.write_str(&rows.join("/"))
    }
}

serde_as_text!(Picture);
