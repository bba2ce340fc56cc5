//! Places and directions. x counts from 0 at the left wall, and y from 0 at the floor, upwards.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::named_enum;
use crate::text::{BadValue, Bounded};

/// One square of the grid, or the step from one square to another.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
/// A position on the board, or a step from one position to another.
#[serde(from = "[i16; 2]", into = "[i32; 2]")]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const DOWN: Self = Self::new(0, -1);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Where this cell goes when a square box of `side` cells turns clockwise.
    pub(crate) const fn turned_in_box(self, side: i32) -> Self {
        Self::new(self.y, side - 1 - self.x)
    }
}

/// A cell is read only from small numbers, so that no sum of cells from a file can overflow.
impl From<[i16; 2]> for Cell {
    fn from([x, y]: [i16; 2]) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self::new(self.x + step.x, self.y + step.y)
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, step: Self) -> Self {
        Self::new(self.x - step.x, self.y - step.y)
    }
}

/// Left or right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Left,
    Right,
}

impl Direction {
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub const fn step(self) -> Cell {
        match self {
            Self::Left => Cell::new(-1, 0),
            Self::Right => Cell::new(1, 0),
        }
    }
}

named_enum! {
    /// Which way a piece points. It appears facing north.
    pub enum Facing {
        North = "north",
        East = "east",
        South = "south",
        West = "west",
    }
}

impl Facing {
    pub const fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }
}

/// A rotation; its number is how many clockwise quarters it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    CounterClockwise = 3,
}

impl Turn {
    pub const ALL: [Self; 3] = [Self::Clockwise, Self::CounterClockwise, Self::Half];

    /// The turn that so many clockwise quarters add up to, unless they come full circle.
    pub(crate) fn from_quarters(quarters: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|&turn| turn as u32 == quarters % 4)
    }
}

/// A row is one `u64`, hence the most columns.
pub type Width = Bounded<4, 64>;
pub type Height = Bounded<4, 100>;

/// The size of a board, in columns and visible rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a section with width and height")]
pub struct Size {
    pub width: Width,
    pub height: Height,
}

impl Size {
    /// Hidden rows above the visible ones, where pieces appear and the stack may grow.
    pub const BUFFER: i32 = 20;

    pub const fn columns(self) -> i32 {
        self.width.get() as i32
    }

    /// The number of visible rows, which is also the y of the first row above them.
    pub const fn skyline(self) -> i32 {
        self.height.get() as i32
    }

    /// The number of rows, buffer included.
    pub const fn ceiling(self) -> i32 {
        self.skyline() + Self::BUFFER
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        text.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| {
                Some(Self { width: width.parse().ok()?, height: height.parse().ok()? })
            })
            .ok_or_else(|| BadValue::new("columns by rows from 4x4 to 64x100, such as 10x20", text))
    }
}
