//! A match as the players at this screen meet it. A `venue` is where it is refereed, a `bout`
//! is what is shown of it and who steers, and the `standings` are what remains afterwards.

mod bout;
mod gallery;
mod standings;
mod venue;

pub(crate) use bout::{Bout, OwnKeys, Person};
pub(crate) use gallery::RoundPlayback;
pub(crate) use standings::Standings;
pub(crate) use venue::{Home, Venue, Visit};
