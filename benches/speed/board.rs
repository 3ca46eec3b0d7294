//! What `advise` costs on the board, beside release 1's on the same turns. `RELEASE_1` names that program.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use whodunit::simulate::{Table, built_in};

use crate::positions::{first_seat, rules};
use crate::{largest, measure, median};

const POSITIONS: u64 = 60;

/// A program that answers messages.
struct Api {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Api {
    fn start(program: &str) -> Self {
        let mut child =
            Command::new(program).arg("api").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { replies: BufReader::new(child.stdout.take().unwrap()), child }
    }

    /// The milliseconds until the advice comes.
    fn time(&mut self, request: &Value) -> f64 {
        let mut reply = String::new();
        let ((), ms, _) = measure(|| {
            writeln!(self.child.stdin.as_ref().unwrap(), "{request}").unwrap();
            self.replies.read_line(&mut reply).unwrap();
        });
        assert!(serde_json::from_str::<Value>(&reply).unwrap()["questions"][0].is_object(), "{reply}");
        ms
    }
}

impl Drop for Api {
    /// The wait closes its input, which ends it.
    fn drop(&mut self) {
        self.child.wait().unwrap();
    }
}

pub fn against_release_1() {
    let Ok(release) = std::env::var("RELEASE_1") else {
        return println!("Set RELEASE_1 to the program as it was built at commit 42a39ac.");
    };
    let mut then = Api::start(&release);
    let mut now = Api::start(env!("CARGO_BIN_EXE_whodunit"));
    for players in [4, 6] {
        let table = Table::new(rules("clue"), players).unwrap().on_board().unwrap();
        let mut times = Vec::new();
        for seed in 0..POSITIONS {
            let played = table.play(seed, |_, seed| built_in("notepad").unwrap()(seed));
            let mut game = played.record.seen_by(first_seat(&played.record));
            for _ in 0..=u64::from(played.turns) * (seed % 10) / 10 {
                game.pop();
            }
            let log = game.to_string();
            let off_board: Vec<&str> =
                log.lines().filter(|line| !line.starts_with("pawns") && !line.contains(" walks")).collect();
            times.push([
                then.time(&json!({"command": "advise", "log": off_board.join("\n")})),
                now.time(&json!({"command": "advise", "log": log})),
                now.time(&json!({"command": "advise", "log": log, "roll": 7})),
            ]);
        }
        let [old, before_roll, with_roll] =
            [0, 1, 2].map(|column| median(times.iter().map(|row| row[column])));
        println!(
            "{players} players: release 1 takes {old:.1} ms at the median. The board takes {:.2} times that before \
             the roll and {:.2} with it, and {:.0} ms at worst.",
            before_roll / old,
            with_roll / old,
            largest(times.iter().flat_map(|row| [row[1], row[2]]))
        );
    }
}
