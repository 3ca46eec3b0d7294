//! No file of layouts causes a panic, and one that is accepted reads back the same once it is written out.
#![no_main]

use whodunit::trick::Trick;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(trick) = Trick::read(bytes) {
        let again = Trick::read(trick.to_string().as_bytes());
        assert_eq!(again.map(|again| again.check()), Ok(trick.check()));
    }
});
