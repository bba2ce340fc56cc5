//! Looking ahead: the move generator, and the bot that stands on it.

mod bot;

pub use bot::{Aim, Bot, Position, Thought};
