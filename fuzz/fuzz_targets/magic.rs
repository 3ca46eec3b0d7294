//! No `magic` file causes a panic, and every line of an answer is a case.
#![no_main]

use whodunit::contest::Contest;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(answer) = Contest::Magic.judge(bytes) {
        assert!(answer.lines().all(|line| line.starts_with("Case #")));
    }
});
