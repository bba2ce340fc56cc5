//! A match as the players at this screen meet it. A `venue` is where it is refereed, a `bout`
//! is what is shown of it and who steers, and a `verdict` is what remains afterwards.

mod bout;
mod gallery;
mod venue;
mod verdict;

pub(crate) use bout::{Bout, Person};
pub(crate) use gallery::Gallery;
pub(crate) use venue::{Home, Venue, Visit};
pub(crate) use verdict::{Figures, Verdict};
