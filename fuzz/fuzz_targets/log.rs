//! No log causes a panic, and one that is accepted reads back the same once it is written out.
#![no_main]

use whodunit::Log;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(log) = Log::from_bytes(bytes) {
        let written = log.game().to_string();
        let again = Log::parse(&written).unwrap_or_else(|error| panic!("{error}\n{written}"));
        assert!(again.game() == log.game(), "this reads back as another game:\n{written}");
    }
});
