//! Where the blocks are in a skin's picture. Its proportions tell whose layout it has.

/// A square of the picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub left: u32,
    pub top: u32,
    pub side: u32,
}

/// The tiles of a skin. `T` is whatever stands for one tile: its place, or its pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkinLayout<T> {
    pub pieces: PieceTiles<T>,
    pub garbage: T,
    /// Grey, to be multiplied by the piece's colour.
    pub ghost: Option<T>,
}

/// How a skin draws the pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PieceTiles<T> {
    /// Ours: a grey body that takes any piece's colour, and a shine to lay over it.
    Tinted { body: T, shine: T },
    /// One for each of [`SKIN_LETTERS`].
    Lettered([T; 7]),
}

pub const SKIN_LETTERS: [char; 7] = ['Z', 'L', 'O', 'S', 'I', 'J', 'T'];

/// Why a picture is not a skin.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SkinError {
    #[error(
        "this holds only a TETR.IO ghost; use the file of blocks (\"minos\") that came with it"
    )]
    GhostOnly,
    #[error(
        "a picture of {width} by {height} pixels is no skin that we know; expected the proportions \
         4:1 (Minofall), 9:1 or 9:20 (Jstris), or 12.4:1 or 1:1 (TETR.IO)"
    )]
    Proportions { width: u32, height: u32 },
}

impl SkinLayout<Tile> {
    /// Tells the layout from a picture's size and name. From a connected skin, it takes the blocks
    /// that join nothing.
    pub fn detect(width: u32, height: u32, file_name: &str) -> Result<Self, SkinError> {
        // Uploads and editors turn the underscores into dots, dashes or spaces.
        let name = file_name.to_lowercase().replace(|mark: char| !mark.is_alphabetic(), "");
        let has_ratio =
            |ratio: f64| (f64::from(width) / f64::from(height) / ratio - 1.0).abs() < 0.01;
        // A tile on a grid that is measured in a picture `unit` wide.
        let tile = |unit: u32, side: u32, left: u32, top: u32| {
            let scaled =
                |length: u32| (u64::from(length) * u64::from(width) / u64::from(unit)) as u32;
            Tile { left: scaled(left), top: scaled(top), side: scaled(side).clamp(1, height) }
        };
        let lettered = |tile: &dyn Fn(u32) -> Tile, garbage, ghost| Self {
            pieces: PieceTiles::Lettered([0, 1, 2, 3, 4, 5, 6].map(tile)),
            garbage,
            ghost,
        };

        if has_ratio(4.0) {
            let [body, shine, garbage, ghost] = [0, 1, 2, 3].map(|index| tile(4, 1, index, 0));
            Ok(Self { pieces: PieceTiles::Tinted { body, shine }, garbage, ghost: Some(ghost) })
        } else if has_ratio(9.0) || has_ratio(9.0 / 20.0) {
            let at = |index| tile(9, 1, index, 0);
            Ok(lettered(&|piece| at(piece + 2), at(0), Some(at(1))))
        } else if has_ratio(12.4) {
            let at = |index| tile(372, 30, 31 * index, 0);
            Ok(lettered(&at, at(9), Some(at(7))))
        } else if has_ratio(1.0) && name.contains("connectedghost") {
            Err(SkinError::GhostOnly)
        } else if has_ratio(1.0) && width >= 16 {
            let is_connected = name.contains("connected") && !name.contains("unconnected");
            Ok(if is_connected || (width >= 1024 && !name.contains("unconnected")) {
                let at = |index| tile(1024, 48, 192 * (index % 4), 288 * (index / 4) + 144);
                lettered(&at, tile(1024, 48, 768, 144), None)
            } else {
                let at = |index| tile(256, 48, 48 * (index % 5), 48 * (index / 5));
                lettered(&at, at(8), None)
            })
        } else {
            Err(SkinError::Proportions { width, height })
        }
    }
}

impl<T> SkinLayout<T> {
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> SkinLayout<U> {
        let pieces = match self.pieces {
            PieceTiles::Tinted { body, shine } => {
                PieceTiles::Tinted { body: convert(body), shine: convert(shine) }
            }
            PieceTiles::Lettered(tiles) => PieceTiles::Lettered(tiles.map(&mut convert)),
        };
        SkinLayout { pieces, garbage: convert(self.garbage), ghost: self.ghost.map(convert) }
    }
}
