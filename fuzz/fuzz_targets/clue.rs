//! No `clue` file causes a panic, and every one that is answered can be imported.
#![no_main]

use whodunit::contest::Contest;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (answer, games) = (Contest::Clue.judge(bytes), Contest::Clue.games(bytes));
    assert!(answer.is_err() || games.is_ok());
});
