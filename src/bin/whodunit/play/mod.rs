//! `play`: the notepad in a terminal, one event at a time.

mod file;
mod prompt;
mod setup;

use std::io::IsTerminal;
use std::path::Path;

use file::LogFile;
use prompt::Prompt;
use whodunit::api::{Asker, Outcome};
use whodunit::{Game, Log, printable};

use crate::args::Limits;
use crate::failure::{Failure, Status, tell_note};
use crate::{input, progress, questions, screen};

const COMMANDS: [(&str, &str); 7] = [
    ("advise", "what to ask; add the rooms in reach or the questions on offer, with / between"),
    ("why", "explain a card, as in `why Rope` or `why Rope, Bob`"),
    ("repair", "when no deal fits, apply a repair, as in `repair 1` or just `1`"),
    ("undo", "take back the last change"),
    ("notepad", "draw the notepad again"),
    ("help", "show this"),
    ("quit", "leave; the file is always up to date"),
];
const EVENT_WORDS: [&str; 11] =
    ["suggests", "asks", "about", "accuses", "has", "shows", "passes", "nobody", "wrong", "right", "none of"];
const ENVELOPES_SHOWN: usize = 3;
const QUESTIONS_SHOWN: usize = 3;

pub fn run(path: &Path, limits: &Limits) -> Result<Status, Failure> {
    if path == Path::new("-") {
        return Err(Failure::bad("play needs a file to keep the game in"));
    }
    let (file, mut prompt) = (LogFile(path.to_owned()), Prompt::new()?);
    let bytes = if path.exists() { input::bytes(path)? } else { Vec::new() };
    if bytes.trim_ascii().is_empty() {
        file.check_writable()?;
        let Some(header) = setup::ask(&mut prompt)? else { return Ok(Status::Answered) };
        file.replace(&header)?;
    } else if str::from_utf8(&bytes).is_err() {
        let log = file.read()?;
        let answer = prompt.line(&format!("{} is not UTF-8. Convert it? [y/N] ", input::name(path)))?;
        if !answer.is_some_and(|answer| answer.to_lowercase().starts_with('y')) {
            return Err(Failure::bad("play adds only to UTF-8 files, so this one is left as it was"));
        }
        file.replace(log.text())?;
    }
    let log = file.read()?;
    prompt.offer(vocabulary(log.game()));
    let mut session = Session { file, limits, changes: Vec::new() };
    session.draw(&log, 0)?;
    screen::print_plain("Type what happens, or `help`.\n")?;
    while let Some(line) =
        prompt.line("> ")?.filter(|line| !["quit", "exit", "q"].contains(&line.to_lowercase().as_str()))
    {
        match session.take(&line) {
            Err(failure @ Failure::Output(_)) => return Err(failure),
            Err(failure) => drop(failure.report()),
            Ok(_) => {}
        }
    }
    Ok(Status::Answered)
}

fn vocabulary(game: &Game) -> Vec<&str> {
    let deck = game.deck();
    let names = game.holders().into_iter().map(|holder| game.name(holder)).chain(deck.names(deck.cards()));
    names
        .chain(deck.groups().iter().map(|group| group.name()))
        .chain(EVENT_WORDS)
        .chain(COMMANDS.map(|command| command.0))
        .collect()
}

struct Session<'a> {
    file: LogFile,
    limits: &'a Limits,
    /// The text before and after each change, for undo.
    changes: Vec<(String, String)>,
}

impl Session<'_> {
    fn take(&mut self, line: &str) -> Result<Status, Failure> {
        let log = self.file.read()?;
        let lowered = line.to_lowercase();
        // A player may be called Why, or 1.
        let is_event = log.game().parse_event(line).is_ok();
        let (command, argument) = lowered.split_once(' ').filter(|_| !is_event).unwrap_or((&lowered, ""));
        match command {
            "why" if argument.is_empty() => {
                Err(Failure::bad("name a card, as in `why Rope` or `why Rope, Bob`"))
            }
            "why" => self.why(&log, argument),
            "advise" | "advice" => self.advise(&log, argument, QUESTIONS_SHOWN + 2),
            "repair" => self.repair(&log, argument),
            _ if line.parse::<usize>().is_ok() => self.repair(&log, line),
            "" | "notepad" => self.draw(&log, usize::MAX),
            "help" | "?" => screen::print_plain(&help(log.game())),
            "undo" => self.undo(&log),
            _ => self.add(&log, line),
        }
    }

    fn add(&mut self, log: &Log, line: &str) -> Result<Status, Failure> {
        if !line.starts_with('#') {
            log.game().parse_event(line).map_err(Failure::typed)?;
        }
        let addition = file::addition(log.text(), &printable(line));
        let longer = Log::parse(&format!("{}{addition}", log.text())).map_err(Failure::typed)?;
        self.file.append(&addition)?;
        self.changes.push((log.text().into(), longer.text().into()));
        self.draw(&longer, log.notes().len())
    }

    fn why(&self, log: &Log, question: &str) -> Result<Status, Failure> {
        let game = log.game();
        let parts = question.match_indices([' ', ',']).map(|(at, _)| (&question[..at], &question[at + 1..]));
        let fits = |&(card, holder): &(&str, &str)| {
            game.deck().parse_card(card).is_ok() && game.parse_holder(holder).is_ok()
        };
        let split = parts
            .rev()
            .find(fits)
            .or_else(|| question.split_once(','))
            .filter(|_| game.deck().parse_card(question).is_err());
        let (card, holder) = split.map_or((question, None), |(card, holder)| (card, Some(holder)));
        let outcome = self.ask(log, |asker| questions::why(log, &asker, card, holder))??;
        self.print(log, &outcome, screen::explained)
    }

    fn advise(&self, log: &Log, within: &str, top: usize) -> Result<Status, Failure> {
        let lists: Vec<String> =
            within.split('/').filter(|list| !list.trim().is_empty()).map(String::from).collect();
        let has_rooms = log.game().deck().kinds().len() > 1;
        let (rooms, among) = if has_rooms { (&lists[..], &[][..]) } else { (&[][..], &lists[..]) };
        let outcome = self.ask(log, |asker| questions::advise(log, &asker, top, rooms, among))??;
        self.print(log, &outcome, screen::advice)
    }

    fn repair(&mut self, log: &Log, number: &str) -> Result<Status, Failure> {
        let Outcome::NoDeal(report) = self.ask(log, |asker| asker.solve(0))? else {
            return Err(Failure::bad("there is nothing to repair"));
        };
        let repair =
            number.parse::<usize>().ok().and_then(|number| report.repairs.get(number.wrapping_sub(1)));
        let repair = repair.ok_or_else(|| Failure::bad("give the number of one of the listed repairs"))?;
        let mended = Log::parse(&log.text_with_line(repair.line, &repair.text)).map_err(Failure::typed)?;
        self.file.replace(mended.text())?;
        self.changes.push((log.text().into(), mended.text().into()));
        self.draw(&mended, usize::MAX)?;
        screen::print_plain(&format!("Line {} is now: {}\n", repair.line, repair.text))
    }

    fn ask<T>(&self, log: &Log, question: impl FnOnce(Asker) -> T) -> Result<T, Failure> {
        let asker = questions::asker(log, None)?;
        Ok(progress::watching(self.limits, |budget| question(asker.budget(budget))))
    }

    fn print<T>(
        &self,
        log: &Log,
        outcome: &Outcome<T>,
        answer: impl FnOnce(&Log, &T) -> String,
    ) -> Result<Status, Failure> {
        screen::print(&screen::outcome(log, outcome, answer))?;
        match outcome {
            Outcome::Refused(report) => Ok(Failure::bad(&report.error).report()),
            Outcome::NoDeal(report) if !report.repairs.is_empty() => {
                screen::print_plain("Type a repair's number to apply it, or `undo`.\n")
            }
            _ => Ok(Status::Answered),
        }
    }

    fn undo(&mut self, log: &Log) -> Result<Status, Failure> {
        let (text, what) = match self.changes.pop() {
            Some((before, after)) if after == log.text() => (before, "the last change".to_owned()),
            _ => {
                let last = log.game().events().next_back().and_then(|(id, _)| log.line_of(id));
                let last = last.ok_or_else(|| Failure::bad("there is nothing to undo"))?;
                (
                    log.text_with_line(last, ""),
                    format!("line {last}: {}", printable(log.line(last).unwrap_or_default())),
                )
            }
        };
        self.file.replace(&text)?;
        self.draw(&self.file.read()?, usize::MAX)?;
        screen::print_plain(&format!("Took back {what}\n"))
    }

    /// Draws the notepad, then the log's notes after the first `notes_seen`.
    fn draw(&mut self, log: &Log, notes_seen: usize) -> Result<Status, Failure> {
        let outcome = self.ask(log, |asker| asker.solve(ENVELOPES_SHOWN))?;
        if std::io::stdout().is_terminal() && std::env::var_os("TERM").is_some_and(|term| term != "dumb") {
            screen::print_plain("\x1b[H\x1b[2J")?;
        }
        self.print(log, &outcome, screen::solved)?;
        if matches!(outcome, Outcome::Answer(_)) && log.game().me().is_some_and(|me| log.game().awaits(me)) {
            screen::print_plain("\n")?;
            self.advise(log, "", QUESTIONS_SHOWN)?;
        }
        log.notes().iter().skip(notes_seen).for_each(|note| tell_note(&input::name(&self.file.0), note));
        let last = log.game().events().next_back().and_then(|(id, _)| log.line_of(id));
        let last = last.map_or(String::new(), |line| {
            format!("Line {line}: {}\n", printable(log.line(line).unwrap_or_default()))
        });
        screen::print_plain(&format!("\n{last}"))
    }
}

fn help(game: &Game) -> String {
    let commands = COMMANDS.map(|(name, what)| format!("{name:<8} {what}"));
    format!(
        "Type an event, such as:\n  {}\nor a command:\n  {}\n",
        game.example_lines().join("\n  "),
        commands.join("\n  ")
    )
}
