//! Logs as large as a file may be, and larger, from bytes to odds.

use whodunit::{Log, MAX_FILE_BYTES};

use crate::{measure, table_head};

const HEADER: &str = "game: clue\nplayers: Ann, Bob, Cy\n";
const EVENT: &str = "Ann suggests Plum, Rope, Hall: Cy shows\n";

/// The header, `opening`, and then `piece` for as long as it fits in `bytes`.
fn filled(opening: &str, piece: &str, bytes: usize) -> String {
    let room = bytes - HEADER.len() - opening.len();
    [HEADER, opening, &piece.repeat(room / piece.len())].concat()
}

pub fn largest() {
    table_head(&["input", "outcome", "ms"]);
    let inputs = [
        ("200 KiB of turns", filled("", EVENT, 200 << 10), true),
        ("2 MiB of turns", filled("", EVENT, MAX_FILE_BYTES), true),
        ("2 MiB in one word", filled("Bob has ", "x", MAX_FILE_BYTES), false),
        ("2 MiB in one word with accents", filled("Bob has ", "é", MAX_FILE_BYTES), false),
        ("2 MiB in one list of groups", filled("Bob has 1 of ", "rooms, ", MAX_FILE_BYTES), true),
        ("100 MiB", filled("", EVENT, 100 << 20), false),
    ];
    for (name, text, is_readable) in inputs {
        let solve =
            || Log::from_bytes(text.as_bytes()).map(|log| log.game().odds().unwrap().unwrap().deals());
        let (deals, ms, _) = measure(solve);
        assert_eq!(deals.is_ok(), is_readable, "{name}");
        println!("| {name} | {} | {ms:.1} |", if is_readable { "answered" } else { "refused" });
    }
}
