//! Minofall's window. `native` turns the system's events into the app's inputs; everything
//! else draws the app's view with egui, and decides nothing. A browser uses only the drawing.

mod backdrop;
mod blocks;
mod chart;
mod compact;
mod cut;
mod field;
mod fingers;
mod layout;
mod menu;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod notices;
mod pages;
mod screen;
mod scroll;
mod text;
mod theme;
mod tiles;

#[cfg(not(target_arch = "wasm32"))]
pub use native::{WindowError, run};
pub use screen::Screen;
pub use tiles::icon;
