//! The player's own sounds and music. They come as bytes: whoever calls knows where from.

mod clip;
mod decoder;
mod stream;

pub use clip::Clip;
pub use decoder::{DecodeError, Decoder};
pub use stream::{Feed, FeedStatus, Stream};
