//! The kinds of piece that a rule set deals, and where one is.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::geometry::{Cell, Facing, Turn};
use crate::kicks::{KickSystem, Kicks};
use crate::picture::Picture;
use crate::rules::{PieceEntry, Pivot, RuleSheet, SpawnPosition};
use crate::serde_as_text;
use crate::shape::Shape;
use crate::text::BadValue;

/// Which of its rule set's pieces this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PieceKind(pub(crate) u8);

impl PieceKind {
    /// Its place in the rule set's list of pieces.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A piece somewhere on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Placement {
    pub kind: PieceKind,
    pub facing: Facing,
    /// The lower left corner of the box that the piece turns in.
    pub corner: Cell,
}

impl Placement {
    pub fn moved(self, step: Cell) -> Self {
        Self { corner: self.corner + step, ..self }
    }
}

/// All that play needs of one kind of piece, worked out once from its picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub letter: Letter,
    pub colour: Colour,
    /// The file of its own block image, as the rule file names it.
    pub image: Option<String>,
    pub(crate) side: i32,
    kicks: Kicks,
    pub(crate) spawn_corner: Cell,
    shapes: [Shape; 4],
    centres: [Cell; 4],
}

impl Piece {
    pub(crate) fn new(entry: &PieceEntry, sheet: &RuleSheet) -> Self {
        let side = entry.shape.side();
        let facings = if entry.turns.is_empty() {
            turned_facings(&entry.shape, sheet.rotation.pivot)
        } else {
            drawn_facings(entry)
        };

        let (north, _) = facings[0];
        let skyline = sheet.board.skyline() + sheet.spawn.lift.get() as i32;
        let spawn_y = match sheet.spawn.position {
            SpawnPosition::Above => skyline - north.bottom(),
            SpawnPosition::Inside => skyline - 1 - north.top(),
        };
        let spare_columns = sheet.board.columns() - side + i32::from(sheet.spawn.round_right);
        Self {
            letter: entry.letter,
            colour: entry.colour.unwrap_or(Colour::PLAIN),
            image: entry.image.clone(),
            side,
            kicks: entry.kicks.as_ref().unwrap_or(&sheet.rotation.kicks).clone(),
            spawn_corner: Cell::new(spare_columns.div_euclid(2), spawn_y),
            shapes: facings.map(|(shape, _)| shape),
            centres: facings.map(|(_, centre)| centre),
        }
    }

    /// Its blocks, counted from the corner of its box.
    pub fn shape(&self, facing: Facing) -> Shape {
        self.shapes[facing as usize]
    }

    /// The steps that its box tries when it turns from `facing`, in order. The first is no step.
    pub fn tests(&self, facing: Facing, turn: Turn) -> impl Iterator<Item = Cell> {
        let kicks = [(0, 0)].iter().chain(self.kicks.of(self.side, facing, turn));
        kicks.map(|&(x, y)| Cell::new(x.into(), y.into()))
    }

    /// The built-in kicks that it uses, or `None` if the rule file spells out a table.
    pub fn kick_system(&self) -> Option<KickSystem> {
        match self.kicks {
            Kicks::Named(system) => Some(system),
            Kicks::Own(_) => None,
        }
    }

    /// The block by which bots and fumen place it, counted from the corner of its box.
    pub fn centre(&self, facing: Facing) -> Cell {
        self.centres[facing as usize]
    }
}

/// Each facing's shape and centre, found by turning the picture.
fn turned_facings(picture: &Picture, pivot: Pivot) -> [(Shape, Cell); 4] {
    let side = picture.side();
    let mut blocks = picture.blocks().to_vec();
    let mut centre = central_block(&blocks);
    Facing::ALL.map(|_| {
        let shape = Shape::new(&blocks);
        let slide = match pivot {
            Pivot::Box => Cell::default(),
            Pivot::TopLeft => Cell::new(-shape.left(), side - 1 - shape.top()),
        };
        let facing = (shape.moved(slide), centre + slide);
        for cell in blocks.iter_mut().chain([&mut centre]) {
            *cell = cell.turned_in_box(side);
        }
        facing
    })
}

/// Each facing's shape and centre, as the file draws them. Two pictures alternate.
fn drawn_facings(entry: &PieceEntry) -> [(Shape, Cell); 4] {
    let pictures: Vec<&Picture> = [&entry.shape].into_iter().chain(&entry.turns).collect();
    Facing::ALL.map(|facing| {
        let blocks = pictures[facing as usize % pictures.len()].blocks();
        (Shape::new(blocks), central_block(blocks))
    })
}

/// The block nearest the centre of mass; of equals, the lowest and then the leftmost. For the
/// seven tetrominoes this is the centre that bot authors have agreed on.
fn central_block(blocks: &[Cell]) -> Cell {
    let count = blocks.len() as i32;
    let sum = blocks.iter().fold(Cell::default(), |sum, &block| sum + block);
    let rank = |block: &Cell| {
        let distance = (block.x * count - sum.x).pow(2) + (block.y * count - sum.y).pow(2);
        (distance, block.y, block.x)
    };
    blocks.iter().copied().min_by_key(rank).unwrap_or_default()
}

/// The one character that names a piece in queues and drawn boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letter(char);

impl Letter {
    /// In a drawn board these stand for garbage, empty cells and comments.
    const RESERVED: &str = "X._#";

    pub const fn get(self) -> char {
        self.0
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Letter {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        match text.trim().parse::<char>().map(|letter| letter.to_ascii_uppercase()) {
            Ok(letter) if letter.is_ascii_graphic() && !Self::RESERVED.contains(letter) => {
                Ok(Self(letter))
            }
            _ => Err(BadValue::new(
                "one letter, digit or sign, except X . _ and # (drawn boards use those)",
                text,
            )),
        }
    }
}

serde_as_text!(Letter);

/// Red, green and blue, written `#RRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// The colour of the ghost and sparks of a piece that has only an image.
    const PLAIN: Self = Self([0xD8, 0xDC, 0xE6]);
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02X}{green:02X}{blue:02X}")
    }
}

impl FromStr for Colour {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let digits = text.trim().trim_start_matches('#');
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, rgb @ ..]) if digits.len() == 6 && !digits.starts_with('+') => Ok(Self(rgb)),
            _ => Err(BadValue::new("a colour such as \"#FF8800\"", text)),
        }
    }
}

serde_as_text!(Colour);
