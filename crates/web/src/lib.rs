//! Minofall in a browser. `browser` does for a page what the `host` crate and the window's event
//! loop do on a desktop; the game and its screens are the same code. What a [`Link`] carries and
//! the [`stored`] forms need no browser, and so are tested anywhere.

#[cfg(target_arch = "wasm32")]
mod browser;
mod link;
pub mod stored;

#[cfg(target_arch = "wasm32")]
pub use browser::IndexedDbStore;
pub use link::Link;
