//! Wall kicks: the places that a piece tries when it cannot turn where it is.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, MapAccess, Visitor, value::MapAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize};

use crate::geometry::{Facing, Turn};
use crate::named_enum;
use crate::shape::Shape;

/// An offset to try, in columns to the right and rows up.
pub type Kick = (i8, i8);

/// A rule set's kicks: a system that it names, or a table that it spells out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Kicks {
    Named(KickSystem),
    Own(BTreeMap<KickCase, KickList>),
}

named_enum! {
    /// The built-in tables of wall kicks.
    pub enum KickSystem {
        None = "none",
        /// The Super Rotation System.
        Srs = "srs",
        /// SRS with mirror-symmetric kicks for the I, and more kicks for half turns.
        SrsPlus = "srs+",
        /// One right, then one left, under the centre-column rule. Long pieces never kick.
        Ars = "ars",
    }
}

named_enum! {
    /// The twelve turns, in the order of a [`KickTable`], and a stand-in for those not listed.
    pub enum KickCase {
        NorthEast = "north_east",
        NorthSouth = "north_south",
        NorthWest = "north_west",
        EastSouth = "east_south",
        EastWest = "east_west",
        EastNorth = "east_north",
        SouthWest = "south_west",
        SouthNorth = "south_north",
        SouthEast = "south_east",
        WestNorth = "west_north",
        WestEast = "west_east",
        WestSouth = "west_south",
        Others = "others",
    }
}

impl Kicks {
    /// The kicks to try, in order, once turning in place has failed.
    pub(crate) fn of(&self, box_side: i32, from: Facing, turn: Turn) -> &[Kick] {
        let from = from as usize;
        let turn = turn as usize - 1;
        let is_long = box_side >= 4;
        match self {
            Self::Named(KickSystem::None) => &[],
            Self::Named(KickSystem::Srs) if is_long => SRS_LONG[from][turn],
            Self::Named(KickSystem::Srs) => SRS[from][turn],
            Self::Named(KickSystem::SrsPlus) if is_long => SRS_PLUS_LONG[from][turn],
            Self::Named(KickSystem::SrsPlus) => SRS_PLUS[from][turn],
            Self::Named(KickSystem::Ars) if is_long => &[],
            Self::Named(KickSystem::Ars) => &[(1, 0), (-1, 0)],
            Self::Own(table) => table
                .get(&KickCase::ALL[from * 3 + turn])
                .or(table.get(&KickCase::Others))
                .map_or(&[], |list| &list.0),
        }
    }
}

/// Kicks are indexed by starting facing, and then by turn: clockwise, half, counter-clockwise.
type KickTable = [[&'static [Kick]; 3]; 4];

const SRS: KickTable = [
    [&[(-1, 0), (-1, 1), (0, -2), (-1, -2)], &[(0, 1)], &[(1, 0), (1, 1), (0, -2), (1, -2)]],
    [&[(1, 0), (1, -1), (0, 2), (1, 2)], &[(1, 0)], &[(1, 0), (1, -1), (0, 2), (1, 2)]],
    [&[(1, 0), (1, 1), (0, -2), (1, -2)], &[(0, -1)], &[(-1, 0), (-1, 1), (0, -2), (-1, -2)]],
    [&[(-1, 0), (-1, -1), (0, 2), (-1, 2)], &[(-1, 0)], &[(-1, 0), (-1, -1), (0, 2), (-1, 2)]],
];

const SRS_LONG: KickTable = [
    [&[(-2, 0), (1, 0), (-2, -1), (1, 2)], SRS[0][1], &[(-1, 0), (2, 0), (-1, 2), (2, -1)]],
    [&[(-1, 0), (2, 0), (-1, 2), (2, -1)], SRS[1][1], &[(2, 0), (-1, 0), (2, 1), (-1, -2)]],
    [&[(2, 0), (-1, 0), (2, 1), (-1, -2)], SRS[2][1], &[(1, 0), (-2, 0), (1, -2), (-2, 1)]],
    [&[(1, 0), (-2, 0), (1, -2), (-2, 1)], SRS[3][1], &[(-2, 0), (1, 0), (-2, -1), (1, 2)]],
];

const SRS_PLUS: KickTable = [
    [SRS[0][0], &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)], SRS[0][2]],
    [SRS[1][0], &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)], SRS[1][2]],
    [SRS[2][0], &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)], SRS[2][2]],
    [SRS[3][0], &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)], SRS[3][2]],
];

const SRS_PLUS_LONG: KickTable = [
    [&[(1, 0), (-2, 0), (-2, -1), (1, 2)], SRS[0][1], &[(-1, 0), (2, 0), (2, -1), (-1, 2)]],
    [&[(-1, 0), (2, 0), (-1, 2), (2, -1)], SRS[1][1], &[(-1, 0), (2, 0), (-1, -2), (2, 1)]],
    [&[(2, 0), (-1, 0), (2, 1), (-1, -2)], SRS[2][1], &[(-2, 0), (1, 0), (-2, 1), (1, -2)]],
    [&[(1, 0), (-2, 0), (1, -2), (-2, 1)], SRS[3][1], &[(1, 0), (-2, 0), (1, 2), (-2, -1)]],
];

/// The kicks of one turn in a player's own table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<i64>>")]
pub struct KickList(Vec<Kick>);

impl TryFrom<Vec<Vec<i64>>> for KickList {
    type Error = String;

    fn try_from(pairs: Vec<Vec<i64>>) -> Result<Self, String> {
        const MOST: usize = 32;
        const REACH: i64 = Shape::MAX_SIDE as i64;
        if pairs.len() > MOST {
            return Err(format!("a turn has {} kicks; the most is {MOST}", pairs.len()));
        }
        let kick = |pair: Vec<i64>| match pair[..] {
            [x, y] if pair.iter().all(|step| (-REACH..=REACH).contains(step)) => {
                Ok((x as i8, y as i8))
            }
            _ => Err(format!("each kick is [right, up], both from -{REACH} to {REACH}")),
        };
        // Published tables begin with the test in place, which is always made anyway.
        pairs
            .into_iter()
            .skip_while(|pair| pair == &[0, 0])
            .map(kick)
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

// Written out because an untagged enum would hide what is wrong with the name or the table.
impl<'de> Deserialize<'de> for Kicks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NameOrTable;

        impl<'de> Visitor<'de> for NameOrTable {
            type Value = Kicks;

            fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str("the name of a kick system, or a table of kicks")
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<Kicks, E> {
                name.parse().map(Kicks::Named).map_err(E::custom)
            }

            fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Kicks, A::Error> {
                BTreeMap::deserialize(MapAccessDeserializer::new(table)).map(Kicks::Own)
            }
        }

        deserializer.deserialize_any(NameOrTable)
    }
}
