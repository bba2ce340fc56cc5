//! The tiles that a tiling is made of, and an index that tells at once which of them fit a gap.

use crate::cells::{Cells, Rows, bits};
use crate::move_finder::MoveFinder;
use crate::queue::{Kind, Kinds, Supply};

/// A piece where it shows in the finished picture, from which no cleared row has been removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    pub cells: Cells,
    pub kind: Kind,
    pub rows: Rows,
    /// The rows that split it, which must clear before it is placed.
    pub gaps: Rows,
}

impl Tile {
    pub fn new(kind: Kind, cells: Cells) -> Self {
        let rows = cells.rows();
        let span = Rows::MAX >> rows.leading_zeros() & Rows::MAX << rows.trailing_zeros();
        Self { cells, kind, rows, gaps: span & !rows }
    }
}

/// Every tile, filed by the row of its [first](Cells::first) cell.
#[derive(Debug)]
pub struct TileIndex {
    blocks: [Vec<TileBlock>; Cells::LINES as usize],
    /// The kinds that can be [lopsided](Cells::is_lopsided), and those that can be even.
    lopsided: Kinds,
    even: Kinds,
}

/// Up to 64 tiles at the left wall, so that a set of them is one number.
#[derive(Debug)]
pub struct TileBlock {
    tiles: Vec<Tile>,
    /// The fewest lines in which any of them fits.
    lines: u32,
    /// For each of four columns, and each way it can be empty: the tiles that it has room for.
    room: [[u64; 256]; 4],
    of_kinds: [u64; 256],
}

impl TileIndex {
    pub fn new(finders: &[MoveFinder]) -> Self {
        let mut tiles: [Vec<Tile>; Cells::LINES as usize] = Default::default();
        let (mut lopsided, mut even) = (0, 0);
        for (kind, finder) in finders.iter().enumerate() {
            for pose in finder.poses() {
                *(if pose.cells.is_lopsided() { &mut lopsided } else { &mut even }) |= 1 << kind;
                for rows in (1..=Rows::MAX).filter(|rows| rows.count_ones() == pose.height) {
                    let cells = pose.cells.with_rows(!rows);
                    tiles[cells.first() as usize].push(Tile::new(Kind::new(kind), cells));
                }
            }
        }
        let blocks = tiles.map(|mut tiles| {
            // Tiles that fit in four lines come first, so that they share a block. Whole tiles come
            // before split ones, being easier to play.
            tiles.sort_by_key(|tile| (lines_for(tile).max(4), tile.gaps.count_ones()));
            tiles.chunks(u64::BITS as usize).map(TileBlock::new).collect()
        });
        Self { blocks, lopsided, even }
    }

    /// The blocks of tiles under `lines` whose first cell is in row `y`.
    pub fn blocks(&self, y: u32, lines: u32) -> impl Iterator<Item = &TileBlock> {
        self.blocks[y as usize].iter().take_while(move |block| block.lines <= lines)
    }

    /// A lopsided space takes an odd number of lopsided pieces, and any other an even number.
    pub fn can_balance(&self, empty: Cells, pieces: usize, supply: Supply) -> bool {
        if supply.kinds() & self.lopsided & self.even != 0 {
            return true;
        }
        let fewest = (pieces as u32).saturating_sub(supply.count(self.even));
        let most = supply.count(self.lopsided).min(pieces as u32);
        fewest < most || (fewest % 2 == 1) == empty.is_lopsided()
    }
}

impl TileBlock {
    fn new(tiles: &[Tile]) -> Self {
        let all = u64::MAX >> (u64::BITS as usize - tiles.len());
        // For each byte, the tiles whose needs are all among its bits.
        let table = |needs: &dyn Fn(&Tile) -> u8| {
            let mut needing = [0; 8];
            for (number, tile) in tiles.iter().enumerate() {
                bits(needs(tile).into()).for_each(|bit| needing[bit] |= 1 << number);
            }
            let mut table = [all; 256];
            for byte in (0..255_usize).rev() {
                let missing = byte.trailing_ones() as usize;
                table[byte] = table[byte | 1 << missing] & !needing[missing];
            }
            table
        };
        Self {
            tiles: tiles.to_vec(),
            lines: tiles.iter().map(lines_for).min().unwrap_or(0),
            room: [0, 1, 2, 3].map(|x| table(&|tile| tile.cells.four_columns(0)[x])),
            of_kinds: table(&|tile| 1 << tile.kind.index()),
        }
    }

    /// The numbers of the tiles that have room in `empty` when moved to column `x`.
    pub fn fitting(&self, empty: Cells, x: u32) -> u64 {
        let columns = self.room.iter().zip(empty.four_columns(x));
        columns.fold(u64::MAX, |tiles, (room, column)| tiles & room[usize::from(column)])
    }

    pub fn of_kinds(&self, kinds: Kinds) -> u64 {
        self.of_kinds[usize::from(kinds)]
    }

    pub fn tile(&self, number: usize, x: u32) -> Tile {
        let tile = self.tiles[number];
        Tile { cells: tile.cells.forward(x * Cells::HEIGHT), ..tile }
    }
}

fn lines_for(tile: &Tile) -> u32 {
    Rows::BITS - tile.rows.leading_zeros()
}
