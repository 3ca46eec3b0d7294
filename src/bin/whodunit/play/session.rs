//! The loop of `play`, and every change that it makes to the log.

use std::collections::HashSet;
use std::io::IsTerminal;

use whodunit::unstable::{in_full, with_hand, with_line_above, with_lines, with_pawns};
use whodunit::{Log, Problem, ReadError, printable};

use super::command::{Command, label_and_text, player_and_cards};
use super::file::LogFile;
use super::listed::Listed;
use super::looking::Look;
use super::prompt::Prompt;
use super::{history, turn_order, vocabulary};
use crate::args::{Limits, Reading};
use crate::failure::{Failure, Status, tell};
use crate::screen;
use crate::screen::style::{LIKELY, painted_lines, wrapped};

pub struct Session<'a> {
    file: LogFile,
    prompt: Prompt,
    reading: Reading,
    limits: &'a Limits,
    listed: Listed,
    /// For `undo`, the latest last.
    done: Vec<Change>,
    /// For `redo`, likewise.
    undone: Vec<Change>,
}

/// The file's text on each side of a change.
#[derive(Clone)]
struct Change {
    before: String,
    after: String,
    /// What it added or did, such as "turn 8: Bob has Rope".
    what: String,
}

impl<'a> Session<'a> {
    pub fn new(file: LogFile, prompt: Prompt, reading: Reading, limits: &'a Limits) -> Self {
        Self {
            file,
            prompt,
            reading,
            limits,
            listed: Listed::default(),
            done: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// Ends badly if any change could not be saved.
    pub fn run(mut self, log: &Log) -> Result<Status, Failure> {
        let invitation = if self.file.is_read_only() {
            "The file is read-only, so you can only look. Try `help`."
        } else {
            "Type what happens, or `help`."
        };
        self.draw(log, &[], &format!("{}{invitation}\n", last_item(log)))?;
        let mut ending = Status::Answered;
        loop {
            let question = self.file.read().map_or("> ".into(), |log| turn_order::prompt(log.game()));
            let Some(line) = self.prompt.line(&question)? else { return Ok(ending) };
            let taken = match self.file.read() {
                Ok(now) => self.take(&now, Command::of(now.game(), &line)),
                Err(_) if matches!(Command::of(log.game(), &line), Command::Quit) => Ok(None),
                Err(failure) => Err(failure),
            };
            match taken {
                Ok(Some(_)) => {}
                Ok(None) => return Ok(ending),
                // A script would go on as if its line were in.
                Err(failure @ Failure::Unsaved(_)) if !std::io::stdin().is_terminal() => return Err(failure),
                Err(failure @ Failure::Unsaved(_)) => ending = failure.report(),
                Err(failure @ Failure::Output(_)) => return Err(failure),
                Err(failure) => drop(failure.report()),
            }
        }
    }

    fn look<'l>(&'l self, log: &'l Log) -> Look<'l> {
        Look { log, reading: self.reading, limits: self.limits, listed: &self.listed }
    }

    /// `None` if the user leaves.
    fn take(&mut self, log: &Log, command: Command) -> Result<Option<Status>, Failure> {
        let look = self.look(log);
        let status = match command {
            Command::Add(line) => self.add(log, line),
            Command::Advise(within) => look.advise(within),
            Command::Delete(label) => self.delete(log, label),
            Command::Draw => self.draw(log, log.notes(), &last_item(log)),
            Command::Edit(rest) => self.edit(log, rest),
            Command::Hand(rest) => self.hand(log, rest),
            Command::Help => screen::print_plain(&vocabulary::help(log.game())),
            Command::History => screen::print(&history::listing(log)),
            Command::Insert(rest) => self.insert(log, rest),
            Command::Notepad => look.notepad(),
            Command::Pawns(list) => self.pawns(log, list),
            Command::Quit => return Ok(None),
            Command::Redo => self.redo(log),
            Command::Repair(number) => self.repair(log, number),
            Command::Review => look.review(),
            Command::Roll(rest) => look.roll(rest),
            Command::Undo => self.undo(log),
            Command::Why(question) => look.why(question),
        };
        status.map(Some)
    }

    fn add(&mut self, log: &Log, typed: &str) -> Result<Status, Failure> {
        let line = line_for(log, typed, true)?;
        let longer = with_line_above(log, usize::MAX, &line).map_err(Failure::typed)?;
        let what = if line.starts_with('#') {
            line.clone()
        } else {
            described(&longer, &history::item(&longer, "")?)
        };
        // `undo` takes back a line of replies by itself.
        let is_reply = longer.game().events().len() == log.game().events().len();
        self.save(log, &longer, if is_reply { &line } else { &what })?;
        let remark = turn_order::remark(log.game(), longer.game()).or(turn_order::second_show(longer.game()));
        let remark = remark.map_or(String::new(), |remark| painted_lines(LIKELY, "", &remark));
        self.draw(&longer, log.notes(), &(wrapped("Saved ", &what) + &remark))
    }

    /// Without new words, each of the turn's lines is offered to be typed over.
    fn edit(&mut self, log: &Log, rest: &str) -> Result<Status, Failure> {
        let (label, typed) = label_and_text(rest);
        let item = history::item(log, label)?;
        let mut changes: Vec<(usize, String)> =
            item.lines.iter().map(|&line| (line, String::new())).collect();
        if typed.is_empty() {
            for (line, content) in &mut changes {
                let old = printable(log.line(*line).unwrap_or_default());
                let typed = self.prompt.line_from(&format!("{}: ", item.name()), old.trim())?;
                let Some(typed) = typed.filter(|typed| !typed.is_empty()) else { return unchanged() };
                *content = line_for(log, &typed, false)?;
            }
        } else {
            changes[0].1 = line_for(log, typed, false)?;
        }
        let changed = with_lines(log, &changes).map_err(Failure::typed)?;
        let lines: Vec<&str> =
            changes.iter().map(|(_, line)| line.as_str()).filter(|line| !line.is_empty()).collect();
        self.apply(log, &changed, &format!("the change of {} to: {}", item.name(), lines.join("; ")))
    }

    fn insert(&mut self, log: &Log, rest: &str) -> Result<Status, Failure> {
        let (label, typed) = label_and_text(rest);
        let item = history::item(log, label)?;
        let typed = match typed {
            "" => self.prompt.line(&format!("before {}: ", item.name()))?.unwrap_or_default(),
            typed => typed.into(),
        };
        if typed.is_empty() {
            return unchanged();
        }
        let line = line_for(log, &typed, false)?;
        let longer = with_line_above(log, item.lines[0], &line).map_err(Failure::typed)?;
        let added = history::items(&longer).into_iter().find(|added| added.lines.contains(&item.lines[0]));
        self.apply(log, &longer, &added.map_or(line, |added| described(&longer, &added)))
    }

    fn delete(&mut self, log: &Log, label: &str) -> Result<Status, Failure> {
        let item = history::item(log, label_and_text(label).0)?;
        let shorter = without(log, &item).map_err(Failure::typed)?;
        self.apply(log, &shorter, &format!("the deletion of {}", described(log, &item)))
    }

    /// `hand Bob` shows what is known of it, `hand Bob: a, b, c` gives it, and `hand Bob:` takes it out.
    fn hand(&mut self, log: &Log, rest: &str) -> Result<Status, Failure> {
        let game = log.game();
        let (player, list) = player_and_cards(game, rest)?;
        let Some(list) = list else {
            return self.look(log).hand(player);
        };
        let hand = (!list.trim().is_empty())
            .then(|| game.deck().parse_cards(list))
            .transpose()
            .map_err(Failure::typed)?;
        let changed = with_hand(log, player, hand).map_err(Failure::typed)?;
        let cards = hand.map_or("not known".into(), |hand| game.deck().names(hand).join(", "));
        self.apply(log, &changed, &format!("{}'s hand: {cards}", game.name(player)))
    }

    /// `pawns: a, b, c` puts the board to use, and `pawns:` puts it away.
    fn pawns(&mut self, log: &Log, rest: &str) -> Result<Status, Failure> {
        if rest.is_empty() {
            return Err(Failure::bad(
                "give each player's suspect in seat order, as in `pawns: Scarlet, Green, Plum`",
            ));
        }
        let list = rest.trim_start_matches(':').trim();
        let changed = with_pawns(log, list).map_err(Failure::typed)?;
        self.apply(log, &changed, &format!("the pawns: {}", if list.is_empty() { "none" } else { list }))
    }

    fn repair(&mut self, log: &Log, number: &str) -> Result<Status, Failure> {
        let repair = self.listed.numbered(log, number)?;
        let mended = Log::parse(&log.text_with_line(repair.line, &repair.text)).map_err(Failure::typed)?;
        let place = mended.when(repair.line).map_or("the set-up".into(), |when| when.to_string());
        self.apply(log, &mended, &format!("the repair of {place}: {}", repair.text))
    }

    fn undo(&mut self, log: &Log) -> Result<Status, Failure> {
        // The file was edited elsewhere, so the older texts would lose that.
        if self.done.last().is_some_and(|change| change.after != log.text()) {
            self.done.clear();
        }
        let change = match self.done.last() {
            Some(change) => change.clone(),
            None => {
                let last = history::item(log, "").map_err(|_| Failure::bad("there is nothing to undo"))?;
                let before = without(log, &last).map_err(Failure::typed)?.text().into();
                Change { before, after: log.text().into(), what: described(log, &last) }
            }
        };
        self.file.change(&change.after, &change.before)?;
        self.done.pop();
        let told = wrapped("Took back ", &change.what);
        self.undone.push(change);
        self.draw(&self.file.read()?, log.notes(), &told)
    }

    fn redo(&mut self, log: &Log) -> Result<Status, Failure> {
        let Some(change) = self.undone.last().filter(|change| change.before == log.text()) else {
            return Err(Failure::bad("there is nothing to redo"));
        };
        self.file.change(&change.before, &change.after)?;
        let told = wrapped("Put back ", &change.what);
        self.done.extend(self.undone.pop());
        self.draw(&self.file.read()?, log.notes(), &told)
    }

    fn apply(&mut self, old: &Log, new: &Log, what: &str) -> Result<Status, Failure> {
        if old.text() == new.text() {
            return unchanged();
        }
        self.save(old, new, what)?;
        self.draw(new, old.notes(), &wrapped("Saved ", what))
    }

    fn save(&mut self, old: &Log, new: &Log, what: &str) -> Result<(), Failure> {
        self.file.change(old.text(), new.text())?;
        self.done.push(Change { before: old.text().into(), after: new.text().into(), what: what.into() });
        self.undone.clear();
        Ok(())
    }

    /// Draws the notepad, then the log's notes but for those `seen`, and last the `footer`.
    fn draw(&mut self, log: &Log, seen: &[Problem], footer: &str) -> Result<Status, Failure> {
        let seen: HashSet<_> = seen.iter().map(|note| (note.line(), note.message())).collect();
        let worded = |note: &Problem| {
            wrapped("note: ", &format!("{}; {}", note.message(), note.fix().unwrap_or_default()))
        };
        let notes: String = log
            .notes()
            .iter()
            .filter(|note| !seen.contains(&(note.line(), note.message())))
            .map(worded)
            .collect();
        let prompt_and_below = 1 + notes.lines().count() + footer.lines().count();
        let rows = self.prompt.rows();
        self.look(log).glance(rows.saturating_sub(prompt_and_below))?;
        notes.lines().for_each(tell);
        screen::print(footer)
    }
}

fn unchanged() -> Result<Status, Failure> {
    screen::print_plain("Nothing was changed.\n")
}

fn line_for(log: &Log, typed: &str, goes_last: bool) -> Result<String, Failure> {
    in_full(log.game(), &printable(typed), goes_last).map_err(Failure::typed)
}

fn without(log: &Log, item: &history::Item) -> Result<Log, ReadError> {
    with_lines(log, &item.lines.iter().map(|&line| (line, String::new())).collect::<Vec<_>>())
}

/// "turn 8: Bob suggests ...".
fn described(log: &Log, item: &history::Item) -> String {
    format!("{}: {}", item.name(), item.text(log))
}

fn last_item(log: &Log) -> String {
    history::item(log, "").map_or(String::new(), |last| wrapped("Last, ", &described(log, &last)))
}
