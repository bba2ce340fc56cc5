//! Minofall's window. `native` turns the system's events into the app's inputs; everything
//! else draws the app's view with egui, and decides nothing.

mod backdrop;
mod blocks;
mod chart;
mod field;
mod menu;
mod native;
mod pages;
mod screen;
mod text;
mod theme;
mod tiles;

pub use native::{WindowError, run};
pub use screen::Screen;
