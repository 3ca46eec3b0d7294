//! The loop of a game against bots.

use clap::ValueEnum;
use whodunit::Log;
use whodunit::api::{Awaited, Move, Scene};
use whodunit::unstable::turns_in_full;

use super::{Saved, moves, telling};
use crate::args::{Help, Limits, Reading};
use crate::failure::{Failure, Status};
use crate::play::command::first_word;
use crate::play::file::LogFile;
use crate::play::listed::Listed;
use crate::play::looking::Look;
use crate::play::pad::{self, Done};
use crate::play::prompt::Prompt;
use crate::play::vocabulary::{self, Usage};
use crate::{progress, screen};

const MOVES: [Usage; 10] = [
    ("next", "", "see the next turn; Enter does the same"),
    ("suggest", "CARDS", "on a board, this takes your pawn into the room"),
    ("ask", "Bob about CARDS", "or `ask everyone about`, where the game has that"),
    ("roll", "", "throw the dice"),
    ("walk", "ROOM", "head for a room that is out of reach"),
    ("show", "CARD", "answer a suggestion"),
    ("accuse", "CARDS", "name the envelope"),
    ("swap", "", "change all your questions, where the game has that"),
    ("last", "Bob about CARDS", "ask anything and then accuse, where the game has that"),
    ("give up", "", "end the game, and see the hands"),
];
const WITH_A_NOTEPAD: [Usage; 2] =
    [("advise", "", "what to do next"), ("why", "[CARD [Bob]]", "explain the envelope, or a card")];
const ALWAYS: [Usage; 5] = [
    ("rules", "", "how this game is played"),
    ("notepad", "", "look at the table again"),
    ("history", "", "all the turns so far"),
    ("notes", "auto|own|none", "the notepad fills itself in, is yours, or is put away"),
    ("quit", "", "leave; the game is saved at every move"),
];

pub struct Session<'a> {
    saved: Saved,
    file: &'a LogFile,
    prompt: Prompt,
    reading: Reading,
    limits: &'a Limits,
    /// The first of the happenings that the last move brought.
    first_news: usize,
}

impl<'a> Session<'a> {
    pub fn new(
        saved: Saved,
        file: &'a LogFile,
        prompt: Prompt,
        reading: Reading,
        limits: &'a Limits,
    ) -> Self {
        Self { saved, file, prompt, reading, limits, first_news: 0 }
    }

    pub fn run(mut self) -> Result<Status, Failure> {
        let commands = [&MOVES[..], &WITH_A_NOTEPAD, &pad::COMMANDS, &ALWAYS].concat();
        let log = self.now()?.1;
        self.prompt.offer(vocabulary::names_and(log.game(), commands.iter().map(|&(name, ..)| name)));
        self.first_news = turns_in_full(&log).len().saturating_sub(1);
        self.draw(true)?;
        while self.saved.game.scene().awaits != Awaited::Nothing
            && let Some(line) = self.prompt.line("> ")?
            && !["quit", "exit", "q"].contains(&line.to_lowercase().as_str())
        {
            match self.take(&line) {
                Ok(_) => {}
                Err(failure @ (Failure::Unsaved(_) | Failure::Output(_))) => return Err(failure),
                Err(failure) => drop(failure.report()),
            }
        }
        Ok(Status::Answered)
    }

    fn now(&self) -> Result<(Scene, Log), Failure> {
        let scene = self.saved.game.scene();
        let log = Log::parse(&scene.log).map_err(Failure::typed)?;
        Ok((scene, log))
    }

    fn take(&mut self, line: &str) -> Result<Status, Failure> {
        let (scene, log) = self.now()?;
        let look = Look { log: &log, reading: self.reading, limits: self.limits, listed: &Listed::default() };
        let (word, rest) = first_word(line);
        let word = word.to_lowercase();
        let is_among = |commands: &[Usage]| commands.iter().any(|&(name, ..)| name == word);
        match word.as_str() {
            "help" | "?" => screen::print_plain(&vocabulary::listing(&self.commands())),
            "rules" => screen::print(
                &scene.how_to_play.iter().map(|rule| screen::told(rule)).collect::<Vec<_>>().join("\n"),
            ),
            "history" => screen::print(&told_from(&log, 0)),
            "notepad" => self.draw(true),
            "notes" => {
                let help = Help::from_str(rest, true);
                self.saved.help =
                    help.map_err(|_| Failure::bad("type `notes auto`, `notes own` or `notes none`"))?;
                self.saved.write(self.file)?;
                self.draw(true)
            }
            _ if is_among(&WITH_A_NOTEPAD) && self.saved.help != Help::Auto => {
                Err(Failure::bad("that is for a notepad that fills itself in; type `notes auto`"))
            }
            _ if is_among(&pad::COMMANDS) && self.saved.help != Help::Own => {
                Err(Failure::bad("that is for your own marks; type `notes own`"))
            }
            "advise" => look.advise_after(scene.roll),
            "why" => look.why(rest),
            _ => match self.saved.pad.take(&log, &word, rest, self.limits)? {
                Some(Done::Said(text)) => screen::print(&text),
                Some(Done::Marked) => self.saved.write(self.file).and_then(|()| self.draw(false)),
                None => self.play(&moves::read(log.game(), &scene, line)?, &scene, &log),
            },
        }
    }

    fn commands(&self) -> Vec<Usage> {
        let of_the_notepad: &[Usage] = match self.saved.help {
            Help::Auto => &WITH_A_NOTEPAD,
            Help::Own => &pad::COMMANDS,
            Help::None => &[],
        };
        [&MOVES, of_the_notepad, &ALWAYS].concat()
    }

    fn play(&mut self, chosen: &Move, scene: &Scene, log: &Log) -> Result<Status, Failure> {
        let is_idle_enter = *chosen == Move::Watch {} && scene.awaits != Awaited::Watch;
        if !is_idle_enter {
            match progress::watching(self.limits, |budget| self.saved.game.play(chosen, &budget)) {
                Ok(()) => {
                    self.saved.write(self.file)?;
                    self.first_news = turns_in_full(log).len();
                    return self.draw(false);
                }
                Err(report) => Failure::from(report).report(),
            };
        }
        screen::print(&telling::choices(log.game(), scene))
    }

    /// The notepad, what has just happened, and what can be done.
    fn draw(&mut self, with_table: bool) -> Result<Status, Failure> {
        let (scene, log) = self.now()?;
        let game = log.game();
        let look = Look { log: &log, reading: self.reading, limits: self.limits, listed: &Listed::default() };
        let news = told_from(&log, self.first_news);
        if let Some(envelope) = &scene.envelope {
            screen::print(&(news + &telling::ending(game, envelope)))?;
            return look.review();
        }
        let table = if with_table {
            telling::table(game) + "Type `rules` for how to play, and `help` for the commands.\n"
        } else {
            String::new()
        };
        let footer = format!("{table}{news}{}", telling::choices(game, &scene));
        match self.saved.help {
            Help::Auto => look.quiet_glance(self.prompt.rows().saturating_sub(footer.lines().count() + 1))?,
            Help::Own => screen::clear()
                .and_then(|_| screen::print(&screen::of_own_marks(game, &self.saved.pad.marks)))?,
            Help::None => Status::Answered,
        };
        screen::print(&footer)
    }
}

fn told_from(log: &Log, first: usize) -> String {
    turns_in_full(log).iter().skip(first).map(|(_, story)| screen::told(story)).collect()
}
