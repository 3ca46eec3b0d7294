//! Hands the JSON messages to a browser.

use wasm_bindgen::prelude::wasm_bindgen;

/// What a phone can spare.
const MEMORY: usize = 256 << 20;

/// Answers one JSON request.
#[wasm_bindgen]
pub fn respond(request: &str) -> String {
    whodunit::api::respond(request, &whodunit::Budget::default().memory(MEMORY))
}
