//! What can be looked at in `play`. Nothing here changes the log.

use whodunit::advice::Skill;
use whodunit::api::{AdviceRequest, AdviseError, Asker, NoDeal, Outcome, Solved};
use whodunit::{Game, Log, Player};

use super::listed::Listed;
use super::waiting::wait_for;
use crate::args::{Limits, Reading};
use crate::failure::{Failure, Status};
use crate::{questions, screen};

/// The code of the refusal that Ctrl-C leads to.
const CANCELLED: &str = "cancelled";
const ENVELOPES_SHOWN: usize = 3;
const QUESTIONS_AT_A_GLANCE: usize = 3;
const QUESTIONS_ON_REQUEST: usize = 5;

pub struct Look<'a> {
    pub log: &'a Log,
    pub reading: Reading,
    pub limits: &'a Limits,
    pub listed: &'a Listed,
}

impl Look<'_> {
    /// The notepad, the verdict and any advice, in so many `rows` if that can be done.
    pub fn glance(&self, rows: usize) -> Result<Status, Failure> {
        let game = self.log.game();
        let Some(outcome) = self.solve_on_screen(rows)? else { return Ok(Status::Answered) };
        let mut advice = None;
        if let Outcome::Answer(solved) = &outcome
            && game.me().is_some_and(|me| game.awaits(me) || is_ready_to_accuse(solved))
        {
            let advise = |asker: Asker| asker.advise_on(&self.reading.request(QUESTIONS_AT_A_GLANCE));
            let show_odds = |_: Asker| replace_screen(&screen::glance(self.log, solved, None, rows));
            advice = self.ask_showing(advise, show_odds)?.ok();
        }
        screen::clear()?;
        if let Outcome::NoDeal(report) = &outcome {
            // One row is for how to apply a repair.
            screen::print(&screen::no_deal_at_a_glance(self.log, report, rows.saturating_sub(1)))?;
            return self.offer_repairs(report);
        }
        let answer = if let Some(Outcome::Answer(advice)) = &advice { Some(advice) } else { None };
        self.show(&outcome, |log, solved| screen::glance(log, solved, answer, rows))?;
        advice.map_or(Ok(Status::Answered), |advice| self.show(&advice, |_, _| String::new()))
    }

    /// The same with no advice.
    pub fn quiet_glance(&self, rows: usize) -> Result<Status, Failure> {
        let Some(outcome) = self.solve_on_screen(rows)? else { return Ok(Status::Answered) };
        screen::clear()?;
        self.show(&outcome, |log, solved| screen::glance(log, solved, None, rows))
    }

    /// Shows a first look if the answer takes a while. `None` if the user stops the work.
    fn solve_on_screen(&self, rows: usize) -> Result<Option<Outcome<Solved>>, Failure> {
        let mut shown = None;
        let show_first_look = |asker: Asker| {
            if let Outcome::Answer(look) = asker.first_look() {
                replace_screen(&screen::first_look(self.log, &look, rows));
                shown = Some(look);
            }
        };
        let outcome = self.ask_showing(|asker| self.solved_by(&asker), show_first_look)?;
        if !is_stopped(&outcome) {
            return Ok(Some(outcome));
        }
        // Even with nothing to show, the odds from before the change must go.
        let known = shown.as_ref().map(|look| screen::first_look(self.log, look, rows));
        replace_screen(&known.unwrap_or_default());
        screen::print_plain(if shown.is_some_and(|look| !look.fits) {
            "Stopped. `notepad` looks for the slip. `undo` goes back a step.\n"
        } else {
            "Stopped. `notepad` works out the odds.\n"
        })?;
        Ok(None)
    }

    pub fn notepad(&self) -> Result<Status, Failure> {
        self.show(&self.ask(|asker| self.solved_by(&asker))?, screen::solved)
    }

    pub fn hand(&self, player: Player) -> Result<Status, Failure> {
        self.show(&self.ask(|asker| asker.solve(0))?, |log, solved| screen::hand(log, solved, player))
    }

    pub fn review(&self) -> Result<Status, Failure> {
        self.show(&self.ask(|asker| asker.review())?, screen::reviewed)
    }

    pub fn why(&self, question: &str) -> Result<Status, Failure> {
        if question.is_empty() {
            return self.show(&self.ask(|asker| asker.why_envelope())?, screen::explained_envelope);
        }
        let (card, holder) = split_before_holder(self.log.game(), question);
        self.show(&self.ask(|asker| questions::why(self.log, &asker, card, holder))??, screen::explained)
    }

    /// `within` lists the rooms in reach, or in a game without suggestions the questions on offer.
    pub fn advise(&self, within: &str) -> Result<Status, Failure> {
        let lists: Vec<String> =
            within.split('/').filter(|list| !list.trim().is_empty()).map(String::from).collect();
        let sets = questions::card_sets(self.log.game(), &lists)?;
        let mut request = self.reading.request(QUESTIONS_ON_REQUEST);
        if self.log.game().rules().has_suggestions() {
            request.rooms = sets.into_iter().collect();
        } else {
            request.among = sets;
        }
        self.advice(&request)
    }

    /// `7`, `3 4` or `7 from Hall`.
    pub fn roll(&self, rest: &str) -> Result<Status, Failure> {
        let (numbers, place) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
        let place = ["from ", "at "].iter().find_map(|word| place.strip_prefix(word)).unwrap_or(place);
        let dice = numbers.split([' ', '+', ',']).filter(|number| !number.is_empty());
        let total: Option<u32> = dice.map(|number| number.parse::<u8>().ok().map(u32::from)).sum();
        let total = total.filter(|&total| total > 0);
        let mut request = self.reading.request(QUESTIONS_AT_A_GLANCE);
        request.roll = Some(total.ok_or_else(|| Failure::bad("give what the dice show, as in `roll 7`"))?);
        request.at = (!place.is_empty()).then(|| place.into());
        self.advice(&request)
    }

    /// For a turn whose dice, if any, have been thrown by the program.
    pub fn advise_after(&self, roll: Option<u32>) -> Result<Status, Failure> {
        let mut request = self.reading.request(QUESTIONS_AT_A_GLANCE);
        request.roll = roll;
        self.advice(&request)
    }

    fn advice(&self, request: &AdviceRequest) -> Result<Status, Failure> {
        let outcome = self.ask(|asker| asker.advise_on(request))?.map_err(|error| match error {
            AdviseError::PawnLost => Failure::bad(format!("{error}, as in `roll 7 from Hall`")),
            AdviseError::NoBoard => {
                Failure::bad(format!("{error}; type it as `pawns: Scarlet, Green, Plum`"))
            }
            _ => Failure::of(&error),
        })?;
        self.show(&outcome, screen::advice)
    }

    /// By the odds that the advice rests on, so that the two name one best guess.
    fn solved_by(&self, asker: &Asker) -> Outcome<Solved> {
        if self.reading.cards_alone {
            return asker.solve(ENVELOPES_SHOWN);
        }
        asker.solve_likely(ENVELOPES_SHOWN, self.reading.rivals.map(Skill::from))
    }

    fn offer_repairs(&self, report: &NoDeal) -> Result<Status, Failure> {
        if report.repairs.is_empty() {
            return Ok(Status::Answered);
        }
        self.listed.set(self.log, &report.repairs);
        screen::print_plain("Type a repair's number to apply it, or `undo`.\n")
    }

    fn ask<T: Send>(&self, question: impl FnOnce(Asker) -> T + Send) -> Result<T, Failure> {
        self.ask_showing(question, |_| ())
    }

    /// `meanwhile` is called if the answer takes a while.
    fn ask_showing<T: Send>(
        &self,
        question: impl FnOnce(Asker) -> T + Send,
        meanwhile: impl FnOnce(Asker),
    ) -> Result<T, Failure> {
        let asker = questions::asker(self.log, None)?;
        let within = |budget| asker.clone().budget(budget);
        Ok(wait_for(self.limits, |budget| question(within(budget)), |budget| meanwhile(within(budget))))
    }

    fn show<T>(
        &self,
        outcome: &Outcome<T>,
        answer: impl FnOnce(&Log, &T) -> String,
    ) -> Result<Status, Failure> {
        if is_stopped(outcome) {
            return screen::print_plain("Stopped.\n");
        }
        screen::print(&screen::outcome(self.log, outcome, answer))?;
        match outcome {
            Outcome::Refused(report) => Ok(Failure::Report(None, report.clone()).report()),
            Outcome::NoDeal(report) => self.offer_repairs(report),
            _ => Ok(Status::Answered),
        }
    }
}

/// For a screen that another will follow, whose printing meets any failure again.
fn replace_screen(text: &str) {
    let _ = screen::clear().and_then(|_| screen::print(text));
}

fn is_stopped<T>(outcome: &Outcome<T>) -> bool {
    matches!(outcome, Outcome::Refused(report) if report.code == CANCELLED)
}

/// Any doubt is best raised at once, while the table still remembers.
fn is_ready_to_accuse(solved: &Solved) -> bool {
    solved.solution_count == Some(1) && solved.ending.is_none()
}

/// Either name can have several words, so this takes the last split at which both can be read.
fn split_before_holder<'a>(game: &Game, question: &'a str) -> (&'a str, Option<&'a str>) {
    if game.deck().parse_card(question).is_ok() {
        return (question, None);
    }
    let mut splits =
        question.rmatch_indices([' ', ',']).map(|(at, _)| (&question[..at], &question[at + 1..]));
    let reads = |&(card, holder): &(&str, &str)| questions::read_cell(game, card, Some(holder)).is_ok();
    match splits.find(reads).or_else(|| question.split_once(',')) {
        Some((card, holder)) => (card, Some(holder)),
        None => (question, None),
    }
}
