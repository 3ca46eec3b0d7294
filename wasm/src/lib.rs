//! Hands the JSON messages to a browser.

use wasm_bindgen::prelude::wasm_bindgen;
#[cfg(not(feature = "page"))]
use whodunit::api::respond as answer;
#[cfg(feature = "page")]
use whodunit::unstable::respond_to_the_page as answer;

/// What a phone can spare.
const MEMORY: usize = 256 << 20;

/// Answers one JSON request.
#[wasm_bindgen]
pub fn respond(request: &str) -> String {
    answer(request, &whodunit::Budget::default().memory(MEMORY))
}
