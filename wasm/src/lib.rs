//! Hands the JSON messages to a browser.

use std::ops::ControlFlow;

use wasm_bindgen::prelude::wasm_bindgen;
use whodunit::Budget;

/// What a phone can spare.
const MEMORY: usize = 256 << 20;

/// Answers one JSON request.
#[wasm_bindgen]
pub fn respond(request: &str) -> String {
    let budget = Budget::default().memory(MEMORY);
    if cfg!(feature = "page") {
        let budget = budget.watch(|done| {
            tell_progress(done);
            ControlFlow::Continue(())
        });
        whodunit::unstable::respond_to_the_page(request, &budget, decode)
    } else {
        whodunit::api::respond(request, &budget)
    }
}

#[wasm_bindgen(inline_js = "export const decode = (encoding, bytes) =>
    new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
export const tell_progress = (done) => globalThis.tellProgress?.(done);")]
extern "C" {
    fn decode(encoding: &str, bytes: &[u8]) -> String;
    /// The page's worker listens to this.
    fn tell_progress(done: f64);
}
