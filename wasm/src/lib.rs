//! Hands the JSON messages to a browser.

use wasm_bindgen::prelude::wasm_bindgen;
use whodunit::Budget;

/// What a phone can spare.
const MEMORY: usize = 256 << 20;

/// Answers one JSON request.
#[wasm_bindgen]
pub fn respond(request: &str) -> String {
    let budget = Budget::default().memory(MEMORY);
    if cfg!(feature = "page") {
        whodunit::unstable::respond_to_the_page(request, &budget, decode)
    } else {
        whodunit::api::respond(request, &budget)
    }
}

#[wasm_bindgen(inline_js = "export const decode = (encoding, bytes) =>
    new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);")]
extern "C" {
    fn decode(encoding: &str, bytes: &[u8]) -> String;
}
