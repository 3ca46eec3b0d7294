//! No `vienna` file causes a panic, and every one that is answered can be imported.
#![no_main]

use whodunit::contest::Contest;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (answer, games) = (Contest::Vienna.judge(bytes), Contest::Vienna.games(bytes));
    assert!(answer.is_err() || games.is_ok());
});
