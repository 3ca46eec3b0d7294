//! What each line typed in `play` does.

use std::collections::HashSet;
use std::io::IsTerminal;

use whodunit::api::{Asker, Outcome};
use whodunit::{Game, Log, Problem, printable};

use super::file::{self, LogFile};
use super::vocabulary;
use crate::args::Limits;
use crate::failure::{Failure, Status, tell_note};
use crate::{input, progress, questions, screen};

const ENVELOPES_SHOWN: usize = 3;
/// The questions under the notepad, and those for `advise`.
const QUESTIONS_SHOWN: usize = 3;
const QUESTIONS_ON_REQUEST: usize = 5;
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

pub struct Session<'a> {
    file: LogFile,
    limits: &'a Limits,
    /// For undo, the latest last.
    changes: Vec<Change>,
}

/// The file's text on each side of a change.
struct Change {
    before: String,
    after: String,
}

impl<'a> Session<'a> {
    pub fn new(file: LogFile, limits: &'a Limits) -> Self {
        Self { file, limits, changes: Vec::new() }
    }

    pub fn take(&mut self, line: &str) -> Result<Status, Failure> {
        let log = self.file.read()?;
        // A player may be called Why, or 1.
        if log.game().parse_event(line).is_ok() {
            return self.add(&log, line);
        }
        let lowered = line.to_lowercase();
        let (command, argument) = lowered.split_once(' ').unwrap_or((&lowered, ""));
        match command {
            "why" if argument.is_empty() => {
                Err(Failure::bad("name a card, as in `why Rope` or `why Rope, Bob`"))
            }
            "why" => self.why(&log, argument),
            "advise" | "advice" => self.advise(&log, argument, QUESTIONS_ON_REQUEST),
            "repair" => self.repair(&log, argument),
            _ if line.parse::<usize>().is_ok() => self.repair(&log, line),
            "" | "notepad" => self.draw(&log, log.notes()),
            "help" | "?" => screen::print_plain(&vocabulary::help(log.game())),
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
        self.changes.push(Change { before: log.text().into(), after: longer.text().into() });
        self.draw(&longer, log.notes())
    }

    fn why(&self, log: &Log, question: &str) -> Result<Status, Failure> {
        let (card, holder) = card_and_holder(log.game(), question);
        let outcome = self.ask(log, |asker| questions::why(log, &asker, card, holder))??;
        show(log, &outcome, screen::explained)
    }

    /// `within` lists the rooms in reach, or in a game without suggestions the questions on offer.
    fn advise(&self, log: &Log, within: &str, top: usize) -> Result<Status, Failure> {
        let lists: Vec<String> =
            within.split('/').filter(|list| !list.trim().is_empty()).map(String::from).collect();
        let outcome = self.ask(log, |asker| {
            if log.game().rules().has_suggestions() {
                questions::advise(log, &asker, top, &lists, &[])
            } else {
                questions::advise(log, &asker, top, &[], &lists)
            }
        })??;
        show(log, &outcome, screen::advice)
    }

    fn repair(&mut self, log: &Log, number: &str) -> Result<Status, Failure> {
        let Outcome::NoDeal(report) = self.ask(log, |asker| asker.solve(0))? else {
            return Err(Failure::bad("there is nothing to repair"));
        };
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let Some(repair) = index.and_then(|index| report.repairs.get(index)) else {
            return Err(Failure::bad("give the number of one of the listed repairs"));
        };
        let mended = Log::parse(&log.text_with_line(repair.line, &repair.text)).map_err(Failure::typed)?;
        self.file.replace(mended.text())?;
        self.changes.push(Change { before: log.text().into(), after: mended.text().into() });
        self.draw(&mended, log.notes())?;
        screen::print_plain(&format!("Repaired {}\n", placed_line(&mended, repair.line)))
    }

    fn undo(&mut self, log: &Log) -> Result<Status, Failure> {
        let (text, what) = match self.changes.pop() {
            Some(Change { before, after }) if after == log.text() => (before, "the last change".to_owned()),
            // The file was edited elsewhere, or this sitting has changed nothing.
            _ => {
                let last = last_event_line(log).ok_or_else(|| Failure::bad("there is nothing to undo"))?;
                (log.text_with_line(last, ""), placed_line(log, last))
            }
        };
        self.file.replace(&text)?;
        self.draw(&self.file.read()?, log.notes())?;
        screen::print_plain(&format!("Took back {what}\n"))
    }

    /// Draws the notepad, then the log's notes but for those `seen`.
    pub fn draw(&self, log: &Log, seen: &[Problem]) -> Result<Status, Failure> {
        let outcome = self.ask(log, |asker| asker.solve(ENVELOPES_SHOWN))?;
        if std::io::stdout().is_terminal() && std::env::var_os("TERM").is_some_and(|term| term != "dumb") {
            screen::print_plain(CLEAR_SCREEN)?;
        }
        show(log, &outcome, screen::solved)?;
        let awaits_me = log.game().me().is_some_and(|me| log.game().awaits(me));
        if awaits_me && matches!(outcome, Outcome::Answer(_)) {
            screen::print_plain("\n")?;
            self.advise(log, "", QUESTIONS_SHOWN)?;
        }
        let seen: HashSet<_> = seen.iter().map(|note| (note.line(), note.message())).collect();
        for note in log.notes().iter().filter(|note| !seen.contains(&(note.line(), note.message()))) {
            tell_note(&input::name(&self.file.path), note);
        }
        let last =
            last_event_line(log).map_or(String::new(), |line| format!("Last, {}\n", placed_line(log, line)));
        screen::print_plain(&format!("\n{last}"))
    }

    fn ask<T>(&self, log: &Log, question: impl FnOnce(Asker) -> T) -> Result<T, Failure> {
        let asker = questions::asker(log, None)?;
        Ok(progress::watching(self.limits, |budget| question(asker.budget(budget))))
    }
}

fn show<T>(
    log: &Log,
    outcome: &Outcome<T>,
    answer: impl FnOnce(&Log, &T) -> String,
) -> Result<Status, Failure> {
    screen::print(&screen::outcome(log, outcome, answer))?;
    match outcome {
        Outcome::Refused(report) => Ok(Failure::Report(None, report.clone()).report()),
        Outcome::NoDeal(report) if !report.repairs.is_empty() => {
            screen::print_plain("Type a repair's number to apply it, or `undo`.\n")
        }
        _ => Ok(Status::Answered),
    }
}

/// Either name can have several words, so this takes the last split at which both can be read.
fn card_and_holder<'a>(game: &Game, question: &'a str) -> (&'a str, Option<&'a str>) {
    if game.deck().parse_card(question).is_ok() {
        return (question, None);
    }
    let mut splits =
        question.rmatch_indices([' ', ',']).map(|(at, _)| (&question[..at], &question[at + 1..]));
    let reads = |&(card, holder): &(&str, &str)| {
        game.deck().parse_card(card).is_ok() && game.parse_holder(holder).is_ok()
    };
    match splits.find(reads).or_else(|| question.split_once(',')) {
        Some((card, holder)) => (card, Some(holder)),
        None => (question, None),
    }
}

fn last_event_line(log: &Log) -> Option<usize> {
    let (last, _) = log.game().events().next_back()?;
    log.line_of(last)
}

/// "turn 8: Bob suggests ...".
fn placed_line(log: &Log, line: usize) -> String {
    let place = log.when(line).map_or("the set-up".into(), |when| when.to_string());
    format!("{place}: {}", printable(log.line(line).unwrap_or_default()))
}
