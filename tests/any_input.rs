//! No input makes a reader panic: a short, seeded cousin of the targets in `fuzz/`.

mod common;

use common::{example, seeded};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use whodunit::contest::{Contest, JudgeError};
use whodunit::trick::Trick;
use whodunit::{Log, ReadError};

const SCRAPS: [&str; 26] = [
    "",
    " ",
    "\n",
    "\r",
    "\t",
    ":",
    ",",
    "/",
    "(",
    ")",
    "#",
    ".",
    "-",
    "*",
    "0",
    "99999999999999999999",
    "Ö",
    "\u{308}",
    "İ",
    "\u{FEFF}",
    "\x1b",
    " and ",
    " shows ",
    " of ",
    "\nhidden: 2\n",
    "\ncards X: a, b\n",
];

const REQUEST: &str = r#"{"id": 1, "command": "why", "card": "Rope", "holder": "Bob", "as": "public",
    "log": "game: clue\nplayers: Ann, Bob\nAnn suggests Plum, Rope, Hall: nobody shows"}"#;

fn damaged(examples: &[&str]) -> impl Strategy<Value = Vec<u8>> + use<> {
    damaged_files(examples.iter().map(|name| example(name).into_bytes()).collect())
}

/// One of the files, with a few stretches replaced by scraps of syntax or by any bytes.
fn damaged_files(files: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let scrap = prop_oneof![4 => select(&SCRAPS[..]).prop_map(Vec::from), 1 => vec(any::<u8>(), 0..4)];
    (select(files), vec((any::<Index>(), 0..6usize, scrap), 1..5)).prop_map(|(mut file, edits)| {
        for (at, length, scrap) in edits {
            let at = at.index(file.len());
            file.splice(at..file.len().min(at + length), scrap);
        }
        file
    })
}

/// Whether a terminal could be shown every part of the error.
fn is_fit_to_show(error: &ReadError) -> bool {
    !error.problems().is_empty()
        && error.problems().iter().all(|problem| {
            let (quote, marked) = problem.quote().unwrap_or_default();
            quote.get(marked).is_some() && !format!("{problem}{quote}").contains(char::is_control)
        })
}

fn check_contest(contest: Contest, file: &[u8]) -> Result<(), TestCaseError> {
    match contest.judge(file) {
        Err(JudgeError::Read(error)) => prop_assert!(is_fit_to_show(&error)),
        _ => prop_assert!(contest == Contest::Magic || contest.games(file).is_ok()),
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn log(file in damaged(&["clue", "black-vienna", "own-deck", "finished"])) {
        match Log::from_bytes(&file) {
            Ok(log) => prop_assert_eq!(&common::game(&log.game().to_string()), log.game()),
            Err(error) => prop_assert!(is_fit_to_show(&error)),
        }
    }

    #[test]
    fn message(request in damaged_files(vec![REQUEST.into()])) {
        let reply = whodunit::api::respond(&String::from_utf8_lossy(&request), &Default::default());
        prop_assert!(serde_json::from_str::<serde_json::Value>(&reply).is_ok_and(|reply| reply.is_object()));
    }

    #[test]
    fn vienna(file in damaged(&["contest-vienna"])) {
        check_contest(Contest::Vienna, &file)?;
    }

    #[test]
    fn clue(file in damaged(&["contest-clue"])) {
        check_contest(Contest::Clue, &file)?;
    }

    #[test]
    fn magic(file in damaged(&["contest-magic"])) {
        check_contest(Contest::Magic, &file)?;
    }

    #[test]
    fn trick(file in damaged(&["trick"])) {
        match Trick::read(&file) {
            Ok(trick) => prop_assert_eq!(Trick::read(trick.to_string().as_bytes()), Ok(trick)),
            Err(error) => prop_assert!(is_fit_to_show(&error)),
        }
    }
}
