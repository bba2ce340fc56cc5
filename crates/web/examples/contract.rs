//! Lets the browser tests run the history's contract on IndexedDB.
#![cfg(target_arch = "wasm32")]

use minofall_web::IndexedDbStore;
use wasm_bindgen::prelude::wasm_bindgen;

/// Panics, and so throws, at the first thing that is wrong.
#[wasm_bindgen]
pub async fn check_contract() {
    console_error_panic_hook::set_once();
    minofall_history::contract::check(async |name| IndexedDbStore::new(name)).await;
}
