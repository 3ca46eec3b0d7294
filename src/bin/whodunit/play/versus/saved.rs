//! A game against bots on disk.
//!
//! The log has only what the player has seen. The deal is sealed in a hidden file beside it, which is what the game
//! goes on from, and which is removed at the end.

use std::fs;

use serde::{Deserialize, Serialize};
use whodunit::api::{Awaited, Practice, PracticeTable};

use crate::args::{Help, Versus};
use crate::failure::{Failure, tell};
use crate::play::file::{LogFile, hidden_beside, swap_in};
use crate::play::pad::Pad;
use crate::play::prompt::Prompt;
use crate::{games, input};

const ENDING: &str = ".bots";

pub struct Saved {
    pub game: Practice,
    pub help: Help,
    pub pad: Pad,
}

/// The hidden file.
#[derive(Serialize, Deserialize)]
struct Stored<P> {
    sealed: String,
    notes: Help,
    marks: P,
}

impl Saved {
    /// The game against bots that `file` is the log of, or a new one if that is asked for. `text` is what it holds.
    pub fn find_or_deal(
        file: &LogFile,
        text: &[u8],
        args: &Versus,
        prompt: &mut Prompt,
    ) -> Result<Option<Self>, Failure> {
        let name = input::name(&file.path);
        let is_new = text.trim_ascii().is_empty();
        let saved = if is_new { Self::deal(args)? } else { Self::find(file, text, prompt)? };
        let Some(mut saved) = saved else {
            return match (args.bots, args.notes) {
                (Some(_), _) => Err(Failure::bad(format!("{name} has a game already; name a new file"))),
                (None, Some(_)) => Err(Failure::bad("--notes is for a game against bots; add --bots")),
                (None, None) => Ok(None),
            };
        };
        if args.bots.is_some() && !is_new {
            tell(&format!("note: the game in {name} goes on as it was dealt; name a new file for a new one"));
        }
        saved.help = args.notes.unwrap_or(saved.help);
        file.check_writable()?;
        saved.write(file)?;
        Ok(Some(saved))
    }

    fn deal(args: &Versus) -> Result<Option<Self>, Failure> {
        let Some(bots) = args.bots else { return Ok(None) };
        let mut table = PracticeTable::new(bots.into(), args.seed.unwrap_or_else(games::new_seed));
        table.players = args.players;
        table.name.clone_from(&args.name);
        table.no_board = args.no_board;
        let game = Practice::start(games::rules(&args.game)?, &table)?;
        Ok(Some(Self { game, help: Help::default(), pad: Pad::default() }))
    }

    fn find(file: &LogFile, text: &[u8], prompt: &mut Prompt) -> Result<Option<Self>, Failure> {
        let path = hidden_beside(&file.path, ENDING);
        if !path.exists() {
            return Ok(None);
        }
        let stored: Stored<Pad> = serde_json::from_slice(&input::bytes(&path)?).map_err(|_| {
            Failure::bad(format!(
                "{} is damaged; delete it to open the log without the bots",
                input::name(&path)
            ))
        })?;
        let game = Practice::resume(&stored.sealed)
            .map_err(|report| Failure::Report(Some(input::name(&path)), report))?;
        // The log is written second, so it may be a move behind.
        let is_untouched = game.scene().log.as_bytes().starts_with(text);
        let changed = format!("{} is not as its game against bots left it", input::name(&file.path));
        if !is_untouched && !prompt.confirms(&format!("{changed}. Write over it, and go on?"))? {
            let ways = format!(
                "answer `yes` to write over it, or delete {} to keep it as a plain log",
                input::name(&path)
            );
            return Err(Failure::bad(format!("{changed}; {ways}")));
        }
        Ok(Some(Self { game, help: stored.notes, pad: stored.marks }))
    }

    pub fn write(&self, file: &LogFile) -> Result<(), Failure> {
        let scene = self.game.scene();
        let hidden = hidden_beside(&file.path, ENDING);
        let stored = Stored { sealed: scene.sealed, notes: self.help, marks: &self.pad };
        swap_in(&hidden, &serde_json::to_string(&stored).map_err(Failure::bad)?)?;
        file.replace(&scene.log)?;
        if scene.awaits == Awaited::Nothing {
            // If it stays, the game only ends once more.
            let _ = fs::remove_file(hidden);
        }
        Ok(())
    }
}
